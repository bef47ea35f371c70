"""How the app chooses between Run and Dash.

A Dash buys ground now at the risk of slowness later. So the plan `best` Dashes when that should
gain more ground than Running over the turns that the runner must last. Those are fewer when an
ending is near, and when patience won't win anyway. The weights are tuned, not derived:
tests/benchmarks/plans.py measures them.
"""

from collections.abc import Sequence
from functools import lru_cache

from hotfoot.chase import clocks
from hotfoot.chase.state import Runner, State
from hotfoot.dnd.form import Form
from hotfoot.rules.steps import odds, strides
from hotfoot.rules.steps.track import step_of

HORIZON = 24
"""The most turns that the plan looks ahead."""

_TURNS_TO_WANDER = 3 / 4
"""An even race lasts in proportion to the steps to a capture times the steps to an escape."""
_TURNS_FOR_PACE = 10
"""For each step a turn by which a runner is the faster: time is on its side."""
_WITH_A_PACK = 2 / 3
"""Only one of several hunters need arrive, which shortens the race for both sides."""
_AGAINST_A_DASHER = 1 / 2
"""An exhausted rival has been Dashing, which brings the end sooner."""


def dashes(state: State, who: Sequence[Runner], plan: str) -> list[bool]:
    """The choice of each of some runners of one side."""
    if plan != "best":
        return [plan == "dash"] * len(who)
    most = clocks.rounds_left(state) or HORIZON
    return [_dash_pays(runner.form, _turns_to_last(state, runner, most)) for runner in who]


def _turns_to_last(state: State, runner: Runner, most: int) -> int:
    """Against its nearest rival: in a chain, whichever race should end sooner."""
    field, escape = state.field, state.settings["escape"]
    turns = most
    if hunters := field.behind.get(runner.id):
        rival = max(hunters, key=step_of)
        lead = step_of(runner) - step_of(rival)
        turns = min(turns, _race_length(runner.form, rival.form, lead, escape, len(hunters)))
    if quarry := field.ahead.get(runner.id):
        rival = min(quarry, key=step_of)
        lead = step_of(rival) - step_of(runner)
        pack = field.hunt_by[runner.side].hunters
        turns = min(turns, _race_length(runner.form, rival.form, lead, escape, len(pack)))
    return turns


@lru_cache(maxsize=4096)
def _race_length(own: Form, rival: Form, lead: int, escape: int, hunters: int) -> int:
    turns = _TURNS_TO_WANDER * max(1, lead) * max(1, escape - lead)
    turns += _TURNS_FOR_PACE * (_pace(own, dashing=False) - _pace(rival, dashing=False))
    if hunters > 1:
        turns *= _WITH_A_PACK
    if rival.exhaustion:
        turns *= _AGAINST_A_DASHER
    return max(1, int(turns))


@lru_cache(maxsize=4096)
def _pace(form: Form, *, dashing: bool) -> float:
    """The steps to expect from one turn."""
    if form.held_by:
        return -1
    chances = odds.step_chances([strides.chase_test(form)], dashing=dashing)
    return sum(steps * chance for steps, chance in chances.items())


@lru_cache(maxsize=4096)
def _dash_pays(form: Form, turns: int) -> bool:
    return _ground(form, turns, dashing=True) > _ground(form, turns, dashing=False)


def _ground(form: Form, turns: int, *, dashing: bool) -> float:
    """The steps to expect from this choice now, and the best choices after it."""
    risk = odds.chance_to_tire(form) if dashing else 0.0
    fresh, tired = _best_ground(form, turns - 1), _best_ground(form.more_tired(), turns - 1)
    return _pace(form, dashing=dashing) + (1 - risk) * fresh + risk * tired


@lru_cache(maxsize=4096)
def _best_ground(form: Form, turns: int) -> float:
    if form.held_by or not turns:
        return -turns  # The held lose a step a turn.
    return _ground(form, turns, dashing=_dash_pays(form, turns))
