"""Where a chase stands.

Only events change a state, and only on a private copy: one that has been shown never changes.
"""

import dataclasses
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, fields
from functools import cached_property
from operator import attrgetter
from typing import ClassVar, NamedTuple, Self

from hotfoot.chase.lineup import Lineup
from hotfoot.chase.records import (
    Clock,
    Cue,
    Exhaustion,
    Exit,
    Lasting,
    Outcome,
    Owed,
    Profile,
    Pursuit,
    Side,
    Status,
)
from hotfoot.chase.scene import Obstacle, Route, Scene
from hotfoot.chase.settings import Settings
from hotfoot.dnd.creature import WALKING_SPEED, Creature
from hotfoot.dnd.effects import ON_A_ROLL, Effects
from hotfoot.dnd.form import Body, Company, Form, Stops, form_of


class Matchup(NamedTuple):
    """The skill that is rolled, and the one that opposes it: by default, each opponent's best."""

    skill: str = "athletics"
    against: str | None = None


@dataclass(slots=True)
class Runner:
    id: int
    profile: Profile
    form: Form = field(compare=False, repr=False)
    exhaustion: Exhaustion = field(default_factory=Exhaustion)
    lasting: tuple[Lasting, ...] = ()
    damage: int = 0
    acted: bool = False
    used_bonus: bool = False
    fleeing: Status = "running"
    """Its fate as a quarry."""
    hunting: Status = "running"
    """Its fate as a hunter. In the middle of a chain, a runner is both."""
    exit: Exit = field(default_factory=Exit)
    complication: Obstacle | None = None
    last_skill: Matchup = field(default_factory=Matchup)
    chose_skill: bool = False
    """Whether `last_skill` is one that it has used, and not just the default."""
    recent_moves: tuple[str, ...] = ()
    """The latest first."""
    last_obstacle: Obstacle | None = None
    """The last that it improvised."""
    is_played: bool = field(default=False, compare=False, repr=False)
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
        return dataclasses.replace(self.profile.sheet, name=self.name)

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
        return "engaged" if self.hunting == "engaged" else self.form.held_by


_HUNTER = attrgetter("hunter")
_RUNNER_FIELDS = attrgetter(*(each.name for each in fields(Runner)))


class Group(list[Runner]):
    """Runners named all at once, by their side or shared name. They are not a team."""

    def __init__(self, name: str, members: Iterable[Runner]) -> None:
        super().__init__(members)
        self.name = name


