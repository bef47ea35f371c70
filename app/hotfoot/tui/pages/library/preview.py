"""An import's preview: everything as it was understood, to be corrected and then kept."""

from collections.abc import Callable, Iterable, Sequence
from typing import Self

from msgspec.structs import replace

from hotfoot.dnd.stats import restat
from hotfoot.importers import corrections
from hotfoot.importers.found import Failure, Found, FoundCreature, RollTable, TableRow
from hotfoot.library import importing
from hotfoot.refusal import Refusal
from hotfoot.text.checking import as_name
from hotfoot.text.lookup import fold
from hotfoot.text.wording import counted
from hotfoot.tui.drawing.spans import Line, Span
from hotfoot.tui.keys.actions import Action, always
from hotfoot.tui.pages.base.list_page import CURSOR_ACTIONS, ListPage
from hotfoot.tui.pages.base.page import Page
from hotfoot.tui.pages.library.preview_panes import PreviewLayout, PreviewRow, doubts_of, name_of
from hotfoot.tui.prompts.picker import Choice, Picker
from hotfoot.tui.prompts.prompt import Reword
from hotfoot.tui.prompts.stats import edit_a_stat

OnKept = Callable[[str | None], None]
"""Takes the party that the import went into, if any."""


class PreviewPage(ListPage[PreviewRow]):
    what_is_unsaved = "This import"

    def __init__(self, caller: Page, found: Found, party: str | None, on_kept: OnKept) -> None:
        super().__init__(caller.controller)
        self._caller, self._on_kept = caller, on_kept
        can_join = all(each.pc for each in found.creatures) and not found.party
        self._party = party if can_join else None
        self._earlier: list[tuple[Found, int]] = []
        """What there was before each correction, and which row was selected."""
        self._warned_at = 0
        self._turned = (0, 0)
        self._show(found)

    def _show(self, found: Found) -> None:
        self.found = found
        rows: list[PreviewRow] = [*found.failures, *found.creatures]
        for table in found.tables:
            rows += [table, *table.rows]
        self.show(rows)
        self.doubted = [index for index, row in enumerate(self.rows) if doubts_of(row)]

    def layout(self) -> PreviewLayout:
        return PreviewLayout(self)

    def heading(self) -> tuple[Line, Line]:
        left = Span(f"Import: {importing.tally(self.found)}", "accent bold")
        return [left], [Span(f"{len(self.doubted):,} to check" if self.doubted else "", "warning")]

    def _replace(self, *rows: PreviewRow, count: int = 1) -> None:
        """Puts `rows` in the place of `count` rows, from the selected one on."""
        changed = [*self.rows[: self.index], *rows, *self.rows[self.index + count :]]
        found = _gathered(changed, self.found)
        if not (found.creatures or found.tables):
            raise Refusal("That would leave nothing to import.")
        if found != self.found:
            self._earlier.append((self.found, self.index))
            self._show(found)

    def activate(self) -> None:
        match row := self.row:
            case FoundCreature(creature):

                def change(stat: str, value: object) -> None:
                    self._replace(replace(row, creature=restat(creature, {stat: value})))

                edit_a_stat(self.ask, creature, self.unit, change)
            case TableRow():
                self._choose_a_part(row)
            case _:
                self.rename()

    def _choose_a_part(self, row: TableRow) -> None:
        choices = [
            Choice(part.title, key, corrections.part_text(row, key))
            for key, part in corrections.PARTS.items()
        ]
        choices.append(Choice("Quiet", "quiet", "yes" if row.quiet else "no"))
        self.ask(Picker("Correct what? ", choices, lambda part: self._ask_for(part, row)))

    def _ask_for(self, key: str, row: TableRow) -> None:
        def accept(text: str) -> None:
            if text:
                self._replace(corrections.corrected(row, key, text))

        if key == "quiet":
            self._replace(corrections.with_quiet_swapped(row))
            return
        part = corrections.PARTS[key]
        about = f"Such as {part.example}." if part.example else "Players see this text."
        self.ask(Reword(f"{part.title}: ", accept, corrections.part_text(row, key), about))

    def rename(self) -> None:
        def named(text: str) -> None:
            name = as_name(text)
            others = (each for each in self.rows if type(each) is type(row) and each is not row)
            if any(fold(name_of(each)) == fold(name) for each in others):
                raise Refusal(f"{name} is already there.")
            if isinstance(row, FoundCreature):
                self._replace(replace(row, creature=replace(row.creature, name=name)))
            elif isinstance(row, RollTable):
                self._replace(replace(row, title=name))

        if isinstance(row := self.row, Failure):
            raise Refusal("It couldn't be read. Correct it in the file, and import that again.")
        if isinstance(row, TableRow):
            self._ask_for("text", row)
        else:
            self.ask(Reword("New name: ", named, name_of(row)))

    def leave_out(self) -> None:
        row = self.row
        self._replace(count=1 + len(row.rows) if isinstance(row, RollTable) else 1)
        self.say(f"Left out. Press {self.keymap.name('preview.undo')} to bring it back.")

    @property
    def turned(self) -> int:
        """By how many pages the selected row's source and doubts have been turned."""
        index, pages = self._turned
        return pages if index == self.index else 0

    def turn(self, by: int) -> None:
        self._turned = (self.index, self.turned + by)

    def next_doubt(self) -> None:
        self.index = next((index for index in self.doubted if index > self.index), self.doubted[0])

    def undo(self) -> None:
        found, self.index = self._earlier.pop()
        self._show(found)

    def keep(self) -> None:
        said = importing.keep(self.found, self._party, self.controller.catalogue.revisions)
        self.controller.pop()
        self._on_kept(self.found.party or self._party)
        self._caller.say(" ".join(said[:3]))

    def back(self) -> None:
        if self._earlier and self._warned_at != len(self._earlier):
            self._warned_at = len(self._earlier)
            again = self.keymap.name("preview.back")
            raise Refusal(f"Press {again} again to lose {counted(self._warned_at, 'correction')}.")
        self.controller.pop()

    def before_quitting(self) -> None:
        if self._earlier:
            raise Refusal(f"It has {counted(len(self._earlier), 'correction')}.")

    def actions(self) -> Sequence[Action[Self]]:
        return (*ACTIONS, *CURSOR_ACTIONS, *super().actions())

    def why_no_undo(self) -> str | None:
        return None if self._earlier else "Nothing has been corrected yet."


