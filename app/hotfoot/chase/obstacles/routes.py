"""The route: obstacles in order, from the scene and from the GM."""

from collections.abc import Sequence
from typing import Final, Literal

from msgspec.structs import replace

from hotfoot import limits
from hotfoot.chase.contract import phrases
from hotfoot.chase.endings import fates
from hotfoot.chase.engine.play import Play, ids_of
from hotfoot.chase.events import Configured, LineKind, RouteChanged
from hotfoot.chase.model.route import Stop
from hotfoot.chase.model.runners import Group, Runner, in_view
from hotfoot.chase.model.scene import Row
from hotfoot.chase.model.state import State
from hotfoot.chase.obstacles import owing
from hotfoot.dnd.obstacles import Way
from hotfoot.refusal import Refusal
from hotfoot.text.wording import listed

ONE: Final = "one"
Targets = Sequence[Runner] | Literal["one"]
"""What `hits=` names: runners, or one of them at random."""


def put_on(play: Play, stop: Stop, hits: Targets) -> None:
    """Put a stop on the route, in place of any that has its number."""
    state, obstacle = play.state, stop.obstacle
    if not obstacle.tests and (obstacle.fail or obstacle.success):
        raise Refusal("On the route, fail= and success= need a test. Cue an effect instead.")
    stop = play.referee.fit_to_route(play, _hitting(state, stop, hits))
    old = state.route.by_number.get(stop.number)
    play.do(RouteChanged(added=(stop,)))
    play.referee.fit_to_changes(play, ())
    _log_where(play, stop, f"in place of: {old.obstacle.text}" if old else "")


def add_way(play: Play, number: int, way: Way) -> None:
    """Offer one more way past a stop. The first takes the place of the stop's own test."""
    if not (stop := play.state.route.by_number.get(number)):
        raise Refusal(f'The route has no obstacle {number}. Add one: obstacle "…" round={number}')
    if len(stop.obstacle.ways) >= limits.WAYS:
        raise Refusal(f"An obstacle can have {limits.WAYS} ways at most.")
    obstacle = stop.obstacle.offering([*stop.obstacle.ways, way])
    _adopt_scenes_route(play)
    stop = play.referee.fit_to_route(play, replace(stop, obstacle=obstacle))
    play.do(RouteChanged(added=(stop,)))
    play.referee.fit_to_changes(play, ())
    _log_where(play, stop, f"way {len(obstacle.ways)}: {way.text}")


def _hitting(state: State, stop: Stop, hits: Targets) -> Stop:
    """Say whom a stop hits. A side stays a side, so that it hits late arrivals too."""
    if not hits or hits == ONE:
        return replace(stop, hits=ONE if hits else "everyone")
    if isinstance(hits, Group) and len(state.sides) == 2 and hits.name == hits[0].side:
        return replace(stop, hits="quarry" if state.flees(hits[0]) else "hunters")
    return replace(stop, hits="everyone", only=ids_of(hits))


def _log_where(play: Play, stop: Stop, detail: str = "") -> None:
    if play.is_logging:
        ahead = {each.stop.number: each.when for each in play.referee.route_ahead(play.state)}
        words = f"On the route, {ahead.get(stop.number, 'now')}: {{quote}}"
        play.log(words, quote=stop.obstacle.text, detail=detail, secret=True, kind="quiet")


def change(play: Play, action: str, number: int, to: int = 0) -> None:
    state = play.state
    if state.over:
        raise Refusal(fates.OVER)
    if (action == "move") != bool(to):
        raise Refusal(f"Use route remove {number}, or route move {number} to=N.")
    stop = _still_to_come(play, number)
    _adopt_scenes_route(play)
    if to:
        _move(play, stop, to)
    else:
        play.do(RouteChanged(removed=(number,)))
        play.referee.fit_to_changes(play, ())
        play.log("Off the route: {quote}", quote=stop.obstacle.text, secret=True, kind="quiet")


def _still_to_come(play: Play, number: int) -> Stop:
    ahead = {each.stop.number: each.stop for each in play.referee.route_ahead(play.state)}
    if number not in ahead:
        others = listed([str(each) for each in ahead], "or", most=9)
        raise Refusal(f"No obstacle {number} is to come." + (f" Try {others}." if ahead else ""))
    return ahead[number]


def _adopt_scenes_route(play: Play) -> None:
    """Make the scene's route the chase's own, or a removed stop would come back from it."""
    state = play.state
    if state.uses_scenes_route and state.scene and state.scene.route:
        play.do(RouteChanged(added=tuple(state.route)))
        play.do(Configured({"route": "off"}))


def _move(play: Play, stop: Stop, to: int) -> None:
    """Give a stop another number. It changes places with any that is there."""
    if to in play.state.route.by_number:
        other = _still_to_come(play, to)
        moved = replace(stop, number=to, at=other.at)
        play.do(RouteChanged(added=(moved, replace(other, number=stop.number, at=stop.at))))
    else:
        moved = play.referee.fit_to_route(play, replace(stop, number=to, at=None))
        play.do(RouteChanged(added=(moved,), removed=(stop.number,)))
    play.referee.fit_to_changes(play, ())
    _log_where(play, moved)


def open_to(state: State, entry: Row | Stop) -> list[Runner]:
    """Those who are running, and whom an incident or a stop may hit."""
    if entry.only:
        return [runner for runner in state.running() if runner.id in entry.only]
    lineup = state.lineup
    if entry.hits in ("one", "everyone") or not lineup.pursuits:
        return lineup.everyone
    main = lineup.by_hunter.get(state.party) or lineup.pursuits[0]
    return list(state.with_passengers(main.quarry if entry.hits == "quarry" else main.hunters))


def hit_by(play: Play, entry: Row | Stop, among: Sequence[Runner] | None = None) -> list[Runner]:
    """Those whom an incident or a stop affects. If it hits one, that one is picked now."""
    hit, obstacle = open_to(play.state, entry) if among is None else among, entry.obstacle
    if not (obstacle.is_faced or obstacle.fail) or not hit:
        return []
    if obstacle.terrain == "sky" and not (hit := owing.affected_by(obstacle, hit)):
        return []
    return owing.affected_by(obstacle, [pick_one(play, hit)] if entry.hits == "one" else hit)


def pick_one(play: Play, among: Sequence[Runner]) -> Runner:
    among = in_view(among)
    return among[play.die(len(among), "target") - 1]


def announce(
    play: Play, entry: Row | Stop, hit: Sequence[Runner], seen_by: Sequence[Runner] = ()
) -> None:
    """Log an obstacle. The line is a secret if all whom it is for are hidden."""
    if play.is_logging:
        state, obstacle = play.state, entry.obstacle
        named = [state.runners[key] for key in entry.only if key in state.runners]
        terms = phrases.terms(play.referee, obstacle)
        kind: LineKind = "trouble" if hit else "scene"
        play.log(
            "{quote}", whom=hit or named or seen_by, quote=obstacle.text, terms=terms, kind=kind
        )
