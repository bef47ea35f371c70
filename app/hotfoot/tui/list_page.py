"""A page that is a list with one row selected."""

from collections.abc import Callable, Sequence
from typing import Any, Generic, TypeVar

from hotfoot.tui.keys.actions import Action, always
from hotfoot.tui.page import Page

Row = TypeVar("Row")


class ListPage(Page, Generic[Row]):
    rows: Sequence[Row] = ()
    index = 0

    @property
    def row(self) -> Row:
        return self.rows[self.index]

    def show(self, rows: Sequence[Row]) -> None:
        self.rows = rows
        self.index = min(self.index, len(rows) - 1)

    def select(self, wanted: Callable[[Row], bool]) -> None:
        """The first row that is wanted. With none, the selection stays in place."""
        self.index = next((index for index, row in enumerate(self.rows) if wanted(row)), self.index)

    def step(self, by: int) -> None:
        self.index = (self.index + by) % len(self.rows)

    def jump(self, by: int) -> None:
        self.index = max(0, min(len(self.rows) - 1, self.index + by))

    def point_at(self, kind: str, target: int) -> None:
        if kind != "row":
            return
        if target == self.index:
            self.press("enter")
        else:
            self.jump(target - self.index)

    def import_party(self) -> str | None:
        """The party that imported player characters join."""
        return None

    def ask_to_import(self) -> None:
        from hotfoot.tui.library.importing import ImportPrompt

        self.ask(ImportPrompt(self, self.import_party()))

    def paste(self, text: str) -> None:
        if not self.prompt:
            self.ask_to_import()
        super().paste(text)


LIST_ACTIONS: tuple[Action[ListPage[Any]], ...] = (
    Action(
        ("i",),
        "Import",
        "Add creatures or a table from a file or a paste",
        ListPage.ask_to_import,
        footer=always,
    ),
    Action(("down", "j"), "Next", "Select the next", lambda page: page.step(+1)),
    Action(("up", "k"), "Previous", "Select the one before", lambda page: page.step(-1)),
    Action(("pagedown",), "Page", "Ten rows on", lambda page: page.jump(+10)),
    Action(("pageup",), "Page back", "Ten rows back", lambda page: page.jump(-10)),
)