def _gathered(rows: Iterable[PreviewRow], before: Found) -> Found:
    """Gather the rows back into what was found. Each table takes the rows that follow it."""
    found = Found(party=before.party, lines=before.lines)
    tables: list[tuple[RollTable, list[TableRow]]] = []
    for row in rows:
        match row:
            case Failure():
                found.failures.append(row)
            case FoundCreature():
                found.creatures.append(row)
            case RollTable():
                tables.append((row, []))
            case TableRow():
                tables[-1][1].append(row)
    found.tables = [replace(table, rows=tuple(own)) for table, own in tables if own]
    return found


ACTIONS: tuple[Action[PreviewPage], ...] = (
    Action(
        "preview.keep",
        "Keep",
        "Add these to the library",
        PreviewPage.keep,
        footer=always,
        is_lengthy=True,
    ),
    Action(
        "preview.correct",
        "Correct",
        "Change a stat, or a row's test",
        PreviewPage.activate,
        footer=always,
    ),
    Action(
        "preview.next_doubt",
        "Next doubt",
        "Select the next one that needs checking",
        PreviewPage.next_doubt,
        lambda page: None if page.doubted else "Nothing is in doubt.",
        footer=always,
    ),
    Action(
        "preview.more",
        "More",
        "Show more of its lines in the file, and of its doubts",
        lambda page: page.turn(+1),
        footer=lambda page: bool(page.row.place.read),
    ),
    Action("preview.less", "Less", "Show the lines before those", lambda page: page.turn(-1)),
    Action("preview.rename", "Rename", "Change its name, or a row's text", PreviewPage.rename),
    Action(
        "preview.leave_out", "Leave out", "Don't import it", PreviewPage.leave_out, footer=always
    ),
    Action(
        "preview.undo",
        "Undo",
        "Take back the last correction",
        PreviewPage.undo,
        PreviewPage.why_no_undo,
        footer=always,
    ),
    Action("preview.back", "Back", "Import nothing", PreviewPage.back, footer=always),
)
