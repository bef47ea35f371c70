"""Whose roll a turn is: the party makes Checks, and its opponents Press.

In a chain, one turn counts against every opponent. So a runner with the party on one side of it
and another side on the other makes both a Press and a Check.
"""

from collections.abc import Sequence
from typing import Any, NamedTuple

from hotfoot.chase import turns
from hotfoot.chase.play import Play
from hotfoot.chase.state import Runner, State
from hotfoot.chase.verbs import Contest
from hotfoot.refusal import Refusal
from hotfoot.rules.bands import checks, presses, scores


class Opponents(NamedTuple):
    pressed: list[Runner]
    """Those in the party, who roll to resist."""
    checked: list[Runner]
    """The rest, who only set DCs."""


def opponents(state: State, who: Sequence[Runner], vs: Sequence[Runner] = ()) -> Opponents:
    everyone = state.field.opponents(who)
    for runner in vs:
        if runner not in everyone:
            raise Refusal(f"{runner.name} is not a running opponent of {who[0].name}.")
    facing = vs or everyone
    return Opponents(
        pressed=[each for each in facing if each.side == state.party],
        checked=[each for each in facing if each.side != state.party],
    )


def pressers(state: State, who: Sequence[Runner]) -> list[Runner]:
    """Those of them who have someone in the party to press."""
    return [runner for runner in who if opponents(state, [runner]).pressed]


def check(play: Play, who: Sequence[Runner], **options: Any) -> None:
    state, terms = play.state, Contest(**options)
    turns.require_turn(state, who, rolling=True)
    pressed, checked = opponents(state, who, terms.vs)
    if not checked:
        raise Refusal(f"Only the party rolls. {who[0].name} can press, or act.")
    _roll_check(play, who, checked, terms)
    if pressed:
        presses.press(play, pressers(state, who), pressed, Contest())
    for runner in who:
        turns.end_turn(play, runner)


def press(play: Play, who: Sequence[Runner], **options: Any) -> None:
    state, terms = play.state, Contest(**options)
    turns.require_turn(state, who, rolling=True)
    if not opponents(state, who, terms.vs).pressed:
        raise Refusal(f"Only the party's opponents press. {who[0].name} can check, or act.")
    oppose(play, who, terms)


def oppose(play: Play, who: Sequence[Runner], terms: Contest) -> None:
    """The usual turn for those outside the party: one joint Press, and a Check each."""
    state = play.state
    pressed, checked = opponents(state, who, terms.vs)
    if pressed:
        presses.press(play, pressers(state, who) if checked else who, pressed, terms)
    for runner in who:
        if checked:
            _roll_check(play, [runner], checked, Contest(scores.best_running_skill(runner.form)))
        turns.end_turn(play, runner)


def _roll_check(
    play: Play, who: Sequence[Runner], checked: Sequence[Runner], terms: Contest
) -> None:
    rolls = play.roll(checks.tests(who, terms), terms.roll)
    checks.resolve(play, checks.Check(who, rolls, terms, scores.dcs_of(checked, terms)))
