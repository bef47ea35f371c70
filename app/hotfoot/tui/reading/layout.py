"""One pane of text."""

from typing import TYPE_CHECKING

from hotfoot.tui.widgets.canvas import Pane
from hotfoot.tui.widgets.layout import Layout

if TYPE_CHECKING:
    from hotfoot.tui.reading.page import ReadingPage


class ReadingLayout(Layout):
    def __init__(self, page: "ReadingPage") -> None:
        super().__init__(Pane("text", lambda top, size: page.draw(size), lambda: (page.top,)))
