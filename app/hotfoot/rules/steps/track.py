"""The track: leads, and moving along it."""

from hotfoot.chase.events import Moved
from hotfoot.chase.play import Play
from hotfoot.chase.state import Runner, State


def step_of(runner: Runner) -> int:
    return runner.position or 0


# The forecast calls these most of all, so they spare it a call of `step_of` for each runner.


def foremost(runners: list[Runner]) -> int:
    return max([runner.position or 0 for runner in runners])


def rearmost(runners: list[Runner]) -> int:
    return min([runner.position or 0 for runner in runners])


def lead_over(hunters: list[Runner], quarry: Runner) -> int:
    return step_of(quarry) - foremost(hunters)


def reach(state: State, runner: Runner, steps: int) -> int:
    """How far a roll carries a runner: a hunter stops at the first quarry that it comes to."""
    if steps > 0:
        here = step_of(runner)
        for quarry in state.field.ahead.get(runner.id, ()):
            distance = step_of(quarry) - here
            if 0 <= distance < steps:
                steps = distance
    return steps


def move(play: Play, runner: Runner, steps: int) -> None:
    if steps:
        play.do(Moved(runner.id, step_of(runner) + steps))


def progress(steps: int) -> str:
    """A change of position in words, with {one|many} for the verb."""
    if not steps:
        return "{holds|hold} the pace"
    verb = "{gains|gain}" if steps > 0 else "{loses|lose}"
    return f"{verb} a step" if abs(steps) == 1 else f"{verb} {abs(steps)} steps"
