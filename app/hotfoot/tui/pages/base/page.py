"""A page is what fills the screen: its state, its actions, and the prompt that it has open."""

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, NamedTuple, Self

from hotfoot.record import Record
from hotfoot.refusal import Refusal
from hotfoot.tui.background.forecasts import ForecastRequest
from hotfoot.tui.drawing.spans import Line, Span
from hotfoot.tui.keys import keyboard
from hotfoot.tui.keys.actions import Action
from hotfoot.tui.pages.base.everywhere import EVERYWHERE
from hotfoot.tui.prompts.prompt import Prompt
from hotfoot.tui.widgets.layout import Layout

if TYPE_CHECKING:
    from hotfoot.tui.shell.controller import Controller


class Section(NamedTuple):
    """A part of the help page."""

    heading: str
    paragraphs: Sequence[str]


class Wait(Record):
    """What a page will do once the forecaster has answered. Keys are held until then."""

    then: Callable[[], None]
    stopped_by: str
    """The id of the action that cancels the wait. Its keys are not held."""


class Page:
    title = "Hotfoot"
    bar_height = 3
    work = "This chase"
    """What a warning on quitting says would be lost."""

    def __init__(self, controller: "Controller") -> None:
        self.controller: Controller = controller
        self.keymap = controller.keymap
        self.prompt: Prompt | None = None
        self.notice: Span | None = None
        self.waiting: Wait | None = None

    # What it shows

    def layout(self) -> Layout:
        """Make the page's widgets."""
        raise NotImplementedError

    def heading(self) -> tuple[Line, Line]:
        """The left and right of the top line."""
        return [Span(self.title, "accent bold")], []

    def remarks(self) -> list[Line]:
        """What the bottom bar says when no prompt is open."""
        return []

    def about(self) -> list[Section]:
        """What the help page says besides the keys."""
        return []

    def forecast_request(self) -> ForecastRequest:
        return ForecastRequest()

    def ask(self, prompt: Prompt) -> None:
        self.prompt = prompt

    def say(self, text: str, role: str = "accent") -> None:
        self.notice = Span(text, role) if text else None

    # Keys and the mouse

    def actions(self) -> Sequence[Action[Self]]:
        """If two of these actions share a key, the earlier one gets it."""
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
            raise Refusal(f"The key {keyboard.shown(key)} does nothing here. {advice}")

    def paste(self, text: str) -> None:
        if not self.prompt:
            raise Refusal("Pasted text is never run as keys. Open a prompt first.")
        self.prompt.paste(text)

    def point_at(self, kind: str, target: int) -> None:
        """A click on something of this page's own."""

    def scroll(self, pane: str, by: int) -> None:
        """The mouse wheel has turned over a pane."""

    # Coming and going

    def resume(self) -> None:
        """The page that was on top of this one has closed, or the unit of distance has changed."""

    def before_quitting(self) -> None:
        """The last chance to keep what isn't on disk. A refusal puts the quitting off."""

    def close(self) -> None:
        """Let go of any file that it has open."""
