"""What the bottom bar says between prompts: the selection's odds, and what to press."""

from __future__ import annotations

from typing import TYPE_CHECKING

from hotfoot.chase.contract import phrases
from hotfoot.chase.contract.guide import Distance, OddsLine, odds_text
from hotfoot.chase.effects import uses
from hotfoot.chase.flow import turns
from hotfoot.chase.model.runners import Runner
from hotfoot.chase.obstacles import owing
from hotfoot.dnd.abilities import title_of
from hotfoot.dnd.chances import chance_to_meet
from hotfoot.text.units import Unit
from hotfoot.text.wording import listed, roll_call
from hotfoot.tui.drawing.spans import Line, Span
from hotfoot.tui.pages.chase import moves
from hotfoot.tui.pages.chase.availability import when_likely
from hotfoot.tui.pages.chase.turn_keys import players_who_owe

if TYPE_CHECKING:
    from hotfoot.tui.pages.chase.page import ChasePage


def hint_lines(page: ChasePage) -> list[Line]:
    state, who = page.state, page.who
    if not state.round:
        start, first = page.keymap.name("chase.start"), state.settings.round_name(1)
        return [[Span(f"Press {start} to begin {first}, or just take the first turn.", "muted")]]
    if state.over or not who:
        return []
    if owing_players := players_who_owe(page):
        return _owed(page, owing_players[0])
    for runner in who:
        can_teleport = runner in state.waiting() and uses.can_teleport_free(
            runner, state.settings.tactics
        )
        if (reason := turns.why_no_turn(state, runner, turns.Needs.MOVEMENT)) and not can_teleport:
            return [[], [Span(reason, "muted")]]
    odds = page.guide.odds(state, who) if page.controller.preferences.all_odds else []
    return [
        *(_with_figures_picked_out(each, page.unit) for each in odds),
        [Span(_nudge(page), "muted")],
    ]


def _owed(page: ChasePage, runner: Runner) -> list[Line]:
    owed = page.state.owed_by(runner)[0]
    if owed.obstacle.ways:
        face = page.keymap.name("chase.face")
        return [
            [],
            [Span(f"{runner.name} has a choice of ways: press {face} to pick one.", "muted")],
        ]
    words = phrases.terms(page.session.rules.referee, page.state, owed.obstacle)
    terms: OddsLine = [page.unit.fill(words)]
    if owed.obstacle.tests and page.controller.preferences.all_odds:
        _, test = owing.test_for(page.session.rules.referee, page.state, runner, owed)
        terms += [" │ pass ", chance_to_meet(test, owed.obstacle.dc)]
    nudge = f"{runner.name} owes this first: type the roll, or {page.keymap.name('chase.waive')}"
    return [_with_figures_picked_out(terms, page.unit), [Span(f"{nudge} to waive it.", "muted")]]


def _nudge(page: ChasePage) -> str:
    verb, options = page.guide.usual_turn(page.state, page.who)
    skill = f" in {title_of(options['skill'])}" if "skill" in options else ""
    own = f"type a roll to {verb.title()}{skill}."
    if isinstance(page.guide.usual_test(page.state, page.who[0]), str):
        own = f"{_keys_for_turns(page)}."
    if not page.selection.marked and not page.who[0].is_played:
        if coming := moves.about_to_be_used(page):
            return f"Press {page.keymap.name('chase.auto')}: {coming}"
        return f"Press {page.keymap.name('chase.auto')} to move the non-players, or {own}"
    return f"{roll_call(page.names, most=4)}: {own}"


def _keys_for_turns(page: ChasePage) -> str:
    """The keys that take a turn, for a runner who has no roll to type."""
    rules, key = page.session.rules, page.keymap.name
    apt = [verb.name for verb in rules.verbs if verb.key and when_likely(verb, page)]
    keys = [f"{key(f'{rules.name}.{verb}')} to {verb.title()}" for verb in apt[:2]]
    return listed([*keys, f"{key('chase.act')} to Act"], "or")


def _with_figures_picked_out(odds: OddsLine, unit: Unit) -> Line:
    return [
        Span(odds_text([part], unit), "muted" if isinstance(part, str | Distance) else "")
        for part in odds
    ]
