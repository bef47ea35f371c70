"""How far runners are from their opponents, whatever has become of either."""

from collections.abc import Mapping
from operator import itemgetter
from typing import NamedTuple

from hotfoot.chase.contract.referee import Referee
from hotfoot.chase.model.records import Status
from hotfoot.chase.model.runners import Runner
from hotfoot.chase.model.state import State


class Nearest(NamedTuple):
    feet: int | None = None
    runner: Runner | None = None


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
) -> Nearest:
    """Find the nearest opponent. One who has left the chase counts only if all of them have."""
    everyone = opponents(state, runner)
    still_here = [each for each in everyone if statuses[each.id] not in ("escaped", "out")]
    return nearest(referee, state, runner, still_here or everyone)


def nearest(referee: Referee, state: State, runner: Runner, others: list[Runner]) -> Nearest:
    """Find which of some others is nearest to a runner. Nobody is, if all are beyond any reach."""
    measured = (Nearest(referee.distance(state, runner, each), each) for each in others)
    in_reach = (each for each in measured if each.feet is not None)
    return min(in_reach, key=itemgetter(0), default=Nearest())
