"""Distances, which are kept in feet and can be typed and shown in metres.

Whatever writes a distance for people to read calls `feet`, which puts an invisible mark after the
number. Text passes through `shown` on its way to a screen, and only marked numbers change. Users'
own words never hold the mark, because cleaning drops it, so "a 10 ft pit" stays as it was written.
A line of the log is saved with its marks, and so can be read in either unit later.
"""

import re

from hotfoot.refusal import Refusal
from hotfoot.text.checking import as_number
from hotfoot.text.cleaning import plain_dashes
from hotfoot.text.wording import numeral, quoted, signed

METRES_A_FOOT = 0.3
"""As the game's translations have it: 1.5 m to 5 ft."""

_MARK = "\u200b"
_MARKED = re.compile(rf"(?<!\d)(?P<feet>\d+){_MARK}(?P<unit> ft)?")
_NUMBER = r"[+-]?\d{1,9}(?:[.,]\d{1,2})?"
_TYPED = re.compile(
    rf"(?P<number>{_NUMBER}) ?(?:(?P<metres>m|metres?|meters?)|ft|feet|foot)\.?", re.IGNORECASE
)

_in_metres = False


def show_metres(wanted: bool) -> None:
    """For the whole program, as the GM's preferences have it."""
    global _in_metres
    _in_metres = wanted


def shows_metres() -> bool:
    return _in_metres


def feet(number: int, *, plus: bool = False, bare: bool = False) -> str:
    """Such as "30 ft", or "+30 ft", or a bare "30" where the unit goes without saying."""
    return f"{signed(number) if plus else numeral(number)}{_MARK}{'' if bare else ' ft'}"


def shown(text: str) -> str:
    """The text with its distances in the unit that the GM prefers."""
    if _MARK not in text:
        return text
    return _MARKED.sub(_as_metres, text) if _in_metres else text.replace(_MARK, "")


def _as_metres(distance: re.Match[str]) -> str:
    return _metres(int(distance["feet"])) + (" m" if distance["unit"] else "")


def _metres(feet: int) -> str:
    """The roundest figure that would be kept as so many feet: 33 ft is 10 m, and not 9.9."""
    exact = feet * METRES_A_FOOT
    to_a_half = round(exact * 2) / 2
    return f"{to_a_half if _to_feet(to_a_half) == feet else exact:.1f}".removesuffix(".0")


def _to_feet(metres: float) -> int:
    return round(metres / METRES_A_FOOT)


def as_feet(text: str, what: str, low: int, high: int) -> int:
    """A typed distance, to the nearest foot. With no unit it is in feet, whoever runs a script."""
    typed = _TYPED.fullmatch(plain_dashes(text).strip())
    if not typed:
        try:
            return as_number(text, what, low, high)
        except Refusal as refusal:
            raise Refusal(f"{refusal} Metres are written like 7.5m.") from None
    number = float(typed["number"].replace(",", "."))
    in_feet = _to_feet(number) if typed["metres"] else round(number)
    if not low <= in_feet <= high:
        span = f"{_metres(low)} to {_metres(high)} m" if typed["metres"] else f"{low} to {high} ft"
        raise Refusal(f"{what} takes {span}, not {quoted(text)}.")
    return in_feet


def as_prompted(text: str) -> str:
    """A prompt that shows a distance in metres takes a bare number as metres too."""
    return f"{text}m" if _in_metres and re.fullmatch(_NUMBER, text) else text
