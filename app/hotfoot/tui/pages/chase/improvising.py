"""Obstacles, tests and effects that the GM makes up on the spot."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from hotfoot.chase.contract import phrases
from hotfoot.chase.moves import using
from hotfoot.dnd.obstacles import Obstacle
from hotfoot.language.words import compose
from hotfoot.text.checking import as_text
from hotfoot.text.quoting import in_quotes
from hotfoot.text.wording import roll_call
from hotfoot.tui.pages.chase import moves, turn_keys
from hotfoot.tui.prompts.obstacles import TermsPicker, ask_terms, stakes_of, words_prompt
from hotfoot.tui.prompts.picker import Choice, Picker

if TYPE_CHECKING:
    from hotfoot.tui.pages.chase.page import ChasePage


def obstacle(page: ChasePage, text: str) -> None:
    if not text:
        page.ask(words_prompt(partial(obstacle, page)))
        return
    terms = partial(phrases.terms, page.session.rules.referee)
    page.ask(TermsPicker(page, as_text(text), partial(drop, page), terms, partial(about, page)))


def about(page: ChasePage, made: Obstacle) -> str:
    return moves.about(page, using.improvised(made))


def drop(page: ChasePage, made: Obstacle) -> None:
    options = compose("", test=made.tests, **stakes_of(made), by=page.require_runner().name)

    def go(targets: str) -> None:
        turn_keys.roll_for(page, f"obstacle {in_quotes(made.text)}{options} {targets}")

    moves.require_usable(page, move := using.improvised(made))
    moves.aim(page, move, made.dc, go, "hits")


def test(page: ChasePage) -> None:
    def roll(who: list[str], made: Obstacle) -> None:
        turn_keys.roll_for(page, compose("test", who, list(made.tests), **stakes_of(made)))

    def choose(who: list[str]) -> None:
        ask_terms(page, "", partial(roll, who))

    scope = page.session.scope
    others = [name for name in (*scope.runners, *scope.groups) if [name] != page.names]
    choices = [Choice(roll_call(page.names, most=4), page.names)]
    page.ask(Picker("Who is tested? ", choices + [Choice(each, [each]) for each in others], choose))
