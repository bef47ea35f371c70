"""One pane of text, with a scroll bar."""

from collections.abc import Iterator
from itertools import islice
from typing import TYPE_CHECKING, NamedTuple

from textual import geometry
from textual.content import Content
from textual.scroll_view import ScrollView
from textual.strip import Strip

from hotfoot.storage import faults
from hotfoot.text.cleaning import printable
from hotfoot.tui.background.chores import Chore
from hotfoot.tui.drawing.spans import Line, Size
from hotfoot.tui.widgets.canvas import as_strip
from hotfoot.tui.widgets.layout import Layout
from hotfoot.tui.widgets.pane import border_columns, border_rows, is_roomy

if TYPE_CHECKING:
    from hotfoot.tui.pages.reading.page import ReadingPage

_GAP, _SCROLL_BAR = 1, 1
_LINES_A_CHORE = 25


class Scroll(NamedTuple):
    lines: int
    pages: int


class ScrollingText(ScrollView, can_focus=False):
    """A pane of text that scrolls. A long text is shown before all of it is made."""

    ALLOW_SELECT = False

    def __init__(self, page: "ReadingPage") -> None:
        super().__init__(id="text", classes="pane")
        self._page = page
        self._lines: list[Line] = []
        self._unread: Iterator[Line] = iter(())
        self._room = Size(0, 0)

    def fit_to(self, room: Size) -> None:
        if room.width != self._room.width:
            text = self._page.text(room.width)
            made, self._unread = ([], text) if isinstance(text, Iterator) else (text, iter(()))
            self._lines = list(made)
            self._page.controller.chores.add(self._reading_on())
            self.refresh()
        self._room = room
        self._read_to(self.scroll_offset.y + 2 * room.height)
        self._catch_up()

    def _reading_on(self) -> Chore:
        """Make the rest of the text, so that the scroll bar shows its whole length."""
        while self._page in self._page.controller.pages:
            if not (more := list(islice(self._unread, _LINES_A_CHORE))):
                self._read_to(0)
                return
            self._lines += more
            yield None

    def _read_to(self, row: int) -> None:
        with faults.as_notices():
            self._lines += islice(self._unread, max(0, row - len(self._lines)))
        self.virtual_size = geometry.Size(self._room.width, len(self._lines))

    def on_resize(self) -> None:
        self._catch_up()

    def _catch_up(self) -> None:
        while self.size and self._page.scrolls:
            lines, pages = self._page.scrolls.pop(0)
            row = self.scroll_offset.y + lines + pages * max(1, self._room.height - 1)
            self._read_to(row + 2 * self._room.height)
            self.scroll_y = self.scroll_target_y = row

    def render_line(self, y: int) -> Strip:
        row = self.scroll_offset.y + y
        line = self._lines[row] if row < len(self._lines) else []
        return as_strip(line, self._room.width + _GAP, self.screen)


class ReadingLayout(Layout):
    def __init__(self, page: "ReadingPage") -> None:
        self._text, self._subject = ScrollingText(page), printable(page.subject)
        self._roomy: bool | None = None
        super().__init__(self._text)

    @property
    def top_row(self) -> int:
        return self._text.scroll_offset.y

    def arrange_for(self, screen: Size, height: int) -> None:
        roomy = is_roomy(screen.height)
        if roomy != self._roomy:
            self._roomy = roomy
            self._text.border_title = Content(self._subject if roomy else f" {self._subject} ")
        width = screen.width - border_columns(roomy) - _GAP - _SCROLL_BAR
        self._text.fit_to(Size(max(1, width), max(1, height - border_rows(roomy))))
