"""Obstacles, tests and effects that the GM makes up on the spot."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

from hotfoot import limits
from hotfoot.chase import obstacles, phrases
from hotfoot.chase.moves import using
from hotfoot.chase.scene import Obstacle
from hotfoot.dnd.abilities import TESTS, title_of
from hotfoot.dnd.effects import EXAMPLES, Effects, read_effect, read_effects
from hotfoot.language.words import compose, in_quotes
from hotfoot.text.checking import as_number, as_text
from hotfoot.text.wording import capital, roll_call
from hotfoot.tui.chase import casting, turns
from hotfoot.tui.drawing import spans
from hotfoot.tui.drawing.spans import Line, Span
from hotfoot.tui.prompts.picker import Choice, Picker
from hotfoot.tui.prompts.prompt import Prompt

if TYPE_CHECKING:
    from hotfoot.tui.chase.page import ChasePage

_KINDS = (
    obstacles.USUAL,
    *(
        replace(obstacles.USUAL, tests=tests, fail=read_effects([fail]))
        for tests, fail in (
            (("dex_save",), "prone"),
            (("str_save",), "restrained"),
            (("dex_save",), "ground-,damage:2d6"),
            (("con_save",), "blinded"),
            (("perception", "insight"), "ground-"),
        )
    ),
)


def obstacle(page: ChasePage, text: str) -> None:
    if text:
        page.ask(_TermsPicker(page, as_text(text)))
    else:
        named = partial(obstacle, page)
        page.ask(Prompt("What is in the way? ", named, about="In your own words, for the log."))


class _TermsPicker(Picker[Obstacle | None]):
    """The usual kinds of obstacle, each at the DC that is typed."""

    def __init__(self, page: ChasePage, text: str) -> None:
        self.page, self._text = page, text
        super().__init__("Its test, or a DC? ", (), self._choose)

    def find(self, text: str) -> list[Choice[Obstacle | None]]:
        is_a_dc = text.strip().isdecimal()
        dc = min(int(text[:9]), limits.DC_RANGE[1]) if is_a_dc else obstacles.USUAL.dc
        kinds = [replace(kind, text=self._text, dc=dc) for kind in _KINDS]
        referee, state = self.page.session.rules.referee, self.page.state
        self.choices = [
            *(Choice[Obstacle | None](phrases.terms(referee, state, e), e) for e in kinds),
            Choice("Another test…", None),
        ]
        return super().find("" if is_a_dc else text)

    def context(self, width: int) -> list[Line]:
        chosen = self.chosen if self.matches else None
        said = about(self.page, chosen) if chosen else "Choose its test, DC and effects."
        return spans.wrap([Span(said, "muted")], width)

    def _choose(self, chosen: Obstacle | None) -> None:
        if chosen:
            drop(self.page, chosen)
        else:
            _ask_terms(self.page, self._text, partial(drop, self.page))


def about(page: ChasePage, made: Obstacle) -> str:
    return casting.about(page, using.improvised(made))


def drop(page: ChasePage, made: Obstacle) -> None:
    options = compose("", test=made.tests, **_stakes(made), by=page.require_runner().name)

    def go(targets: str) -> None:
        turns.roll_for(page, f"obstacle {in_quotes(made.text)}{options} {targets}")

    casting.require_usable(page, move := using.improvised(made))
    casting.aim(page, move, made.dc, go, "hits")


def _stakes(made: Obstacle) -> dict[str, object]:
    stakes = {"dc": made.dc, "fail": made.fail, "success": made.success, "turns": made.turns}
    return {name: value for name, value in stakes.items() if value or name == "dc"}


def test(page: ChasePage) -> None:
    def roll(who: list[str], made: Obstacle) -> None:
        turns.roll_for(page, compose("test", who, list(made.tests), **_stakes(made)))

    def choose(who: list[str]) -> None:
        _ask_terms(page, "", partial(roll, who))

    scope = page.session.scope
    others = [name for name in (*scope.runners, *scope.groups) if [name] != page.names]
    choices = [Choice(roll_call(page.names, most=4), page.names)]
    page.ask(Picker("Who is tested? ", choices + [Choice(e, [e]) for e in others], choose))


def _ask_terms(page: ChasePage, text: str, then: Callable[[Obstacle], object]) -> None:
    def tested(name: str) -> None:
        usual = f"Enter alone: {obstacles.USUAL.dc}."
        page.ask(Prompt(f"{title_of(name)} DC? ", partial(judged, name), about=usual))

    def judged(name: str, typed: str) -> None:
        dc = as_number(typed, "A DC", *limits.DC_RANGE) if typed else obstacles.USUAL.dc
        made = Obstacle(text, (name,), dc)
        page.ask(effect_picker(page, "On a failure? ", partial(failing, made)))

    def failing(made: Obstacle, fail: Effects) -> None:
        def passing(success: Effects) -> None:
            then(replace(made, fail=fail, success=success))

        page.ask(effect_picker(page, "On a success? ", passing))

    page.ask(Picker("Which check or save? ", [Choice(title_of(e), e) for e in TESTS], tested))


def effect_picker(page: ChasePage, label: str, choose: Callable[[Effects], object]) -> Prompt:
    choices = [Choice("nothing", ""), *(Choice(e, e, meaning(page, e)) for e in EXAMPLES)]
    about = "Pick one, or type several with commas: prone,damage:1d6"
    return Picker(label, choices, lambda text: choose(read_effects([text])), about, free_text=str)


def meaning(page: ChasePage, effect: str) -> str:
    referee, effects = page.session.rules.referee, [read_effect(effect)]
    return capital(phrases.stakes(referee, page.state, effects, None, of_move=True))
