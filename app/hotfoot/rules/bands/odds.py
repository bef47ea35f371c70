"""Exact chances in Bands, from the same tests and DCs that resolve a turn."""

from collections.abc import Sequence
from math import prod

from hotfoot.chase.state import Runner, State
from hotfoot.dnd.dice import chance, group_chance
from hotfoot.rules.bands import checks, presses, scores


def chance_to_gain(who: Sequence[Runner], skill: str, dc: int) -> float:
    """The chance that a Check, alone or as a group, moves a gap with this DC."""

    def own(runner: Runner) -> float:
        return chance(checks.own_test(runner, skill), lambda roll: checks.meets(runner, roll, dc))

    return group_chance(map(own, who))


def chance_of_complication(who: Sequence[Runner], skill: str) -> float:
    """The chance that at least one of them draws one."""
    risks = (chance(checks.own_test(runner, skill), scores.goes_wrong) for runner in who)
    return 1 - prod(1 - risk for risk in risks)


def chance_to_hold(state: State, skill: str, dc: int) -> float:
    """The chance that the party holds off a Press."""
    tests = presses.tests(state, skill)
    rolling = [chance(test, lambda roll: scores.meets(roll, dc)) for test in tests]
    held = [0.0 for member in presses.party_of(state) if member.held_by]
    return group_chance(rolling + held)
