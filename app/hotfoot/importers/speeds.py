"""Speeds in feet, from the ways in which they are written."""

import re

from hotfoot.dnd.abilities import MODES
from hotfoot.importers.phrases import phrase
from hotfoot.refusal import Refusal
from hotfoot.text.wording import quoted

# Metric editions of the game count 1.5 m to the 5-foot square.
_FEET_IN = {"f": 1, "'": 1, "m": 10 / 3, "s": 5}
_UNIT = r"ft|feet|foot|'|m\b|met(?:er|re)s?|squares?|sq"
_MODE = rf"(?:{'|'.join(MODES)})(?:m?ing)?(?: speed)?"
_SPEED = re.compile(
    rf"(?:(?P<before>{_MODE})\)?(?::| -(?= ))? ?)?"
    rf"(?:(?P<number>-?\d+(?:\.\d+|,\d(?!\d)|,00(?!\d))?) ?(?P<unit>{_UNIT})?\.?"
    r"|equal to (?:\w+ )?(?:walking )?speed)"
    rf"(?: ?\(?(?P<after>{_MODE})\b(?!(?:ing| speed|:| )*(?:\d|equal)))?"
)
# A shapechanger keeps the speeds of its true form, which come first.
_ASIDES = re.compile(
    r"[,;][^,;()]*(?:\([^()\d]*\bform\b[^()]*\)|\bform\b)|\([^()]*\bform\b[^()]*\)"
    r"|(?:can )?hover|^speed"
)


def speeds_in(value: object, mode: str = "walk") -> tuple[dict[str, int], bool]:
    """The speeds in `30 ft., fly 60 ft.`, and whether that was all it said."""
    words = _ASIDES.sub("", phrase(value, "The speed"))
    matches = list(_SPEED.finditer(words))
    if not matches:
        raise Refusal(f"The speed should be a distance, such as 30 ft., not {quoted(str(value))}.")
    speeds: dict[str, int] = {}
    for match in matches:
        speeds.setdefault(_mode_of(match) or mode, _distance(match, speeds.get("walk", 0)))
    return speeds, len(speeds) == len(matches) and not re.search(r"\w", _SPEED.sub("", words))


def in_feet(distance: float, unit: str) -> int:
    if not re.fullmatch(_UNIT, unit):
        raise Refusal(f"The speed is in {quoted(unit)}, not in feet or metres.")
    if not 0 <= distance < 100_000:
        raise Refusal(f"No speed can be {distance:g} {unit}.")
    return round(distance * _FEET_IN[unit[0]])


def _mode_of(match: re.Match[str]) -> str | None:
    word = match["before"] or match["after"] or ""
    return next((mode for mode in MODES if word.startswith(mode)), None)


def _distance(match: re.Match[str], walk: int) -> int:
    if match["number"] is None:
        return walk
    return in_feet(float(match["number"].replace(",", ".")), match["unit"] or "ft")
