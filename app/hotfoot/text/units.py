"""Distances, which are kept in feet and can be typed and shown in metres.

The rules don't know which unit the reader wants. They write a distance with `feet`, as a blank such
as {30 ft}, and whoever shows the text fills it in with `Unit.fill`. So a saved log reads in either
unit. Text with such blanks never holds a user's words: fill it first, and add names afterwards.
"""

import re

from hotfoot.record import Record
from hotfoot.refusal import Refusal
from hotfoot.text.checking import as_number
from hotfoot.text.cleaning import plain_dashes
from hotfoot.text.wording import numeral, quoted, signed

METRES_A_FOOT = 0.3
"""As the game's translations have it: 1.5 m to 5 ft."""
_FEET_A_MILE, _KM_A_MILE = 5280, 1.5
SCALES = {"rounds": 1, "minutes": 10, "hours": 528, "days": 8 * 528}
"""What a foot stands for, by the book's travel pace: 30 ft is 300 ft, 3 miles or 24 miles."""

_BLANK = re.compile(r"\{(?P<sign>[+−]?)(?P<feet>\d{1,12}) ft(?P<bare>, bare)?\}")
_NUMBER = r"[+-]?\d{1,9}(?:[.,]\d{1,2})?"
_TYPED = re.compile(
    rf"(?P<number>{_NUMBER}) ?(?:(?P<metres>m|metres?|meters?)|ft|feet|foot)\.?", re.IGNORECASE
)


def feet(number: int, *, plus: bool = False, bare: bool = False) -> str:
    """Write a blank that will read "30 ft", "+30 ft", or just "30" where the unit is understood."""
    return f"{{{signed(number) if plus else numeral(number)} ft{', bare' if bare else ''}}}"


class Unit(Record):
    """The unit in which distances are shown."""

    symbol: str
    scale: str = "rounds"

    def at(self, scale: str) -> "Unit":
        """This unit for the ground covered in a long pursuit. Speeds and ranges never scale."""
        return Unit(self.symbol, scale)

    def length(self, number: int, *, plus: bool = False, bare: bool = False) -> str:
        """Write so many feet in this unit, such as "9 m"."""
        return self.fill(feet(number, plus=plus, bare=bare))

    def fill(self, template: str) -> str:
        """Fill in the blanks that `feet` has left in some text, and leave any others."""
        return _BLANK.sub(self._filled, template)

    def _filled(self, blank: re.Match[str]) -> str:
        far, symbol = int(blank["feet"]) * SCALES[self.scale], self.symbol
        if self.scale in ("rounds", "minutes"):
            figure = _metres(far) if symbol == "m" else str(far)
        else:
            miles = far / _FEET_A_MILE
            figure = f"{miles * _KM_A_MILE if symbol == 'm' else miles:.1f}".removesuffix(".0")
            symbol = "km" if symbol == "m" else "mile" if figure == "1" else "miles"
        return blank["sign"] + figure + ("" if blank["bare"] else f" {symbol}")

    def as_prompted(self, text: str) -> str:
        """Take a bare number that was typed at a prompt as being in this unit."""
        return f"{text}m" if self == METRES and re.fullmatch(_NUMBER, text) else text


FEET, METRES = Unit("ft"), Unit("m")


def _metres(feet: int) -> str:
    """Write feet as the roundest metres that convert back: 33 ft is 10 m, and not 9.9."""
    exact = feet * METRES_A_FOOT
    to_a_half = round(exact * 2) / 2
    return f"{to_a_half if _to_feet(to_a_half) == feet else exact:.1f}".removesuffix(".0")


def _to_feet(metres: float) -> int:
    return round(metres / METRES_A_FOOT)


def as_feet(text: str, what: str, low: int, high: int) -> int:
    """Read a typed distance, to the nearest foot. With no unit it is always in feet."""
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
