"""Exact chances in Steps, from the same tests and table that resolve a turn."""

from collections import defaultdict
from collections.abc import Sequence
from functools import lru_cache
from math import prod

from hotfoot.dnd.dice import D20Test, chance
from hotfoot.dnd.form import Form
from hotfoot.rules.steps import strides


def step_chances(team: Sequence[D20Test], *, dashing: bool) -> dict[int, float]:
    """The chance of each result, best first, when the team's lowest total counts."""
    chances: defaultdict[int, float] = defaultdict(float)
    a_better_row = 0.0
    for row in strides.TABLE:
        this_row_or_better = prod(_chance_to_reach(test, row.least) for test in team)
        steps = strides.steps_for(row.least, dashing=dashing)
        chances[steps] += max(0.0, this_row_or_better - a_better_row)
        a_better_row = this_row_or_better
    return dict(chances)


def _chance_to_reach(test: D20Test, total: int) -> float:
    return chance(test, lambda roll: roll.total >= total)


@lru_cache(maxsize=4096)
def chance_to_tire(form: Form) -> float:
    return chance(strides.stamina_test(form), strides.tires)
