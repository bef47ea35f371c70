"""Where a chase stands.

Only events change a state, and only on a private copy: one that has been shown never changes.
"""

import dataclasses
from collections.abc import Sequence
from dataclasses import dataclass, fields
from functools import cached_property
from operator import attrgetter
from typing import Any, NamedTuple

from hotfoot.chase.records import (
    Clock,
    Condition,
    Exhaustion,
    Exit,
    Offer,
    Outcome,
    Profile,
    Pursuit,
    Side,
    Status,
)
from hotfoot.chase.scene import Complication, Scene
from hotfoot.dnd.creature import Creature
from hotfoot.dnd.form import Form, form_of

Pair = tuple[int, int]
"""A hunter's id and a quarry's."""


class Matchup(NamedTuple):
    """The skill that is rolled, and the one that opposes it: by default, each opponent's best."""

    skill: str = "athletics"
    against: str | None = None


@dataclass(slots=True)
class Runner:
    id: int
    profile: Profile
    form: Form = dataclasses.field(compare=False, repr=False)
    exhaustion: Exhaustion = dataclasses.field(default_factory=Exhaustion)
    conditions: tuple[Condition, ...] = ()
    position: int | None = None
    acted: bool = False
    fleeing: Status = "running"
    """Its fate as a quarry."""
    hunting: Status = "running"
    """Its fate as a hunter. In the middle of a chain, a runner is both."""
    exit: Exit = dataclasses.field(default_factory=Exit)
    complication: Complication | None = None
    advantage: str | None = None
    """Why its next own roll has advantage."""
    last_skill: Matchup = dataclasses.field(default_factory=Matchup)

    @property
    def name(self) -> str:
        return self.profile.name

    @property
    def side(self) -> str:
        return self.profile.side

    @property
    def character(self) -> Creature:
        """Its stats under its own name, for keeping."""
        return dataclasses.replace(self.profile.sheet, name=self.name)

    @property
    def held_by(self) -> str | None:
        return "engaged" if self.hunting == "engaged" else self.form.held_by


_RUNNER_FIELDS = attrgetter(*(each.name for each in fields(Runner)))


class Hunt(NamedTuple):
    """A pursuit that goes on, with those still running in it."""

    pursuit: Pursuit
    hunters: list[Runner]
    quarry: list[Runner]


class Field:
    """Who is still running after whom, worked out once until a fate or the roster changes."""

    def __init__(self, runners: list[Runner], pursuits: tuple[Pursuit, ...]) -> None:
        self.hunts = [Hunt(each, hunters=[], quarry=[]) for each in pursuits if not each.outcome]
        self.hunt_by = {hunt.pursuit.hunter: hunt for hunt in self.hunts}
        """For each side, the hunt in which it is the hunter."""
        self.hunt_of = {hunt.pursuit.quarry: hunt for hunt in self.hunts}
        """For each side, the hunt in which it is the quarry."""
        self.running: dict[str, list[Runner]] = {}
        """By side."""
        self.ahead: dict[int, list[Runner]] = {}
        """For each running hunter's id, the quarry it is after."""
        self.behind: dict[int, list[Runner]] = {}
        """For each running quarry's id, the hunters after it."""
        for runner in runners:
            if not runner.profile.away:
                self._enter(runner)

    def _enter(self, runner: Runner) -> None:
        side = runner.profile.side
        if runner.hunting == "running" and (hunt := self.hunt_by.get(side)):
            hunt.hunters.append(runner)
            self.ahead[runner.id] = hunt.quarry
        if runner.fleeing == "running" and (hunt := self.hunt_of.get(side)):
            hunt.quarry.append(runner)
            self.behind[runner.id] = hunt.hunters
        if self.runs(runner):
            self.running.setdefault(side, []).append(runner)

    def runs(self, runner: Runner) -> bool:
        return runner.id in self.ahead or runner.id in self.behind

    def opponents(self, allies: Sequence[Runner]) -> list[Runner]:
        """Everyone whom some runners of one side are after, then everyone after them."""
        ahead: list[Runner] = []
        behind: list[Runner] = []
        for runner in allies:
            # Allies share these lists, but one who has left a pursuit has none for it.
            ahead = self.ahead.get(runner.id, ahead)
            behind = self.behind.get(runner.id, behind)
        return ahead + behind


