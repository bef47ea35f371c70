"""A page that is a list with one row selected."""

from collections.abc import Callable, Sequence
from typing import Any, Generic, TypeVar

from hotfoot.tui.keys.actions import Action
from hotfoot.tui.pages.base.page import Page

RowT = TypeVar("RowT")


class ListPage(Page, Generic[RowT]):
    rows: Sequence[RowT] = ()
    index = 0

    @property
    def row(self) -> RowT:
        return self.rows[self.index]

    def show(self, rows: Sequence[RowT]) -> None:
        self.rows = rows
        self.index = min(self.index, len(rows) - 1)

    def select(self, wanted: Callable[[RowT], bool]) -> None:
        """Select the first row that is wanted, if there is one."""
        self.index = next((index for index, row in enumerate(self.rows) if wanted(row)), self.index)

    def move(self, by: int) -> None:
        self.index = (self.index + by) % len(self.rows)

    def jump(self, by: int) -> None:
        self.index = max(0, min(len(self.rows) - 1, self.index + by))

    def click(self, kind: str, target: int) -> None:
        if kind != "row":
            return
        if target == self.index:
            self.activate()
        else:
            self.jump(target - self.index)

    def scroll(self, pane: str, by: int) -> None:
        if self.prompt:
            self.prompt.press("down" if by > 0 else "up")
        else:
            self.move(by)

    def activate(self) -> None:
        """Open or change the selected row."""


CURSOR_ACTIONS: tuple[Action[ListPage[Any]], ...] = (
    Action("lists.next", "Next", "Select the next", lambda page: page.move(+1)),
    Action("lists.previous", "Previous", "Select the one before", lambda page: page.move(-1)),
    Action("lists.page_down", "Page", "Ten rows on", lambda page: page.jump(+10)),
    Action("lists.page_up", "Page back", "Ten rows back", lambda page: page.jump(-10)),
)
