"""Where a chase stands.

Only events change a state, and only on a private copy: one that has been shown never changes.
"""

from collections.abc import Mapping, Sequence
from functools import cache, cached_property
from typing import Any, ClassVar, Self

from msgspec import field
from msgspec.structs import asdict, replace

from hotfoot.chase.model import titles
from hotfoot.chase.model.cues import Cue
from hotfoot.chase.model.lineup import Lineup
from hotfoot.chase.model.records import (
    Clock,
    Grip,
    Note,
    Outcome,
    OwedTest,
    PartysPlace,
    Prize,
    Profile,
    Pursuit,
    Side,
    Status,
)
from hotfoot.chase.model.route import Route, Stop
from hotfoot.chase.model.runners import Runner, Runners, in_view
from hotfoot.chase.model.scene import Scene
from hotfoot.chase.model.settings import Settings
from hotfoot.chase.model.squads import squads_among
from hotfoot.dnd.bodies import Ailments
from hotfoot.dnd.current_stats import ALONE, Basis, Company, Stops, current_stats

USUAL_SIDES = (Side("quarry"), Side("hunter", hunts="quarry"))
PairedDistances = tuple[tuple[tuple[int, int], int], ...]


class State(Runners, dict=True):
    """What every chase has. A rule set adds its own fields in a subclass.

    A field holds an immutable value, or a dict of them.
    """

    stops: ClassVar[Stops] = Stops()
    needs_a_route: ClassVar[bool] = False
    """Whether even a bundled scene's route is used, unless the GM says otherwise."""
    only_party_rolls: ClassVar[bool] = False
    """If so, the party's passengers still take their usual turns, and their carrier none."""
    has_height: ClassVar[bool] = True
    """Whether flyers are out of reach, and can fall."""

    has_squads: ClassVar[bool] = False
    """Whether a large numbered group moves as a few squads."""

    rules: str = ""
    own_title: str = ""
    """Empty if the GM has given none."""
    seed: str = ""
    settings: Settings = field(default_factory=Settings)
    scene: Scene | None = None
    hooks: tuple[str, ...] = ()
    drawn: frozenset[str] = frozenset()
    """The texts of the table rows used since their group last ran out."""
    own_route: tuple[Stop, ...] = ()
    """Each takes the place of the scene's entry with its number."""
    cues: tuple[Cue, ...] = ()
    """Those that are still to run, by number."""
    cues_set: int = 0
    pinned: tuple[str, ...] = ()
    notes: tuple[Note, ...] = ()
    prize: Prize | None = None
    about: str = ""
    partys_place: PartysPlace = PartysPlace()
    legs: tuple[dict[str, Any], ...] = ()
    """Those that are planned, each as the keys of a chase file that say what changes in it."""
    stated: frozenset[str] = frozenset()
    """The names of the settings that the GM has set, which balancing by itself leaves alone."""
    leg: int = 1
    is_prepared: bool = False
    """Whether it was begun from a set-up, and so opens on the new-chase screen until it starts."""

    sides: tuple[Side, ...] = USUAL_SIDES
    pursuits: tuple[Pursuit, ...] = ()
    """From the front of the chain to the back."""
    party: str = "quarry"

    round: int = 0
    turn: tuple[int, ...] = ()
    """Those who were last given the turn, some of whom may have taken it."""
    phase: str | None = None
    """The side of those who have the turn."""
    is_ending_round: bool = False
    """Everyone has moved, and the round waits only for the tests that are owed at its end."""
    over: bool = False
    fight_order: tuple[tuple[int, int], ...] = ()
    """Once it is over: each runner's id and initiative, the first to act first."""

    owed: tuple[OwedTest, ...] = ()
    """The oldest first."""
    grips: dict[int, Grip] = field(default_factory=dict)
    """By the id of whoever has hold."""
    falling: tuple[int, ...] = ()
    """Those who have just stopped flying, and are still to hit the ground."""
    clocks: dict[int, Clock] = field(default_factory=dict)
    ticks: dict[int, int] = field(default_factory=dict)
    """By clock id, in the order of each one's latest tick: so also the order of filling."""
    cast: dict[int, Profile | Clock] = field(default_factory=dict)
    """Everyone and every clock that there has been, so that old log lines keep their names."""

    def copy(self) -> Self:
        twin = replace(self)
        for name in _dict_fields(type(self)):
            setattr(twin, name, getattr(self, name).copy())
        twin.runners = {key: each.copy() for key, each in self.runners.items()}
        twin.route, twin.squads = self.route, self.squads  # So that neither is worked out again.
        return twin

    @property
    def distances_by_hand(self) -> PairedDistances:
        """Those that the GM has set between two runners, in rules that keep one for each pair."""
        return ()

    @distances_by_hand.setter
    def distances_by_hand(self, distances: PairedDistances) -> None:
        """Take them on from a set-up."""

    def fit_to_roster(self) -> None:
        """Fit a subclass's own fields, after someone joins, leaves or changes sides."""

    def initiative_of(self, runner: Runner) -> int | None:
        """A runner's initiative in the chase itself, under rules that have one."""
        return None

    def begin_round(self) -> None:
        """Reset whatever a subclass keeps for one round."""

    @cached_property
    def lineup(self) -> Lineup:
        return Lineup(self, self.pursuits)

    def forget_lineup(self) -> None:
        """Have the lineup worked out again when it is next needed."""
        self.__dict__.pop("lineup", None)

    @cached_property
    def squads(self) -> Mapping[int, int]:
        """For the id of each runner who is in a squad, the id of its first member."""
        return squads_among(self.runners.values()) if self.has_squads else {}

    def forget_squads(self) -> None:
        """Have the squads and the lineup worked out again, after the roster has changed."""
        self.__dict__.pop("squads", None)
        self.forget_lineup()

    @property
    def uses_scenes_route(self) -> bool:
        if not self.scene or self.settings.route == "off":
            return False
        return self.settings.route == "on" or self.needs_a_route or not self.scene.bundled

    @cached_property
    def route(self) -> Route:
        return Route((*self.scenes_route(), *self.own_route))

    def scenes_route(self) -> Sequence[Stop]:
        return self.scene.route if self.scene and self.uses_scenes_route else ()

    def forget_route(self) -> None:
        """Have the route worked out again when it is next needed."""
        self.__dict__.pop("route", None)

    def refresh_stats(self, runner: Runner) -> None:
        """Work out a runner's stats again, after a change to who it is or to the chase."""
        runner = self.runners[abs(runner.id)]
        profile, in_water = runner.profile, bool(self.scene and self.scene.water)
        hunts = bool(self._quarry_of(profile.side))
        for each in filter(None, (runner, runner.mount)):
            sheet = each.profile.running_sheet
            basis = Basis(sheet, self.settings.edition, self.stops, profile.mode, in_water, hunts)
            each.stats = current_stats(basis, Ailments(), ALONE)
            each.is_player_controlled = profile.pc
        self._add_ailments(runner)

    def _add_ailments(self, runner: Runner) -> None:
        """Fit the stats of a runner, and of all who ride with it, to what has befallen them."""
        is_cowed, company = self._fears_its_quarry(runner) if runner.lasting else False, ALONE
        if mount := runner.mount:
            mount.stats = current_stats(mount.stats.basis, mount.ailments(is_cowed), ALONE)
            company = Company(mount.stats.own)
        runner.stats = current_stats(runner.stats.basis, runner.ailments(is_cowed), company)
        if self.aboard:
            self._fit_to_company(self.mover_of(runner), carrier=None)

    def _quarry_of(self, hunter: str) -> str | None:
        for side in self.sides:
            if side.name == hunter:
                return side.hunts
        return None

    def _fears_its_quarry(self, runner: Runner) -> bool:
        """Whether it bears a fright that its quarry caused. One that the GM gave is taken to be."""
        for active in runner.lasting:
            if active.effect.word == "frightened" and (quarry := self._quarry_of(runner.side)):
                cause = self.runners.get(active.user or 0)
                if cause.side == quarry if cause else not active.source:
                    return True
        return False

    def refresh_everyone(self) -> None:
        for runner in self.runners.values():
            self.refresh_stats(runner)

    def refresh_and_note_fall(self, runner: Runner) -> None:
        """Refresh the stats of one to whom something has happened, which may bring it down."""
        runner = self.runners[abs(runner.id)]
        was_aloft = self.is_aloft(runner)
        self._add_ailments(runner)
        if was_aloft and not runner.stats.flies and self.in_play and self.lineup.runs(runner):
            self.falling += (runner.id,)

    @property
    def non_players_have_tricks(self) -> bool:
        """Whether any who is running has a move that the app could choose for it."""
        return any(each.stats.tricks and not each.is_player_controlled for each in self.running())

    @property
    def has_sky(self) -> bool:
        """Whether these rules and this scene give room to fly out of reach."""
        return self.has_height and (not self.scene or self.scene.sky)

    def is_aloft(self, runner: Runner) -> bool:
        """Whether it is flying out of the reach of those on the ground."""
        return runner.stats.flies and self.has_sky

    def is_above(self, flyer: Runner, other: Runner) -> bool:
        """Whether a runner is flying where another can't lay hands on it."""
        return flyer.stats.flies and not other.stats.can_fly and self.is_aloft(flyer)

    def can_seize(self, hunter: Runner, quarry: Runner) -> bool:
        """Whether a hunter who is level with a quarry can catch it."""
        return not (hunter.held_by or hunter.stats.is_cowed or self.is_above(quarry, hunter))

    # Who takes turns

    def rides_along(self, runner: Runner) -> bool:
        """Whether it is a passenger who makes no chase roll."""
        return runner.stats.is_passenger and not self._rolls_aboard(runner)

    def only_carries(self, runner: Runner) -> bool:
        """Whether it is a carrier whose passengers roll in its place."""
        stats = runner.stats
        return stats.has_able_passenger and not stats.is_passenger and self._rolls_aboard(runner)

    def _rolls_aboard(self, runner: Runner) -> bool:
        return self.only_party_rolls and runner.profile.side == self.party

    def never_rolls(self, runner: Runner) -> bool:
        """Whether it makes no chase roll, so that what waits for one ends with its next turn."""
        return self.only_party_rolls and (runner.side != self.party or self.only_carries(runner))

    def taking_turns(self, runners: Sequence[Runner]) -> Sequence[Runner]:
        """Leave out those who move by themselves or only carry, and so don't count as members."""
        if self.lineup.all_take_turns:
            return runners
        return [
            each
            for each in runners
            if each.profile.pace is None and not (self.aboard and self.only_carries(each))
        ]

    def party_size(self, members: Sequence[Runner]) -> int:
        """Count those of the party who take turns, but for the hidden, whom it would give away."""
        return len(in_view(self.taking_turns(members)))

    # The chase as a whole

    def is_behind(self, hunter: Runner, quarry: Runner) -> bool:
        return self.mover_of(hunter) in self.lineup.behind.get(quarry.id, ())

    @property
    def in_play(self) -> bool:
        return self.round > 0 and not self.over

    @property
    def next_id(self) -> int:
        return max(self.cast, default=0) + 1

    @property
    def title(self) -> str:
        return self.own_title or titles.automatic_title(self)

    @property
    def sides_in_order(self) -> list[Side]:
        """Every side that has been declared, from the front of the chain to its back."""
        hunter_of = {side.hunts: side for side in self.sides if side.hunts}
        ordered = []
        for front in (side for side in self.sides if not side.hunts):
            side: Side | None = front
            while side:
                ordered.append(side)
                side = hunter_of.get(side.name)
        return ordered

    @property
    def chain(self) -> list[str]:
        return self.lineup.chain

    @property
    def main_pursuit(self) -> Pursuit | None:
        """The party's own hunt, or its flight if it hunts nobody."""
        for pursuit in self.pursuits:
            if pursuit.hunter == self.party:
                return pursuit
        return self.pursuits[0] if self.pursuits else None

    @property
    def party_flees(self) -> bool:
        return not self.main_pursuit or self.main_pursuit.quarry == self.party

    @property
    def outcome(self) -> Outcome | None:
        return self.main_pursuit.outcome if self.over and self.main_pursuit else None

    @property
    def holder(self) -> Runner | None:
        """Whoever has the prize."""
        return self.runners.get(self.prize.holder or 0) if self.prize else None

    def is_for_the_prize(self, pursuit: Pursuit | None) -> bool:
        return bool(pursuit and self.prize and self.holder and self.prize.side == pursuit.quarry)

    def running(self) -> list[Runner]:
        """Everyone who is still running, in the order added."""
        return self.lineup.everyone

    def waiting(self) -> list[Runner]:
        """Those who may move now."""
        given, side = self.turn, self.lineup.running.get(self.phase or "", ())
        return [each for each in side if not each.acted and each.id in given]

    def owed_by(self, runner: Runner) -> list[OwedTest]:
        """The tests that it must take before it goes on, the oldest first."""
        owes = []
        for each in self.owed:  # Quicker than a comprehension, and asked at every turn.
            if each.due in ("turn", "round") and runner.id in each.by:
                owes.append(each)
        return owes

    def in_the_way_of(self, runner: Runner) -> list[OwedTest]:
        """Those that it must take when it comes to them."""
        return [each for each in self.owed if each.due == "place" and runner.id in each.by]

    @property
    def offer(self) -> OwedTest | None:
        """The test that anyone may take this round, and nobody has to."""
        for owed in self.owed:
            if owed.due == "optional":
                return owed
        return None

    def owing_runners(self, owed: OwedTest) -> list[Runner]:
        return [runner for runner in self.running() if runner.id in owed.by]

    def flees(self, runner: Runner) -> bool:
        """Whether it is a quarry, as anyone is who hunts nobody."""
        return runner.profile.side in self.chain[:-1] or not self.hunts(runner)

    def hunts(self, runner: Runner) -> bool:
        if self.pursuits:
            return runner.profile.side in self.chain[1:]
        return bool(self._quarry_of(runner.side))

    def status(self, runner: Runner) -> Status:
        """One word for a runner whose fate may differ between two pursuits."""
        if self.lineup.runs(runner):
            return "running"
        if not self.flees(runner):
            return runner.hunting
        if runner.hunting == "engaged" and runner.fleeing != "caught":
            return "engaged"
        return runner.fleeing

    def statuses(self) -> dict[int, Status]:
        """Each runner's status, by id."""
        return {key: self.status(runner) for key, runner in self.runners.items()}


@cache
def _dict_fields(kind: type[State]) -> list[str]:
    return [name for name, value in asdict(kind()).items() if isinstance(value, dict)]
