"""What gets in a runner's way: the scene's complications, and obstacles with a place."""

from functools import lru_cache
from operator import attrgetter
from typing import NamedTuple

from msgspec.structs import replace

from hotfoot.chase.contract import phrases
from hotfoot.chase.endings import clocks
from hotfoot.chase.model.records import OwedTest
from hotfoot.chase.model.runners import Runner
from hotfoot.chase.model.scene import ObstacleTable
from hotfoot.chase.obstacles import owing
from hotfoot.rules.feet import dashing, route
from hotfoot.rules.feet.state import FeetPlay, FeetState, Moved

OBSTACLE = "obstacle"
"""The purpose of their tests."""


class Halt(NamedTuple):
    place: int
    dashes: int
    """Those that it took to get there."""


def risk_complication(play: FeetPlay, runner: Runner) -> None:
    """Nothing gets in the way of one who is going nowhere."""
    state, chance = play.state, play.state.settings.complications
    if not state.scene or not chance or play.die(100, "complication") > chance or runner.held_by:
        return
    if not (table := tests_for(state, runner)).rows:
        return
    obstacle = play.draw(table, f"{runner.id} complication").obstacle
    if not owing.affected_by(obstacle, [runner]):
        return
    owing.owe(play, OwedTest(obstacle, (runner.id,), purpose=OBSTACLE, is_own_roll=True))
    if play.is_logging:
        terms = phrases.terms(play.referee, state, obstacle)
        play.log("{who}: {quote}", [runner], quote=obstacle.text, terms=terms, kind="trouble")


def tests_for(state: FeetState, runner: Runner) -> ObstacleTable:
    assert state.scene
    minor, major = state.scene.complication_tables.values()
    flees, hunts = runner.id in state.lineup.behind, runner.id in state.lineup.ahead
    return _tests(state.scene.incident_table, minor, major, flees, hunts)


@lru_cache(maxsize=64)
def _tests(
    incidents: ObstacleTable, minor: ObstacleTable, major: ObstacleTable, flees: bool, hunts: bool
) -> ObstacleTable:
    """A scene's rows that have a test, but for those that are written for the other side."""
    everything = (*minor.rows, *major.rows, *incidents.rows)
    rows = {row.obstacle.text: row for row in everything if row.obstacle.tests}
    suits = {"quarry": flees, "hunters": hunts}
    return ObstacleTable(tuple(row for row in rows.values() if suits.get(row.hits, True)))


def lay(play: FeetPlay, owed: OwedTest, beside: Runner | None) -> None:
    """Everyone moves at once in the story, so a hunter who is already past it owes it now."""
    state, owed = play.state, replace(owed, purpose=OBSTACLE)
    if not beside:
        owing.owe(play, owed)
        return
    place = state.positions[beside.id]
    behind = [key for key in owed.by if state.origins[key] <= place]
    there = tuple(key for key in behind if state.positions[key] >= place)
    coming = tuple(key for key in behind if key not in there)
    owing.owe(play, replace(owed, by=there))
    owing.owe(play, replace(owed, by=coming, due="place", place=place))


def in_the_way(state: FeetState, runner: Runner) -> list[OwedTest]:
    """The nearest first."""
    return sorted(state.in_the_way_of(runner), key=attrgetter("place"))


def meet(play: FeetPlay, runner: Runner, dashes: int) -> Halt | None:
    """Test each obstacle that the move would reach. Returns where one holds it, if one does."""
    state = play.state
    while owed := _next_within_reach(play, runner, dashes):
        here, stats = state.positions[runner.id], runner.stats
        owing.cancel(play, runner, owed)
        if owing.affected_by(owed.obstacle, [runner]):
            owing.take(play, runner, replace(owed, due="turn"))
        if runner.held_by:
            needed = sum(
                here + dashing.distance(stats, each) < owed.place for each in range(dashes)
            )
            return Halt(max(here, owed.place), needed)
    return None


def _next_within_reach(play: FeetPlay, runner: Runner, dashes: int) -> OwedTest | None:
    """Players can see owed tests, so one of the route's is owed only once it is within reach."""
    state = play.state
    reach = state.positions[runner.id] + dashing.distance(runner.stats, dashes)
    while True:
        nearest = next(iter(in_the_way(state, runner)), None)
        limit = min(reach, nearest.place) if nearest else reach
        if not state.route or (place := route.next_for(state, runner, limit)) is None:
            return nearest if nearest and nearest.place <= reach else None
        _bring_up(play, place, runner)


def _bring_up(play: FeetPlay, place: int, finder: Runner) -> None:
    hit = tuple([each.id for each in route.come_upon(play, place, finder)])
    obstacle = route.by_place(play.state)[place].obstacle
    owing.owe(
        play, OwedTest(obstacle, hit, "place", purpose=OBSTACLE, place=place, is_own_roll=True)
    )


def bring_up_for_passengers(play: FeetPlay, carrier: Runner, feet: int) -> None:
    """What moves by itself meets no obstacle, but it carries those aboard to the route's."""
    state = play.state
    if state.route and state.passengers(carrier):
        reach = state.positions[carrier.id] + feet
        while (place := route.next_for(state, carrier, reach)) is not None:
            _bring_up(play, place, carrier)


def pass_over(play: FeetPlay, runner: Runner) -> None:
    """One who is carried beyond an obstacle never meets it."""
    for owed in play.state.in_the_way_of(runner):
        if owed.place < play.state.positions[runner.id]:
            owing.cancel(play, runner, owed)


def carry_into(play: FeetPlay, carrier: Runner) -> None:
    """Passengers owe what is in the air once their carrier has brought them to it."""
    state = play.state
    for passenger in state.with_passengers([carrier])[1:]:
        for owed in in_the_way(state, passenger):
            if owed.place <= state.positions[carrier.id]:
                owing.cancel(play, passenger, owed)
                owing.owe(play, replace(owed, by=(passenger.id,), due="turn", faced=()))


def after_test(play: FeetPlay, runner: Runner, owed: OwedTest, *, passed: bool) -> None:
    clocks.tick_for_roll(play, runner, succeeded=passed)
    if owed.due == "place" and runner.held_by:
        _stop_at(play, runner, owed.place)


def _stop_at(play: FeetPlay, runner: Runner, place: int) -> None:
    """It has faced the obstacle before taking its turn, and so gets that far if a Dash would."""
    here = play.state.positions[runner.id]
    if here < place <= here + 2 * runner.stats.natural_speed and not runner.acted:
        play.do(Moved(runner.id, place))
