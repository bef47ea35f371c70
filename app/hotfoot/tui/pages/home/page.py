"""The home page: saved chases, the examples, and a new one."""

from collections.abc import Sequence
from contextlib import closing
from functools import lru_cache, partial
from pathlib import Path
from types import EllipsisType
from typing import Self

from hotfoot import __version__, limits
from hotfoot.chase.engine.history import History, PastCommand
from hotfoot.chase.events import RoundBegan
from hotfoot.language.words import compose
from hotfoot.refusal import Refusal
from hotfoot.saving.journal import Damaged, Reader, as_save
from hotfoot.session.playing import fresh_seed
from hotfoot.storage import chases, files, saves
from hotfoot.storage.saves import Saved
from hotfoot.text.lookup import fold
from hotfoot.text.units import Unit
from hotfoot.tui.background.chores import Chore
from hotfoot.tui.background.loading import loading_for_home
from hotfoot.tui.drawing.spans import Line, Span
from hotfoot.tui.keys.actions import Action, always
from hotfoot.tui.pages.base.page import Controller
from hotfoot.tui.pages.chase.opening import offer_copy, open_saved
from hotfoot.tui.pages.home.layout import HomeLayout
from hotfoot.tui.pages.home.rows import Blurb, HomeRow
from hotfoot.tui.pages.library.importing_page import LIST_ACTIONS, ImportingPage
from hotfoot.tui.prompts.picker import Choice, Picker
from hotfoot.tui.prompts.prompt import Prompt, Reword
from hotfoot.view.builder import take_snapshot
from hotfoot.view.snapshot import Snapshot

_COPY = " (copy)"
_QUICK_TO_READ = 100_000
"""In bytes."""


class HomePage(ImportingPage[HomeRow]):
    def __init__(self, controller: Controller, select: Path | None = None) -> None:
        super().__init__(controller)
        controller.chores.add(loading_for_home())
        self.filter = ""
        self._previewed: Saved | None = None
        self.reload()
        self.select(_is_chase)
        if select:
            self._select_file(select)

    def layout(self) -> HomeLayout:
        return HomeLayout(self)

    def reload(self) -> None:
        self._everything = [
            *(HomeRow(save) for save in saves.saved()),
            *(HomeRow(saves.of_chase_file(path)) for path in chases.own()),
            *(HomeRow(saves.of_chase_file(path), example=True) for path in chases.examples()),
        ]
        self.narrow(self.filter)

    def _reload_at(self, path: Path) -> None:
        self.filter = ""
        self.reload()
        self._select_file(path)

    def _select_file(self, path: Path) -> None:
        self.select(lambda row: row.save is not None and row.save.path == path)

    def narrow(self, search: str) -> None:
        self.show([HomeRow(), *(row for row in self._everything if _matches(row, search))])
        if search != self.filter:
            self.filter = search
            self.select(_is_chase)

    def search(self) -> None:
        self.ask(_Search(self))

    def preview(self) -> Snapshot | Blurb | str | EllipsisType | None:
        """The selected chase as it stands, or why it can't be shown."""
        if not (save := self.row.save):
            return None
        if self.row.is_a_file:
            return _blurb(save, files.stamp(save.path))
        if save.size <= _QUICK_TO_READ or save == self._previewed:
            return _preview(save, self.unit)
        self.controller.chores.add(self._previewing(save))
        return ...

    def _previewing(self, save: Saved) -> Chore:
        """Read a long chase, if the cursor is still on it."""
        if save == self.row.save:
            yield _preview(save, self.unit)
            self._previewed = save

    def activate(self) -> None:
        if not self.row.save:
            self.new()
            return
        if self.row.example:
            from hotfoot.tui.pages.setup.from_file import play_example

            play_example(self.controller, self.save.path)
            return
        try:
            self.controller.open_chase(self.save.path)
        except Damaged as damage:
            if not damage.sound:
                raise
            self.ask(offer_copy(self.controller, self.save.path, damage))

    def new(self) -> None:
        from hotfoot.tui.pages.setup.page import SetupPage

        self.controller.push(SetupPage(self.controller))

    def library(self) -> None:
        from hotfoot.tui.pages.library.page import LibraryPage

        self.controller.push(LibraryPage(self.controller))

    @property
    def save(self) -> Saved:
        assert self.row.save
        return self.row.save

    def rename(self) -> None:
        def accept(title: str) -> None:
            self._run_in(self.save.path, compose("set", title=title))
            self._reload_at(self.save.path)

        self.ask(Reword("New title: ", accept, self.save.title).lengthy())

    def set_up(self) -> None:
        self.controller.open_chase(self.save.path)

    def imported(self, party: str | None, /) -> None:
        self.reload()

    def copy(self) -> None:
        if self.row.is_a_file:
            path = files.unused(chases.folder() / f"{files.slug(self.save.title)}{chases.SUFFIX}")
            files.write_whole(path, files.read_bytes(self.save.path))
            self._reload_at(path)
            self.say(f"Copied to {path}")
            return
        reader = Reader(self.save.path)
        reader.read()
        commands = reader.history.done
        prepared = next((at for at, each in enumerate(commands) if _starts(each)), len(commands))
        choices = [
            Choice("From the start", prepared, "as it was prepared, with new dice"),
            Choice("As it stands", len(commands), self.save.standing),
        ]
        add_copy = partial(self._add_copy, reader.history)
        self.ask(Picker(f"Copy {self.save.title}: ", choices, add_copy).lengthy())

    def _add_copy(self, history: History, commands: int) -> None:
        title = self.save.title[: limits.NAME_LENGTH - len(_COPY)].removesuffix(_COPY) + _COPY
        path = saves.add(title, as_save(history, commands))
        self._run_in(path, compose("set", title=title, seed=fresh_seed()))
        self._reload_at(path)

    def _run_in(self, path: Path, line: str) -> None:
        with closing(open_saved(path, self.controller.catalogue)) as session:
            session.execute(line)

    def delete(self) -> None:
        saves.delete(self.save.path)
        undo = self.keymap.name("home.undelete")
        self.say(f"Deleted {self.save.title}. Press {undo} to bring it back.")
        self.reload()

    def restore(self) -> None:
        self._reload_at(saves.restore())
        self.say(f"{self.save.title} is back.")

    def heading(self) -> tuple[Line, Line]:
        name = [Span("Hotfoot", "accent bold"), Span(" · chase scenes for fifth edition", "muted")]
        return name, [Span(__version__, "muted")]

    def actions(self) -> Sequence[Action[Self]]:
        return (*ACTIONS, *LIST_ACTIONS, *super().actions())


