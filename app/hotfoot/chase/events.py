"""What can happen in a chase, in terms that every rule set shares.

An event records an outcome. Applying one holds no rule and rolls nothing, so a save replays the
same after a rule, a table or a creature has changed. Class and field names are the save format.
"""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Any

from hotfoot.chase.records import (
    Clock,
    Condition,
    Exhaustion,
    Exit,
    Offer,
    Profile,
    Pursuit,
    Side,
    Status,
)
from hotfoot.chase.scene import Complication, Scene
from hotfoot.chase.state import Matchup, Pair, Runner, State


class Event:
    __slots__ = ()

    def apply(self, state: State) -> None:
        """Change the state. Dicts that `State.copy` shares are replaced, never edited."""


def evolve(state: State, events: Iterable[Event]) -> None:
    for event in events:
        event.apply(state)


@dataclass(frozen=True, slots=True)
class Told(Event):
    """A line of the log. It names people and clocks by id, so that secrets can be left out."""

    round: int
    words: str
    """May hold {who}, {whom}, {quote}, and {one|many} to agree with who."""
    who: tuple[int, ...] = ()
    whom: tuple[int, ...] = ()
    quote: str = ""
    sums: str = ""
    """The arithmetic, which only the GM sees."""
    tone: str = "plain"
    secret: bool = False


@dataclass(frozen=True, slots=True)
class Configured(Event):
    title: str
    rules: str
    settings: dict[str, int | str]

    def apply(self, state: State) -> None:
        state.title, state.rules, state.settings = self.title, self.rules, self.settings
        for runner in state.runners.values():
            state.refresh_form(runner)


@dataclass(frozen=True, slots=True)
class SceneSet(Event):
    scene: Scene | None

    def apply(self, state: State) -> None:
        state.scene = self.scene


@dataclass(frozen=True, slots=True)
class HooksSet(Event):
    hooks: tuple[str, ...]

    def apply(self, state: State) -> None:
        state.hooks = self.hooks


@dataclass(frozen=True, slots=True)
class Drawn(Event):
    text: str
    returned: tuple[str, ...] = ()
    """The entries that can be drawn again, because their table had run out."""

    def apply(self, state: State) -> None:
        state.drawn = state.drawn.difference(self.returned) | {self.text}


@dataclass(frozen=True, slots=True)
class Offered(Event):
    offer: Offer | None

    def apply(self, state: State) -> None:
        state.offer = self.offer


@dataclass(frozen=True, slots=True)
class SidesSet(Event):
    sides: tuple[Side, ...]

    def apply(self, state: State) -> None:
        state.sides = self.sides
        state.prune_gaps()


@dataclass(frozen=True, slots=True)
class PursuitsSet(Event):
    pursuits: tuple[Pursuit, ...]
    party: str

    def apply(self, state: State) -> None:
        state.pursuits, state.party = self.pursuits, self.party
        state.regroup()


@dataclass(frozen=True, slots=True)
class RoundBegan(Event):
    round: int

    def apply(self, state: State) -> None:
        state.round, state.offer = self.round, None
        for runner in state.runners.values():
            runner.acted = False


@dataclass(frozen=True, slots=True)
class PhaseBegan(Event):
    side: str | None
    """None ends the chase."""

    def apply(self, state: State) -> None:
        state.phase = self.side


@dataclass(frozen=True, slots=True)
class ProfileSet(Event):
    """Someone joins, or is edited."""

    id: int
    profile: Profile

    def apply(self, state: State) -> None:
        if runner := state.runners.get(self.id):
            old_side, runner.profile = runner.side, self.profile
            state.refresh_form(runner)
            if runner.side != old_side:
                state.prune_gaps()
        else:
            form = state.form_for(self.profile, (), Exhaustion())
            state.runners[self.id] = Runner(self.id, self.profile, form)
        state.cast = {**state.cast, self.id: self.profile}
        state.regroup()


@dataclass(frozen=True, slots=True)
class Left(Event):
    id: int

    def apply(self, state: State) -> None:
        del state.runners[self.id]
        state.prune_gaps()
        state.regroup()


@dataclass(frozen=True, slots=True)
class TurnEnded(Event):
    id: int

    def apply(self, state: State) -> None:
        state.runners[self.id].acted = True


@dataclass(frozen=True, slots=True)
class Moved(Event):
    id: int
    to: int

    def apply(self, state: State) -> None:
        state.runners[self.id].position = self.to


@dataclass(frozen=True, slots=True)
class GapsSet(Event):
    gaps: tuple[tuple[Pair, int], ...]
    by_hand: bool = False

    def apply(self, state: State) -> None:
        state.gaps.update(self.gaps)
        if self.by_hand:
            state.gaps_by_hand |= {pair for pair, _ in self.gaps}


@dataclass(frozen=True, slots=True)
class FleeingSet(Event):
    id: int
    status: Status
    exit: Exit

    def apply(self, state: State) -> None:
        runner = state.runners[self.id]
        runner.fleeing, runner.exit = self.status, self.exit
        state.regroup()


@dataclass(frozen=True, slots=True)
class HuntingSet(Event):
    id: int
    status: Status

    def apply(self, state: State) -> None:
        state.runners[self.id].hunting = self.status
        state.regroup()


@dataclass(frozen=True, slots=True)
class ExhaustionSet(Event):
    id: int
    exhaustion: Exhaustion

    def apply(self, state: State) -> None:
        runner = state.runners[self.id]
        runner.exhaustion = self.exhaustion
        state.refresh_form(runner)


@dataclass(frozen=True, slots=True)
class ConditionsSet(Event):
    id: int
    conditions: tuple[Condition, ...]

    def apply(self, state: State) -> None:
        runner = state.runners[self.id]
        runner.conditions = self.conditions
        state.refresh_form(runner)


@dataclass(frozen=True, slots=True)
class ComplicationSet(Event):
    id: int
    complication: Complication | None

    def apply(self, state: State) -> None:
        state.runners[self.id].complication = self.complication


@dataclass(frozen=True, slots=True)
class AdvantageSet(Event):
    id: int
    reason: str | None

    def apply(self, state: State) -> None:
        state.runners[self.id].advantage = self.reason


@dataclass(frozen=True, slots=True)
class SkillUsed(Event):
    id: int
    skill: str
    against: str | None

    def apply(self, state: State) -> None:
        state.runners[self.id].last_skill = Matchup(self.skill, self.against)


@dataclass(frozen=True, slots=True)
class ClockSet(Event):
    clock: Clock

    def apply(self, state: State) -> None:
        state.clocks = {**state.clocks, self.clock.id: self.clock}
        state.cast = {**state.cast, self.clock.id: self.clock}
        state.ticks.setdefault(self.clock.id, 0)


@dataclass(frozen=True, slots=True)
class ClockRemoved(Event):
    id: int

    def apply(self, state: State) -> None:
        state.clocks = {key: clock for key, clock in state.clocks.items() if key != self.id}
        del state.ticks[self.id]


@dataclass(frozen=True, slots=True)
class Ticked(Event):
    id: int
    filled: int

    def apply(self, state: State) -> None:
        del state.ticks[self.id]  # So that it moves to the end of the order.
        state.ticks[self.id] = self.filled


def edited(runner: Runner, **changes: Any) -> ProfileSet:
    return ProfileSet(runner.id, replace(runner.profile, **changes))
