"""Asking for an obstacle's words, test and effects, in play or for a route."""

from collections.abc import Callable, Sequence
from functools import partial

from msgspec.structs import replace

from hotfoot import limits
from hotfoot.chase.contract import phrases
from hotfoot.chase.moves import improvising
from hotfoot.dnd.abilities import TESTS, read_tests, title_of
from hotfoot.dnd.effect_spelling import EXAMPLES, read_effect, read_effects
from hotfoot.dnd.effects import Effects
from hotfoot.dnd.obstacles import Obstacle, Way
from hotfoot.text.checking import as_number, as_text
from hotfoot.text.wording import capital
from hotfoot.tui.drawing import spans
from hotfoot.tui.drawing.spans import Line, Span
from hotfoot.tui.prompts.asker import Asker
from hotfoot.tui.prompts.picker import Choice, Picker
from hotfoot.tui.prompts.prompt import Prompt

Describe = Callable[[Obstacle], str]
Take = Callable[[Obstacle], object]

_KINDS = (
    improvising.USUAL,
    *(
        replace(improvising.USUAL, tests=tests, fail=read_effects([fail]))
        for tests, fail in (
            (("dex_save",), "prone"),
            (("str_save",), "restrained"),
            (("dex_save",), "ground-,damage:2d6"),
            (("con_save",), "blinded"),
            (("perception", "insight"), "ground-"),
        )
    ),
)


def words_prompt(then: Callable[[str], object]) -> Prompt:
    def accept(text: str) -> None:
        if text:
            then(as_text(text))

    return Prompt("What is in the way? ", accept, about="In your own words, for the log.")


class TermsPicker(Picker[Obstacle | None]):
    """The usual kinds of obstacle, each at the DC that is typed."""

    def __init__(
        self,
        page: Asker,
        text: str,
        then: Take,
        terms: Describe,
        about: Describe,
        kinds: Sequence[Obstacle] = _KINDS,
    ) -> None:
        self._page, self._text, self._then = page, text, then
        self._terms, self._about, self._kinds = terms, about, kinds
        super().__init__("Its test, or a DC? ", (), self._choose)

    def find(self, text: str) -> Sequence[Choice[Obstacle | None]]:
        is_a_dc = text.strip().isdecimal()
        dc = min(int(text[:9]), limits.DC_RANGE[1]) if is_a_dc else improvising.USUAL.dc
        kinds = [replace(kind, text=self._text, dc=dc) for kind in self._kinds]
        fill = self._page.session.unit.fill
        self.choices = [
            *(Choice[Obstacle | None](fill(self._terms(kind)), kind) for kind in kinds),
            Choice("Another test…", None),
        ]
        return super().find("" if is_a_dc else text)

    def context(self, width: int) -> list[Line]:
        chosen = self.chosen if self.matches else None
        said = self._about(chosen) if chosen else "Choose its test, DC and effects."
        return spans.wrap([Span(said, "muted")], width)

    def _choose(self, chosen: Obstacle | None) -> None:
        if chosen:
            self._then(chosen)
        else:
            ask_terms(self._page, self._text, self._then)


def ask_terms(page: Asker, text: str, then: Take) -> None:
    def tested(typed: str) -> None:
        if tests := read_tests([typed]):
            usual = f"Enter alone: {improvising.USUAL.dc}."
            page.ask(Prompt(f"{phrases.tests(tests)} DC? ", partial(judged, tests), about=usual))

    def judged(tests: tuple[str, ...], typed: str) -> None:
        made = Obstacle(text, tests, read_dc(typed) if typed else improvising.USUAL.dc)
        page.ask(_effect_picker(page, "On a failure? ", partial(failing, made)))

    def failing(made: Obstacle, fail: Effects) -> None:
        def passing(success: Effects) -> None:
            then(replace(made, fail=fail, success=success))

        page.ask(_effect_picker(page, "On a success? ", passing))

    choices = [Choice(title_of(each), each) for each in TESTS]
    about = "Pick one, or type several with commas, of which each runner takes its best."
    page.ask(Picker("Which check or save? ", choices, tested, about, free_text=str))


def read_dc(typed: str) -> int:
    return as_number(typed, "A DC", *limits.DC_RANGE)


def _effect_picker(page: Asker, label: str, choose: Callable[[Effects], object]) -> Prompt:
    choices = [
        Choice("nothing", ""),
        *(Choice(each, each, meaning(page, each)) for each in EXAMPLES),
    ]
    about = "Pick one, or type several with commas: prone,damage:1d6"
    return Picker(label, choices, lambda text: choose(read_effects([text])), about, free_text=str)


def meaning(page: Asker, effect: str) -> str:
    session, effects = page.session, [read_effect(effect)]
    stakes = phrases.stakes(session.rules.referee, effects, None, of_move=True)
    return capital(session.unit.fill(stakes))


def stakes_of(made: Way) -> dict[str, object]:
    """An obstacle's DC and effects, as a command's options."""
    stakes = {"dc": made.dc, "fail": made.fail, "success": made.success, "turns": made.turns}
    return {name: value for name, value in stakes.items() if value or name == "dc"}
