"""A runner, and all the runners of a chase: who carries whom, and who follows whom."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from hotfoot.chase.model.records import (
    NOTHING_SPENT,
    Exhaustion,
    Exit,
    LastingEffect,
    Profile,
    Spent,
    Status,
)
from hotfoot.chase.model.scene import Row
from hotfoot.dnd.bodies import Ailments
from hotfoot.dnd.creature import Creature
from hotfoot.dnd.current_stats import UNKNOWN_STATS, CurrentStats
from hotfoot.dnd.effects import Effects
from hotfoot.dnd.moves import KnownMove
from hotfoot.dnd.obstacles import Obstacle
from hotfoot.refusal import Refusal


class Matchup(NamedTuple):
    """The skill that is rolled, and the one that opposes it: by default, each opponent's best."""

    skill: str = "athletics"
    against: str | None = None


class Runner(Struct, omit_defaults=True):
    """Anyone or anything in a chase. Events change it in place, on a private copy of the state."""

    id: int
    profile: Profile
    stats: CurrentStats = UNKNOWN_STATS
    """Worked out from the rest, and so never saved."""
    mount: "Runner | None" = None
    """A carrier that has no turn or row of its own. Its id is this runner's, negated."""
    exhaustion: Exhaustion = Exhaustion()
    lasting: tuple[LastingEffect, ...] = ()
    damage: int = 0
    temp_hp: int = 0
    acted: bool = False
    """Whether its turn in this round is over."""
    spent: Spent = NOTHING_SPENT
    fleeing: Status = "running"
    """Its fate as a quarry."""
    hunting: Status = "running"
    """Its fate as a hunter. In the middle of a chain, a runner is both."""
    exit: Exit = Exit()
    complication: Row | None = None
    last_skill: Matchup = Matchup()
    chose_skill: bool = False
    """Whether `last_skill` is one that it has used, and not just the default."""
    recent_moves: tuple[str, ...] = ()
    """The latest first."""
    times_used: dict[str, int] = {}
    """By the name of each move. Events put a new one in its place, since copies share it."""
    uses_spent: dict[str, int] = {}
    """Of each thing that is limited: a move, a pool of them, or a level of spell slot."""
    last_obstacle: Obstacle | None = None
    """The last that it improvised."""
    rounds_aloft: int = 0
    """How many rounds in a row it has ended unhindered, and above any hunter's reach."""
    tried_on: frozenset[str] = frozenset()
    """The moves that have been tried on it, of those that work only once in a chase."""
    is_player_controlled: bool = False
    """Whether a player rolls for it, as for their character or a vehicle that it drives."""

    @property
    def name(self) -> str:
        return self.profile.name

    @property
    def side(self) -> str:
        return self.profile.side

    @property
    def character(self) -> Creature:
        """Its stats under its own name, for keeping."""
        sheet = self.profile.sheet
        return replace(sheet, name=self.name, moves=tuple(map(KnownMove.without_copy, sheet.moves)))

    @property
    def sheet(self) -> Creature:
        """Its stat block as it is now, which is a beast's while it has that shape."""
        return self.stats.own.sheet

    @property
    def hp(self) -> int | None:
        most = self.profile.sheet.hp
        return None if most is None else max(0, most - self.damage)

    @property
    def has_pace(self) -> bool:
        """Whether it moves by itself, as a boulder or a flood does."""
        return self.profile.pace is not None

    @property
    def held_by(self) -> str | None:
        return "engaged" if self.hunting == "engaged" else self.stats.held_by

    @property
    def is_a_mount(self) -> bool:
        return self.id < 0

    @property
    def mount_or_self(self) -> "Runner":
        """Whichever runs and tires: its mount, or else itself."""
        return self.mount or self

    @property
    def all_lasting(self) -> tuple[LastingEffect, ...]:
        """The effects that last on it, and on its mount."""
        return self.lasting + self.mount.lasting if self.mount else self.lasting

    @property
    def is_stuck(self) -> bool:
        """Whether it or its mount has something to break free of."""
        lasting = self.all_lasting
        return bool(lasting) and any(each.takes_breaking for each in lasting)

    def ailments(self, is_cowed: bool) -> Ailments:
        """Gather all that has befallen it, and bears on its stats."""
        effects: Effects = ()
        shape = None
        for each in self.lasting:
            shape = each.shape or shape
            if not each.effect.is_on_a_roll:
                effects += (each.effect,)
        down = self.damage > 0 and self.hp == 0
        return Ailments(self.exhaustion.own, effects, down, is_cowed, shape)

    def count_use(self, name: str) -> None:
        self.times_used = self.times_used | {name: self.times_used.get(name, 0) + 1}

    def copy(self) -> "Runner":
        return replace(self, mount=self.mount.copy()) if self.mount else replace(self)


class Group(list[Runner]):
    """Runners named all at once, by their side or shared name. They are not a team."""

    def __init__(self, name: str, members: Iterable[Runner]) -> None:
        super().__init__(members)
        self.name = name


