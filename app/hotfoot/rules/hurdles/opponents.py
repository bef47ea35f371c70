"""The party's opponents, who make no checks: each turn takes them one obstacle on."""

from collections.abc import Sequence

from msgspec.structs import replace

from hotfoot.chase.flow import turns
from hotfoot.chase.flow.turns import Needs
from hotfoot.chase.model.records import OwedTest
from hotfoot.chase.model.runners import Runner
from hotfoot.chase.obstacles import owing, routes
from hotfoot.refusal import Refusal
from hotfoot.rules.hurdles.state import HurdlesPlay
from hotfoot.rules.positions import Moved


def run(play: HurdlesPlay, who: Sequence[Runner]) -> None:
    for runner in who:
        if play.state.in_party(runner):
            raise Refusal(f"The party moves on by points. {runner.name} can check, or act.")
    for team in turns.begin_teams(play, who, Needs.MOVEMENT):
        go_on(play, team)


def go_on(play: HurdlesPlay, who: Sequence[Runner]) -> None:
    """Take opponents an obstacle on. All move first, so that those who arrive together catch."""
    state = play.state
    by_position: dict[int, list[Runner]] = {}
    for runner in who:
        if runner.stats.is_cowed:
            play.log("{who} dares come no closer.", [runner], detail="frightened", routine=True)
            continue
        _meet_obstacle(play, runner)
        if state.lineup.runs(runner) and not runner.held_by:  # A test may have stopped it.
            by_position.setdefault(step(play, runner), []).append(runner)
    for position, group in by_position.items() if play.is_logging else ():
        play.log(f"{{who}} {{clears|clear}} obstacle {position}.", group, routine=True)
    for runner in who:
        turns.end(play, runner)


def _meet_obstacle(play: HurdlesPlay, runner: Runner) -> None:
    """Test an opponent whom its obstacle singles out. The log gives only that obstacle's number."""
    state, position = play.state, play.state.positions[runner.id]
    stop = state.stop_at(position)
    obstacle, singles_out = stop.obstacle, stop.only or stop.hits in ("quarry", "hunters")
    if singles_out and obstacle.tests and runner in routes.open_to(state, stop):
        text = f"obstacle {position + 1}"
        ways = tuple([replace(way, text=text) for way in obstacle.ways if way.tests])
        unseen = replace(obstacle, text=text, ways=ways)
        if owing.affects(obstacle, runner):
            owing.take(play, runner, OwedTest(unseen, (runner.id,)), option="")


def step(play: HurdlesPlay, runner: Runner) -> int:
    """Move an opponent one obstacle on, and return where it then is."""
    position = min(play.state.positions[runner.id] + 1, len(play.state.track))
    play.do(Moved(runner.id, position))
    return position