class _Search(Prompt):
    hints = (("enter", "Keep these"), ("down", "Next"), ("escape", "Show all"))

    def __init__(self, page: HomePage) -> None:
        super().__init__("Search: ", page.narrow, page.filter)
        self.page = page

    def replace(self, before: str, after: str = "") -> None:
        super().replace(before, after)
        self.page.narrow(self.text)

    def press(self, key: str) -> None:
        if key in ("up", "down"):
            self.page.move(1 if key == "down" else -1)
        else:
            super().press(key)

    def cancel(self) -> None:
        self.page.narrow("")
        super().cancel()


@lru_cache(maxsize=8)
def _preview(save: Saved, unit: Unit) -> Snapshot | str:
    reader = Reader(save.path)
    try:
        reader.read()
    except Refusal as refusal:
        return str(refusal)
    return take_snapshot(reader.state, reader.history, unit)


@lru_cache(maxsize=8)
def _blurb(save: Saved, version: object) -> Blurb:
    return Blurb.of(save.title, chases.glance(save.path, whole=True))


def _is_chase(row: HomeRow) -> bool:
    return row.save is not None


def _matches(row: HomeRow, search: str) -> bool:
    text = fold(f"{row.save.title} {row.save.rules}") if row.save else ""
    return all(word in text for word in fold(search).split())


def _starts(command: PastCommand) -> bool:
    return any(isinstance(event, RoundBegan) for event in command.events)


def _needs_chase(page: HomePage) -> str | None:
    return None if page.row.save else "Select a chase first."


def _needs_own_chase(page: HomePage) -> str | None:
    return "The examples stay as they are." if page.row.example else _needs_chase(page)


def _needs_a_set_up(page: HomePage) -> str | None:
    """A save that hasn't started will do too, as it opens on the new-chase screen."""
    if page.row.save and not page.row.is_a_file and page.save.round:
        return "This chase has started. Open it, and change it there."
    return _needs_chase(page)


def _needs_save(page: HomePage) -> str | None:
    is_own_file = page.row.is_a_file and not page.row.example
    return "Open it, and change its title there." if is_own_file else _needs_own_chase(page)


ACTIONS: tuple[Action[HomePage], ...] = (
    Action(
        "home.open",
        "Open",
        "Resume the chase, set up the chase file, or play the example",
        HomePage.activate,
        footer=always,
        is_lengthy=True,
    ),
    Action("home.new", "New", "Set up a new chase", HomePage.new, footer=always, is_lengthy=True),
    Action(
        "home.set_up",
        "Set up",
        "Change a chase or its party before playing",
        HomePage.set_up,
        _needs_a_set_up,
        footer=lambda page: page.row.example,
        is_lengthy=True,
    ),
    Action("home.search", "Search", "Find a chase by its title", HomePage.search, footer=always),
    Action(
        "home.library",
        "Library",
        "Parties, creatures, scenes and presets",
        HomePage.library,
        footer=always,
    ),
    Action(
        "home.rename",
        "Rename",
        "Change the title",
        HomePage.rename,
        _needs_save,
        footer=always,
    ),
    Action(
        "home.copy",
        "Copy",
        "Copy it, to run it again",
        HomePage.copy,
        _needs_chase,
        footer=always,
        is_lengthy=True,
    ),
    Action(
        "home.delete",
        "Delete",
        "Move it to the trash",
        HomePage.delete,
        _needs_own_chase,
        footer=always,
        is_lengthy=True,
    ),
    Action(
        "home.undelete",
        "Undelete",
        "Bring back the last one deleted",
        HomePage.restore,
        is_lengthy=True,
    ),
    Action("home.show_all", "Show all", "Clear the search", lambda page: page.narrow("")),
)
