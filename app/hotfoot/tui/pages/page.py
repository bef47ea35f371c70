"""What every page does with a key: give it to the prompt, or look it up among its actions."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any, ClassVar

from hotfoot.odds.forecast import Forecast
from hotfoot.refusal import Refusal
from hotfoot.tui import keys
from hotfoot.tui.actions import Action
from hotfoot.tui.ink import Click, Line, Span
from hotfoot.tui.outlook import NoForecast, Outlook, Question
from hotfoot.tui.prompts.picker import Choice, Picker
from hotfoot.tui.prompts.prompt import Hint, Prompt

if TYPE_CHECKING:
    from hotfoot.tui.desk import Desk


class Page:
    layout: ClassVar[str]
    title = "Hotfoot"
    bar_height = 3

    def __init__(self, desk: "Desk") -> None:
        self.desk = desk
        self.prompt: Prompt | None = None
        self.notice: Span | None = None
        self.forecast: Forecast | None = None

    def own_actions(self) -> Sequence[Action]:
        return ()

    def actions(self) -> Sequence[Action]:
        return (*self.own_actions(), *EVERYWHERE)

    def heading(self) -> tuple[Line, Line]:
        """The left and right of the top line."""
        return [Span(self.title, "accent bold")], []

    def remarks(self) -> list[Line]:
        """What the bottom bar says when no prompt is open."""
        return []

    def question(self) -> Question:
        return Question()

    def answer(self, answer: Any) -> None:
        """The forecaster's answer to the present question."""
        self.forecast = answer

    @property
    def outlook(self) -> Outlook:
        if self.question().state is None:
            return NoForecast.UNWANTED
        return self.forecast or NoForecast.PENDING

    def hints(self) -> list[Hint]:
        shown = {a.keys[0]: a.label for a in reversed(self.actions()) if a.in_footer(self)}
        return list(shown.items())[::-1]

    def imported(self, party: str | None) -> None:
        """An import has been kept, which may have been a whole party."""

    def before_quitting(self) -> None:
        """The last chance to keep what isn't on disk."""

    def about(self) -> list[tuple[str, list[str]]]:
        """Headed paragraphs for the help page."""
        return []

    def resume(self) -> None:
        """The page that was on top of this one has closed."""

    def close(self) -> None:
        """This page is leaving the desk."""

    def ask(self, prompt: Prompt) -> None:
        self.prompt = prompt

    def say(self, text: str, role: str = "accent") -> None:
        self.notice = Span(text, role) if text else None

    def press(self, key: str) -> None:
        if self.prompt:
            self.prompt.press(key)
        elif action := next((each for each in self.actions() if key in each.keys), None):
            self.perform(action)
        else:
            self.unbound(key)

    def perform(self, action: Action) -> None:
        if reason := action.why_not(self):
            raise Refusal(reason)
        action.run(self)

    def unbound(self, key: str) -> None:
        # A refusal, so that prose sent as keys stops at its first stray letter.
        if len(key) == 1:
            raise Refusal(f"The key {keys.shown(key)} does nothing here. Press ? for the keys.")

    def paste(self, text: str) -> None:
        if not self.prompt:
            raise Refusal("Pasted text is never run as keys. Open a prompt first, such as with :")
        self.prompt.paste(text)

    def click(self, click: Click) -> None:
        if click.kind == "key":
            self.press(str(click.target))
        elif self.prompt and click.kind == "choice" and isinstance(click.target, int):
            self.prompt.pick(click.target)
        elif not self.prompt:
            self.point_at(click)

    def point_at(self, click: Click) -> None:
        """A click on something of this page's own."""

    def scroll(self, pane: str, by: int) -> None:
        self.press("down" if by > 0 else "up")

    def palette(self) -> list[Choice[Action]]:
        def detail(action: Action) -> str:
            key = keys.shown(action.keys[0]) if action.keys else ""
            return f"{key:<5} {action.why_not(self) or action.help}"

        return [
            Choice(action.label, action, detail(action), action.help) for action in self.actions()
        ]

    def open_palette(self) -> None:
        self.ask(Picker("Do what? ", self.palette(), self.perform))


EVERYWHERE = (
    Action(("T",), "Theme", "Choose the colours", lambda page: page.desk.choose_theme()),
    Action(("ctrl+p", "."), "Palette", "Find anything by name", lambda page: page.open_palette()),
    Action(("?", "f1"), "Help", "Keys and rules", lambda page: page.desk.open_help(), footer=True),
    Action(
        ("q", "ctrl+c"), "Quit", "There is nothing to save first", lambda page: page.desk.quit()
    ),
)
