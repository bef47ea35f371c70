"""Users' words: made safe to show, checked against the limits, and looked up forgivingly."""

import re
import unicodedata
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import TypeVar

from hotfoot import limits
from hotfoot.refusal import Refusal

T = TypeVar("T")

# Control characters, lone surrogates, and the marks that reverse the direction of a line.
_UNPRINTABLE = re.compile("[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff\ufeff\u200b]")
_LATIN_ACCENTS = re.compile("[\u0300-\u036f]")
_ALIKE = str.maketrans(
    dict.fromkeys("’‘ʼ`′", "'")
    | dict.fromkeys("“”„", '"')
    | {"_": " ", "ø": "o", "ł": "l", "đ": "d"}
)
_NUMBERED = re.compile(r"(.+) (0|[1-9][0-9]*)")
_ROUNDING_ERROR = 1e-9
_DASHES = str.maketrans("−–—‑", "----")


def printable(text: str) -> str:
    """Drop whatever a terminal would obey rather than show."""
    return _UNPRINTABLE.sub("", text)


def one_line(text: str) -> str:
    return " ".join(printable(" ".join(text.split())).split())


def as_name(text: str) -> str:
    name = as_text(text, limits.NAME_LENGTH, "name")
    if not fold(name):
        raise Refusal("A name can't be empty.")
    return name


def as_text(text: str, limit: int = limits.TEXT_LENGTH, what: str = "text") -> str:
    line = one_line(text)
    if len(line) > limit:
        raise Refusal(f"A {what} can have {limit:,} characters at most; this has {len(line):,}.")
    return line


def as_number(text: str, what: str, low: int, high: int) -> int:
    digits = plain_dashes(text).strip()
    if not re.fullmatch(r"[+-]?\d{1,20}", digits) or not low <= int(digits) <= high:
        raise Refusal(f"{what} takes a whole number from {low} to {high}, not {quoted(text)}.")
    return int(digits)


def plain_dashes(text: str) -> str:
    return text.translate(_DASHES)


@lru_cache(maxsize=4096)
def fold(text: str) -> str:
    """The form in which words are compared: no case, accents or style of apostrophe."""
    decomposed = unicodedata.normalize("NFKD", text.replace("´", "'")).casefold()
    return " ".join(_LATIN_ACCENTS.sub("", decomposed).translate(_ALIKE).split())


def look_up(word: str, known: Mapping[str, T], what: str) -> T:
    """Find a word by itself or by any unique start. An exact match wins."""
    if word in known:
        return known[word]
    key = fold(word)
    starts = [name for name in known if key and fold(name).startswith(key)]
    found = [name for name in starts if fold(name) == key] or starts
    if not found:
        raise Refusal(f"There is no {what} {quoted(word)}.{nearest(word, list(known))}")
    if any(known[name] != known[found[0]] for name in found):
        raise Refusal(f"{quoted(word)} could be {listed(found, 'or', most=6)}.")
    return known[found[0]]


def choose(word: str, choices: Iterable[str], what: str) -> str:
    return look_up(word, {choice: choice for choice in choices}, what)


def nearest(word: str, known: Sequence[str]) -> str:
    """A sentence to follow "There is no …", with the space before it."""
    from difflib import get_close_matches

    key = fold(word[: limits.NAME_LENGTH])
    by_key = {fold(name): name for name in known}
    # "dexterity" is too unlike "dex" to be a close match.
    abbreviations = [short for short in by_key if len(short) > 2 and key.startswith(short)]
    close = dict.fromkeys(by_key[each] for each in abbreviations + get_close_matches(key, by_key))
    if close:
        return f" Did you mean {listed(list(close)[:3], 'or')}?"
    return f" Try {listed(known, 'or', most=9)}." if known else ""


def quoted(text: str, most: int = 40) -> str:
    """A user's word as a message repeats it."""
    shown = one_line(text[: most + 1])
    return f"“{shown[:most]}…”" if len(text) > most else f"“{shown}”"


def listed(words: Sequence[str], last: str = "and", most: int = limits.PARTICIPANTS) -> str:
    if len(words) > most:
        words = [*words[: most - 1], f"{len(words) - most + 1} more"]
    if len(words) < 2:
        return "".join(words)
    return f"{', '.join(words[:-1])} {last} {words[-1]}"


@dataclass(slots=True)
class _Series:
    """Names that differ only in a number that counts up."""

    stem: str
    first: int
    last: int

    def __str__(self) -> str:
        numbers = self.first if self.first == self.last else f"{self.first}–{self.last}"
        return f"{self.stem} {numbers}"


def roll_call(names: Sequence[str], most: int = limits.PARTICIPANTS) -> str:
    """Lists names, with a numbered series as one: "Ash and Guard 1–3"."""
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


@lru_cache(maxsize=8192)
def cells(text: str) -> int:
    """How many columns of a terminal it takes."""
    from rich.cells import cell_len

    return cell_len(text)


def padded(text: str, width: int) -> str:
    return text + " " * (width - cells(text))


def signed(number: int) -> str:
    return f"{number:+d}".replace("-", "−")


def numeral(number: int) -> str:
    """With a true minus sign."""
    return str(number).replace("-", "−")


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}" if number == 1 else f"{number:,} {noun}s"


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]


def percent(chance: float) -> str:
    """Never rounds a chance into a certainty."""
    if 0 < chance < 0.005:
        return "<1%"
    if 0.995 <= chance < 1 - _ROUNDING_ERROR:
        return ">99%"
    return f"{chance:.0%}"
