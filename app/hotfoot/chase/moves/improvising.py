"""The GM's own tests and obstacles."""

from collections.abc import Sequence

from hotfoot.chase.contract import phrases
from hotfoot.chase.endings import fates
from hotfoot.chase.engine.play import Play, ids_of
from hotfoot.chase.events import Improvised
from hotfoot.chase.model.records import OwedTest
from hotfoot.chase.model.route import Stop
from hotfoot.chase.model.runners import Runner
from hotfoot.chase.moves import using
from hotfoot.chase.obstacles import owing, routes
from hotfoot.dnd.effects import Effect, Effects
from hotfoot.dnd.obstacles import Obstacle, Way
from hotfoot.refusal import Refusal

USUAL = Obstacle("", ("athletics", "acrobatics"), 10, fail=(Effect("ground", -1, "ground"),))
"""Whatever the GM leaves unsaid of an obstacle."""


def test(
    play: Play,
    who: Sequence[Runner],
    tests: tuple[str, ...],
    dc: int,
    fail: Effects = (),
    success: Effects = (),
    turns: int | None = None,
) -> None:
    """Call for any check or save at once, at no cost of a turn. From a cue, players owe it."""
    obstacle = Obstacle(phrases.tests(tests), tests, dc, fail, success, turns)
    running = play.state.running() if play.is_unprompted else ()
    players = [each for each in who if each.is_player_controlled and each in running]
    for runner in who:
        if runner not in players:
            owing.take(play, runner, OwedTest(obstacle, (runner.id,)))
    if players:
        owing.owe(play, OwedTest(obstacle, ids_of(players)))
        terms = phrases.terms(play.referee, obstacle)
        words = "{who} {owes|owe} a test: {quote}."
        play.log(words, players, quote=obstacle.text, terms=terms, kind="trouble")


def obstacle(
    play: Play,
    text: str,
    test: tuple[str, ...] = USUAL.tests,
    dc: int = USUAL.dc,
    fail: Effects = (),
    success: Effects = (),
    turns: int | None = None,
    air: bool = False,
    by: Runner | None = None,
    hits: routes.Targets = (),
    anyway: bool = False,
    round: int = 0,
    at: int | None = None,
    points: int | None = None,
) -> None:
    """Make an obstacle: as a runner's Act, as an entry on the route, or else here and now."""
    fail = fail or (USUAL.fail if test and not success else ())
    made = Obstacle(text, test, dc, fail, success, turns, air)
    is_routed = round or at is not None
    if by and is_routed:
        raise Refusal("An obstacle is a runner's Act or a part of the route, not both.")
    if points and not is_routed:
        raise Refusal("points= is for an obstacle on the route. Add round=.")
    if by:
        if hits == routes.ONE:
            raise Refusal(f"Name the one whom {by.name}'s obstacle hits.")
        using.require_usable(play, by, move := using.improvised(made), anyway=anyway)
        play.do(Improvised(by.id, made))
        using.make(play, by, move, using.Wishes(hits, anyway=anyway))
    elif play.state.over:
        raise Refusal(fates.OVER)
    elif is_routed:
        routes.put_on(play, Stop(round, made, at=at, points=points), hits)
    else:
        owing.put_in_the_way(play, OwedTest(made, ()), _running(play, hits), by=None)


def way(
    play: Play,
    text: str,
    round: int,
    test: tuple[str, ...] | None = None,
    dc: int | None = None,
    fail: Effects = (),
    success: Effects = (),
    effect: Effects = (),
    turns: int | None = None,
) -> None:
    """Add a way past one of the route's obstacles. What is unsaid is as for an obstacle."""
    if play.state.over:
        raise Refusal(fates.OVER)
    if test is None:
        test = () if effect else USUAL.tests
    if effect if test else (fail or success or dc is not None):
        raise Refusal("A way has a test with its dc=, fail= and success=, or else an effect=.")
    fail = effect or fail or (USUAL.fail if test and not success else ())
    routes.add_way(
        play, round, Way(text, test, USUAL.dc if dc is None else dc, fail, success, turns)
    )


def _running(play: Play, hits: routes.Targets) -> list[Runner]:
    named = hits if hits and hits != routes.ONE else play.state.running()
    if not (running := [each for each in named if play.state.lineup.runs(each)]):
        raise Refusal("Nobody whom it would hit is running.")
    return [routes.pick_one(play, running)] if hits == routes.ONE else running
