"""The Textual side of the app: the screen, and what paints a page's lines on it."""
