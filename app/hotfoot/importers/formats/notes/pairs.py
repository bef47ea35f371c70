"""Cuts a text at its labels, into each label and its value."""

import re
from collections.abc import Iterator
from functools import lru_cache
from itertools import pairwise

from hotfoot import limits
from hotfoot.dnd.abilities import ABILITIES, SIZES
from hotfoot.importers.formats.notes.labels import Label, labels_in
from hotfoot.text.cleaning import plain_dashes

Pair = tuple[Label, str]

SIZE = rf"(?:{'|'.join(SIZES)})\b"
COLUMN_WORD = r"(?:abilit(?:y|ies)|stat|score|value|mod(?:ifier)?|bonus|save|saving throw)s?\b"
NUMBER = re.compile(
    rf"(?:(?:{COLUMN_WORD}|current|max(?:imum)?|base|total|average)\W*)?\(?(?:[+-] ?)?\d"
)
NUMBERS = re.compile(r"(?:[+-] ?)?\d+(?:\.\d+)?")

_MODIFIER = r"(?:[^|\d]{0,12}\| ?)*(?:\(?[+-] ?\d|\d(?! ?\w))"
# What a value begins with, by the kind of its label. Any other kind begins with a number.
_VALUES = {
    "skill": _MODIFIER,
    "save": _MODIFIER,
    "speed": r"\(?(?:(?:walk|fly|swim|climb|burrow)\w*\W*)?\d",
    "mode": r"\d+ ?(?:$|ft|feet|m\b|')",
    "armour": r"\d\d",
    "challenge": rf"{NUMBER.pattern}|[⅛¼½]",
    "size": rf"{SIZE}|[tsmlhg]$",
    "level": r"\d\d?\b(?!:| ?\(\d| (?:spell|slot))",
    "saves": r"(?!.*dc)",
    "class": r".*\d",
    **dict.fromkeys(("type", "skills", "immune", "name", "dash", "other"), ""),
}
# Any marks may stand before a value, but for its sign. So may an aside, and a few small words.
_AROUND_VALUE = re.compile(
    r"^(?:[^\w(+✓✔-]|_|-(?!\d\b)|\((?!m\))[^()\d]*\)"
    r"|(?i:of|is|score|value|base|total|average)\b)*"
    r"|(?<=[\d.)])[ ,;·•|-]+[A-Z][\w ]{1,15}: .*"
)
_SIX_SCORES = re.compile(r"(?:\[|(?i:stats|scores|abilities)\W{1,4})((?:\d\d?[,/ ]+){5}\d\d?\b)")
_BY_INITIALS = re.compile(
    r"\W+".join(rf"\b{each}:? ?(\d\d?)" for each in ["S", "D", "Co?", "I", "W", "Ch?"])
)
_VALUE_FIRST = re.compile(r"[^\w(]*(?:[+-]\d+|[7-9]|\d\d+(?: ?ft\.?)?)[ |]+")


@lru_cache(maxsize=1024)
def cut_at_labels(written: str) -> list[Pair]:
    """The words before the first label, and then each label with the words that go with it."""
    text = plain_dashes(written[: limits.TEXT_LENGTH]).replace("--", "-")
    text = _BY_INITIALS.sub(r"[\1 \2 \3 \4 \5 \6]", text)
    text = _SIX_SCORES.sub(rf"{' '.join(ABILITIES).upper()} \1;", text)
    pairs, last, since = [], Label(""), 0
    for label, start, end in labels_in(text):
        if not last.kind or _begins_a_pair(
            last, text[since:start], label, text[start:], text[end:]
        ):
            pairs.append((last, text[since:start]))
            last, since = label, end
    pairs.append((last, text[since:]))
    # In "15 AC, 25 HP" or "Skills +5 Stealth", each label goes with the words before it.
    at = int(len(pairs) > 2 and pairs[1][0].kind in ("skills", "saves"))
    if _VALUE_FIRST.fullmatch(pairs[at][1]) and not value_in(pairs[-1][1]):
        shifted = [(label, value) for (_, value), (label, _) in pairwise(pairs[at:])]
        pairs[at:] = [(pairs[at][0], ""), *shifted]
    return pairs


def _begins_a_pair(last: Label, between: str, label: Label, onward: str, after: str) -> bool:
    """Whether a label is one in its own right, and not a word of the value before it."""
    match last.kind, label.kind:
        case _, kind if between.count("(") > between.count(")"):
            return kind == "prof" or (between == " (" and kind in ("ac", "hp"))
        case "speed", "speed" | "mode":
            return "|" in between or bool(re.match(r"-\d| ?[-=]>", after))
        case "skill", "score" | "prof":
            return bool(re.search(r"\d", between))
        case "score", "saves":
            return not re.match(r"\W{0,9}\d", after)
        case ("skills" | "skill", "skill") | ("score", "score"):
            return True
    return onward[:1].isupper() or bool(re.match(r"\W{0,9}\d|:|$", after))


def value_in(words: str) -> str:
    """Trim the marks and small words from around a value."""
    return _AROUND_VALUE.sub("", words).rstrip(" ,;·•|/\"'[]{}%-")


def fits(label: Label, value: str) -> bool:
    """Whether a value begins as its label's values do."""
    return bool(re.match(_VALUES.get(label.kind, NUMBER), value.lower()))


def pairs_in(text: str) -> Iterator[Pair]:
    """Pair each label with its value, even where labels come first: "STR DEX 12 14"."""
    waiting: list[Label] = []
    for label, words in cut_at_labels(text)[1:]:
        value = value_in(words)
        waiting = [*waiting, label] if label.kind in ("score", "ac", "hp", "speed") else []
        if value and len(waiting) > 1 and (values := _dealt_out(value, len(waiting))):
            yield from zip(waiting, values, strict=True)
        elif len(waiting) < 2 or label.kind != "score":
            yield label, value
        waiting = [] if value else waiting


def _dealt_out(value: str, count: int) -> list[str]:
    """Deal numbers out to `count` labels, a row or a label at a time. Empty if any are missing."""
    numbers = NUMBERS.findall(re.split(r";|\]", value)[0])
    each, spare = divmod(len(numbers), count)
    if spare or not each or (each == 1 and 0 < value.count("(") < count):
        return []
    rows = (numbers[row * count :][:count] for row in range(each))
    in_rows = any(all(number.isdigit() and number != "0" for number in row) for row in rows)
    return [
        " ".join(numbers[n::count] if in_rows else numbers[n * each :][:each]) for n in range(count)
    ]
