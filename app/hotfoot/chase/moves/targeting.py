"""Whom a move can affect, whatever the distance."""

from functools import lru_cache

from hotfoot.chase.cast import senses
from hotfoot.chase.contract.referee import Referee
from hotfoot.chase.model.runners import Runner
from hotfoot.chase.model.state import State
from hotfoot.dnd.abilities import SIZES
from hotfoot.dnd.current_stats import CurrentStats
from hotfoot.dnd.moves import RELATIVE_SIZES, Move
from hotfoot.text.wording import listed

_REACHES_A_FLYER = 15


def why_unaffected(
    referee: Referee, state: State, user: Runner, move: Move, other: Runner
) -> str | None:
    """Why a move can't be aimed at a runner or a mount, in words that follow its name."""
    rule, rider = move.targeting, state.runners[abs(other.id)]
    if not rule.damages_anyone and (reason := why_unsuited(user.stats, move, other.stats)):
        return reason
    if move.aim == "opponent" and other is user:
        return f"can't be the target of their own {move.name}"
    if rule.once and move.name in other.tried_on:
        return f"has had the one try at {move.name} that a chase allows"
    if rule.sight and not senses.sees(referee, state, user, rider):
        return f"can't be seen, and {move.name} needs sight"
    is_short = move.reach is not None and move.reach < _REACHES_A_FLYER and not move.obstacle
    if (rule.on_ground and rider.stats.flies) or (is_short and state.is_above(rider, user)):
        return f"is flying, out of the reach of {move.name}"
    return None


@lru_cache(maxsize=1024)
def why_unsuited(user: CurrentStats, move: Move, other: CurrentStats) -> str | None:
    """Why a move can't affect that kind of creature, in words that follow its name."""
    rule, sheet = move.targeting, other.own.sheet
    kind = "object" if sheet.vehicle else sheet.type
    if (rule.types and kind not in rule.types) or kind in rule.not_types:
        needed = f"needs {listed(rule.types, 'or')}" if rule.types else "doesn't affect that"
        return f"is of the type {kind}, and {move.name} {needed}"
    if rule.largest and SIZES.index(sheet.size) > _largest(user, rule.largest):
        return f"is {sheet.size}, which is too big for {move.name}"
    if rule.least_int and sheet.score("int") < rule.least_int:
        return f"has Intelligence {sheet.score('int')}, and {move.name} needs {rule.least_int}"
    for trait in rule.not_traits:
        if trait in sheet.traits:
            return f"has the trait {trait}, and so is immune"
    is_hostile, has_a_roll = move.aim in ("opponent", "anyone"), move.has_dc or move.attack
    if is_hostile and other.ignores_spell(move.level, has_a_roll=has_a_roll):
        return f"is immune to magic such as {move.name}"
    is_eyeless = sheet.blindsight and "blinded" in sheet.immune
    if rule.needs_eyes and (is_eyeless or other.is_blind):
        return f"can't see {move.name}"
    if rule.not_immune in sheet.immune:
        return f"can't be {rule.not_immune.replace('exhaustion', 'exhausted')}, and so is immune"
    return None


def _largest(user: CurrentStats, size: str) -> int:
    if size in RELATIVE_SIZES:
        return SIZES.index(user.own.sheet.size) + RELATIVE_SIZES[size]
    return SIZES.index(size)
