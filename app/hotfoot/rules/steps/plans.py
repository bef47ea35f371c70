"""How the app chooses between Run and Dash.

The plan `best` treats each runner as if it were alone with its nearest rival. It works out that
duel some rounds ahead, with both choosing well, and Dashes when that gives it the better chance.
"""

from array import array
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from hotfoot.chase import clocks
from hotfoot.chase.state import Runner, State
from hotfoot.dnd.form import Form
from hotfoot.rules.steps import odds, strides
from hotfoot.rules.steps.track import step_of

ROUNDS_AHEAD = 10

_WORTH_OF_PACE = 0.7
"""Beyond those rounds: the chance to escape that comes with being a step a round faster."""
_TOO_SMALL_TO_MATTER = 1e-6
_DUELS_KEPT = 32_768

Chances = Sequence[float]
"""The quarry's chance to escape from each lead, from 0 up to the escape."""
Steps = tuple[tuple[int, float], ...]
"""Each result of a turn, with its chance."""


class _Race(NamedTuple):
    escape: int
    rounds: int
    lead_on_points: int | None
    """The lead that wins, if time runs out after those rounds."""


@dataclass(frozen=True, eq=False)
class _Legs:
    """All that a duel needs of a runner. Equal legs are one object, and share their duels."""

    run: Steps
    dash: Steps = ()
    """Empty for the held."""
    risk: float = 0.0
    tired: "_Legs | None" = None


_legs = lru_cache(maxsize=4096)(_Legs)


class _Choice(NamedTuple):
    chances: Chances
    """With the better choice made."""
    by_dashing: Chances
    """How much a Dash changes them from a Run."""


def dashes(state: State, who: Sequence[Runner], plan: str) -> list[bool]:
    """The choice of each of some runners of one side."""
    if plan != "best":
        return [plan == "dash"] * len(who)
    escape, left = state.settings["escape"], clocks.rounds_left(state)
    if left and left <= ROUNDS_AHEAD:
        race = _Race(escape, left, state.settings["lead"])
    else:
        race = _Race(escape, ROUNDS_AHEAD, None)
    return [_gain_by_dashing(state, runner, race) > _TOO_SMALL_TO_MATTER for runner in who]


def _gain_by_dashing(state: State, runner: Runner, race: _Race) -> float:
    """In a chain, the runner's two duels count alike."""
    gain = 0.0
    if hunters := state.field.behind.get(runner.id):
        rival = max(hunters, key=step_of)
        lead = max(0, min(race.escape, step_of(runner) - step_of(rival)))
        gain += _quarry_to_move(_legs_of(runner.form), _legs_of(rival.form), race).by_dashing[lead]
    if quarry := state.field.ahead.get(runner.id):
        rival = min(quarry, key=step_of)
        lead = max(0, min(race.escape, step_of(rival) - step_of(runner)))
        gain -= _hunter_to_move(_legs_of(rival.form), _legs_of(runner.form), race).by_dashing[lead]
    return gain


@lru_cache(maxsize=4096)
def _legs_of(form: Form) -> _Legs:
    if form.held_by:
        return _legs(((-1, 1.0),))
    test = [strides.chase_test(form)]
    run, dash = (tuple(odds.step_chances(test, dashing=each).items()) for each in (False, True))
    return _legs(run, dash, odds.chance_to_tire(form), _legs_of(form.more_tired()))


@lru_cache(maxsize=_DUELS_KEPT)
def _quarry_to_move(quarry: _Legs, hunter: _Legs, race: _Race) -> _Choice:
    def afterwards(legs: _Legs) -> Chances:
        return [*_hunter_to_move(legs, hunter, race).chances[:-1], 1.0]

    return _choose(quarry, afterwards, forward=+1, better=max)


@lru_cache(maxsize=_DUELS_KEPT)
def _hunter_to_move(quarry: _Legs, hunter: _Legs, race: _Race) -> _Choice:
    def afterwards(legs: _Legs) -> Chances:
        return [0.0, *_next_round(quarry, legs, race)[1:]]

    return _choose(hunter, afterwards, forward=-1, better=min)


def _next_round(quarry: _Legs, hunter: _Legs, race: _Race) -> Chances:
    if race.rounds > 1:
        return _quarry_to_move(quarry, hunter, race._replace(rounds=race.rounds - 1)).chances
    leads = range(race.escape + 1)
    if race.lead_on_points is not None:
        can_move = bool(quarry.dash)
        return [float(can_move and lead >= race.lead_on_points) for lead in leads]
    edge = _WORTH_OF_PACE * (_pace(quarry) - _pace(hunter))
    return [max(0.0, min(1.0, lead / race.escape + edge)) for lead in leads]


def _pace(legs: _Legs) -> float:
    return sum(step * likelihood for step, likelihood in legs.run)


def _choose(
    mover: _Legs,
    afterwards: Callable[[_Legs], Chances],
    forward: int,
    better: Callable[[float, float], float],
) -> _Choice:
    fresh = afterwards(mover)
    run = dash = _after_moving(fresh, mover.run, forward)
    if mover.tired:
        risk, tired = mover.risk, afterwards(mover.tired)
        either = [(1 - risk) * one + risk * other for one, other in zip(fresh, tired, strict=True)]
        dash = _after_moving(either, mover.dash, forward)
    # Arrays, because thousands of these are kept.
    changes = array("f", [after - before for before, after in zip(run, dash, strict=True)])
    return _Choice(array("f", map(better, run, dash)), changes)


def _after_moving(chances: Chances, steps: Steps, forward: int) -> list[float]:
    """A move past either end counts as one to that end."""
    longest = max(abs(step) for step, _ in steps)
    padded = [*[chances[0]] * longest, *chances, *[chances[-1]] * longest]
    totals = [0.0] * len(chances)
    for step, likelihood in steps:
        shifted = padded[longest + forward * step :]
        totals = [total + likelihood * each for total, each in zip(totals, shifted, strict=False)]
    return totals
