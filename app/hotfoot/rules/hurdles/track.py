"""The track: which obstacles it has, what each takes to clear, and how each is put in words."""

from msgspec.structs import replace

from hotfoot.chase.contract import phrases
from hotfoot.chase.contract.referee import Ground
from hotfoot.chase.events import Configured, RouteChanged
from hotfoot.chase.model.route import Stop, Waypoint
from hotfoot.chase.model.runners import Runner
from hotfoot.chase.model.scene import Row
from hotfoot.dnd.obstacles import Obstacle, Way
from hotfoot.refusal import Refusal
from hotfoot.rules.hurdles.state import (
    BLANK,
    LONGEST,
    HurdlesPlay,
    HurdlesState,
    RouteSettled,
    TrackLaid,
)
from hotfoot.text.wording import counted

FEET_AN_OBSTACLE = 60
GROUND = Ground("a point", "points", FEET_AN_OBSTACLE)


def lay(play: HurdlesPlay) -> None:
    """Lay the track from the route, the scene and `length=`. What is cleared stays as it was."""
    state = play.state
    length, cleared = state.settings.length, state.party_at if state.round else 0
    if length <= state.settings.lead and not state.round:
        raise Refusal(f"A head start of {state.settings.lead} needs a track longer than {length}.")
    length = _length(state)
    if length != len(state.track) and state.round:
        _require_room(state, length)
    to_come = _obstacles(state)[cleared:]
    if (track := (*state.track[:cleared], *to_come)[:length]) != state.track:
        play.do(TrackLaid(track))


def _head_start(state: HurdlesState) -> int:
    """How far along the track a GM's route begins, which is at the party's first obstacle."""
    return state.party_at if state.has_gms_route else 0


def _length(state: HurdlesState) -> int:
    """The track's length, which grows so that a head start costs none of a GM's route."""
    length = state.settings.length
    return min(LONGEST, max(length, min(length, state.route.last_number) + _head_start(state)))


def _stops(state: HurdlesState) -> dict[int, Stop]:
    """The route's stops, by their numbers on the track."""
    by = _head_start(state)
    return {each.number + by: replace(each, number=each.number + by) for each in state.route}


def settle_route(play: HurdlesPlay) -> None:
    """Give a GM's route the numbers that it has on the track, as the chase starts."""
    state = play.state
    by, own = _head_start(state), state.own_route
    changes: dict[str, int | str] = {"length": _length(state)}
    if state.scene and state.scene.route and not state.scenes_route():
        changes["route"] = "off"
    if state.has_gms_route:
        shifted = tuple([replace(each, number=each.number + by) for each in own])
        play.do(RouteChanged(shifted, tuple([each.number for each in own])))
        play.do(Configured(changes))
    if state.route_start is None:
        play.do(RouteSettled(by))


def _obstacles(state: HurdlesState) -> list[Stop]:
    """The route, with its gaps filled by the scene's incidents that test the party's side."""
    route, incidents = _stops(state), state.scene.incident_tables[False].rows if state.scene else ()
    not_theirs = "hunters" if state.party_flees else "quarry"
    spares = (each for each in incidents if each.obstacle.tests and each.hits != not_theirs)

    def stop_at(number: int) -> Stop:
        if not (stop := route.get(number)):
            spare = next(spares, Row(BLANK))
            return Stop(number, spare.obstacle, spare.hits)
        return (
            stop
            if stop.obstacle.tests
            else replace(stop, obstacle=replace(stop.obstacle, dc=BLANK.dc))
        )

    return [stop_at(number) for number in range(1, _length(state) + 1)]


def ahead(state: HurdlesState) -> list[Waypoint]:
    reached = state.party_at + 1 if state.round else 0
    coming = (each for each in state.route if reached < each.number <= state.settings.length)
    return [Waypoint(each, f"obstacle {each.number + _head_start(state)}") for each in coming]


def fit_to_route(play: HurdlesPlay, stop: Stop) -> Stop:
    """Refuse a stop that the party can't come to. The track grows to take one beyond its end."""
    state = play.state
    if stop.at is not None:
        raise Refusal("Hurdles has no at= for an obstacle. Use round= for its number.")
    if stop.number > LONGEST:
        raise Refusal(f"A track has {LONGEST} obstacles at most.")
    if state.round and stop.number <= state.party_at:
        raise Refusal(f"The party has already cleared obstacle {stop.number}.")
    if stop.number > state.settings.length:
        if (last := state.route.by_number.get(state.settings.length)) and last.finale:
            play.do(RouteChanged(added=(last,)))  # Or it would move to the new end, and be lost.
        play.do(Configured({"length": stop.number}))
    return stop


def _require_room(state: HurdlesState, length: int) -> None:
    """Refuse to shorten the track so far that someone would get away."""
    for runner in state.running():
        if (cleared := state.positions[runner.id]) >= length:
            already = counted(cleared, "obstacle")
            raise Refusal(f"{runner.name} has cleared {already}, so the track must be longer.")


def needed(state: HurdlesState, position: int) -> int:
    """The points that clear the obstacle there."""
    if position < len(state.track) and (own := state.track[position].points):
        return own
    if isinstance(state.settings.points, int):
        return state.settings.points
    size = state.party_size(state.runners_in_party or state.present(state.party))
    return (size // 2 if position % 2 else (2 * size + 2) // 3) or 1


def dc_of(state: HurdlesState, obstacle: Way) -> int:
    return obstacle.dc + state.settings.edge


def terms(state: HurdlesState, obstacle: Obstacle) -> str:
    """Say what an obstacle asks, as in "Athletics or Arcana DC 13"."""
    if offered := [(nth, way) for nth, way in enumerate(obstacle.ways, 1) if way.tests]:
        return "; ".join(f"way {nth}: {asks(state, way)}" for nth, way in offered)
    return asks(state, obstacle)


def asks(state: HurdlesState, way: Way) -> str:
    return f"{phrases.tests(way.tests) or 'Any skill'} DC {dc_of(state, way)}"


def lead_of(state: HurdlesState, quarry: Runner) -> int | None:
    """A quarry's lead over the foremost hunter, if any is after it."""
    hunters = state.lineup.behind.get(quarry.id)
    return state.lead_over(hunters, quarry) if hunters else None