@dataclass
class State:
    """What every chase has. A rule set adds its own fields in a subclass.

    A field holds an immutable value, or a dict of them.
    """

    stops: ClassVar[Stops] = Stops()
    needs_a_route: ClassVar[bool] = False
    """Whether even a bundled scene's route is used, unless the GM says otherwise."""
    party_rolls_aboard: ClassVar[bool] = False
    """Whether the party's passengers take their usual turns, and their carrier none."""

    rules: str = ""
    title: str = ""
    seed: str = ""
    settings: Settings = field(default_factory=Settings.usual)
    scene: Scene | None = None
    hooks: tuple[str, ...] = ()
    drawn: frozenset[str] = frozenset()
    """The texts of the table rows used since their group last ran out."""
    own_route: tuple[Obstacle, ...] = ()
    """Each takes the place of the scene's entry with its number."""
    cues: tuple[Cue, ...] = ()
    """Those that are still to run, by number."""
    cues_set: int = 0
    pinned: tuple[str, ...] = ()

    sides: tuple[Side, ...] = (Side("quarry"), Side("hunter", hunts="quarry"))
    pursuits: tuple[Pursuit, ...] = ()
    """From the front of the chain to the back."""
    party: str = "quarry"

    round: int = 0
    turn: tuple[int, ...] = ()
    """Those who were last given the turn, some of whom may have taken it."""
    phase: str | None = None
    """Their side."""
    closing: bool = False
    """Everyone has moved, and the round waits only for the tests that are owed at its end."""
    over: bool = False
    fight_order: tuple[tuple[int, int], ...] = ()
    """Once it is over: each runner's id and initiative, the first to act first."""

    runners: dict[int, Runner] = field(default_factory=dict)
    aboard: dict[int, int] = field(default_factory=dict)
    """Each passenger's carrier, by id, in the order in which they got on."""
    follows: dict[int, tuple[int, ...]] = field(default_factory=dict)
    """For each hunter who isn't after all of its quarry, those whom it is after."""
    owed: tuple[Owed, ...] = ()
    """The oldest first."""
    clocks: dict[int, Clock] = field(default_factory=dict)
    ticks: dict[int, int] = field(default_factory=dict)
    """By clock id, in the order of each one's latest tick: so also the order of filling."""
    cast: dict[int, Profile | Clock] = field(default_factory=dict)
    """Everyone and every clock that there has been, so that old log lines keep their names."""

    def copy(self) -> Self:
        twin = object.__new__(type(self))
        twin.__dict__ = {
            name: value.copy() if type(value) is dict else value
            for name, value in self.__dict__.items()
        }
        twin.runners = {key: Runner(*_RUNNER_FIELDS(each)) for key, each in self.runners.items()}
        twin.regroup()
        return twin

    def follow_roster(self) -> None:
        """Someone has joined, left or changed sides: a subclass fits its own fields to that."""

    @cached_property
    def lineup(self) -> Lineup:
        return Lineup(self)

    def regroup(self) -> None:
        """Have the lineup worked out again when it is next needed."""
        self.__dict__.pop("lineup", None)

    @property
    def uses_scenes_route(self) -> bool:
        if not self.scene or self.settings.route == "off":
            return False
        return self.settings.route == "on" or self.needs_a_route or not self.scene.bundled

    @cached_property
    def route(self) -> Route:
        of_scene = self.scene.route if self.scene and self.uses_scenes_route else ()
        return Route((*of_scene, *self.own_route))

    def reroute(self) -> None:
        """Have the route worked out again when it is next needed."""
        self.__dict__.pop("route", None)

    def form_for(
        self, who: Profile, lasting: Sequence[Lasting], tired: Exhaustion, down: bool
    ) -> Form:
        own_effects: Effects = ()
        mounts_effects: Effects = ()
        for each in lasting:
            if each.effect.kind in ON_A_ROLL:
                continue
            if each.on_mount:
                mounts_effects += (each.effect,)
            else:
                own_effects += (each.effect,)
        sheet = who.sheet
        if who.pace is not None and not sheet.speed(who.mode):  # It needs no other speed.
            sheet = dataclasses.replace(
                sheet, speeds={who.mode: WALKING_SPEED}
            )  # It needs no more.
        own = Body(sheet, tired.own, own_effects, down)
        mount = Body(who.mount, tired.mount, mounts_effects) if who.mount else None
        return form_of(own, mount, who.mode, self.settings.edition, self.stops)

    def refresh_form(self, runner: Runner) -> None:
        down = runner.hp == 0
        runner.form = self.form_for(runner.profile, runner.lasting, runner.exhaustion, down)
        runner.is_played = runner.profile.pc
        if self.aboard:
            self._fit_to_company(self.legs_of(runner), carrier=None)

    def _fit_to_company(self, runner: Runner, carrier: Form | None) -> None:
        passengers = self.passengers(runner)
        bodies = tuple([each.form.own for each in passengers])
        runner.form = runner.form.in_company(Company(carrier, bodies))
        driver = self.driver_of(runner)
        runner.is_played = runner.profile.pc or bool(driver and driver.profile.pc)
        for each in passengers:
            self._fit_to_company(each, runner.form)

    # Carriers

    def keep_together(self) -> None:
        """Give each passenger its carrier's fate, and in a subclass its place.

        Every event that changes either ends with this, so no rule can part the two.
        """
        for key in self.aboard:
            passenger = self.runners[key]
            legs = self.legs_of(passenger)
            passenger.fleeing, passenger.hunting = legs.fleeing, legs.hunting
            passenger.exit = legs.exit

    def share(self, places: dict[int, int]) -> None:
        """Give each passenger its carrier's entry."""
        for key in self.aboard:
            places[key] = places[self.legs_of(self.runners[key]).id]

    def carrier_of(self, runner: Runner) -> Runner | None:
        return self.runners[self.aboard[runner.id]] if runner.id in self.aboard else None

    def legs_of(self, runner: Runner) -> Runner:
        """Whoever does its running: itself, its carrier, or the carrier of that."""
        while runner.id in self.aboard:
            runner = self.runners[self.aboard[runner.id]]
        return runner

    def legs_of_all(self, runners: Iterable[Runner]) -> list[Runner]:
        return list({legs.id: legs for legs in map(self.legs_of, runners)}.values())

    def passengers(self, carrier: Runner) -> list[Runner]:
        return [self.runners[key] for key, on in self.aboard.items() if on == carrier.id]

    def with_passengers(self, runners: Sequence[Runner]) -> Sequence[Runner]:
        """Each is followed by all whom it carries, and whom they do."""
        if not self.aboard:
            return runners
        loads = ((each, *self.with_passengers(self.passengers(each))) for each in runners)
        return list({each.id: each for load in loads for each in load}.values())

    def driver_of(self, vehicle: Runner) -> Runner | None:
        seat = vehicle.form.drivers_seat
        return None if seat is None else self.passengers(vehicle)[seat]

    def rides_along(self, runner: Runner) -> bool:
        """Whether it is a passenger who makes no chase roll."""
        return runner.form.is_passenger and not self._rolls_aboard(runner)

    def only_carries(self, runner: Runner) -> bool:
        """Whether it is a carrier whose passengers roll in its place."""
        form = runner.form
        return form.has_able_passenger and not form.is_passenger and self._rolls_aboard(runner)

    def _rolls_aboard(self, runner: Runner) -> bool:
        return self.party_rolls_aboard and runner.profile.side == self.party

    def taking_turns(self, runners: Sequence[Runner]) -> Sequence[Runner]:
        """Without those who move by themselves or only carry, and so aren't counted as members."""
        if self.lineup.all_take_turns:
            return runners
        return [
            e
            for e in runners
            if e.profile.pace is None and not (self.aboard and self.only_carries(e))
        ]

    # Splitting up

    def followed_by(self, hunter: Runner) -> list[Runner]:
        """Its own quarry, whatever their fate. It has none if it is after them all."""
        named = map(self.runners.get, self.follows.get(self.legs_of(hunter).id, ()))
        return [each for each in named if each and not each.profile.away]

    def would_follow(self, hunter: Runner, quarry: Runner) -> bool:
        """Given that the one's side hunts the other's."""
        own = self.followed_by(hunter) if self.follows else ()
        return not own or any(self.legs_of(each) is self.legs_of(quarry) for each in own)

    def is_behind(self, hunter: Runner, quarry: Runner) -> bool:
        return self.legs_of(hunter) in self.lineup.behind.get(quarry.id, ())

    # The chase as a whole

    @property
    def in_play(self) -> bool:
        return self.round > 0 and not self.over

    @property
    def next_id(self) -> int:
        return len(self.cast) + 1

    @property
    def chain(self) -> list[str]:
        """The sides in play, from front to back."""
        pursuits = self.pursuits
        return [pursuits[0].quarry, *map(_HUNTER, pursuits)] if pursuits else []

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
        return self.lineup.everyone

    def waiting(self) -> list[Runner]:
        """Those who may move now."""
        given, side = self.turn, self.lineup.running.get(self.phase or "", ())
        return [each for each in side if not each.acted and each.id in given]

    def owed_by(self, runner: Runner) -> list[Owed]:
        """The tests that it must take before it goes on, the oldest first."""
        owes = []
        for each in self.owed:  # Quicker than a comprehension, and asked at every turn.
            if each.due in ("turn", "round") and runner.id in each.by:
                owes.append(each)
        return owes

    def in_the_way_of(self, runner: Runner) -> list[Owed]:
        """Those that it must take when it comes to them."""
        return [each for each in self.owed if each.due == "place" and runner.id in each.by]

    @property
    def offer(self) -> Owed | None:
        """The test that anyone may take this round, and nobody has to."""
        for owed in self.owed:
            if owed.due == "optional":
                return owed
        return None

    def debtors(self, owed: Owed) -> list[Runner]:
        return [runner for runner in self.running() if runner.id in owed.by]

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
        if self.lineup.runs(runner):
            return "running"
        if not self.flees(runner):
            return runner.hunting
        if runner.hunting == "engaged" and runner.fleeing != "caught":
            return "engaged"
        return runner.fleeing
