"""The full-screen app.

Pages and prompts are plain state machines that take one key at a time, so that keys typed ahead
all count, in order. Panes turn a page into lines. Textual lays the panes out and paints them.
"""
