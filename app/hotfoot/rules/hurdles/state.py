"""What a Hurdles chase keeps: its settings, the track, everyone's place and the party's points."""

from collections.abc import Sequence
from typing import Annotated, ClassVar

from msgspec import field
from msgspec.structs import replace

from hotfoot.chase.engine.play import Play
from hotfoot.chase.events import Event
from hotfoot.chase.model.params import number
from hotfoot.chase.model.records import NOTHING_SPENT
from hotfoot.chase.model.route import Stop
from hotfoot.chase.model.runners import Runner
from hotfoot.chase.model.settings import Settings, setting
from hotfoot.dnd.obstacles import Obstacle
from hotfoot.rules.positions import Moved, TrackState

LONGEST = 30
"""The most obstacles on a track."""
MOST_POINTS = 99
BLANK = Obstacle("Something is in the way.", dc=12)
"""An obstacle with no tests can be tried in any skill."""


class HurdlesSettings(Settings):
    length: Annotated[
        int,
        setting(
            number("length", 2, LONGEST), "Track", "The quarry gets away past the last.", "obstacle"
        ),
    ] = 6
    lead: Annotated[
        int,
        setting(
            number("lead", 1, LONGEST - 1), "Head start", "Where the quarry starts.", "obstacle"
        ),
    ] = 1
    escape: Annotated[
        int,
        setting(number("escape", 1, LONGEST), "Escape at", "The lead that gets away.", "obstacle"),
    ] = 3
    points: Annotated[
        int | str,
        setting(
            number("points", 1, MOST_POINTS, "auto"),
            "Points each",
            "Auto alternates between two thirds and half of the party's size.",
            "point",
            auto="by party size",
        ),
    ] = "auto"


class HurdlesState(TrackState):
    """Where a Hurdles chase stands. A position is the number of obstacles cleared."""

    needs_a_route: ClassVar[bool] = True
    only_party_rolls: ClassVar[bool] = True
    has_height: ClassVar[bool] = False

    settings: HurdlesSettings = field(default_factory=HurdlesSettings)
    track: tuple[Stop, ...] = (Stop(0, BLANK),) * HurdlesSettings().length
    party_at: int = 0
    """The position of all of the party who are running."""
    points: int = 0
    second_turn_in: int = 0
    """The last round in which a party of one was given its second turn."""

    route_start: int | None = None
    """How many obstacles come before those of the GM's scene, once that is settled."""
    scored: frozenset[str] = frozenset()
    """The uses of moves that have had their one point."""

    @property
    def has_gms_route(self) -> bool:
        """Whether the GM has prepared a route, whose place on the track is still to be settled."""
        is_own_scene = self.scene and not self.scene.bundled and self.scene.route
        is_prepared = self.own_route or (is_own_scene and self.uses_scenes_route)
        return self.route_start is None and bool(is_prepared)

    def scenes_route(self) -> Sequence[Stop]:
        """The scene's route. Its finale comes last on any track, unless the GM has placed it."""
        route, length = super().scenes_route(), self.settings.length
        if self.has_gms_route and self.scene and self.scene.bundled and self.settings.route != "on":
            return ()
        if self.route_start and self.scene and not self.scene.bundled:
            route = [replace(each, number=each.number + self.route_start) for each in route]
        if not route or not (finale := route[-1]).finale:
            return route
        earlier = [each for each in route[:-1] if each.number < length]
        is_placed = any(each.obstacle.text == finale.obstacle.text for each in self.own_route)
        return earlier if is_placed else [*earlier, replace(finale, number=length)]

    @property
    def stop(self) -> Stop:
        """The one that the party is at, or the last if it has cleared them all."""
        return self.stop_at(self.party_at)

    def stop_at(self, position: int) -> Stop:
        return self.track[position if position < len(self.track) else -1]

    @property
    def obstacle(self) -> Obstacle:
        return self.stop.obstacle

    @property
    def runners_in_party(self) -> Sequence[Runner]:
        return self.lineup.running.get(self.party, ())

    def in_party(self, runner: Runner) -> bool:
        return runner.profile.side == self.party


HurdlesPlay = Play[HurdlesState]


class TrackLaid(Event[HurdlesState]):
    tag = "track"
    track: tuple[Stop, ...]

    def apply(self, state: HurdlesState) -> None:
        state.track = self.track


class RouteSettled(Event[HurdlesState]):
    tag = "route_settled"
    start: int = 0

    def apply(self, state: HurdlesState) -> None:
        state.route_start = self.start
        state.forget_route()


class PartyMoved(Event[HurdlesState]):
    """The party comes to another obstacle, and its points are lost."""

    tag = "party_moved"
    to: int
    by_leap: bool = False

    def apply(self, state: HurdlesState) -> None:
        state.party_at, state.points = self.to, 0
        for member in state.runners_in_party:
            state.positions[member.id] = self.to


class PointsSet(Event[HurdlesState]):
    tag = "points"
    points: int

    def apply(self, state: HurdlesState) -> None:
        state.points = self.points


class Scored(Event[HurdlesState]):
    tag = "scored"
    use: str

    def apply(self, state: HurdlesState) -> None:
        state.scored |= {self.use}


class SecondTurnGiven(Event[HurdlesState]):
    tag = "second_turn"
    id: int

    def apply(self, state: HurdlesState) -> None:
        runner = state.runners[self.id]
        runner.acted, runner.spent = False, NOTHING_SPENT
        state.second_turn_in = state.round


EVENTS = (TrackLaid, RouteSettled, Moved, PartyMoved, PointsSet, Scored, SecondTurnGiven)
