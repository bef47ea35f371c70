"""The track: leads, and moving along it."""

from hotfoot.chase.events import Moved
from hotfoot.chase.play import Play
from hotfoot.chase.state import Runner, State


def step_of(runner: Runner) -> int:
    return runner.position or 0


def foremost(runners: list[Runner]) -> int:
    return max([runner.position or 0 for runner in runners])


def rearmost(runners: list[Runner]) -> int:
    return min([runner.position or 0 for runner in runners])


def lead_of(state: State, quarry: Runner) -> int | None:
    hunters = state.field.behind.get(quarry.id)
    return step_of(quarry) - foremost(hunters) if hunters else None


def reach(state: State, runner: Runner, steps: int) -> int:
    """How far a roll carries a runner: a hunter stops at the first quarry that it comes to."""
    here = runner.position or 0
    if steps > 0:
        for quarry in state.field.ahead.get(runner.id, ()):
            if 0 <= (distance := (quarry.position or 0) - here) < steps:
                steps = distance
    return steps


def move(play: Play, runner: Runner, steps: int) -> None:
    if steps:
        play.do(Moved(runner.id, (runner.position or 0) + steps))


def progress(steps: int) -> str:
    """A change of position in words, with {one|many} for the verb."""
    if not steps:
        return "{holds|hold} the pace"
    verb = "{gains|gain}" if steps > 0 else "{loses|lose}"
    return f"{verb} a step" if abs(steps) == 1 else f"{verb} {abs(steps)} steps"
