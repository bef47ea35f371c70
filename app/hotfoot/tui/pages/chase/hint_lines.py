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
from hotfoot.dnd.dice import D20Test
from hotfoot.text.units import Unit
from hotfoot.text.wording import listed, quoted, roll_call, signed
from hotfoot.tui.drawing.spans import Line, Span
from hotfoot.tui.pages.chase import moves
from hotfoot.tui.pages.chase.availability import likely_verbs
from hotfoot.tui.pages.chase.turn_keys import only_passengers_are_due, players_who_owe

if TYPE_CHECKING:
    from hotfoot.tui.pages.chase.page import ChasePage


def hint_lines(page: ChasePage) -> list[Line]:
    state, who = page.state, page.who
    if not state.round:
        start, first = page.keymap.name("chase.start"), state.settings.round_name(1)
        return [[Span(f"Press {start} to begin {first}, or just take the first turn.", "muted")]]
    if state.over:
        card, story = page.keymap.name("chase.copy_fight"), page.keymap.name("chase.copy_story")
        words = f"{card} copies this card for a combat tracker, and {story} the story for a chat."
        return [[Span(words, "muted")]]
    if not who:
        return []
    if owing_players := players_who_owe(state, page.movers):
        return _owed(page, owing_players[0])
    if page.movers != who:
        return [[Span(each, "muted")] for each in (_riding(page, "first"), _nudge(page))]
    if only_passengers_are_due(page) and who[0] in state.waiting():
        rest = f"{page.keymap.name('chase.auto')} ends the passengers' turns, and goes on."
        return [[Span(each, "muted")] for each in (_riding(page, "too"), rest)]
    for runner in who:
        can_teleport = runner in state.waiting() and uses.can_teleport_free(
            runner, state.settings.tactics
        )
        if (reason := turns.why_no_turn(state, runner, turns.Needs.MOVEMENT)) and not can_teleport:
            return [[], [Span(reason, "muted")]]
    odds = page.guide.odds(state, who) if page.controller.preferences.all_odds else []
    above = [_with_figures_picked_out(each, page.unit) for each in odds] or _on_offer(page)
    return [*above, [Span(_nudge(page), "muted")]]


def _riding(page: ChasePage, when: str) -> str:
    act = page.keymap.name("chase.act")
    return f"{roll_call(page.names, most=3)} can Act or assist {when}, with {act}."


def _on_offer(page: ChasePage) -> list[Line]:
    """Say that an incident's test is optional, and who would roll it."""
    offer = page.state.offer
    if not (
        offer
        and offer.obstacle.tests
        and page.who[0].is_player_controlled
        and page.who[0].id in offer.by
    ):
        return []
    key, test = page.keymap.name("chase.face"), phrases.tests(offer.obstacle.tests)
    return [[Span(f"The {test} test is optional: {key} has it rolled.", "muted")]]


def _owed(page: ChasePage, runner: Runner) -> list[Line]:
    owed = page.state.owed_by(runner)[0]
    if owed.obstacle.ways:
        face = page.keymap.name("chase.face")
        choice = owing.choice_of_ways(page.session.rules.referee, page.state, runner, owed)
        best = owed.obstacle.ways[choice.best - 1]
        typed = f"A roll that you type is for {quoted(best.text)}." if best.tests else ""
        picking = f"{runner.name} has a choice of ways: press {face} to pick one."
        return [[Span(each, "muted")] for each in ((picking, typed) if typed else ("", picking))]
    words = phrases.terms(page.session.rules.referee, owed.obstacle)
    terms: OddsLine = [page.unit.fill(words)]
    if owed.obstacle.tests and page.controller.preferences.all_odds:
        _, test = owing.test_for(page.session.rules.referee, page.state, runner, owed)
        terms += [" │ pass ", chance_to_meet(test, owed.obstacle.dc)]
    nudge = f"{runner.name} owes this first: type the roll, or {page.keymap.name('chase.waive')}"
    return [_with_figures_picked_out(terms, page.unit), [Span(f"{nudge} to waive it.", "muted")]]


def _nudge(page: ChasePage) -> str:
    key, who = page.keymap.name, page.movers
    if not page.selection.marked and not who[0].is_player_controlled:
        coming = moves.about_to_be_used(page)
        return f"{key('chase.auto')} moves the non-players. {coming}".rstrip()
    names = roll_call([each.name for each in who], most=4)
    if not who[1:] and (driver := page.state.driver_of(who[0])):
        names = f"{driver.name} drives {names}"
    if page.takes_a_typed_roll:
        verb, options = page.guide.usual_turn(page.state, who)
        typed = "die" if page.state.settings.rolls == "die" else "total"
        if skill := options.get("skill"):
            other = f"or {key(f'{page.state.rules}.{verb}')} for another skill"
            return f"{names}: type the {title_of(skill)} {typed} to {verb.title()}, {other}."
        return f"{names}: type the {typed}{_made_of(page)} to {verb.title()}."
    rules = page.state.rules
    keys = [f"{key(f'{rules}.{verb.name}')} to {verb.name.title()}" for verb in likely_verbs(page)]
    return f"{names}: {listed([*keys[:2], key('chase.act') + ' to Act'], 'or')}."


def _made_of(page: ChasePage) -> str:
    """What to ask a player to roll, such as " (Athletics, −1 for speed)"."""
    test = page.guide.usual_test(page.state, page.movers[0])
    if page.movers[1:] or not isinstance(test, D20Test) or not test.modifiers:
        return ""
    (skill, _), *others = test.modifiers
    extras = [f"{signed(amount)} for {why}" for why, amount in others]
    return f" ({', '.join([skill, *extras])})"


def _with_figures_picked_out(odds: OddsLine, unit: Unit) -> Line:
    return [
        Span(odds_text([part], unit), "muted" if isinstance(part, str | Distance) else "")
        for part in odds
    ]
