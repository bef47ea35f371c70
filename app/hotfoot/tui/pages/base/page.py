"""A page is what fills the screen: its state, its actions, and the prompt that it has open."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import NamedTuple, Protocol, Self

from hotfoot.chase.model.state import State
from hotfoot.library.catalogue import Catalogue
from hotfoot.odds import balance
from hotfoot.record import Record
from hotfoot.refusal import Refusal
from hotfoot.storage.preferences import Preferences
from hotfoot.text.units import Unit
from hotfoot.tui.background.chores import Chores
from hotfoot.tui.background.forecasts import ForecastRequest, Forecasts
from hotfoot.tui.drawing.spans import Line, Span
from hotfoot.tui.keys import keyboard
from hotfoot.tui.keys.actions import Action
from hotfoot.tui.keys.keymap import Keymap
from hotfoot.tui.pages.base.everywhere import EVERYWHERE
from hotfoot.tui.prompts.prompt import Prompt
from hotfoot.tui.widgets.layout import Layout


class PlayersServer(Protocol):
    """The players' web page, as the GM's keys control it."""

    @property
    def is_on(self) -> bool: ...

    def toggle(self) -> None: ...
    def offer_lan(self) -> None: ...
    def show_address(self) -> None: ...


class Controller(Protocol):
    """What a page may ask of the app around it. `shell/controller.py` provides it."""

    pages: list["Page"]
    catalogue: Catalogue
    preferences: Preferences
    keymap: Keymap
    chores: Chores
    forecasts: Forecasts

    @property
    def serving(self) -> PlayersServer: ...
    def push(self, page: "Page") -> None: ...
    def pop(self) -> None: ...
    def open_home(self, select: Path | None = None) -> "Page": ...
    def open_chase(self, path: Path, start: bool = False) -> "Page": ...
    def plan_next_leg(self) -> None: ...
    def open_help(self) -> None: ...
    def quit(self) -> None: ...
    def step_odds(self) -> None: ...
    def toggle_metres(self) -> None: ...
    def set_theme(self, name: str) -> None: ...


class Section(NamedTuple):
    """A part of the help page."""

    heading: str
    paragraphs: Sequence[str] = ()
    table: Sequence[tuple[str, str]] = ()
    """Keys or marks, each with what it means."""


class Wait(Record):
    """A wait for the forecaster to find some settings. Keys are held until it has."""

    aim: str
    stopped_by: str
    """The id of the action that cancels the wait. Its keys are not held."""
    then: Callable[[], None] = lambda: None


class Page:
    title = "Hotfoot"
    bar_height = 3
    offers_palette = False
    what_is_unsaved = "This chase"
    """What a warning on quitting says would be lost."""

    def __init__(self, controller: Controller) -> None:
        self.controller: Controller = controller
        self.keymap = controller.keymap
        self.prompt: Prompt | None = None
        self.message: Span | None = None
        self.waiting: Wait | None = None

    # What it shows

    @property
    def unit(self) -> Unit:
        return self.controller.preferences.unit

    def layout(self) -> Layout:
        """Make the page's widgets."""
        raise NotImplementedError

    def heading(self) -> tuple[Line, Line]:
        """The left and right of the top line."""
        return [Span(self.title, "accent bold")], []

    @property
    def offers_players_page(self) -> bool:
        """Whether this is the moment to think of showing the players."""
        return False

    def hint_lines(self) -> list[Line]:
        """What the bottom bar says when no prompt is open."""
        return []

    def help_sections(self) -> list[Section]:
        return [self.every_key()]

    def every_key(self) -> Section:
        bound = ((self.keymap.keys(action.id), action.help) for action in self.actions())
        return Section("Every key", table=[(keyboard.label(k[0]), does) for k, does in bound if k])

    def forecast_request(self) -> ForecastRequest:
        return ForecastRequest()

    def key_for_odds(self, section: str) -> str | None:
        """The key that would show the odds, if they are hidden."""
        return None if self.controller.preferences.odds else self.keymap.name(f"{section}.odds")

    def ask(self, prompt: Prompt) -> None:
        self.prompt = prompt

    def say(self, text: str, role: str = "accent") -> None:
        self.message = Span(text, role) if text else None

    # Keys and the mouse

    def actions(self) -> Sequence[Action[Self]]:
        """The actions that have keys here. If two share a key, the earlier one gets it."""
        return EVERYWHERE

    def palette(self) -> Sequence[Action[Self]]:
        return self.actions()

    def perform(self, action: Action[Self]) -> None:
        if reason := action.why_not(self):
            raise Refusal(reason)
        action.run(self)

    def is_lengthy(self, key: str) -> bool:
        if self.prompt:
            return key == "enter" and self.prompt.is_lengthy
        return any(key in self.keymap.keys(each.id) for each in self.actions() if each.is_lengthy)

    def press(self, key: str) -> None:
        keymap = self.keymap
        if self.prompt:
            self.prompt.press(key)
        elif action := next((each for each in self.actions() if key in keymap.keys(each.id)), None):
            self.perform(action)
        elif keyboard.is_character(key):
            # Refusing drops the rest of a burst, so text pasted as keys stops here.
            advice = f"Press {keymap.name('everywhere.help')} for the keys."
            raise Refusal(f"The key {keyboard.label(key)} does nothing here. {advice}")

    def paste(self, text: str) -> None:
        if not self.prompt:
            raise Refusal("Pasted text is never run as keys. Open a prompt first.")
        self.prompt.paste(text)

    def click(self, kind: str, target: int) -> None:
        """Take a click on a row, a runner or a clock."""

    def scroll(self, pane: str, by: int) -> None:
        """Take a turn of the mouse wheel over a pane."""

    def wait_for_balance(self, state: State, stopped_by: str, aim: str = "even") -> None:
        """Have the forecaster look for settings, so that the screen stays alive meanwhile."""
        balance.require_possible(state)
        self.waiting = Wait(aim, stopped_by)
        self.say(f"Looking for a way to make it {aim}. {self.keymap.name(stopped_by)} stops that.")

    def stop_balancing(self) -> None:
        """Stop looking for settings, and waiting for them."""
        self.waiting = None

    # Coming and going

    def catch_up(self) -> None:
        """Catch up, after the page on top has closed or the unit of distance has changed."""

    def before_quitting(self) -> None:
        """Save whatever isn't on disk yet. A refusal puts off quitting."""

    def close(self) -> None:
        """Let go of any file that it has open."""
