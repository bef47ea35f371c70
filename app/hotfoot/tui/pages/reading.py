"""A page of text that scrolls."""

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING

from hotfoot.tui.actions import Action
from hotfoot.tui.ink import Drawing, Line, Size
from hotfoot.tui.pages.page import EVERYWHERE, Page
from hotfoot.tui.scrolling import out_of_view

if TYPE_CHECKING:
    from hotfoot.tui.desk import Desk


class ReadingPage(Page):
    layout = "reading"
    bar_height = 1

    def __init__(self, desk: "Desk", title: str, text: Callable[[int], list[Line]]) -> None:
        super().__init__(desk)
        self.subject = title
        self.top = 0
        self._text = text
        self._laid_out: tuple[int, list[Line]] = (0, [])
        self._room = 1

    def draw(self, size: Size) -> Drawing:
        if self._laid_out[0] != size.width:
            self._laid_out = (size.width, self._text(size.width))
        lines, self._room = self._laid_out[1], size.height
        self.move(0)
        shown = range(self.top, min(len(lines), self.top + size.height))
        return Drawing(
            lines[shown.start : shown.stop], self.subject, out_of_view(shown, len(lines))
        )

    def move(self, lines: int, pages: int = 0) -> None:
        last = len(self._laid_out[1]) - self._room
        self.top = max(0, min(last, self.top + lines + pages * max(1, self._room - 1)))

    def actions(self) -> Sequence[Action]:
        return (
            *self.own_actions(),
            *_READING,
            *(each for each in EVERYWHERE if "?" not in each.keys),
        )


_READING = (
    Action(
        ("escape", "?", "enter"), "Back", "Close this page", lambda p: p.desk.pop(), footer=True
    ),
    Action(("down", "j"), "Scroll", "A line on", lambda page: page.move(+1), footer=True),
    Action(("up", "k"), "Scroll back", "A line back", lambda page: page.move(-1)),
    Action((" ", "pagedown"), "Page", "A page on", lambda page: page.move(0, +1), footer=True),
    Action(("pageup",), "Page back", "A page back", lambda page: page.move(0, -1)),
)
