"""The app around the pages: the Textual app, the controller, the top line and the bar."""
