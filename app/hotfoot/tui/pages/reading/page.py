"""A page of text that scrolls."""

from collections.abc import Callable, Iterable, Sequence
from typing import Self

from hotfoot.tui.drawing import spans
from hotfoot.tui.drawing.spans import Line, Span
from hotfoot.tui.keys.actions import Action, always
from hotfoot.tui.pages.base.everywhere import EVERYWHERE, HELP
from hotfoot.tui.pages.base.page import Controller, Page
from hotfoot.tui.pages.reading.layout import ReadingLayout, Scroll


class ReadingPage(Page):
    bar_height = 1

    def __init__(
        self, controller: Controller, subject: str, text: Callable[[int], Iterable[Line]]
    ) -> None:
        """Show the lines that `text` returns or yields, wrapped to the width that it is given."""
        super().__init__(controller)
        self.subject = subject
        self.text = text
        self.scrolls: list[Scroll] = []
        """Scrolling that is still to be done, since keys can come before the widget exists."""
        self._layout: ReadingLayout | None = None

    def layout(self) -> ReadingLayout:
        """Make the widgets. After a change of unit, the new ones keep the reader's place."""
        if self._layout is not None:
            self.scrolls.insert(0, Scroll(self._layout.top_row, 0))
        self._layout = ReadingLayout(self)
        return self._layout

    def actions(self) -> Sequence[Action[Self]]:
        return (*ACTIONS, *(each for each in EVERYWHERE if each is not HELP))


def bullet(text: str, width: int) -> list[Line]:
    return spans.wrap([Span("· ", "muted"), Span(text)], width, indent=2)


def _close(page: ReadingPage) -> None:
    page.controller.pop()


def _scrolling(lines: int = 0, pages: int = 0) -> Callable[[ReadingPage], None]:
    return lambda page: page.scrolls.append(Scroll(lines, pages))


ACTIONS: tuple[Action[ReadingPage], ...] = (
    Action("reading.back", "Back", "Close this page", _close, footer=always),
    Action("reading.accept", "Done", "Close it too", _close),
    Action("reading.down", "Scroll", "A line on", _scrolling(lines=+1), footer=always),
    Action("reading.up", "Scroll back", "A line back", _scrolling(lines=-1)),
    Action("reading.page_down", "Page", "A page on", _scrolling(pages=+1), footer=always),
    Action("reading.page_up", "Page back", "A page back", _scrolling(pages=-1)),
    Action(HELP.id, "Close", "The key that opens the help closes it too", _close),
)