@dataclass
class State:
    title: str = ""
    rules: str = ""
    settings: dict[str, Any] = dataclasses.field(default_factory=dict)
    scene: Scene | None = None
    hooks: tuple[str, ...] = ()
    drawn: frozenset[str] = frozenset()
    """The texts of the table entries used since their table last ran out."""
    sides: tuple[Side, ...] = (Side("quarry"), Side("hunter", hunts="quarry"))
    pursuits: tuple[Pursuit, ...] = ()
    """From the front of the chain to the back."""
    party: str = "quarry"
    round: int = 0
    phase: str | None = None
    runners: dict[int, Runner] = dataclasses.field(default_factory=dict)
    gaps: dict[Pair, int] = dataclasses.field(default_factory=dict)
    gaps_by_hand: frozenset[Pair] = frozenset()
    clocks: dict[int, Clock] = dataclasses.field(default_factory=dict)
    ticks: dict[int, int] = dataclasses.field(default_factory=dict)
    """By clock id, in the order of each one's latest tick: so also the order of filling."""
    offer: Offer | None = None
    cast: dict[int, Profile | Clock] = dataclasses.field(default_factory=dict)
    """Everyone and every clock that there has been, so that old log lines keep their names."""

    def copy(self) -> "State":
        """Copies only what events edit in place. The rest they replace, so it can be shared."""
        twin = State(*_STATE_FIELDS(self))
        twin.runners = {key: Runner(*_RUNNER_FIELDS(each)) for key, each in self.runners.items()}
        twin.gaps = self.gaps.copy()
        twin.ticks = self.ticks.copy()
        return twin

    @cached_property
    def field(self) -> Field:
        return Field(list(self.runners.values()), self.pursuits)

    def regroup(self) -> None:
        """Have the field worked out again when it is next needed."""
        self.__dict__.pop("field", None)

    def prune_gaps(self) -> None:
        """A gap lasts only while the one's side hunts the other's."""
        prey = {side.name: side.hunts for side in self.sides}
        side_of = {key: runner.side for key, runner in self.runners.items()}
        self.gaps = {
            (hunter, quarry): band
            for (hunter, quarry), band in self.gaps.items()
            if hunter in side_of and quarry in side_of and prey[side_of[hunter]] == side_of[quarry]
        }
        self.gaps_by_hand = self.gaps_by_hand.intersection(self.gaps)

    def refresh_form(self, runner: Runner) -> None:
        runner.form = self.form_for(runner.profile, runner.conditions, runner.exhaustion)

    def form_for(self, who: Profile, conditions: tuple[Condition, ...], tired: Exhaustion) -> Form:
        level = tired.mount if who.mount else tired.own
        names = tuple([condition.name for condition in conditions])
        return form_of(who.sheet, who.mount, who.mode, names, self.settings["edition"], level)

    @property
    def over(self) -> bool:
        return self.round > 0 and self.phase is None

    @property
    def next_id(self) -> int:
        return len(self.cast) + 1

    @property
    def chain(self) -> list[str]:
        """The sides in play, from front to back."""
        front = [pursuit.quarry for pursuit in self.pursuits[:1]]
        return front + [pursuit.hunter for pursuit in self.pursuits]

    @property
    def main_pursuit(self) -> Pursuit | None:
        """The party's own hunt, or its flight if it hunts nobody."""
        own = (pursuit for pursuit in self.pursuits if pursuit.hunter == self.party)
        return next(own, self.pursuits[0] if self.pursuits else None)

    @property
    def outcome(self) -> Outcome | None:
        return self.main_pursuit.outcome if self.over and self.main_pursuit else None

    def members(self, side: str) -> list[Runner]:
        return [runner for runner in self.runners.values() if runner.profile.side == side]

    def present(self, side: str) -> list[Runner]:
        """A side's members who aren't away, whatever their fate."""
        return [runner for runner in self.members(side) if not runner.profile.away]

    def running(self) -> list[Runner]:
        """In the order added."""
        return [runner for runner in self.runners.values() if self.field.runs(runner)]

    def waiting(self) -> list[Runner]:
        """Those still to move in this phase."""
        return [each for each in self.field.running.get(self.phase or "", ()) if not each.acted]

    def yet_to_face(self) -> list[Runner]:
        """Those whom this round's incident hits, and who can still take its test."""
        if not self.offer:
            return []
        due = set(self.offer.targets) - set(self.offer.faced)
        return [runner for runner in self.running() if runner.id in due]

    def flees(self, runner: Runner) -> bool:
        """Whether it is a quarry, as anyone is who hunts nobody."""
        chased = any(pursuit.quarry == runner.side for pursuit in self.pursuits)
        return chased or not self.hunts(runner)

    def hunts(self, runner: Runner) -> bool:
        if self.pursuits:
            return any(pursuit.hunter == runner.side for pursuit in self.pursuits)
        return any(side.hunts for side in self.sides if side.name == runner.side)

    def status(self, runner: Runner) -> Status:
        """One word for a runner whose fate may differ between two pursuits."""
        if self.field.runs(runner):
            return "running"
        if not self.flees(runner):
            return runner.hunting
        if runner.hunting == "engaged" and runner.fleeing != "caught":
            return "engaged"
        return runner.fleeing


_STATE_FIELDS = attrgetter(*(each.name for each in fields(State)))
