"""How the app chooses between Run and Dash.

The plan `best` is a few thresholds. They were chosen by playing the real rules, and
`python -m tests.benchmarks.plans` compares them with always running and always dashing.
"""

from typing import NamedTuple

from hotfoot.chase import clocks
from hotfoot.chase.state import Runner
from hotfoot.rules.steps import odds, strides, track
from hotfoot.rules.steps.state import StepsState

_MOST_CLOSED_IN_A_ROUND = 3
"""A hunter's best Dash, and the quarry's slip."""


class Thresholds(NamedTuple):
    """Any one but the last is reason enough to Dash."""

    risk: float = 0.36
    """The chance to tire is no more than this."""
    rounds_left: int = 2
    """So few rounds are left that exhaustion will hardly matter."""
    from_winning: int = 1
    """This many steps would decide it in the runner's favour."""
    from_losing: int = 1
    """This many would decide it the other way."""
    slower_by: int = 2
    """The nearest rival rolls this much better, so a long race is lost anyway."""
    worn_out: int = 3
    """From this level of exhaustion, a runner Dashes only when time is running out."""


BEST = Thresholds()


def dashes(state: StepsState, runner: Runner) -> bool:
    """In the middle of a chain, getting away comes first."""
    positions, escape = state.positions, state.settings.escape
    if rivals := state.lineup.behind.get(runner.id):
        nearest = track.foremost(state, rivals)
        lead = positions[runner.id] - nearest
        to_win, to_lose = escape - lead, lead
    elif rivals := state.lineup.ahead.get(runner.id):
        nearest = track.rearmost(state, rivals)
        lead = nearest - positions[runner.id]
        to_win, to_lose = lead, escape - lead
    else:
        return False
    if state.settings.rounds and (left := clocks.rounds_left(state) or 0) <= BEST.rounds_left:
        return lead <= _MOST_CLOSED_IN_A_ROUND * left  # Beyond that, it is settled either way.
    if runner.form.exhaustion >= BEST.worn_out:
        return False
    if to_win <= BEST.from_winning or to_lose <= BEST.from_losing:
        return True
    if odds.chance_to_tire(state, runner) <= BEST.risk:
        return True
    rival = next(each for each in rivals if positions[each.id] == nearest)
    return _pace(state, rival) - _pace(state, runner) >= BEST.slower_by


def _pace(state: StepsState, runner: Runner) -> int:
    return strides.chase_test(state.settings, runner.form, runner.is_played, False).bonus
