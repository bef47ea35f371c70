"""The library screen: the GM's parties, creatures and scenes."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import NamedTuple, Self

from hotfoot.dnd.creature import Creature
from hotfoot.dnd.stats import restat
from hotfoot.library import scenes, shelf
from hotfoot.refusal import Refusal
from hotfoot.storage import files, folders
from hotfoot.text.checking import as_name
from hotfoot.text.lookup import fold
from hotfoot.tui.actions import Action, always
from hotfoot.tui.pages.listing import LIST_ACTIONS, ListPage
from hotfoot.tui.pages.page import Host
from hotfoot.tui.prompts.picker import Choice, Picker
from hotfoot.tui.prompts.prompt import Prompt, Reword
from hotfoot.tui.prompts.stats import ask_for_stats, edit_a_stat


class Item(NamedTuple):
    """A scene, a creature, or with neither the heading of a party or of the loose creatures."""

    party: str | None = None
    creature: Creature | None = None
    scene: Path | None = None

    @property
    def name(self) -> str:
        if self.scene:
            return self.scene.stem
        return self.creature.name if self.creature else self.party or "Creatures"


class LibraryPage(ListPage[Item]):
    layout = "library"
    title = "Library"

    def __init__(self, desk: Host) -> None:
        super().__init__(desk)
        self._undo: list[Callable[[], None]] = []
        self.resume()

    def resume(self) -> None:
        own = self.desk.catalogue.shelf
        groups = (*own.parties.items(), (None, own.creatures))
        items = [Item(party, each) for party, members in groups for each in (None, *members)]
        own_scenes = folders.toml_files(scenes.own_folder()).values()
        self.show([*items, *(Item(scene=path) for path in own_scenes)])

    def _select(self, party: str | None, name: str) -> None:
        self.select(lambda item: (item.party, item.name) == (party, name))

    @contextmanager
    def _editing(self) -> Iterator[shelf.Shelf]:
        with shelf.editing() as own:
            before = _groups(own)
            yield own
        after = _groups(own)
        changed = [party for party in before | after if before.get(party) != after.get(party)]
        self._undo.append(partial(_restore, {party: before.get(party) for party in changed}))
        self.resume()

    def new_party(self) -> None:
        def named(text: str) -> None:
            with self._editing() as own:
                _require_free(text, list(own.parties))
                own.group(text)
            self._select(as_name(text), as_name(text))
            self.say("Press a to type someone in, or i to import.")

        self.ask(Prompt("The new party's name? ", named))

    def add(self) -> None:
        def named(text: str) -> None:
            creature = Creature(text)
            with self._editing() as own:
                _require_free(text, [each.name for each in own.group(party)])
                own.put(party, [creature])
            self._select(party, creature.name)
            ask_for_stats(self.ask, creature, partial(self._restat, party, creature.name))

        party = self.row.party
        self.ask(Prompt(f"New in {party or 'the library'}. Name? ", named))

    def edit(self) -> None:
        party, creature, scene = self.row
        if scene:
            self.say(f"Edit {scene} in any text editor.")
        elif creature:
            edit_a_stat(self.ask, creature, partial(self._restat, party, creature.name))
        else:
            self.add()

    def _restat(self, party: str | None, name: str, stat: str, value: int) -> None:
        """By name, since another window may have changed the library while the prompt was open."""
        with self._editing() as own:
            creature = next((each for each in own.group(party) if each.name == name), None)
            if not creature:
                raise Refusal(f"{name} is no longer there.")
            own.put(party, [restat(creature, {stat: value})])
        self._select(party, name)

    def rename(self) -> None:
        party, creature, _ = self.row

        def named(text: str) -> None:
            name = as_name(text)
            with self._editing() as own:
                if creature:
                    _rename_creature(own.group(party), creature, name)
                else:
                    _rename_party(own, party, name)

        self.ask(Reword("New name: ", named, self.row.name))

    def copy_to(self) -> None:
        creature = self.row.creature
        assert creature

        def choose(party: str | None) -> None:
            with self._editing() as own:
                own.put(party, [creature])
            self._select(party, creature.name)

        groups = [
            Choice(item.name, item.party) for item in self.rows if not (item.creature or item.scene)
        ]
        self.ask(Picker(f"Copy {creature.name} to: ", groups, choose))

    def delete(self) -> None:
        item = self.row
        if item.scene:
            self._delete_scene(item.scene)
        else:
            with self._editing() as own:
                if item.creature:
                    group = own.group(item.party)
                    group[:] = [each for each in group if each != item.creature]
                else:
                    own.parties.pop(item.party or "", None)
        self.say(f"Deleted {item.name}. Press u to bring it back.")

    def _delete_scene(self, path: Path) -> None:
        data = files.read_bytes(path)
        files.write_whole(files.unused(folders.trash() / path.name), data)
        with files.refusing("delete", path):
            path.unlink()
        self._undo.append(partial(files.write_whole, path, data))
        self.resume()

    def undo(self) -> None:
        if not self._undo:
            raise Refusal("There is nothing to undo.")
        self._undo[-1]()
        self._undo.pop()
        self.resume()

    def import_party(self) -> str | None:
        return self.row.party

    def own_actions(self) -> Sequence[Action[Self]]:
        return ACTIONS


def _groups(own: shelf.Shelf) -> dict[str | None, list[Creature]]:
    return {None: list(own.creatures), **{name: list(each) for name, each in own.parties.items()}}


def _restore(groups: dict[str | None, list[Creature] | None]) -> None:
    """Parties that weren't there go first, as one may differ from an old name only in case."""
    with shelf.editing() as own:
        for party, members in groups.items():
            if party and members is None:
                own.parties.pop(party, None)
        for party, members in groups.items():
            if members is not None:
                own.group(party)[:] = members


