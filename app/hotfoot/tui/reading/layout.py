"""One pane of text, with a scroll bar."""

from typing import TYPE_CHECKING, NamedTuple

from textual import geometry
from textual.content import Content
from textual.scroll_view import ScrollView
from textual.strip import Strip

from hotfoot.text.cleaning import printable
from hotfoot.tui.drawing.spans import Line, Size
from hotfoot.tui.widgets.canvas import as_strip
from hotfoot.tui.widgets.layout import Layout

if TYPE_CHECKING:
    from hotfoot.tui.reading.page import ReadingPage


class Scroll(NamedTuple):
    lines: int
    pages: int


class ScrollingText(ScrollView, can_focus=False):
    """Only the lines in view are painted, however long the text."""

    ALLOW_SELECT = False

    def __init__(self, page: "ReadingPage") -> None:
        super().__init__(id="text", classes="pane")
        self.border_title = Content(f" {printable(page.subject)} ")
        self._page = page
        self._lines: list[Line] = []
        self._width = 0

    def on_resize(self) -> None:
        width = max(1, self.scrollable_content_region.width)
        if width != self._width:
            self._width, self._lines = width, self._page.text(width)
            self.virtual_size = geometry.Size(width, len(self._lines))
            self.refresh()
        self.catch_up()

    def catch_up(self) -> None:
        while self._width and self._page.scrolls:
            lines, pages = self._page.scrolls.pop(0)
            self.scroll_y += lines + pages * max(1, self.size.height - 1)
            self.scroll_target_y = self.scroll_y

    def render_line(self, y: int) -> Strip:
        row = self.scroll_offset.y + y
        return as_strip(self._lines[row] if row < len(self._lines) else [], self.size.width, self)


class ReadingLayout(Layout):
    def __init__(self, page: "ReadingPage") -> None:
        self._text = ScrollingText(page)
        super().__init__(self._text)

    def arrange_for(self, screen: Size, height: int) -> None:
        self._text.catch_up()
