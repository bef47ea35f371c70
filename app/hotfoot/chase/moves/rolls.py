"""What is rolled for a move, and the exact chance that it lands."""

from functools import lru_cache, partial
from math import inf

from hotfoot.chase.cast import senses
from hotfoot.chase.contract.referee import Referee
from hotfoot.chase.effects import uses
from hotfoot.chase.model.runners import Runner
from hotfoot.chase.model.state import State
from hotfoot.chase.obstacles import owing
from hotfoot.dnd.abilities import ABILITIES, SKILLS
from hotfoot.dnd.chances import chance, chance_to_meet, outcomes
from hotfoot.dnd.conditions import HELPLESS, HINDERING
from hotfoot.dnd.creature import BASE_DC, Creature
from hotfoot.dnd.current_stats import CurrentStats
from hotfoot.dnd.dice import D20Test, Roll
from hotfoot.dnd.moves import ARMS_LENGTH, SPELL, Move
from hotfoot.dnd.obstacles import Obstacle

_EASY_TO_HIT = HELPLESS | {"restrained"}
_AIM_SPOILERS = HINDERING | {"restrained"}


def dc_of(sheet: Creature, move: Move) -> int | None:
    """A move's DC for a user with that stat block. None if it is yet to be given, or is rolled."""
    if isinstance(move.dc, int):
        return move.dc
    if move.check:
        return None
    if move.dc in ABILITIES:
        return BASE_DC + sheet.prof + sheet.modifier(move.dc)
    return sheet.spell_dc if move.dc == SPELL else None


def contest(user: Runner, move: Move) -> D20Test | None:
    """The user's own check, if that is what sets the DC."""
    return user.stats.test(str(move.dc), in_person=True) if move.dc in SKILLS else None


def check(user: Runner, move: Move, dc: int) -> tuple[str, D20Test]:
    """The best of the skills that a move's user may roll."""
    return owing.best_test(user, Obstacle("", move.check, dc), in_person=True, own=True)


def save(other: Runner, move: Move, dc: int) -> tuple[str, D20Test]:
    """The best of the tests that a move's target may resist it with."""
    tests = move.obstacle.tests if move.obstacle else move.save
    name, test = owing.best_test(other, Obstacle("", tests, dc), in_person=not move.obstacle)
    return name, other.stats.against_magic(test) if move.is_spell else test


def attack(referee: Referee, state: State, user: Runner, move: Move, other: Runner) -> D20Test:
    own, its, rider = user.stats.own, other.stats.own, state.runners[abs(other.id)]
    is_beside = referee.distance(state, user, rider) in (0, ARMS_LENGTH)
    is_melee = is_beside or (move.reach or inf) <= 2 * ARMS_LENGTH
    helps = [each for each in its.conditions if each in _EASY_TO_HIT]
    hindrances = [each for each in own.conditions if each in _AIM_SPOILERS]
    if "prone" in its.conditions:
        (helps if is_melee else hindrances).append("prone target")
    helps += ["outlined"] * its.has("outlined")
    helps += ["unseen"] * (not senses.sees(referee, state, rider, user))
    hindrances += ["dodging"] * (its.has("dodging") and not other.held_by)
    hindrances += ["unseen target"] * (not senses.sees(referee, state, user, rider))
    if move.long_range and (referee.reach(state, user, [rider])[0] or 0) > (move.reach or 0):
        hindrances.append("long range")
    return _attack(user.stats, attack_bonus(user, move), tuple(helps), tuple(hindrances))


@lru_cache(maxsize=1024)
def _attack(
    stats: CurrentStats, to_hit: int, helps: tuple[str, ...], hindrances: tuple[str, ...]
) -> D20Test:
    own = stats.own
    test = D20Test((("to hit", to_hit),), helps, hindrances, own.bonus_dice("attack_bonus"))
    return stats.tired(own.modified(test, "attacks"), own)


def attack_bonus(user: Runner, move: Move) -> int:
    """A spell attack follows from a spell DC. Any other uses Strength or Dexterity."""
    sheet = user.sheet
    if move.to_hit is not None:
        return move.to_hit
    if move.dc == SPELL:
        return sheet.prof + sheet.spellcasting_modifier
    return sheet.prof + max(map(sheet.modifier, ("str", "dex")))


def hits(armour_class: int, roll: Roll) -> bool:
    return roll.natural == 20 or (roll.natural != 1 and roll.meets(armour_class))


@lru_cache(maxsize=1024)
def _chance_to_hit(test: D20Test, armour_class: int) -> float:
    return chance(test, partial(hits, armour_class))


def chance_to_land(
    referee: Referee, state: State, user: Runner, move: Move, other: Runner, dc: int | None
) -> float | None:
    """The chance that a move lands on a runner. None while the DC isn't known, and for a pool."""
    if (harm := move.harm) and all(map(other.stats.own.is_immune, harm)):
        return 0.0
    if move.obstacle and not owing.affects(move.obstacle, other):
        return 0.0
    to_hit = 1.0
    if move.attack:
        to_hit = _chance_to_hit(
            attack(referee, state, user, move, other), other.stats.own.armour_class
        )
    if not move.has_dc:
        return None if move.pool else to_hit
    if dc is None and (rolled := contest(user, move)):
        return sum(odds * _to_fail(other, move, roll.total) for roll, odds in outcomes(rolled))
    if dc is None:
        return None
    if move.check:
        return chance_to_meet(check(user, move, dc)[1], dc)
    return to_hit * _to_fail(other, move, dc)


def _to_fail(other: Runner, move: Move, dc: int) -> float:
    _, test = save(other, move, dc)
    return 0.0 if uses.would_resist(other, test, move.harm) else 1 - chance_to_meet(test, dc)
