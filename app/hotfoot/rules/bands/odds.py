"""Exact chances in Bands, from the same tests and DCs that resolve a turn."""

from collections.abc import Sequence
from functools import partial
from math import prod

from hotfoot.chase.model.runners import Runner
from hotfoot.dnd.chances import chance, group_chance
from hotfoot.dnd.dice import D20Test, Roll
from hotfoot.rules.bands import scores
from hotfoot.rules.bands.state import BandsState


def chance_to_gain(state: BandsState, who: Sequence[Runner], skill: str, dc: int) -> float:
    """The chance that a Check, alone or as a group, moves a gap with this DC."""
    return group_chance(_to_meet(scores.terrain_test(state, each, skill), dc) for each in who)


def chance_of_complication(state: BandsState, who: Sequence[Runner], skill: str) -> float:
    """The chance that at least one of some runners draws a complication."""
    goes_wrong = partial(scores.goes_wrong, state)
    return 1 - prod(1 - chance(scores.check_test(state, each, skill), goes_wrong) for each in who)


def chance_of_trouble(state: BandsState, who: Sequence[Runner], skill: str, dc: int) -> float:
    """The chance of a complication or a miss, on a terrain that punishes a miss."""

    def goes_well(roll: Roll) -> bool:
        return scores.meets(roll, dc) and not scores.goes_wrong(state, roll)

    return 1 - prod(chance(scores.terrain_test(state, each, skill), goes_well) for each in who)


def chance_to_hold(state: BandsState, party: Sequence[Runner], skill: str, dc: int) -> float:
    """The chance that the party holds off a Press."""
    return group_chance(
        0.0 if member.held_by else _to_meet(scores.check_test(state, member, skill, own=False), dc)
        for member in party
    )


def _to_meet(test: D20Test, dc: int) -> float:
    return chance(test, lambda roll: scores.meets(roll, dc))
