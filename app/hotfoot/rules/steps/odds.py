"""Exact chances in Steps, from the same tests and table that resolve a turn."""

from collections import defaultdict
from collections.abc import Sequence
from functools import lru_cache

from hotfoot.dnd.dice import D20Test, chance, outcomes
from hotfoot.dnd.form import Form
from hotfoot.rules.steps import strides


def step_chances(team: Sequence[D20Test], dashing: bool) -> dict[int, float]:
    """The chance of each result, best first, when the team's lowest total counts."""
    chances: defaultdict[int, float] = defaultdict(float)
    better = 0.0
    for row in strides.TABLE:
        at_least = 1.0
        for test in team:
            at_least *= sum(odds for roll, odds in outcomes(test) if roll.total >= row.least)
        chances[strides.steps_for(row.least, dashing)] += max(0.0, at_least - better)
        better = at_least
    return dict(chances)


@lru_cache(maxsize=4096)
def chance_to_tire(form: Form) -> float:
    return chance(strides.stamina_test(form), strides.tires)
