"""The route: obstacles in order, from the scene and from the GM."""

from collections.abc import Sequence
from typing import Final, Literal

from msgspec.structs import replace

from hotfoot.chase.contract import phrases
from hotfoot.chase.endings import fates
from hotfoot.chase.engine.play import Play
from hotfoot.chase.events import Configured, LineKind, RouteChanged
from hotfoot.chase.model.runners import Group, Runner, in_view
from hotfoot.chase.model.scene import Obstacle
from hotfoot.chase.model.state import State
from hotfoot.chase.obstacles import owing
from hotfoot.refusal import Refusal
from hotfoot.text.wording import listed

ONE: Final = "one"
Targets = Sequence[Runner] | Literal["one"]
"""What `hits=` names: runners, or one of them at random."""


def put_on(play: Play, obstacle: Obstacle, hits: Targets) -> None:
    """It takes the place of any that has its number."""
    state = play.state
    if not obstacle.tests and (obstacle.fail or obstacle.success):
        raise Refusal("On the route, fail= and success= need a test. Cue an effect instead.")
    obstacle = play.referee.fit_to_route(state, _hitting(state, obstacle, hits))
    old = state.route.by_round.get(obstacle.round)
    play.do(RouteChanged(added=(obstacle,)))
    play.referee.follow_route(play, obstacle.round)
    _log_where(play, obstacle, f"in place of: {old.text}" if old else "")


def _hitting(state: State, obstacle: Obstacle, hits: Targets) -> Obstacle:
    """A side is kept as a side, so that it hits late arrivals too, and can go into a scene."""
    if not hits or hits == ONE:
        return replace(obstacle, hits=ONE if hits else "everyone")
    if isinstance(hits, Group) and len(state.sides) == 2 and hits.name == hits[0].side:
        return replace(obstacle, hits="quarry" if state.flees(hits[0]) else "hunters")
    return replace(obstacle, hits="everyone", only=tuple(each.id for each in hits))


def _log_where(play: Play, obstacle: Obstacle, detail: str = "") -> None:
    if play.is_logging:
        ahead = {each.obstacle.round: each.when for each in play.referee.route_ahead(play.state)}
        words = f"On the route, {ahead.get(obstacle.round, 'now')}: {{quote}}"
        play.log(words, quote=obstacle.text, detail=detail, secret=True, kind="quiet")


def change(play: Play, action: str, number: int, to: int = 0) -> None:
    state = play.state
    if state.over:
        raise Refusal(fates.OVER)
    if (action == "move") != bool(to):
        raise Refusal(f"Use route remove {number}, or route move {number} to=N.")
    obstacle = _still_to_come(play, number)
    _adopt_scenes_route(play)
    if to:
        _move(play, obstacle, to)
    else:
        play.do(RouteChanged(removed=(number,)))
        play.referee.follow_route(play, number)
        play.log("Off the route: {quote}", quote=obstacle.text, secret=True, kind="quiet")


def _still_to_come(play: Play, number: int) -> Obstacle:
    ahead = {each.obstacle.round: each.obstacle for each in play.referee.route_ahead(play.state)}
    if number not in ahead:
        others = listed([str(each) for each in ahead], "or", most=9)
        raise Refusal(f"No obstacle {number} is to come." + (f" Try {others}." if ahead else ""))
    return ahead[number]


def _adopt_scenes_route(play: Play) -> None:
    """It becomes the chase's own. Otherwise a removed entry would come back from the scene."""
    state = play.state
    if state.uses_scenes_route and state.scene and state.scene.route:
        play.do(RouteChanged(added=tuple(state.route)))
        play.do(Configured({"route": "off"}))


def _move(play: Play, obstacle: Obstacle, to: int) -> None:
    """It changes places with any that is there."""
    state = play.state
    if to in state.route.by_round:
        other = _still_to_come(play, to)
        moved = replace(obstacle, round=to, at=other.at)
        play.do(RouteChanged(added=(moved, replace(other, round=obstacle.round, at=obstacle.at))))
    else:
        moved = play.referee.fit_to_route(state, replace(obstacle, round=to, at=None))
        play.do(RouteChanged(added=(moved,), removed=(obstacle.round,)))
    play.referee.follow_route(play, to)
    _log_where(play, moved)


def open_to(state: State, obstacle: Obstacle) -> list[Runner]:
    """Those who are running, and whom an entry of a scene or a route may hit."""
    if obstacle.only:
        return [runner for runner in state.running() if runner.id in obstacle.only]
    pursuits = state.lineup.pursuits
    if obstacle.hits in ("one", "everyone") or not pursuits:
        return state.running()
    main = next((each for each in pursuits if each.pursuit is state.main_pursuit), pursuits[0])
    return list(state.with_passengers(main.quarry if obstacle.hits == "quarry" else main.hunters))


def hit_by(play: Play, obstacle: Obstacle, among: Sequence[Runner] | None = None) -> list[Runner]:
    """Those whom it troubles. For an entry that hits one, it is picked now."""
    hit = open_to(play.state, obstacle) if among is None else among
    if not (obstacle.tests or obstacle.fail) or not hit:
        return []
    if obstacle.hits == "one":
        hit = [pick_one(play, hit)]
    return owing.affected_by(obstacle, hit)


def pick_one(play: Play, among: Sequence[Runner]) -> Runner:
    among = in_view(among)
    return among[play.die(len(among), "target") - 1]


def announce(
    play: Play, obstacle: Obstacle, hit: Sequence[Runner], seen_by: Sequence[Runner] = ()
) -> None:
    """Log an obstacle. The line is a secret if all whom it is for are hidden."""
    if play.is_logging:
        state = play.state
        named = [state.runners[key] for key in obstacle.only if key in state.runners]
        terms = phrases.terms(play.referee, state, obstacle)
        kind: LineKind = "trouble" if hit else "scene"
        play.log(
            "{quote}", whom=hit or named or seen_by, quote=obstacle.text, detail=terms, kind=kind
        )
