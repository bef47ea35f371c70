"""A list page from which a key or a paste starts an import."""

from typing import Any

from hotfoot.tui.keys.actions import Action, always
from hotfoot.tui.pages.base.list_page import CURSOR_ACTIONS, ListPage, RowT


class ImportingPage(ListPage[RowT]):
    def imported(self, party: str | None, /) -> None:
        """Catch up after an import has been kept. `party` is the one that it went into."""

    def import_party(self) -> str | None:
        """The party that imported player characters join."""
        return None

    def ask_to_import(self) -> None:
        from hotfoot.tui.pages.library.importing import ImportPrompt  # Slow to import.

        self.ask(ImportPrompt(self, self.import_party(), self.imported))

    def paste(self, text: str) -> None:
        if not self.prompt:
            self.ask_to_import()
        super().paste(text)


LIST_ACTIONS: tuple[Action[ImportingPage[Any]], ...] = (
    Action(
        "lists.import",
        "Import",
        "Add creatures or a table from a file or a paste",
        ImportingPage.ask_to_import,
        footer=always,
    ),
    *CURSOR_ACTIONS,
)
