"""What every page does with a key: give it to the prompt, or look it up among its actions."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import NamedTuple, Protocol, Self

from hotfoot.chase.state import State
from hotfoot.library.catalogue import Catalogue
from hotfoot.odds.forecast import Forecast
from hotfoot.refusal import Refusal
from hotfoot.storage.preferences import Preferences
from hotfoot.tui.drawing.spans import Click, Line, Span
from hotfoot.tui.forecasts import Answer, NoForecast, Outlook, Question
from hotfoot.tui.keys import keyboard
from hotfoot.tui.keys.actions import Action, always
from hotfoot.tui.prompts.picker import Choice, Picker
from hotfoot.tui.prompts.prompt import Hint, Prompt
from hotfoot.tui.widgets.layout import Layout


class Host(Protocol):
    """What a page may ask of the controller that it lies on."""

    catalogue: Catalogue
    preferences: Preferences

    def push(self, page: "Page") -> None: ...
    def pop(self) -> None: ...
    def open_home(self, select: Path | None = None) -> "Page": ...
    def open_chase(self, path: Path, start: bool = False) -> "Page": ...
    def open_help(self) -> None: ...
    def toggle_odds(self) -> None: ...
    def choose_theme(self) -> None: ...
    def quit(self) -> None: ...


class Section(NamedTuple):
    """A part of the help page."""

    heading: str
    paragraphs: Sequence[str]


class Page:
    title = "Hotfoot"
    bar_height = 3

    def __init__(self, controller: Host) -> None:
        self.controller = controller
        self.prompt: Prompt | None = None
        self.notice: Span | None = None
        self.waiting: Callable[[], None] | None = None
        """What it will do once the forecaster has answered. Keys are held until then."""
        self._answered: tuple[State | None, Forecast] | None = None

    # What it shows

    def layout(self) -> Layout:
        """New widgets for it, each time that it comes to the top."""
        raise NotImplementedError

    def heading(self) -> tuple[Line, Line]:
        """The left and right of the top line."""
        return [Span(self.title, "accent bold")], []

    def remarks(self) -> list[Line]:
        """What the bottom bar says when no prompt is open."""
        return []

    def about(self) -> list[Section]:
        return []

    def ask(self, prompt: Prompt) -> None:
        self.prompt = prompt

    def say(self, text: str, role: str = "accent") -> None:
        self.notice = Span(text, role) if text else None

    # Its actions

    def own_actions(self) -> Sequence[Action[Self]]:
        return ()

    def actions(self) -> Sequence[Action[Self]]:
        """Where two share a key, the first has it."""
        return (*self.own_actions(), *EVERYWHERE)

    def perform(self, action: Action[Self]) -> None:
        if reason := action.why_not(self):
            raise Refusal(reason)
        action.run(self)

    def hints(self) -> list[Hint]:
        labels: dict[str, str] = {}
        for action in self.actions():
            if action.footer(self) and not action.why_not(self):
                labels.setdefault(action.keys[0], action.label)
        return list(labels.items())

    def palette(self) -> list[Choice[Action[Self]]]:
        def choice(action: Action[Self]) -> Choice[Action[Self]]:
            detail = f"{keyboard.shown(action.keys[0]):<5} {action.why_not(self) or action.help}"
            return Choice(action.label, action, detail, keywords=action.help)

        return [choice(action) for action in self.actions()]

    def open_palette(self) -> None:
        self.ask(Picker("Do what? ", self.palette(), self.perform))

    # Keys and the mouse

    def press(self, key: str) -> None:
        if self.prompt:
            self.prompt.press(key)
        elif action := next((each for each in self.actions() if key in each.keys), None):
            self.perform(action)
        else:
            self.unbound(key)

    def unbound(self, key: str) -> None:
        # A refusal, so that prose sent as keys stops at its first stray letter.
        if keyboard.is_character(key):
            raise Refusal(f"The key {keyboard.shown(key)} does nothing here. Press ? for the keys.")

    def paste(self, text: str) -> None:
        if not self.prompt:
            raise Refusal("Pasted text is never run as keys. Open a prompt first, such as with :")
        self.prompt.paste(text)

    def click(self, click: Click) -> None:
        kind, target = click
        if isinstance(target, str):
            self._click_key(target)
        elif not self.prompt:
            self.point_at(kind, target)
        elif kind == "choice":
            self.prompt.pick(target)

    def _click_key(self, key: str) -> None:
        # A pane can offer a key too, and an open prompt would take that for typing.
        if not self.prompt or key in dict(self.prompt.hints):
            self.press(key)

    def point_at(self, kind: str, target: int) -> None:
        """A click on something of this page's own."""

    def scroll(self, pane: str, by: int) -> None:
        self.press("down" if by > 0 else "up")

    # Forecasts

    def question(self) -> Question:
        return Question()

    def answer(self, answer: Answer) -> None:
        """The forecaster's answer to the present question."""
        if isinstance(answer, Forecast):
            self._answered = (self.question().state, answer)

    @property
    def forecast(self) -> Forecast | None:
        """It holds for the state that it was made from, and for no other."""
        if not self._answered:
            return None
        state, forecast = self._answered
        return forecast if state is self.question().state else None

    @property
    def outlook(self) -> Outlook:
        if self.question().state is None:
            return NoForecast.UNWANTED
        return self.forecast or NoForecast.PENDING

    # What it is told

    def imported(self, party: str | None, /) -> None:
        """An import has been kept, which may have been a whole party."""

    def resume(self) -> None:
        """The page that was on top of this one has closed."""

    def before_quitting(self) -> None:
        """The last chance to keep what isn't on disk. A refusal puts the quitting off."""

    def close(self) -> None:
        """This page is leaving the controller."""


HELP: Action[Page] = Action(
    ("?", "f1"), "Help", "Keys and rules", lambda page: page.controller.open_help(), footer=always
)
EVERYWHERE: tuple[Action[Page], ...] = (
    Action(("T",), "Theme", "Choose the colours", lambda page: page.controller.choose_theme()),
    Action(("ctrl+p", "."), "Palette", "Find anything by name", Page.open_palette),
    HELP,
    Action(
        ("q", "ctrl+c"),
        "Quit",
        "There is nothing to save first",
        lambda page: page.controller.quit(),
    ),
)
