"""A page that is a list with one row selected."""

from collections.abc import Callable, Sequence
from typing import Generic, TypeVar

from hotfoot.tui.actions import Action
from hotfoot.tui.ink import Click
from hotfoot.tui.pages.page import Page

Row = TypeVar("Row")


class ListPage(Page, Generic[Row]):
    rows: Sequence[Row] = ()
    index = 0

    @property
    def row(self) -> Row:
        return self.rows[self.index]

    def show(
        self, rows: Sequence[Row], select: Callable[[Row], object] = lambda row: False
    ) -> None:
        """Take new rows, and select the first that is wanted or else stay in place."""
        self.rows = rows
        wanted = (index for index, row in enumerate(rows) if select(row))
        self.index = next(wanted, min(self.index, len(rows) - 1))

    def select(self, by: int) -> None:
        self.index = (self.index + by) % len(self.rows)

    def jump(self, by: int) -> None:
        self.index = max(0, min(len(self.rows) - 1, self.index + by))

    def point_at(self, click: Click) -> None:
        if click.target == self.index:
            self.press("enter")
        elif isinstance(click.target, int):
            self.jump(click.target - self.index)

    def import_party(self) -> str | None:
        """The party that imported player characters join."""
        return None

    def ask_to_import(self) -> None:
        from hotfoot.tui.pages.importing import ImportPrompt

        self.ask(ImportPrompt(self, self.import_party()))

    def paste(self, text: str) -> None:
        if not self.prompt:
            self.ask_to_import()
        super().paste(text)


LIST_ACTIONS = (
    Action(
        ("i",),
        "Import",
        "Add creatures or a table from a file or a paste",
        lambda p: p.ask_to_import(),
        footer=True,
    ),
    Action(("down", "j"), "Next", "Select the next", lambda page: page.select(+1)),
    Action(("up", "k"), "Previous", "Select the one before", lambda page: page.select(-1)),
    Action(("pagedown",), "Page", "Ten rows on", lambda page: page.jump(+10)),
    Action(("pageup",), "Page back", "Ten rows back", lambda page: page.jump(-10)),
)
