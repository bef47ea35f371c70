"""One pane of text."""

from hotfoot.tui.canvas import Pane
from hotfoot.tui.pages.reading import ReadingPage
from hotfoot.tui.screens.body import Body


def build(page: ReadingPage) -> Body:
    return Body(Pane("text", lambda top, size: page.draw(size), lambda: (page.top,)))
