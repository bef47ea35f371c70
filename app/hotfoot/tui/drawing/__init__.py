"""Lines of styled text, and the ways to fit them into a pane."""
