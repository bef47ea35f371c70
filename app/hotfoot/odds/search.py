"""Searching ladders of settings for a chase in which the party has a given chance.

Each rung of a ladder is easier on the quarry than the last, so a binary search finds those nearest
to the target. A rung is played only until it is plainly off the target, or plainly on it. Work is
counted in turns played and never in seconds, so a chase and its seed always get the same answer.
"""

from collections.abc import Generator, Iterable, Mapping
from itertools import islice
from math import sqrt
from typing import Literal

from hotfoot.chase.contract.guide import Ladder
from hotfoot.chase.engine.dice import QuickDice
from hotfoot.chase.engine.play import Play
from hotfoot.chase.model.settings import Value
from hotfoot.chase.model.state import State
from hotfoot.chase.prepared import configuring
from hotfoot.odds.forecast import Forecast, playouts
from hotfoot.record import Record
from hotfoot.rules import RULE_SETS

TOLERANCE = 0.1
"""How far from its target the party's chance may be."""
NEAR_ENOUGH = 0.015
"""A shortfall that isn't worth another ladder."""

_MISS_WORTH_PLAYING = 0.04
"""Any more, and it would take too many runs to be sure that it is within the tolerance."""
_BATCH, _MOST_RUNS_A_TRIAL = 8, 400
_LARGEST_COUNTED = 24
"""A larger cast is given longer, or it would have too few runs to go by."""

_End = Literal["bottom", "top"]


class Target(Record):
    """What a search looks for, and how long it may look."""

    chance: float
    shortest: int
    longest: int
    """In rounds, on average."""
    turns_a_trial: int
    most_turns: int


def with_settings(state: State, settings: Mapping[str, Value]) -> State:
    """Make a copy of a chase, with some settings changed."""
    play = Play(state.copy(), RULE_SETS[state.rules].referee, QuickDice(0), is_logging=False)
    if settings:
        configuring.configure(play, "", by_app=True, **settings)
    return play.state


class Trial:
    """One choice of settings, and the forecast of it so far."""

    def __init__(self, state: State, settings: Mapping[str, Value], target: Target) -> None:
        self.settings, self._target = settings, target
        self.forecast = Forecast.empty_for(state)
        self.turns = 0
        self._cast = min(len(state.runners), _LARGEST_COUNTED)
        self._squared_misses = 2.0  # A start, so that a few runs that agree aren't taken for proof.
        self._chases = playouts(
            with_settings(state, settings), "best", seed=f"{state.seed} {settings}"
        )

    def play_a_batch(self) -> None:
        for result in islice(self._chases, _BATCH):
            self.forecast.add(result)
            self.turns += result.rounds * self._cast
            self._squared_misses += (result.success - self._target.chance) ** 2

    @property
    def miss(self) -> float:
        """How far the party's chance is from the target's."""
        return abs(self.forecast.party_chance - self._target.chance)

    @property
    def rounds_off(self) -> float:
        """By how many rounds the chase is too short or too long."""
        rounds = self.forecast.rounds
        return max(0, self._target.shortest - rounds, rounds - self._target.longest)

    @property
    def _margin(self) -> float:
        """2.4 standard errors of the party's chance, supposing that it is on target."""
        return 2.4 * sqrt(self._squared_misses) / self.forecast.runs

    @property
    def shortfall(self) -> float:
        """How far off it may be, at worst. A round too many or too few counts as 4% of chance."""
        return max(0, self.miss + self._margin - TOLERANCE) + self.rounds_off / 25

    @property
    def is_settled(self) -> bool:
        """Whether more runs would be wasted on it."""
        return (
            self.miss - 0.55 * self._margin > _MISS_WORTH_PLAYING
            or self.miss + self._margin <= TOLERANCE
            or self.rounds_off / 5 > self._margin
            or self.forecast.runs >= _MOST_RUNS_A_TRIAL
            or self.turns >= self._target.turns_a_trial
        )

    @property
    def favours_the_quarry(self) -> bool:
        return (self.forecast.party_chance > self._target.chance) == self.forecast.party_flees


class Search:
    """The trials made so far. Its methods yield as they work, so that a newer job can cut in."""

    def __init__(self, state: State, target: Target) -> None:
        self._state, self._target = state, target
        self._trials: dict[str, Trial] = {}

    @property
    def trials(self) -> list[Trial]:
        """The latest first, since of equally hopeless ones it has got furthest."""
        return list(reversed(self._trials.values()))

    @property
    def turns(self) -> int:
        return sum(trial.turns for trial in self._trials.values())

    @property
    def best(self) -> Trial:
        return min(self.trials, key=lambda trial: trial.shortfall)

    def climb(self, ladders: Iterable[Ladder], most_turns: int) -> Generator[None, None, None]:
        """Search ladders until a rung is on target, or so many turns have been played."""
        end = None
        for ladder in ladders:
            end = yield from self.bisect(ladder, end)
            if self.best.shortfall <= NEAR_ENOUGH or self.turns >= most_turns:
                return

    def bisect(self, ladder: Ladder, end: _End | None = None) -> Generator[None, None, _End | None]:
        """Search one ladder. Return the end that it ran off, where the next search starts."""
        low, high = 0, len(ladder) - 1
        rung = {"bottom": low, "top": high, None: high // 2}[end]
        while low <= high:
            trial = yield from self.try_out(ladder[rung])
            if not trial.shortfall:
                return None
            low, high = (low, rung - 1) if trial.favours_the_quarry else (rung + 1, high)
            rung = (low + high) // 2
        return "bottom" if high < 0 else "top" if low == len(ladder) else None

    def try_out(self, settings: Mapping[str, Value]) -> Generator[None, None, Trial]:
        if trial := self._trials.get(str(settings)):
            return trial
        trial = self._trials[str(settings)] = Trial(self._state, settings, self._target)
        while True:
            trial.play_a_batch()
            yield
            if trial.is_settled or self.turns >= self._target.most_turns:
                return trial
