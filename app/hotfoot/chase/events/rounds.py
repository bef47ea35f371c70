"""Events of rounds and turns."""

from typing import Any

from msgspec.structs import replace

from hotfoot.chase.events.base import Event
from hotfoot.chase.model.records import NOTHING_SPENT, OwedTest, Spent
from hotfoot.chase.model.runners import Runner
from hotfoot.chase.model.state import State


class RoundBegan(Event):
    """A round begins: turns are reset, and any test that was only on offer lapses."""

    tag = "round"
    round: int

    def apply(self, state: State) -> None:
        state.round, state.turn, state.phase = self.round, (), None
        state.is_ending_round = state.over = False
        state.fight_order = ()
        if state.owed:
            state.owed = tuple([each for each in state.owed if each.due != "optional"])
        # A free move that was made before the start belongs to the first turn.
        for runner in state.runners.values() if self.round > 1 else ():
            runner.acted, runner.spent = False, NOTHING_SPENT
        state.begin_round()


class TurnGiven(Event):
    tag = "given"
    side: str
    ids: tuple[int, ...] = ()

    def apply(self, state: State) -> None:
        state.phase, state.turn = self.side, self.ids


class TurnEnded(Event):
    tag = "turn"
    id: int

    def apply(self, state: State) -> None:
        state.runners[self.id].acted = True


class SpentSet(Event):
    tag = "spent"
    id: int
    spent: Spent

    def apply(self, state: State) -> None:
        state.runners[self.id].spent = self.spent


def spending(runner: Runner, **parts: Any) -> SpentSet:
    """Make the event of a runner's using more of its turn, such as its bonus action."""
    return SpentSet(runner.id, replace(runner.spent, **parts))


class OwedSet(Event):
    tag = "owed"
    owed: tuple[OwedTest, ...]

    def apply(self, state: State) -> None:
        state.owed = self.owed


class RoundClosing(Event):
    tag = "closing"

    def apply(self, state: State) -> None:
        state.turn, state.phase, state.is_ending_round = (), None, True


class ChaseEnded(Event):
    tag = "ended"

    def apply(self, state: State) -> None:
        state.turn, state.phase, state.owed = (), None, ()
        state.is_ending_round, state.over = False, True


class FightOrdered(Event):
    tag = "fight"
    order: tuple[tuple[int, int], ...]

    def apply(self, state: State) -> None:
        state.fight_order = self.order
