"""A creature's stats under the names that a GM types, such as `speed`, `dex` and `con_save`."""

from collections.abc import Mapping
from typing import Any

from msgspec.structs import replace

from hotfoot.dnd.abilities import ABILITIES, MODES, SAVES, SIZES, SKILLS, TYPES, title_of
from hotfoot.dnd.creature import (
    COUNTED_RANGES,
    IMMUNITIES,
    MODIFIER_RANGE,
    OPTIONAL_RANGES,
    PROFICIENCY_RANGE,
    SCORE_RANGE,
    SENSES,
    SPEED_RANGE,
    TRAITS,
    Creature,
)
from hotfoot.dnd.known_moves import known_moves_text, read_known_moves
from hotfoot.dnd.moves import KnownMove
from hotfoot.refusal import Refusal
from hotfoot.text.checking import as_number
from hotfoot.text.cleaning import plain_dashes
from hotfoot.text.lookup import choose, fold
from hotfoot.text.units import Unit, as_feet
from hotfoot.text.wording import signed

StatValue = int | str | tuple[str, ...] | tuple[KnownMove, ...] | None

SPEEDS = {"speed" if mode == "walk" else mode: mode for mode in MODES}
SWITCHES = ("bonus_dash", "vehicle")
_FIELDS = (
    "prof",
    *SWITCHES,
    "size",
    "type",
    "immune",
    "traits",
    *OPTIONAL_RANGES,
    *COUNTED_RANGES,
    *SENSES,
)
"""The stats that are fields of a creature under the same name."""
_NONE = "none"

_RANGES = {
    **dict.fromkeys(SPEEDS, SPEED_RANGE),
    **OPTIONAL_RANGES,
    **COUNTED_RANGES,
    **dict.fromkeys(SENSES, SPEED_RANGE),
    **dict.fromkeys(ABILITIES, SCORE_RANGE),
    "prof": PROFICIENCY_RANGE,
    **dict.fromkeys([*SKILLS, *SAVES], MODIFIER_RANGE),
}
STAT_CHOICES = {
    "size": SIZES,
    "type": TYPES,
    "immune": (*IMMUNITIES, _NONE),
    "traits": (*TRAITS, _NONE),
}
_LISTS = {"immune": "condition", "traits": "trait"}
"""The stats that hold several words, with what each word is."""
MOVES = "moves"
STATS = (*_RANGES, *STAT_CHOICES, MOVES)

_TITLES = {
    **ABILITIES,
    **{mode: f"{mode.title()} speed" for mode in MODES},
    "prof": "Proficiency bonus",
    "hp": "Hit points",
    "ac": "Armour class",
    "spell_dc": "Spell save DC",
    "immune": "Immunities",
}


def read_stat(stat: str, text: str) -> StatValue:
    """Read a stat as it is typed. "none" takes away one that a creature need not have."""
    if stat == MOVES:
        return read_known_moves(text)
    if stat in _LISTS:
        words = text.replace(",", " ").split()
        named = {choose(word, STAT_CHOICES[stat], _LISTS[stat]) for word in words}
        return tuple(sorted(named - {_NONE}))
    if stat in STAT_CHOICES:
        return choose(text, STAT_CHOICES[stat], stat)
    if stat in OPTIONAL_RANGES and fold(text) == _NONE:
        return None
    if stat == "ac" and plain_dashes(text).lstrip().startswith(("+", "-")):
        raise Refusal("ac is armour class, which has no sign. For Acrobatics, write acrobatics=.")
    return (as_feet if stat in (*SPEEDS, *SENSES) else as_number)(text, stat, *_RANGES[stat])


def restat(sheet: Creature, stats: Mapping[str, Any]) -> Creature:
    """Lay typed stats over a creature. Keys that aren't stats are passed over."""
    return replace(
        sheet,
        speeds=sheet.speeds | {SPEEDS[key]: stats[key] for key in stats if key in SPEEDS},
        scores=sheet.scores | {key: stats[key] for key in stats if key in ABILITIES},
        skills=sheet.skills | {key: stats[key] for key in stats if key in SKILLS},
        saves=sheet.saves | {SAVES[key]: stats[key] for key in stats if key in SAVES},
        moves=tuple(_relimited(sheet, each) for each in stats[MOVES])
        if MOVES in stats
        else sheet.moves,
        **{key: stats[key] for key in _FIELDS if key in stats},
    )


def _relimited(sheet: Creature, typed: KnownMove) -> KnownMove:
    """Give a typed limit to a move that a creature already has, and keep the rest of it."""
    if not (own := sheet.known_move(typed.name)):
        return typed
    return replace(own, uses=typed.uses, recharge=typed.recharge, by_slot=typed.by_slot)


def stated_stats(sheet: Creature) -> dict[str, StatValue]:
    """The stats that a creature states, by their typed names. Its moves aren't among them."""
    return {
        **{stat: sheet.speeds[mode] for stat, mode in SPEEDS.items() if mode in sheet.speeds},
        **sheet.scores,
        **sheet.skills,
        **{stat: sheet.saves[ability] for stat, ability in SAVES.items() if ability in sheet.saves},
        **{stat: getattr(sheet, stat) for stat in _FIELDS},
    }


def stat_text(sheet: Creature, stat: str, unit: Unit) -> str:
    """Write a stat as it is shown."""
    if stat in SPEEDS:
        return unit.length(sheet.speed(SPEEDS[stat]))
    if stat in ABILITIES:
        return str(sheet.score(stat))
    if stat in SAVES:
        return signed(sheet.save(SAVES[stat]))
    if stat in SKILLS:
        return signed(sheet.skill(stat))
    if stat in SWITCHES:
        return "yes" if getattr(sheet, stat) else "no"
    if stat == MOVES:
        return known_moves_text(sheet.moves)
    if stat in _LISTS:
        return ", ".join(getattr(sheet, stat)) or _NONE
    value = getattr(sheet, stat)
    return _NONE if value is None else str(value)


def stat_title(stat: str) -> str:
    return _TITLES.get(stat) or title_of(stat)
