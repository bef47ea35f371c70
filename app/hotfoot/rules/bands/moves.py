"""Whose roll a turn is: the party makes Checks, and its opponents Press.

In a chain, one turn counts against every opponent. So a runner with the party on one side of it
and another side on the other makes both a Press and a Check.
"""

from collections.abc import Sequence
from typing import Any

from hotfoot.chase import complications, turns
from hotfoot.chase.play import Play
from hotfoot.chase.state import Runner, State
from hotfoot.chase.verbs import Contest
from hotfoot.refusal import Refusal
from hotfoot.rules.bands import checks, presses, scores


def opponents(state: State, who: Sequence[Runner], vs: Sequence[Runner] = ()) -> list[Runner]:
    everyone = state.field.opponents(who)
    for runner in vs:
        if all(runner is not each for each in everyone):
            raise Refusal(f"{runner.name} is not a running opponent of {who[0].name}.")
    return list(vs) or everyone


def split(state: State, others: Sequence[Runner]) -> tuple[list[Runner], list[Runner]]:
    """Those in the party, and the rest."""
    party = state.party
    return [e for e in others if e.side == party], [e for e in others if e.side != party]


def pressers(state: State, who: Sequence[Runner]) -> list[Runner]:
    return [each for each in who if split(state, state.field.opponents([each]))[0]]


def check(play: Play, who: Sequence[Runner], **options: Any) -> None:
    state, terms = play.state, Contest(**options)
    turns.require_turn(state, who, rolling=True)
    pressed, checked = split(state, opponents(state, who, terms.vs))
    if not checked:
        raise Refusal(f"Only the party rolls. {who[0].name} can press, or act.")
    _check(play, who, checked, terms)
    if pressed:
        presses.press(play, pressers(state, who), pressed, Contest())
    for runner in who:
        turns.end_turn(play, runner)


def press(play: Play, who: Sequence[Runner], **options: Any) -> None:
    state, terms = play.state, Contest(**options)
    turns.require_turn(state, who, rolling=True)
    if not split(state, opponents(state, who, terms.vs))[0]:
        raise Refusal(f"Only the party's opponents press. {who[0].name} can check, or act.")
    oppose(play, who, terms)


def oppose(play: Play, who: Sequence[Runner], terms: Contest) -> None:
    """The usual turn for those outside the party: one joint Press, and a Check each."""
    state = play.state
    pressed, checked = split(state, opponents(state, who, terms.vs))
    if pressed:
        presses.press(play, pressers(state, who) if checked else who, pressed, terms)
    for runner in who:
        if checked:
            _check(play, [runner], checked, Contest(scores.best_running_skill(runner.form)))
        turns.end_turn(play, runner)


def _check(play: Play, who: Sequence[Runner], checked: Sequence[Runner], terms: Contest) -> None:
    tests = [checks.own_test(runner, terms.skill, terms.adv, terms.dis) for runner in who]
    rolls, dcs = play.roll(tests, terms.roll), checks.dcs_of(checked, terms.against, terms.dc)
    if who[0].side == play.state.party:
        checks.party_check(play, who, rolls, dcs, terms.skill, terms.against)
    else:
        checks.contest(play, who, rolls, dcs, terms.skill)
        for runner in who:
            complications.spend(play, runner)
