"""The library page: the GM's parties, creatures, scenes and presets."""

import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from typing import Self

from msgspec.structs import replace

from hotfoot.dnd.creature import Creature
from hotfoot.dnd.stats import restat
from hotfoot.library import presets, scenes, trash
from hotfoot.library.holdings import Edit
from hotfoot.library.store import Library
from hotfoot.library.trash import Discarded
from hotfoot.refusal import Refusal
from hotfoot.storage import folders
from hotfoot.text.checking import as_name
from hotfoot.text.cleaning import one_line
from hotfoot.text.lookup import fold
from hotfoot.tui.keys.actions import Action, always
from hotfoot.tui.pages.base.page import Controller
from hotfoot.tui.pages.library.importing_page import LIST_ACTIONS, ImportingPage
from hotfoot.tui.pages.library.layout import LibraryLayout
from hotfoot.tui.pages.library.rows import LibraryRow
from hotfoot.tui.prompts.picker import Choice, Picker
from hotfoot.tui.prompts.prompt import Prompt, Reword
from hotfoot.tui.prompts.stats import ask_for_stats, edit_a_stat


class LibraryPage(ImportingPage[LibraryRow]):
    title = "Library"

    def __init__(self, controller: Controller) -> None:
        super().__init__(controller)
        self._revisions = controller.catalogue.revisions
        controller.catalogue.tell_fault()
        self.catch_up()

    def layout(self) -> LibraryLayout:
        return LibraryLayout(self)

    def catch_up(self) -> None:
        own = self.controller.catalogue.library
        groups = (*own.parties.items(), (None, own.creatures))
        rows = [LibraryRow(party, each) for party, members in groups for each in (None, *members)]
        for folder in (scenes.own_folder(), presets.own_folder()):
            rows += [LibraryRow(file=path) for path in folders.toml_files(folder).values()]
        self.show(rows)

    def _select(self, party: str | None, name: str) -> None:
        self.select(lambda row: (row.party, row.name) == (party, name))

    @contextmanager
    def _editing(self, label: str) -> Iterator[Edit]:
        """Edit the library as it is on disk, where another program may have changed it."""
        try:
            with self._revisions.editing(label) as edit:
                yield edit
        finally:
            self.catch_up()

    def new_party(self) -> None:
        def named(text: str) -> None:
            name = as_name(text)
            with self._editing(f"starting {name}") as edit:
                _require_free(name, list(edit.library.parties))
                edit.library.group(name)
            self._select(name, name)
            add, importing = self.keymap.name("library.add"), self.keymap.name("lists.import")
            self.say(f"Press {add} to type someone in, or {importing} to import.")

        self.ask(Prompt("The new party's name? ", named))

    def add(self) -> None:
        def named(text: str) -> None:
            creature = Creature(text)
            with self._editing(f"adding {creature.name}") as edit:
                _require_free(text, [each.name for each in edit.library.group(party)])
                edit.library.put(party, [creature])
            self._select(party, creature.name)
            ask_for_stats(
                self.ask, creature, self.unit, partial(self._restat, party, creature.name)
            )

        party = self.row.party
        self.ask(Prompt(f"New in {party or 'the library'}. Name? ", named))

    def activate(self) -> None:
        party, creature, file = self.row
        if file:
            self.say(f"Edit {file} in any text editor.")
        elif creature:
            edit_a_stat(self.ask, creature, self.unit, partial(self._restat, party, creature.name))
        else:
            self.add()

    def _restat(self, party: str | None, name: str, stat: str, value: object) -> None:
        with self._editing(f"the change to {name}") as edit:
            edit.library.put(party, [restat(_find(edit.library, party, name), {stat: value})])
        self._select(party, name)

    def rename(self) -> None:
        row = self.row

        def named(text: str) -> None:
            with self._editing(f"renaming {row.name}") as edit:
                if row.creature:
                    _rename_creature(edit.library, row.party, row.name, as_name(text))
                else:
                    _rename_party(edit.library, row.name, as_name(text))

        self.ask(Reword("New name: ", named, row.name))

    def copy_to(self) -> None:
        source, name = self.row.party, self.row.name

        def choose(party: str | None) -> None:
            with self._editing(f"copying {name}") as edit:
                edit.library.put(party, [_find(edit.library, source, name)])
            self._select(party, name)

        groups = [
            Choice(row.name, row.party) for row in self.rows if not (row.creature or row.file)
        ]
        self.ask(Picker(f"Copy {name} to: ", groups, choose))

    def delete(self) -> None:
        row = self.row
        with self._editing(f"deleting {row.name}") as edit:
            own = edit.library
            if row.file:
                edit.files[row.file] = None
            elif row.creature:
                own.group(row.party).remove(_find(own, row.party, row.name))
            else:
                del own.parties[_find_party(own, row.name)]
        undo = self.keymap.name("library.undo")
        self.say(one_line(f"Deleted {row.name}. Press {undo} to bring it back."))

    def undo(self) -> None:
        self.say(one_line(self._revisions.undo()))
        self.catch_up()

    def redo(self) -> None:
        self.say(one_line(self._revisions.redo()))
        self.catch_up()

    def open_trash(self) -> None:
        def bring_back(discarded: Discarded) -> None:
            self._revisions.bring_back(discarded)
            self.catch_up()
            self._select(discarded.holdings[0].party, discarded.holdings[0].name)
            self.say(f"Brought back {discarded.title}.")

        if not (contents := trash.contents()):
            raise Refusal("The trash is empty.")
        choices = [Choice(each.title, each, partial(_history_of, each)) for each in contents]
        about = "It takes the place of its namesake, which goes to the trash in turn."
        self.ask(Picker("Bring back what? ", choices, bring_back, about))

    def import_party(self) -> str | None:
        return self.row.party

    def actions(self) -> Sequence[Action[Self]]:
        return (*ACTIONS, *LIST_ACTIONS, *super().actions())


