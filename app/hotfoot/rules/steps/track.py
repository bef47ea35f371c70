"""The track: who is first and last on it, and moving along it."""

from hotfoot.chase.model.runners import Runner
from hotfoot.rules.positions import Moved
from hotfoot.rules.steps.state import StepsPlay, StepsState

FEET_A_STEP = 30


def first_of(state: StepsState, runners: list[Runner]) -> Runner:
    positions, first = state.positions, runners[0]
    for runner in runners:  # Quicker than `max` with a key, and asked at every turn.
        if positions[runner.id] > positions[first.id]:
            first = runner
    return first


def last_of(state: StepsState, runners: list[Runner]) -> Runner:
    positions, last = state.positions, runners[0]
    for runner in runners:
        if positions[runner.id] < positions[last.id]:
            last = runner
    return last


def steps_taken(state: StepsState, runner: Runner, steps: int) -> int:
    """How far some steps carry a runner: a hunter stops at the first quarry that it comes to."""
    if steps > 0 and runner.stats.is_cowed:
        return 0
    if steps > 0:
        positions = state.positions
        here = positions[runner.id]
        for quarry in state.lineup.ahead.get(runner.id, ()):
            distance = positions[quarry.id] - here
            if 0 <= distance < steps and quarry.id not in state.hiding:
                steps = distance
    return steps


def move(play: StepsPlay, runner: Runner, steps: int) -> None:
    if steps:
        play.do(Moved(runner.id, play.state.positions[runner.id] + steps))