def narrow_group(who: Sequence[Runner], suits: Callable[[Runner], object]) -> Sequence[Runner]:
    """Narrow a group to its members who suit. Runners who were named one by one are all kept.

    If none of a group suits, all are kept too, so that a refusal can name one.
    """
    return (list(filter(suits, who)) or who) if isinstance(who, Group) else who


def in_view(runners: Sequence[Runner]) -> Sequence[Runner]:
    """Those whom the players can see, or everyone if all are hidden.

    Whatever the players are shown is measured from these, and chance picks among them.
    """
    for runner in runners:
        if runner.profile.hidden:
            return [each for each in runners if not each.profile.hidden] or runners
    return runners


def mounts_of(riders: Sequence[Runner]) -> list[Runner]:
    for rider in riders:
        if not rider.mount:
            raise Refusal(f"{rider.name} has no mount.")
    return [rider.mount_or_self for rider in riders]


class Runners(Struct):
    """The part of a state that knows nothing of rounds, pursuits or rules."""

    runners: dict[int, Runner] = {}
    aboard: dict[int, int] = {}
    """Each passenger's carrier, by id, in the order in which they got on."""
    follows: dict[int, tuple[int, ...]] = {}
    """For each hunter who isn't after all of its quarry, those whom it is after."""

    def runner(self, key: int) -> Runner:
        """The runner or the mount that has this id."""
        found = self.runners[abs(key)]
        return found.mount_or_self if key < 0 else found

    def with_mounts(self) -> Iterator[Runner]:
        """Every runner, and every mount."""
        for runner in self.runners.values():
            yield runner
            if runner.mount:
                yield runner.mount

    def members(self, side: str) -> list[Runner]:
        return [runner for runner in self.runners.values() if runner.profile.side == side]

    def present(self, side: str) -> list[Runner]:
        """A side's members who aren't away, whatever their fate."""
        return [runner for runner in self.members(side) if not runner.profile.away]

    # Carriers

    def keep_together(self) -> None:
        """Give each passenger its carrier's fate, and in a subclass its place.

        Every event that changes either ends with this, so no rule can part the two.
        """
        for key in self.aboard:
            passenger = self.runners[key]
            mover = self.mover_of(passenger)
            passenger.fleeing, passenger.hunting = mover.fleeing, mover.hunting
            passenger.exit = mover.exit

    def share_places(self, places: dict[int, int]) -> None:
        """Give each passenger its carrier's place."""
        for key in self.aboard:
            places[key] = places[self.mover_of(self.runners[key]).id]

    def carrier_of(self, runner: Runner) -> Runner | None:
        return self.runners[self.aboard[runner.id]] if runner.id in self.aboard else None

    def mover_of(self, runner: Runner) -> Runner:
        """The runner whose place and fate this one shares: itself, its rider or its carrier."""
        if runner.id < 0:
            runner = self.runners[-runner.id]
        while runner.id in self.aboard:
            runner = self.runners[self.aboard[runner.id]]
        return runner

    def movers_of(self, runners: Iterable[Runner]) -> list[Runner]:
        return list({mover.id: mover for mover in map(self.mover_of, runners)}.values())

    def passengers(self, carrier: Runner) -> list[Runner]:
        return [self.runners[key] for key, on in self.aboard.items() if on == carrier.id]

    def with_passengers(self, runners: Sequence[Runner]) -> Sequence[Runner]:
        """Each is followed by all whom it carries, and whom they do."""
        if not self.aboard:
            return runners
        loads = ((each, *self.with_passengers(self.passengers(each))) for each in runners)
        return list({each.id: each for load in loads for each in load}.values())

    def driver_of(self, vehicle: Runner) -> Runner | None:
        seat = vehicle.stats.drivers_seat
        return None if seat is None else self.passengers(vehicle)[seat]

    def _fit_to_company(self, runner: Runner, carrier: CurrentStats | None) -> None:
        passengers = self.passengers(runner)
        bodies = tuple([each.stats.own for each in passengers])
        runner.stats = runner.stats.in_company(carrier, bodies)
        driver = self.driver_of(runner)
        runner.is_player_controlled = runner.profile.pc or bool(driver and driver.profile.pc)
        for each in passengers:
            self._fit_to_company(each, runner.stats)

    # Splitting up

    def followed_by(self, hunter: Runner) -> list[Runner]:
        """A hunter's own quarry, whatever their fate. It has none if it is after them all."""
        named = map(self.runners.get, self.follows.get(self.mover_of(hunter).id, ()))
        return [each for each in named if each and not each.profile.away]

    def is_after_all(self, hunter: Runner) -> bool:
        """Whether it has no quarry of its own, or only some who are away.

        The players' state lacks the hidden, so there a hunter may be after nobody that it holds.
        """
        named = map(self.runners.get, self.follows.get(self.mover_of(hunter).id, ()))
        return all(each and each.profile.away for each in named)

    def would_follow(self, hunter: Runner, quarry: Runner) -> bool:
        """Whether a hunter is after that runner, given that its side hunts the other's."""
        if not self.follows or self.is_after_all(hunter):
            return True
        return any(
            self.mover_of(each) is self.mover_of(quarry) for each in self.followed_by(hunter)
        )
