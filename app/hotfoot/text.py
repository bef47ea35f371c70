"""Users' words: made safe to show, checked against the limits, and looked up forgivingly."""

import re
import unicodedata
from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache
from typing import TypeVar

from hotfoot import limits
from hotfoot.refusal import Refusal

T = TypeVar("T")

# Control characters, lone surrogates, and the marks that reverse the direction of a line.
_UNPRINTABLE = re.compile("[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff\ufeff\u200b]")
_LATIN_ACCENTS = re.compile("[\u0300-\u036f]")
_ALIKE = str.maketrans("’‘ʼ`′“”„_øłđ", "'''''\"\"\" old")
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

    key, by_key = fold(word[: limits.NAME_LENGTH]), {fold(name): name for name in known}
    spelled_out = [short for short in by_key if len(short) > 2 and key.startswith(short)]
    if close := list(dict.fromkeys([*spelled_out, *get_close_matches(key, by_key)]))[:3]:
        return f" Did you mean {listed([by_key[name] for name in close], 'or')}?"
    return f" Try {listed(known, 'or', most=9)}." if known else ""


def quoted(text: str, most: int = 40) -> str:
    """A user's word as a message repeats it."""
    shown = one_line(text[: most + 1])
    return f"“{shown[:most]}…”" if len(text) > most else f"“{shown}”"


def listed(words: Sequence[str], last: str = "and", most: int = limits.PARTICIPANTS) -> str:
    if len(words) > most:
        words = [*words[: most - 1], f"{len(words) - most + 1} more"]
    return f"{', '.join(words[:-1])} {last} {words[-1]}" if len(words) > 1 else "".join(words)


def roll_call(names: Sequence[str], most: int = limits.PARTICIPANTS) -> str:
    """Lists names, with a numbered run as one: "Ash and Guard 1–3"."""
    runs: list[tuple[str, int, int]] = []
    for name in names:
        stem, _, digits = name.rpartition(" ")
        if not (stem and digits.isdecimal() and digits == str(int(digits))):
            runs.append((name, -1, -2))
        elif runs and runs[-1][0] == stem and runs[-1][2] + 1 == int(digits):
            runs[-1] = (stem, runs[-1][1], int(digits))
        else:
            runs.append((stem, int(digits), int(digits)))
    words = [s if a < 0 else f"{s} {a}" if a == b else f"{s} {a}–{b}" for s, a, b in runs]
    return listed(words, most=most)


@lru_cache(maxsize=8192)
def cells(text: str) -> int:
    """How many columns of a terminal it takes."""
    from rich.cells import cell_len

    return cell_len(text)


def padded(text: str, width: int) -> str:
    return text + " " * (width - cells(text))


def signed(number: int) -> str:
    return f"{number:+d}".replace("-", "−")


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}" if number == 1 else f"{number:,} {noun}s"


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]


def percent(chance: float) -> str:
    """Never rounds a chance into a certainty."""
    if 0 < chance < 0.005:
        return "<1%"
    return ">99%" if 0.995 <= chance < 1 - 1e-9 else f"{chance:.0%}"
