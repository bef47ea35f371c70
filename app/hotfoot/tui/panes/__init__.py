"""Each pane as a function from what it shows, and its size, to lines."""
