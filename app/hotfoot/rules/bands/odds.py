"""Exact chances in Bands, from the same tests and DCs that resolve a turn."""

from collections.abc import Sequence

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
    clean = 1.0
    for runner in who:
        clean *= 1 - chance(checks.own_test(runner, skill), scores.goes_wrong)
    return 1 - clean


def chance_to_hold(state: State, skill: str, dc: int) -> float:
    """The chance that the party holds off a Press."""
    tests = presses.tests(state, skill)
    held = [0.0] * (len(presses.party_of(state)) - len(tests))
    return group_chance(
        [chance(test, lambda roll: scores.meets(roll, dc)) for test in tests] + held
    )
