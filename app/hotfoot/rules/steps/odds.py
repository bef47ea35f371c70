"""Exact chances in Steps, from the same tests and table that resolve a turn."""

from collections import defaultdict
from collections.abc import Sequence
from math import prod

from hotfoot.chase.effects import exhaustion
from hotfoot.chase.model.runners import Runner
from hotfoot.dnd.chances import chance_to_meet
from hotfoot.rules.steps import strides
from hotfoot.rules.steps.state import StepsState


def step_chances(state: StepsState, team: Sequence[Runner], *, dashing: bool) -> dict[int, float]:
    """The chance of each number of steps, best first, when the team's lowest total counts."""
    teamwork = len(team) > 1
    tests = [strides.runners_test(state, each, dashing=dashing, teamwork=teamwork) for each in team]
    chances: defaultdict[int, float] = defaultdict(float)
    a_better_one = 0.0
    for bracket in strides.table(state.settings):
        this_or_better = prod(chance_to_meet(test, bracket.least) for test in tests)
        chances[bracket.dash if dashing else bracket.run] += max(0.0, this_or_better - a_better_one)
        a_better_one = this_or_better
    return dict(chances)


def chance_to_tire(state: StepsState, runner: Runner) -> float:
    if exhaustion.is_tireless(runner):
        return 0.0
    return 1 - chance_to_meet(exhaustion.stamina_test(runner), state.settings.save_dc)
