"""A roll as the GM types it: `14`, `n20`, `6/12`, `14+d4`."""

import re
from typing import NamedTuple

from hotfoot.refusal import Refusal
from hotfoot.text.cleaning import plain_dashes
from hotfoot.text.wording import quoted

LARGEST = 99
MOST_DICE = 20
MOST_SIDES = 100

_READING = r"[nt]?-?\d{1,4}(?![\dd])"
_BONUS = r"([+-])(\d{0,4})(?:d(\d{1,4}))?"
_ENTRY = re.compile(
    rf"(?P<readings>{_READING}(?:/{_READING})?)?(?P<bonuses>(?:(?=[+-][\dd]){_BONUS}){{0,9}})"
)


class Reading(NamedTuple):
    number: int
    is_face: bool


class Bonus(NamedTuple):
    """A flat amount when it has no sides, otherwise so many dice."""

    sign: int
    times: int
    sides: int

    @property
    def dice(self) -> str:
        return f"{self.times if self.times > 1 else ''}d{self.sides}"


class Entry(NamedTuple):
    readings: tuple[Reading, ...]
    bonuses: tuple[Bonus, ...]

    @property
    def settled(self) -> bool:
        """Whether the result is known without rolling anything."""
        return bool(self.readings) and not any(bonus.sides for bonus in self.bonuses)


def read_entry(text: str, bare_faces: bool = False) -> Entry | None:
    """Read one roller's entry. Nothing typed leaves the roll to the app."""
    typed = plain_dashes(text).strip().lower()
    if not typed:
        return None
    if not (match := _ENTRY.fullmatch(typed)):
        raise Refusal(f"{quoted(text)} isn't a roll. Type one like 14, n20, 6/12 or 14+d4.")
    readings = match["readings"].split("/") if match["readings"] else []
    return Entry(
        tuple(_reading(reading, bare_faces) for reading in readings),
        tuple(_bonus(*parts) for parts in re.findall(_BONUS, match["bonuses"])),
    )


def _reading(text: str, bare_faces: bool) -> Reading:
    number = int(text.lstrip("nt"))
    is_face = text.startswith("n") or (bare_faces and text[0].isdigit())
    if is_face and not 1 <= number <= 20:
        raise Refusal(f"A d20 shows 1 to 20, not {number}.")
    if abs(number) > LARGEST:
        raise Refusal(f"A total runs from −{LARGEST} to {LARGEST}, not {number}.")
    return Reading(number, is_face)


def _bonus(sign: str, times: str, sides: str) -> Bonus:
    bonus = Bonus(-1 if sign == "-" else 1, int(times or 1), int(sides or 0))
    if sides and not (1 <= bonus.times <= MOST_DICE and 1 <= bonus.sides <= MOST_SIDES):
        raise Refusal(f"A bonus is 1 to {MOST_DICE} dice, of 1 to {MOST_SIDES} sides.")
    if bonus.times > LARGEST:
        raise Refusal(f"A bonus is {LARGEST} at most, not {bonus.times}.")
    return bonus
