"""Importing from inside the app: a path or a paste, then a preview."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import Self

from hotfoot import limits
from hotfoot.library import importers, importing
from hotfoot.library.importers.found import Found
from hotfoot.refusal import Refusal
from hotfoot.text.cleaning import one_line, printable
from hotfoot.text.wording import counted
from hotfoot.tui.drawing import spans
from hotfoot.tui.drawing.spans import Line, Span
from hotfoot.tui.keys.actions import Action, always
from hotfoot.tui.page import Page
from hotfoot.tui.prompts.paths import completed, path_in
from hotfoot.tui.prompts.prompt import Prompt
from hotfoot.tui.reading.page import ReadingPage
from hotfoot.view.plain import stat_line

OnKept = Callable[[str | None], None]
"""Takes the party that the import went into, if any."""

_NAME_WIDTH = 24


class ImportPrompt(Prompt):
    hints = (("enter", "Preview"), ("tab", "Complete"), ("escape", "Back"))

    def __init__(
        self, page: Page, party: str | None = None, on_kept: OnKept = lambda party: None
    ) -> None:
        about = "Type or drop a file's path, or paste a stat block, a party or a roll table."
        super().__init__("Import: ", self._read_file, about=about)
        self.page, self.party, self.on_kept = page, party, on_kept

    def paste(self, text: str) -> None:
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
        self._preview(importers.read_file(path_in(text)))

    def _preview(self, found: Found) -> None:
        self.page.controller.push(PreviewPage(self.page, found, self.party, self.on_kept))


class PreviewPage(ReadingPage):
    def __init__(self, caller: Page, found: Found, party: str | None, on_kept: OnKept) -> None:
        super().__init__(caller.controller, f"Import: {importing.tally(found)}", self._listing)
        self.caller, self.found, self.on_kept = caller, found, on_kept
        self.party = party if all(each.pc for each in found.creatures) and not found.party else None

    def _listing(self, width: int) -> list[Line]:
        cautions = (f"! {one_line(each)}" for each in importing.cautions(self.found))
        lines = spans.wrap_each(([Span(each, "warning")] for each in cautions), width, indent=2)
        for each in self.found.creatures:
            name, stats = spans.pad(each.creature.name, _NAME_WIDTH), stat_line(each.creature)
            player = "  player" if each.pc else ""
            lines.append([Span(name, "bold"), Span(f" {stats}"), Span(player, "muted")])
        for table in self.found.tables:
            size = f"  d{table.die}, {counted(len(table.rows), 'row')}"
            lines.append([Span(table.title, "bold"), Span(size, "muted")])
            lines += [[Span(f"  {row.text}")] for row in table.rows]
        return lines

    def keep(self) -> None:
        said = importing.keep(self.found, self.party, self.controller.catalogue.revisions)
        self.controller.pop()
        self.on_kept(self.found.party or self.party)
        self.caller.say(" ".join(said[:3]) or "There was nothing to keep.")

    def actions(self) -> Sequence[Action[Self]]:
        return (_KEEP, *super().actions())


_KEEP = Action(
    "reading.accept", "Keep", "Add these to the library", PreviewPage.keep, footer=always
)
