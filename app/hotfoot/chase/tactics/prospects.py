"""A rough chance that a runner's side wins, as things stand or once a move has swayed them.

Each hunter and quarry make a pair, with a margin of ground between them: once this round is over,
and again some rounds on. The narrower a margin is beside the luck in it, the likelier a capture.
"""

from collections.abc import Mapping, Sequence
from functools import partial
from math import exp, sqrt
from typing import NamedTuple

from hotfoot.chase.contract.referee import Referee
from hotfoot.chase.endings import clocks
from hotfoot.chase.model.runners import Runner
from hotfoot.chase.model.state import State

OUT_OF_REACH = 99.0
"""So much ground that nothing makes it up."""
_ROUNDS_AHEAD = 5


class Gain(NamedTuple):
    """Ground in a runner's own favour."""

    now: float = 0
    """By the end of this round."""
    in_all: float = 0

    def plus(self, other: "Gain") -> "Gain":
        return Gain(self.now + other.now, self.in_all + other.in_all)


Outcomes = list[tuple[float, Gain]]
"""What may befall a runner, each with its chance."""
_AS_IT_IS: Outcomes = [(1, Gain())]


class _Pair(NamedTuple):
    hunter: int
    quarry: int
    margins: tuple[float, float]
    """In the quarry's favour, now and later, if both only run."""
    luck: tuple[float, float]
    """About how far each of those may be out."""


class Prospects:
    def __init__(self, referee: Referee, state: State, runner: Runner) -> None:
        self.referee, self.state, self._own = referee, state, state.mover_of(runner)
        limit, own, lineup = clocks.rounds_left(state), self._own, state.lineup
        self.rounds = min(limit or _ROUNDS_AHEAD, _ROUNDS_AHEAD)
        # With no time limit a lead must hold for ever, so no margin is ever quite safe.
        self._spread = sqrt(self.rounds) * (1 if limit else 2)
        self._luck = referee.stakes(state, own).luck
        self._fleeing = self._pairs(lineup.behind.get(own.id, ()), own)
        self._hunting: list[_Pair] = []
        if quarry := lineup.ahead.get(own.id):
            nearest = min(quarry, key=partial(referee.lead, state, own))
            self._hunting = self._pairs(lineup.behind[nearest.id], nearest)
        self.by_running = self.chance({}, Gain(), runs=True)

    def _pairs(self, hunters: Sequence[Runner], quarry: Runner) -> list[_Pair]:
        state, ahead, pairs = self.state, self._run(quarry), []
        later_luck = 0.2 + 0.35 * self._luck * self._spread
        for hunter in hunters:
            lead = self.referee.lead(state, hunter, quarry) + OUT_OF_REACH * state.is_above(
                quarry, hunter
            )
            behind = self._run(hunter)
            now = lead + ahead.now - behind.now + OUT_OF_REACH * bool(hunter.held_by)
            rolls_to_come = (not hunter.acted) + (not quarry.acted and quarry is not self._own)
            luck = (0.1 + 0.12 * self._luck * rolls_to_come, later_luck)
            pairs.append(
                _Pair(hunter.id, quarry.id, (now, lead + ahead.in_all - behind.in_all), luck)
            )
        return pairs

    def _run(self, runner: Runner) -> Gain:
        """What a runner gains by running. One who is held is taken to lose one more turn."""
        stakes, pace = self.referee.stakes(self.state, runner), runner.profile.pace
        run = (
            stakes.run
            if pace is None
            else pace / (self.referee.ground.feet if self.referee.ground.is_feet else 1)
        )
        lost = stakes.run - stakes.held if runner.held_by else 0
        now = 0 if runner.acted else run - lost
        return Gain(now, now + run * (self.rounds - 1) - lost * runner.acted)

    def chance(self, others: Mapping[int, Outcomes], own: Gain, *, runs: bool) -> float:
        """That it gets away if it flees, and that its nearest quarry is caught if it hunts."""
        chance, key = 1.0, self._own.id
        if self._hunting:
            chance -= _gets_away(self._hunting, {**others, key: [(1, own)]})
        if self._fleeing:
            # Its own luck is the same against every hunter, so it is counted once, not for each.
            now, in_all = 0.33 * self._luck * runs, 0.33 * self._luck * self._spread
            swings = [(0.5, own.plus(Gain(now, in_all))), (0.5, own.plus(Gain(-now, -in_all)))]
            chance *= _gets_away(self._fleeing, {**others, key: swings})
        return chance


def _gets_away(pairs: list[_Pair], outcomes: Mapping[int, Outcomes]) -> float:
    """The chance that one quarry is caught by none of its hunters."""
    total = 0.0
    for chance, own in outcomes.get(pairs[0].quarry, _AS_IT_IS):
        for hunter, _, (now, in_all), (luck_now, luck_later) in pairs:
            free = 0.0
            for its_chance, its in outcomes.get(hunter, _AS_IT_IS):
                narrowest = min(
                    (now + own.now - its.now - 0.5) / luck_now,
                    (in_all + own.in_all - its.in_all - 0.5) / luck_later,
                )
                free += its_chance / (1 + exp(min(50, -narrowest)))
            chance *= free
        total += chance
    return total