def _rename_creature(group: list[Creature], creature: Creature, name: str) -> None:
    _require_free(name, [each.name for each in group if each != creature])
    group[:] = [replace(each, name=name) if each == creature else each for each in group]


def _rename_party(own: shelf.Shelf, old: str | None, new: str) -> None:
    _require_free(new, [name for name in own.parties if name != old])
    own.parties = {new if name == old else name: group for name, group in own.parties.items()}


def _require_free(name: str, taken: Sequence[str]) -> None:
    if fold(name) in map(fold, taken):
        raise Refusal(f"{as_name(name)} is already there.")


def _needs_item(page: LibraryPage) -> str | None:
    return "Select a party, a creature or a scene." if page.row == Item() else None


def _needs_name(page: LibraryPage) -> str | None:
    return "A scene is named by its file." if page.row.scene else _needs_item(page)


def _on_creature(page: LibraryPage) -> bool:
    return page.row.creature is not None


def _needs_creature(page: LibraryPage) -> str | None:
    return None if page.row.creature else "Select a creature first."


ACTIONS: tuple[Action[LibraryPage], ...] = (
    Action(("a",), "Add", "Type in a creature here", LibraryPage.add, footer=always),
    Action(("enter", "e"), "Edit", "Change a stat", LibraryPage.edit, footer=_on_creature),
    Action(("n",), "New party", "Start another party", LibraryPage.new_party, footer=always),
    Action(
        ("x", "delete"),
        "Delete",
        "Take it out of the library",
        LibraryPage.delete,
        _needs_item,
        footer=always,
    ),
    Action(("r",), "Rename", "Change its name", LibraryPage.rename, _needs_name),
    Action(("c",), "Copy to", "Copy a creature into a party", LibraryPage.copy_to, _needs_creature),
    Action(("u", "ctrl+z"), "Undo", "Take back the last change", LibraryPage.undo),
    *LIST_ACTIONS,
    Action(
        ("escape",), "Back", "Go to the home screen", lambda page: page.desk.pop(), footer=always
    ),
)
