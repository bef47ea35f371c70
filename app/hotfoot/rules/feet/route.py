"""The route in Feet: each obstacle has a place, and is a secret until someone comes to it."""

from functools import lru_cache

from msgspec.structs import replace

from hotfoot import limits
from hotfoot.chase.engine.play import ids_of
from hotfoot.chase.model.route import Route, Stop, Waypoint
from hotfoot.chase.model.runners import Runner
from hotfoot.chase.obstacles import routes
from hotfoot.refusal import Refusal
from hotfoot.rules.feet.state import FeetPlay, FeetState, RouteMet
from hotfoot.text.units import feet

APART = 60
"""From one obstacle to the next, unless it has a place of its own."""


def by_place(state: FeetState) -> dict[int, Stop]:
    """The route's stops by their places, the nearest first."""
    return _by_place(state.route, _start(state))


def _start(state: FeetState) -> int:
    """Where the route is measured from: the foremost runner's place as the chase begins."""
    return state.route_start if state.round else state.front


@lru_cache(maxsize=64)
def _by_place(route: Route, start: int) -> dict[int, Stop]:
    placed: dict[int, Stop] = {}
    place, number = start, 0
    for stop in route:
        place = place + APART * (stop.number - number) if stop.at is None else stop.at
        while place in placed:
            place += 1
        placed[place], number = stop, stop.number
    return dict(sorted(placed.items()))


def to_come(state: FeetState) -> dict[int, Stop]:
    """Those that nobody has come to, and that somebody still may."""
    rear = _rear(state) if state.round else -1
    everything = by_place(state).items()
    return {at: each for at, each in everything if at > rear and not is_known(state, at)}


def is_known(state: FeetState, place: int) -> bool:
    """Whether an obstacle has come up for anyone whom the players can see."""
    return any(not state.cast[key].hidden for key in state.route_met.get(place, ()))


def ahead(state: FeetState) -> list[Waypoint]:
    return [Waypoint(each, feet(place)) for place, each in to_come(state).items()]


def _rear(state: FeetState) -> int:
    return min([state.positions[each.id] for each in state.running()], default=0)


def fit(play: FeetPlay, stop: Stop) -> Stop:
    """Give a stop that has only a place the number of whatever lies there, or else the next."""
    state = play.state
    if not stop.number:
        there = to_come(state).get(stop.at or 0)
        stop = replace(stop, number=there.number if there else state.route.last_number + 1)
    if stop.number > limits.LAST_ROUND:
        raise Refusal(f"A route can have {limits.LAST_ROUND:,} obstacles at most.")
    placed = _by_place(Route((*state.route, stop)), _start(state))
    place = next(at for at, each in placed.items() if each is stop)
    where = play.unit.length(place)
    if is_known(state, place):
        raise Refusal(f"They have already come to the obstacle at {where}.")
    if place <= _rear(state):
        raise Refusal(f"Nobody has still to come to {where}. Put it further on, with at=.")
    return stop


def next_for(state: FeetState, runner: Runner, reach: int) -> int | None:
    """The nearest place within reach whose obstacle hasn't yet come up for this runner."""
    if not state.lineup.runs(runner):  # The last obstacle may have ended its chase.
        return None
    here = state.positions[runner.id]
    for place in by_place(state):
        if place > reach:
            break
        if place > here and runner.id not in state.route_met.get(place, ()):
            return place
    return None


def come_upon(play: FeetPlay, place: int, finder: Runner) -> list[Runner]:
    """Bring up an obstacle, and return those who must test when they reach it.

    It comes up for all who are behind it, and later for any who join them. What a hidden runner
    finds comes up for that runner alone, and stays a secret.
    """
    state = play.state
    stop, before = by_place(state)[place], state.route_met.get(place, frozenset())
    is_news = not is_known(state, place)
    exposed = state.with_passengers([finder]) if finder.profile.hidden else state.running()
    behind = [
        each for each in exposed if each.id not in before and state.positions[each.id] < place
    ]
    play.do(RouteMet(place, ids_of(behind)))
    if not is_news and stop.hits == "one":
        return []
    hit = routes.hit_by(
        play, stop, [each for each in routes.open_to(state, stop) if each in behind]
    )
    if is_news:
        routes.announce(play, stop, hit, seen_by=behind)
    return hit
