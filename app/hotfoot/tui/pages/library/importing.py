"""Importing from inside the app: the prompt for a path or a paste."""

from __future__ import annotations

from contextlib import suppress
from importlib import import_module
from typing import TYPE_CHECKING

from hotfoot import limits
from hotfoot.refusal import Refusal
from hotfoot.storage import chases
from hotfoot.text.cleaning import printable
from hotfoot.tui.background.chores import Chore
from hotfoot.tui.pages.base.page import Page
from hotfoot.tui.prompts.paths import completed, path_in
from hotfoot.tui.prompts.prompt import Prompt

if TYPE_CHECKING:
    from hotfoot.importers.found import Found
    from hotfoot.tui.pages.library.preview import OnKept


def _loading_importers() -> Chore:
    """Load the importers, while the GM finds the file."""
    from hotfoot.importers import registry

    yield import_module("ftfy")
    yield import_module("hotfoot.tui.pages.library.preview")
    yield from (each.load() for each in (*registry.TEXT_FORMATS, *registry.RECORD_FORMATS))


class ImportPrompt(Prompt):
    hints = (("enter", "Preview"), ("tab", "Complete"), ("escape", "Back"))
    is_lengthy = True

    def __init__(
        self, page: Page, party: str | None = None, on_kept: OnKept = lambda party: None
    ) -> None:
        about = "Type or drop a file's path, or paste a stat block, a party or a roll table."
        super().__init__("Import: ", self._read_file, about=about)
        self.page, self.party, self.on_kept = page, party, on_kept
        page.controller.chores.add(_loading_importers())

    def paste(self, text: str) -> None:
        from hotfoot import importers

        if len(text) > limits.FILE_BYTES:
            raise Refusal(f"That is over the limit of {limits.FILE_MEGABYTES} MB.")
        text = "\n".join(text.splitlines()).strip()
        if "\n" in text or text.startswith(("{", "[")):
            self._preview(importers.read_text(text, "Pasted"))
            self.done = True
        else:
            self.insert(printable(text))  # A name may have two spaces in a row.

    def press(self, key: str) -> None:
        if key == "tab":
            with suppress(OSError, ValueError):
                self.replace(completed(self.text))
        else:
            super().press(key)

    def _read_file(self, text: str) -> None:
        from hotfoot import importers

        if chases.is_one(path := path_in(text)):
            from hotfoot.session.chase_files import opening

            self.page.say(opening.keep(path, self.page.controller.catalogue.revisions))
            self.on_kept(None)
            return
        self._preview(importers.read_file(path))

    def _preview(self, found: Found) -> None:
        from hotfoot.library.importing import with_known_moves
        from hotfoot.tui.pages.library.preview import PreviewPage

        found = with_known_moves(found)
        self.page.controller.push(PreviewPage(self.page, found, self.party, self.on_kept))
