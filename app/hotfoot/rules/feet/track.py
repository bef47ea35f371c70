"""The track: its unit of ground, putting runners on it, and the finish."""

from hotfoot.chase.endings import fates
from hotfoot.chase.model.runners import Runner
from hotfoot.rules.feet.state import FeetPlay, Placed
from hotfoot.text.units import feet

GROUND = 10
"""The feet in one unit of ground."""


def check_finish(play: FeetPlay, runner: Runner) -> None:
    state = play.state
    finish = state.settings.finish
    has_reached = finish and state.round and state.positions[runner.id] >= finish
    if (
        has_reached
        and runner.id in state.lineup.behind
        and runner.id not in state.aboard
        and fates.can_slip_away(runner)
    ):
        fates.escape(play, [runner], terms=f"safety at {feet(finish)}")


def put(play: FeetPlay, runner: Runner, place: int) -> None:
    if (place, place) != (play.state.positions[runner.id], play.state.origins[runner.id]):
        play.do(Placed(runner.id, place, place))
