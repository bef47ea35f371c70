"""A page of text that scrolls."""

from collections.abc import Callable, Sequence
from typing import Self

from hotfoot.tui.drawing import spans
from hotfoot.tui.drawing.scrolling import out_of_view
from hotfoot.tui.drawing.spans import Drawing, Line, Size, Span
from hotfoot.tui.keys.actions import Action, always
from hotfoot.tui.page import EVERYWHERE, HELP, Host, Page
from hotfoot.tui.reading.layout import ReadingLayout


class ReadingPage(Page):
    bar_height = 1

    def __init__(self, controller: Host, title: str, text: Callable[[int], list[Line]]) -> None:
        super().__init__(controller)
        self.subject = title
        self.top = 0
        self._text = text
        self._lines: list[Line] = []
        self._size = Size(0, 1)

    def layout(self) -> ReadingLayout:
        return ReadingLayout(self)

    def draw(self, size: Size) -> Drawing:
        if size.width != self._size.width:
            self._lines = self._text(size.width)
        self._size = size
        self.move(0)
        shown = range(self.top, min(len(self._lines), self.top + size.height))
        note = out_of_view(shown, len(self._lines))
        return Drawing(self._lines[shown.start : shown.stop], self.subject, note)

    def move(self, lines: int) -> None:
        last = len(self._lines) - self._size.height
        self.top = max(0, min(last, self.top + lines))

    def turn(self, pages: int) -> None:
        self.move(pages * max(1, self._size.height - 1))

    def actions(self) -> Sequence[Action[Self]]:
        return (*self.own_actions(), *_READING, *(each for each in EVERYWHERE if each is not HELP))


def bullet(text: str, width: int) -> list[Line]:
    return spans.wrap([Span("· ", "muted"), Span(text)], width, indent=2)


_READING: tuple[Action[ReadingPage], ...] = (
    Action(
        ("escape", "?", "enter"),
        "Back",
        "Close this page",
        lambda page: page.controller.pop(),
        footer=always,
    ),
    Action(("down", "j"), "Scroll", "A line on", lambda page: page.move(+1), footer=always),
    Action(("up", "k"), "Scroll back", "A line back", lambda page: page.move(-1)),
    Action((" ", "pagedown"), "Page", "A page on", lambda page: page.turn(+1), footer=always),
    Action(("pageup",), "Page back", "A page back", lambda page: page.turn(-1)),
)