def _history_of(discarded: Discarded) -> str:
    when = time.strftime("%d %b %H:%M", time.localtime(discarded.moment / 1e9)).lstrip("0")
    first = discarded.holdings[0]
    where = f" in {first.party}" if first.party and first.creature else ""
    return one_line(f"{discarded.reason}{where}, {when}")


def _find(own: Library, party: str | None, name: str) -> Creature:
    for creature in own.group(party):
        if fold(creature.name) == fold(name):
            return creature
    raise Refusal(f"{name} is no longer there.")


def _find_party(own: Library, name: str) -> str:
    if (stored := own.party_named(name)) not in own.parties:
        raise Refusal(f"{name} is no longer there.")
    return stored


def _rename_creature(own: Library, party: str | None, old: str, new: str) -> None:
    group, creature = own.group(party), _find(own, party, old)
    _require_free(new, [each.name for each in group if each is not creature])
    group[group.index(creature)] = replace(creature, name=new)


def _rename_party(own: Library, old: str, new: str) -> None:
    stored = _find_party(own, old)
    _require_free(new, [name for name in own.parties if name != stored])
    own.parties = {new if name == stored else name: group for name, group in own.parties.items()}


def _require_free(name: str, taken: Sequence[str]) -> None:
    if fold(name) in map(fold, taken):
        raise Refusal(f"{as_name(name)} is already there.")


def _needs_selection(page: LibraryPage) -> str | None:
    return "Select something first." if page.row == LibraryRow() else None


def _needs_name(page: LibraryPage) -> str | None:
    return "It is named by its file." if page.row.file else _needs_selection(page)


def _on_creature(page: LibraryPage) -> bool:
    return page.row.creature is not None


def _needs_creature(page: LibraryPage) -> str | None:
    return None if page.row.creature else "Select a creature first."


ACTIONS: tuple[Action[LibraryPage], ...] = (
    Action("library.add", "Add", "Type in a creature here", LibraryPage.add, footer=always),
    Action("library.edit", "Edit", "Change a stat", LibraryPage.activate, footer=_on_creature),
    Action(
        "library.new_party",
        "New party",
        "Start another party",
        LibraryPage.new_party,
        footer=always,
    ),
    Action(
        "library.delete",
        "Delete",
        "Move it to the trash",
        LibraryPage.delete,
        _needs_selection,
        footer=always,
    ),
    Action("library.rename", "Rename", "Change its name", LibraryPage.rename, _needs_name),
    Action(
        "library.copy_to",
        "Copy to",
        "Copy a creature into a party",
        LibraryPage.copy_to,
        _needs_creature,
    ),
    Action("library.undo", "Undo", "Take back the last change", LibraryPage.undo),
    Action("library.redo", "Redo", "Make the change again", LibraryPage.redo),
    Action(
        "library.trash",
        "Trash",
        "Bring back anything deleted or replaced",
        LibraryPage.open_trash,
        footer=always,
    ),
    Action(
        "library.back",
        "Back",
        "Go to the home screen",
        lambda page: page.controller.pop(),
        footer=always,
    ),
)
