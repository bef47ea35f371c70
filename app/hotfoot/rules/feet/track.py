"""The track: leads, where runners are put, and the finish."""

from collections.abc import Sequence

from hotfoot.chase import fates, sides
from hotfoot.chase.lineup import OpenPursuit
from hotfoot.chase.state import Runner
from hotfoot.rules.feet.state import FeetPlay, FeetState, Placed
from hotfoot.text.units import feet

GROUND = 10
"""The feet in one unit of ground."""


def foremost(state: FeetState, runners: Sequence[Runner]) -> int:
    positions = state.positions
    return max([positions[runner.id] for runner in runners])


def rearmost(state: FeetState, runners: Sequence[Runner]) -> int:
    positions = state.positions
    return min([positions[runner.id] for runner in runners])


def lead_over(state: FeetState, hunters: Sequence[Runner], quarry: Runner) -> int:
    return state.positions[quarry.id] - foremost(state, hunters)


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
        fates.escape(play, [runner], f"safety at {feet(finish)}")


def put(play: FeetPlay, runner: Runner, place: int) -> None:
    if (place, place) != (play.state.positions[runner.id], play.state.origins[runner.id]):
        play.do(Placed(runner.id, place, place))


def starting_marks(state: FeetState) -> dict[str, int]:
    chain = state.chain or [side.name for side in sides.front_to_back(state)]
    return {side: rank * state.settings.lead for rank, side in enumerate(reversed(chain))}


def place_of_arrival(state: FeetState, runner: Runner, arrivals: Sequence[Runner]) -> int:
    """Beside its side's rearmost runner, or else at the usual lead from its opponents.

    It has this round's turn still to take, so all are measured as the round began.
    """
    new, lineup = {each.id for each in arrivals}, state.lineup

    def origins(runners: Sequence[Runner]) -> list[int]:
        return [state.origins[each.id] for each in runners if each.id not in new]

    if allies := origins(lineup.running.get(runner.side, ())):
        return min(allies)
    if quarry := origins(lineup.ahead.get(runner.id, ())):
        return min(quarry) - state.settings.lead
    if hunters := origins(lineup.behind.get(runner.id, ())):
        return max(hunters) + state.settings.lead
    return state.positions[runner.id]


def place_of_return(state: FeetState, pursuit: OpenPursuit, runner: Runner) -> int:
    """Where it was, but neither level with an opponent nor out of sight."""
    longest_lead = max(GROUND, state.settings.sight)
    if runner.side == pursuit.pursuit.quarry:
        front = foremost(state, state.lineup.behind.get(runner.id) or pursuit.hunters)
        low, high = front + GROUND, front + longest_lead
    else:
        back = rearmost(state, state.lineup.ahead.get(runner.id) or pursuit.quarry)
        low, high = back - longest_lead, back - GROUND
    return max(low, min(high, state.positions[runner.id]))
