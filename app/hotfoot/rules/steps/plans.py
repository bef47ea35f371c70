"""How the app chooses between Run and Dash.

The plan `best` is a few thresholds. They were chosen by playing the real rules, and
`python -m tests.benchmarks.plans` compares them with always running and always dashing.
"""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from hotfoot.chase import clocks
from hotfoot.chase.runners import Runner
from hotfoot.dnd.chances import chance_to_meet
from hotfoot.dnd.form import Form
from hotfoot.rules.steps import strides, track
from hotfoot.rules.steps.state import StepsSettings, StepsState

_MOST_CLOSED_IN_A_ROUND = 3
"""A hunter's best Dash, and the quarry's slip."""


class Thresholds(NamedTuple):
    rounds_left: int = 2
    """With so few rounds left, exhaustion hardly matters."""
    time_to_spare: int = 2
    """A hunter hurries when the rounds left are no more than this beyond the steps to make up."""
    low_risk: float = 0.36
    """With no more than this chance to tire, a Dash is always worth it."""
    high_risk: float = 0.7
    """From this chance, it is worth it only as time runs out."""
    from_losing: int = 1
    """This few steps from losing, it is no use saving breath."""
    from_escaping: int = 2
    faster_by: int = 4
    """A quarry this few steps from escaping, with this much the better bonus, makes a break."""
    slower_by: int = 2
    """Against a rival whose bonus is this much better, a long race is lost anyway."""


BEST = Thresholds()


def dashes(state: StepsState, who: Sequence[Runner]) -> list[bool]:
    """The choice of each of some runners of one side. In a chain, getting away comes first."""
    positions, settings, lineup = state.positions, state.settings, state.lineup
    left = clocks.rounds_left(state) if settings.rounds else None
    choices, rivals, rival = [], None, who[0]
    for runner in who:
        hunters = lineup.behind.get(runner.id)
        # Unless they have split up, they all have the same opponents, and so the same rival.
        if (opponents := hunters or lineup.ahead.get(runner.id)) and opponents is not rivals:
            rivals = opponents
            rival = track.first_of(state, rivals) if hunters else track.last_of(state, rivals)
        ahead_by = positions[runner.id] - positions[rival.id]
        own, theirs = (runner.form, runner.is_played), (rival.form, rival.is_played)
        choices.append(
            bool(opponents) and _is_worth_it(settings, own, theirs, ahead_by, left, bool(hunters))
        )
    return choices


@lru_cache(maxsize=16384)
def _is_worth_it(
    settings: StepsSettings,
    own: tuple[Form, bool],
    theirs: tuple[Form, bool],
    ahead_by: int,
    left: int | None,
    flees: bool,
) -> bool:
    lead = ahead_by if flees else -ahead_by
    if left is not None and left <= BEST.rounds_left:
        return lead <= _MOST_CLOSED_IN_A_ROUND * left  # Beyond that, it is settled either way.
    bonus, risk = _bonus_and_risk(settings, *own)
    if not BEST.low_risk < risk < BEST.high_risk:
        return risk <= BEST.low_risk
    to_lose = lead if flees else settings.escape - lead
    is_late = not flees and left is not None and left - lead <= BEST.time_to_spare
    if is_late or to_lose <= BEST.from_losing:
        return True
    their_bonus, _ = _bonus_and_risk(settings, *theirs)
    if (
        flees
        and bonus - their_bonus >= BEST.faster_by
        and settings.escape - lead <= BEST.from_escaping
    ):
        return True
    return their_bonus - bonus >= BEST.slower_by


def _bonus_and_risk(settings: StepsSettings, form: Form, is_player: bool) -> tuple[int, float]:
    """The chase modifier, and the chance that a Dash tires."""
    bonus = strides.chase_test(settings, form, is_player, False).bonus
    if "exhaustion" in form.mover.sheet.immune:
        return bonus, 0.0
    return bonus, 1 - chance_to_meet(form.stamina("con_save"), settings.save_dc)
