"""How far runners are from their opponents, whatever has become of either."""

from collections.abc import Mapping

from hotfoot.chase.contract.referee import Referee
from hotfoot.chase.model.records import Status
from hotfoot.chase.model.runners import Runner
from hotfoot.chase.model.state import State


def opponents(state: State, runner: Runner) -> list[Runner]:
    """List a runner's opponents. Any who have split off count only if there is nobody else."""
    ahead: list[Runner] = []
    behind: list[Runner] = []
    for pursuit in state.pursuits:
        if pursuit.hunter == runner.side:
            ahead += state.present(pursuit.quarry)
        elif pursuit.quarry == runner.side:
            behind += state.present(pursuit.hunter)
    if not state.follows:
        return ahead + behind
    own = [each for each in ahead if state.would_follow(runner, each)]
    own += [each for each in behind if state.would_follow(each, runner)]
    return own or ahead + behind


def nearest_opponent(
    referee: Referee, state: State, runner: Runner, statuses: Mapping[int, Status]
) -> int | None:
    """The feet to the nearest opponent. One who has left counts only if there is nobody else."""
    everyone = opponents(state, runner)
    still_here = [each for each in everyone if statuses[each.id] not in ("escaped", "out")]
    return nearest(referee, state, runner, still_here or everyone)


def nearest(referee: Referee, state: State, runner: Runner, others: list[Runner]) -> int | None:
    """The feet to the nearest of some runners, unless all are beyond any reach."""
    measured = [referee.distance(state, runner, each) for each in others]
    return min([feet for feet in measured if feet is not None], default=None)
