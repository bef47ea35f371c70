"""What is rolled in Bands, and the Chase DC that it must meet."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from hotfoot.chase.state import Runner
from hotfoot.chase.verbs import Contest
from hotfoot.dnd.abilities import SKILLS, title_of
from hotfoot.dnd.dice import D20Test, Roll
from hotfoot.dnd.form import Form

FAST, FAST_BONUS = 40, 4
CLEAN_TOTAL = 10
RUNNING_SKILLS = ("athletics", "acrobatics")


class ChaseDC(NamedTuple):
    value: int
    source: str


def _with_speed(form: Form, skill: str) -> D20Test:
    return form.test(skill).plus("speed", FAST_BONUS if form.speed >= FAST else 0)


@lru_cache(maxsize=4096)
def check_test(form: Form, skill: str) -> D20Test:
    test = _with_speed(form, skill)
    return test.helped("bonus Dash") if form.sheet.bonus_dash else test


@lru_cache(maxsize=4096)
def chase_dc(form: Form, skill: str | None = None) -> ChaseDC:
    """A passive score: by default, the better of Athletics and Acrobatics."""
    if skill is None:
        return max((chase_dc(form, each) for each in RUNNING_SKILLS), key=lambda dc: dc.value)
    test = _with_speed(form, skill)
    if form.sheet.bonus_dash:
        source = form.source_of(skill)
        expertise = source.modifier(SKILLS[skill]) + 2 * source.prof
        test = test.plus("bonus Dash", max(0, expertise - source.skill(skill)))
    _skill, *other_modifiers = test.modifiers
    reasons = [reason for reason, _ in other_modifiers] + list(test.disadvantages)
    return ChaseDC(test.passive, ", ".join([f"passive {title_of(skill)}", *reasons]))


def dc_of(opponent: Runner, terms: Contest) -> ChaseDC:
    if terms.dc is not None:
        return ChaseDC(terms.dc, "set by you")
    return chase_dc(opponent.form, terms.against)


def dcs_of(opponents: Sequence[Runner], terms: Contest) -> dict[int, int]:
    """By each opponent's id."""
    return {opponent.id: dc_of(opponent, terms).value for opponent in opponents}


@lru_cache(maxsize=4096)
def best_running_skill(form: Form) -> str:
    return max(RUNNING_SKILLS, key=lambda skill: check_test(form, skill).bonus)


def meets(roll: Roll, dc: int) -> bool:
    return roll.total >= dc or roll.natural == 20


def goes_wrong(roll: Roll) -> bool:
    """Whether a party member's own roll draws a complication."""
    return roll.natural == 1 or (roll.total < CLEAN_TOTAL and roll.natural != 20)
