"""A rough chance that a runner's side wins, as things stand or once a move has swayed them.

Each hunter and quarry make a pair, with a margin of ground between them: once this round is over,
and again some rounds on. The narrower a margin is beside the luck in it, the likelier a capture.
"""

from collections.abc import Mapping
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
    margin: Gain
    """In the quarry's favour, if both only run."""
    luck: Gain
    """About how far each margin may be out."""


class Prospects:
    def __init__(self, referee: Referee, state: State, runner: Runner) -> None:
        self.referee, self.state, self._own = referee, state, state.mover_of(runner)
        limit = clocks.rounds_left(state)
        self.rounds = min(limit or _ROUNDS_AHEAD, _ROUNDS_AHEAD)
        # With no time limit a lead must hold for ever, so no margin is ever quite safe.
        self._spread = sqrt(self.rounds) * (1 if limit else 2)
        own, lineup = self._own, state.lineup
        self._fleeing = [self._pair(each, own) for each in lineup.behind.get(own.id, ())]
        self._hunting = [
            [self._pair(hunter, quarry) for hunter in lineup.behind[quarry.id]]
            for quarry in lineup.ahead.get(own.id, ())
        ]
        self.by_running = self.chance({}, Gain(), runs=True)

    def _pair(self, hunter: Runner, quarry: Runner) -> _Pair:
        referee, state = self.referee, self.state
        lead, ahead, behind = (
            referee.lead(state, hunter, quarry),
            self._run(quarry),
            self._run(hunter),
        )
        lead += OUT_OF_REACH * state.is_above(quarry, hunter)
        now = lead + ahead.now - behind.now + OUT_OF_REACH * bool(hunter.held_by)
        luck = referee.stakes(state, quarry).luck
        rolls_to_come = (not hunter.acted) + (not quarry.acted and quarry is not self._own)
        spread = Gain(0.1 + 0.12 * luck * rolls_to_come, 0.2 + 0.35 * luck * self._spread)
        return _Pair(hunter.id, quarry.id, Gain(now, lead + ahead.in_all - behind.in_all), spread)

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
        """That it gets away if it flees, and that its side catches someone if it hunts."""
        all_get_away = 1.0 if self._hunting else 0.0
        for pairs in self._hunting:
            all_get_away *= _gets_away(pairs, {**others, self._own.id: [(1, own)]})
        if not self._fleeing:
            return 1 - all_get_away
        # Its own luck is the same against every hunter, so it is counted once and not for each.
        luck = 0.33 * self.referee.stakes(self.state, self._own).luck
        swings = (Gain(sign * luck * runs, sign * luck * self._spread) for sign in (+1, -1))
        outcomes = {**others, self._own.id: [(0.5, own.plus(each)) for each in swings]}
        return _gets_away(self._fleeing, outcomes) * (1 - all_get_away)


def _gets_away(pairs: list[_Pair], outcomes: Mapping[int, Outcomes]) -> float:
    """The chance that one quarry is caught by none of its hunters."""
    total = 0.0
    for chance, own in outcomes.get(pairs[0].quarry, _AS_IT_IS):
        for hunter, _, (now, in_all), luck in pairs:
            free = 0.0
            for its_chance, its in outcomes.get(hunter, _AS_IT_IS):
                narrowest = min(
                    (now + own.now - its.now - 0.5) / luck.now,
                    (in_all + own.in_all - its.in_all - 0.5) / luck.in_all,
                )
                free += its_chance / (1 + exp(min(50, -narrowest)))
            chance *= free
        total += chance
    return total
