"""The full-screen app, with a package for each page.

Pages and prompts are plain state machines that take one key at a time, so that keys typed ahead
all count, in order. Panes turn a page into lines. Textual lays the panes out and paints them.
"""

import os

# Textual reads these as it is imported. The first is how many milliseconds it waits to tell Esc
# from the start of a sequence. It holds each paint back until its next frame, and the app paints
# only when something has changed, so frequent frames cost nothing.
os.environ.setdefault("ESCDELAY", "25")
os.environ.setdefault("TEXTUAL_FPS", "1000")
