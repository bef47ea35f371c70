"""Rolls and dice as the GM types them: `14`, `n20`, `6/12`, `14+d4`, `2d6+3`."""

import re
from functools import lru_cache
from typing import NamedTuple

from hotfoot.record import Record
from hotfoot.refusal import Refusal
from hotfoot.text.cleaning import plain_dashes
from hotfoot.text.wording import quoted

LARGEST = 99
LARGEST_AMOUNT = 9999
MOST_DICE = 20
MOST_DICE_IN_AN_AMOUNT = 99
MOST_SIDES = 100

_READING = r"[nt]?-?\d{1,4}(?![\dd])"
_TERM = r"([+-])(\d{0,4})(?:d(\d{1,4}))?"
_TERMS = rf"(?:(?=[+-][\dd]){_TERM}){{0,9}}"
_TYPED_ROLL = re.compile(rf"(?P<readings>{_READING}(?:/{_READING})?)?(?P<bonuses>{_TERMS})")


class Reading(NamedTuple):
    number: int
    is_face: bool

    def __str__(self) -> str:
        return f"{'n' if self.is_face else 't'}{self.number}"


class Term(NamedTuple):
    """One part of a sum: a flat amount when it has no sides, otherwise so many dice."""

    sign: int
    times: int
    sides: int

    @property
    def dice(self) -> str:
        return f"{self.times if self.times > 1 else ''}d{self.sides}"

    def __str__(self) -> str:
        return ("-" if self.sign < 0 else "+") + (self.dice if self.sides else str(self.times))


Amount = tuple[Term, ...]


class TypedRoll(Record):
    """A roll as the GM typed it. Without readings, the app rolls the d20."""

    readings: tuple[Reading, ...] = ()
    bonuses: Amount = ()

    def __str__(self) -> str:
        """Write it so that it reads back the same whatever `rolls=` is."""
        return "/".join(map(str, self.readings)) + "".join(map(str, self.bonuses))


def read_roll(text: str, bare_faces: bool = False) -> TypedRoll | None:
    """Read what was typed for one roller. Nothing typed leaves the roll to the app."""
    typed = plain_dashes(text).strip().lower()
    if not typed:
        return None
    if not (match := _TYPED_ROLL.fullmatch(typed)):
        raise Refusal(f"{quoted(text)} isn't a roll. Type one like 14, n20, 6/12 or 14+d4.")
    readings = match["readings"].split("/") if match["readings"] else []
    return TypedRoll(
        tuple(_reading(reading, bare_faces) for reading in readings),
        _terms(match["bonuses"], "A bonus", MOST_DICE, LARGEST),
    )


def read_bonus(text: str) -> Amount:
    """Read a bonus such as "+d8" or "-2". Text that doesn't start with a sign is none."""
    typed = plain_dashes(text).strip()
    return read_amount(typed) if typed.startswith(("+", "-")) else ()


@lru_cache(maxsize=256)
def read_amount(text: str) -> Amount:
    """A number, dice, or a sum of them."""
    typed = "".join(plain_dashes(text).lower().split())
    signed = typed if typed.startswith(("+", "-")) else f"+{typed}"
    if not re.fullmatch(_TERMS, signed):
        raise Refusal(f"{quoted(text)} isn't a number or dice. Type something like 7 or 2d6+3.")
    return _terms(signed, "An amount", MOST_DICE_IN_AN_AMOUNT, LARGEST_AMOUNT)


def amount_text(amount: Amount) -> str:
    return "".join(map(str, amount)).removeprefix("+")


def _reading(text: str, bare_faces: bool) -> Reading:
    number = int(text.lstrip("nt"))
    is_face = text.startswith("n") or (bare_faces and text[0].isdigit())
    if is_face and not 1 <= number <= 20:
        raise Refusal(f"A d20 shows 1 to 20, not {number}.")
    if abs(number) > LARGEST:
        raise Refusal(f"A total runs from −{LARGEST} to {LARGEST}, not {number}.")
    return Reading(number, is_face)


def _terms(text: str, what: str, most_dice: int, largest: int) -> Amount:
    terms = []
    for sign, times, sides in re.findall(_TERM, text):
        term = Term(-1 if sign == "-" else 1, int(times or 1), int(sides or 0))
        if sides and not (1 <= term.times <= most_dice and 1 <= term.sides <= MOST_SIDES):
            raise Refusal(f"{what} is 1 to {most_dice} dice, of 1 to {MOST_SIDES} sides.")
        if term.times > largest:
            raise Refusal(f"{what} is {largest:,} at most, not {term.times}.")
        terms.append(term)
    return tuple(terms)
