"""Playing a chase to its end again and again, and counting how it goes."""

from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from itertools import count
from math import sqrt
from typing import NamedTuple

from hotfoot.chase import acts, rounds
from hotfoot.chase.dice import QuickDice
from hotfoot.chase.play import Play
from hotfoot.chase.state import State
from hotfoot.odds import stand_ins
from hotfoot.rules import RULE_SETS

MOST_ROUNDS = 50
OUTCOMES = ("escaped", "caught", "split", "undecided")
_Z_95 = 1.96


class Result(NamedTuple):
    outcome: str
    rounds: int
    escapes: int
    """How many of the quarry escaped."""
    quarry: int


@dataclass(slots=True)
class Forecast:
    runs: int = 0
    outcomes: Counter[str] = field(default_factory=Counter)
    lengths: Counter[int] = field(default_factory=Counter)
    escapes: int = 0
    quarry: int = 1
    has_stand_ins: bool = False

    def add(self, result: Result) -> None:
        self.runs += 1
        self.outcomes[result.outcome] += 1
        self.lengths[result.rounds] += 1
        self.escapes += result.escapes
        self.quarry = result.quarry

    @property
    def getting_away(self) -> float:
        """How many of the quarry to expect to escape, which says what a split is worth."""
        return self.escapes / self.runs

    def share(self, outcome: str) -> float:
        return self.outcomes[outcome] / self.runs

    @property
    def rounds(self) -> float:
        return sum(length * runs for length, runs in self.lengths.items()) / self.runs

    @property
    def margin(self) -> float:
        """At 95%, for the least certain share. Agresti–Coull, so that it is never zero."""
        runs = self.runs + _Z_95**2
        shares = ((self.outcomes[outcome] + _Z_95**2 / 2) / runs for outcome in OUTCOMES)
        return max(_Z_95 * sqrt(share * (1 - share) / runs) for share in shares)


def playouts(state: State, plan: str | Mapping[str, str], seed: object = 0) -> Iterator[Result]:
    """Endless chases from this state, with one plan for all or one for each side.

    The dice are the forecast's own. A chase that can't start is refused here, not later.
    """
    play = Play(state.copy(), RULE_SETS[state.rules].referee, QuickDice(seed), telling=False)
    stand_ins.put_in(play)
    if not state.round:
        rounds.start(play)
        rounds.carry_on(play)
    plans = dict.fromkeys(play.state.chain, plan) if isinstance(plan, str) else plan
    played = state.round if state.over else max(0, state.round - 1)
    return (_play_out(play, plans, played) for _ in count())


def _play_out(start: Play, plans: Mapping[str, str], played: int) -> Result:
    state = start.state.copy()
    play = Play(state, start.referee, start.dice, telling=False)
    while not state.over and state.round <= played + MOST_ROUNDS:
        if state.phase:
            acts.follow_plan(play, state.waiting(), plans[state.phase])
            rounds.carry_on(play)
        else:
            rounds.open_for_a_turn(play)
    assert state.main_pursuit, "a chase that has started has a pursuit"
    fates = [runner.fleeing for runner in state.present(state.main_pursuit.quarry)]
    return Result(
        outcome=state.outcome or "undecided",
        rounds=min(MOST_ROUNDS, state.round - played),
        escapes=fates.count("escaped"),
        quarry=max(1, len(fates)),
    )
