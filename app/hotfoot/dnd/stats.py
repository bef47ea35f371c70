"""A creature's stats under the names that a GM types, such as `speed`, `dex` and `con_save`."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from hotfoot.dnd.abilities import ABILITIES, MODES, SAVES, SKILLS, title_of
from hotfoot.dnd.creature import (
    MODIFIER_RANGE,
    PROFICIENCY_RANGE,
    SCORE_RANGE,
    SPEED_RANGE,
    Creature,
)

_SPEEDS = {"speed" if mode == "walk" else mode: mode for mode in MODES}

STAT_RANGES = {
    **dict.fromkeys(_SPEEDS, SPEED_RANGE),
    **dict.fromkeys(ABILITIES, SCORE_RANGE),
    "prof": PROFICIENCY_RANGE,
    **dict.fromkeys([*SKILLS, *SAVES], MODIFIER_RANGE),
}


def restat(sheet: Creature, stats: Mapping[str, Any]) -> Creature:
    """Lay typed stats over a creature. Keys that aren't stats are passed over."""
    return replace(
        sheet,
        speeds=sheet.speeds | {_SPEEDS[key]: stats[key] for key in stats if key in _SPEEDS},
        scores=sheet.scores | {key: stats[key] for key in stats if key in ABILITIES},
        skills=sheet.skills | {key: stats[key] for key in stats if key in SKILLS},
        saves=sheet.saves | {SAVES[key]: stats[key] for key in stats if key in SAVES},
        prof=stats.get("prof", sheet.prof),
        bonus_dash=stats.get("bonus_dash", sheet.bonus_dash),
    )


def stat_of(sheet: Creature, stat: str) -> int:
    if stat in _SPEEDS:
        return sheet.speed(_SPEEDS[stat])
    if stat in SAVES:
        return sheet.save(SAVES[stat])
    if stat in SKILLS:
        return sheet.skill(stat)
    return sheet.score(stat) if stat in ABILITIES else sheet.prof


def stat_title(stat: str) -> str:
    if stat in MODES:
        return f"{stat.title()} speed"
    return {**ABILITIES, "prof": "Proficiency bonus"}.get(stat) or title_of(stat)
