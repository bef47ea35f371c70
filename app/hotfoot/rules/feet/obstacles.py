"""What gets in a runner's way: the scene's complications, and obstacles with a place."""

from collections.abc import Sequence
from operator import attrgetter
from typing import NamedTuple

from msgspec.structs import replace

from hotfoot.chase.contract import phrases
from hotfoot.chase.endings import clocks
from hotfoot.chase.events import OwedSet
from hotfoot.chase.model.records import OwedTest
from hotfoot.chase.model.runners import Runner
from hotfoot.chase.obstacles import complications, owing
from hotfoot.rules.feet import dashing, route
from hotfoot.rules.feet.state import FeetPlay, FeetState, Moved

OBSTACLE = "obstacle"
"""The purpose of their tests."""


class Halt(NamedTuple):
    place: int
    dashes: int
    """Those that it took to get there."""


def risk_complication(play: FeetPlay) -> None:
    """Roll for a complication for whoever moves next, unless it is going nowhere."""
    state, chance = play.state, play.state.settings.complications
    if not (state.scene and chance and (due := play.referee.next_in_order(state))):
        return
    if play.die(100, "complication") > chance or due[0].held_by:
        return
    runner, lineup = due[0], state.lineup
    flees, hunts = runner.id in lineup.behind, runner.id in lineup.ahead
    if not (table := state.scene.test_tables[flees, hunts, runner.stats.flies]).rows:
        return
    obstacle = play.draw(table, f"{runner.id} complication").obstacle
    if not owing.affects(obstacle, runner):
        return
    owing.owe(play, OwedTest(obstacle, (runner.id,), purpose=OBSTACLE, is_own_roll=True))
    if play.is_logging:
        complications.announce(play, runner, obstacle, phrases.terms(play.referee, obstacle))


def lay(play: FeetPlay, owed: OwedTest, beside: Runner | None) -> None:
    """Give an obstacle its place. What a move leaves is met by all who cross it from behind.

    Everyone moves at once in the story, so a hunter who is already past it meets it now.
    """
    state, owed = play.state, replace(owed, purpose=OBSTACLE)
    if not beside:
        owing.owe(play, owed)
        return
    place = state.positions[beside.id]
    behind = [key for key in owed.by if state.origins[key] <= place]
    there = [key for key in behind if state.positions[key] >= place]
    coming = [key for key in behind if key not in there]
    if owed.source:
        others = (each.id for each in state.running() if each.id not in owed.by + owed.faced)
        coming += [key for key in others if state.positions[key] < place]
    if owed.obstacle.tests:
        owing.owe(play, replace(owed, by=tuple(there)))
    else:
        for key in there:
            owing.take(play, state.runners[key], owed)
    owing.owe(play, replace(owed, by=tuple(coming), due="place", place=place))


def put_in_the_way_of(play: FeetPlay, arrivals: Sequence[Runner]) -> None:
    """Have late arrivals owe the tests of what moves have left ahead of them."""
    state = play.state

    def with_arrivals(owed: OwedTest) -> OwedTest:
        new = (each.id for each in arrivals if state.positions[each.id] < owed.place)
        return replace(owed, by=tuple(dict.fromkeys((*owed.by, *new))))

    owed = tuple(with_arrivals(each) if each.place and each.stays else each for each in state.owed)
    if owed != state.owed:
        play.do(OwedSet(owed))


def in_the_way(state: FeetState, runner: Runner) -> list[OwedTest]:
    """List what lies ahead, nearest first, but for what a hunter's side has cast on its quarry."""

    def is_on_quarry(owed: OwedTest) -> bool:
        caster = state.runners.get(owed.user or 0)
        places = (state.positions[each.id] for each in state.lineup.ahead.get(runner.id, ()))
        return bool(caster and caster.side == runner.side and owed.place in places)

    ahead = [each for each in state.in_the_way_of(runner) if not is_on_quarry(each)]
    return sorted(ahead, key=attrgetter("place"))


def meet(play: FeetPlay, runner: Runner, dashes: int, goal: int | None = None) -> Halt | None:
    """Test each obstacle that the move would reach. Returns where one holds it, if one does."""
    state = play.state
    while owed := _next_within_reach(play, runner, dashes, goal):
        here = state.positions[runner.id]
        owing.cancel(play, runner, owed)
        if owing.affects(owed.obstacle, runner):
            owing.take(play, runner, replace(owed, due="turn"))
        if runner.held_by:
            needed = sum(
                here + dashing.distance(runner, each) < owed.place for each in range(dashes)
            )
            return Halt(max(here, owed.place), needed)
        if (
            runner.spent.feet
            and play.state.positions[runner.id] + dashing.distance(runner, dashes) < owed.place
        ):
            return Halt(owed.place, dashes)  # It got that far before the ground took the rest.
    return None


def _next_within_reach(
    play: FeetPlay, runner: Runner, dashes: int, goal: int | None
) -> OwedTest | None:
    """Find the next obstacle within reach. Only then is the route's owed, as players see that."""
    state = play.state
    reach = state.positions[runner.id] + dashing.distance(runner, dashes)
    reach = reach if goal is None else min(reach, goal)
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
    """Bring up the route's obstacles for those aboard something that moves by itself."""
    state = play.state
    if state.route and state.passengers(carrier):
        reach = state.positions[carrier.id] + feet
        while (place := route.next_for(state, carrier, reach)) is not None:
            _bring_up(play, place, carrier)


def pass_over(play: FeetPlay, runner: Runner) -> None:
    """Let a runner off the obstacles that it has been carried beyond."""
    for owed in play.state.in_the_way_of(runner):
        if owed.place < play.state.positions[runner.id]:
            owing.cancel(play, runner, owed)


def carry_into(play: FeetPlay, carrier: Runner) -> None:
    """Have passengers owe what is in the air, once their carrier has brought them to it."""
    state = play.state
    for passenger in state.with_passengers([carrier])[1:]:
        for owed in in_the_way(state, passenger):
            if owed.place <= state.positions[carrier.id]:
                owing.cancel(play, passenger, owed)
                owing.owe(play, replace(owed, by=(passenger.id,), due="turn", faced=()))


def after_test(play: FeetPlay, runner: Runner, owed: OwedTest, *, passed: bool) -> None:
    if owed.obstacle.tests:
        clocks.tick_for_roll(play, runner, succeeded=passed)
    if owed.due == "place" and runner.held_by:
        _stop_at(play, runner, owed.place)


def _stop_at(play: FeetPlay, runner: Runner, place: int) -> None:
    """Move a runner up to an obstacle that held it before its turn, if a Dash would reach."""
    here = play.state.positions[runner.id]
    if here < place <= here + 2 * runner.stats.natural_speed and not runner.acted:
        play.do(Moved(runner.id, place))
