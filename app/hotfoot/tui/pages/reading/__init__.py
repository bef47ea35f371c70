"""Pages of text that scroll, such as the help."""
