"""Numbers and lists, as a sentence says them."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from hotfoot import limits
from hotfoot.text.cleaning import one_line

_NUMBERED = re.compile(r"(.+) (0|[1-9][0-9]*)")
_ROUNDING_ERROR = 1e-9


def quoted(text: str, most: int = 40) -> str:
    """Put a user's words in curly quotes for a message, cutting them short if they are long."""
    shown = one_line(text[: most + 1])
    return f"“{shown[:most]}…”" if len(text) > most else f"“{shown}”"


def listed(words: Sequence[str], last: str = "and", most: int = limits.PARTICIPANTS) -> str:
    """Join words as in "a, b and c", with "3 more" for any past `most`."""
    if len(words) > most:
        words = [*words[: most - 1], f"{len(words) - most + 1} more"]
    if len(words) < 2:
        return "".join(words)
    return f"{', '.join(words[:-1])} {last} {words[-1]}"


def dotted(*parts: str) -> str:
    """Join with dots, as in "30 ft · Bo drives", leaving out any part that is empty."""
    return " · ".join(filter(None, parts))


@dataclass(slots=True)
class _Series:
    """Names that differ only in a number that counts up."""

    stem: str
    first: int
    last: int

    def __str__(self) -> str:
        numbers = self.first if self.first == self.last else f"{self.first}–{self.last}"
        return f"{self.stem} {numbers}"


def ordinal(number: int) -> str:
    suffixes = {} if number % 100 in (11, 12, 13) else {1: "st", 2: "nd", 3: "rd"}
    return f"{number}{suffixes.get(number % 10, 'th')}"


def stem_and_number(name: str) -> tuple[str, str]:
    """Split "Guard 12" into "Guard" and "12". A name with no number is all stem."""
    stem, _, number = name.rpartition(" ")
    return (stem, number) if stem and number.isdecimal() else (name, "")


def roll_call(names: Sequence[str], most: int = limits.PARTICIPANTS) -> str:
    """List names, with a numbered series as one: "Ash and Guard 1–3"."""
    called: list[str | _Series] = []
    for name in names:
        if not (numbered := _NUMBERED.fullmatch(name)):
            called.append(name)
            continue
        stem, number = numbered[1], int(numbered[2])
        previous = called[-1] if called else None
        if isinstance(previous, _Series) and (previous.stem, previous.last + 1) == (stem, number):
            previous.last = number
        else:
            called.append(_Series(stem, number, number))
    return listed([str(each) for each in called], most=most)


def series_name(names: Sequence[str]) -> str:
    """Name those who differ only in their numbers, as in "Zombie 1,3–5"."""
    stem, _ = stem_and_number(names[0])
    return (
        f"{stem} " + re.sub(rf"(,| and) {re.escape(stem)} ", ",", roll_call(names))[len(stem) + 1 :]
    )


def signed(number: int) -> str:
    return f"{number:+d}".replace("-", "−")


def numeral(number: int) -> str:
    """Write a number with a true minus sign."""
    return str(number).replace("-", "−")


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}" if number == 1 else f"{number:,} {noun}s"


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]


def percent(chance: float) -> str:
    """Write a chance as a percentage, never rounding it to 0% or 100%."""
    if 0 < chance < 0.005:
        return "<1%"
    if 0.995 <= chance < 1 - _ROUNDING_ERROR:
        return ">99%"
    return f"{chance:.0%}"


def estimate(chance: float) -> str:
    """Write a chance as a percentage, but never 0 or 100, which no number of trials can show."""
    return percent(min(0.999, max(0.001, chance)))
