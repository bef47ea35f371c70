"""How far runners are from their opponents, whatever has become of either."""

from typing import NamedTuple

from hotfoot.chase.play import Referee
from hotfoot.chase.state import Runner, State


class Apart(NamedTuple):
    opponent: Runner
    feet: int


def opponents(state: State, runner: Runner) -> list[Runner]:
    sides = [each.quarry for each in state.pursuits if each.hunter == runner.side]
    sides += [each.hunter for each in state.pursuits if each.quarry == runner.side]
    return [opponent for side in sides for opponent in state.present(side)]


def nearest_opponent(referee: Referee, state: State, runner: Runner) -> Apart | None:
    """One who has escaped or dropped out counts only if there is nobody else."""
    everyone = opponents(state, runner)
    still_here = [each for each in everyone if state.status(each) not in ("escaped", "out")]
    return nearest(referee, state, runner, still_here or everyone)


def nearest(referee: Referee, state: State, runner: Runner, others: list[Runner]) -> Apart | None:
    measured = ((each, referee.distance(state, runner, each)) for each in others)
    in_reach = (Apart(each, feet) for each, feet in measured if feet is not None)
    return min(in_reach, key=lambda each: each.feet, default=None)
