"""Cuts a text at its labels, into each label and its value."""

import re
from collections.abc import Iterable, Iterator

from hotfoot import limits
from hotfoot.dnd.abilities import ABILITIES, MODES, SIZES
from hotfoot.importers.formats.notes.labels import ABILITY, LABEL, SKILL, Label, label_of
from hotfoot.text.cleaning import plain_dashes

Pair = tuple[Label, str]

SIZE = rf"(?:{'|'.join(SIZES)})\b"
COLUMN_WORD = r"(?:abilit(?:y|ies)|stat|score|value|mod(?:ifier)?|bonus|save|saving throw)s?\b"
NUMBER = rf"(?:(?:{COLUMN_WORD}|current|max(?:imum)?|base|total|average)\W*)?\(?(?:[+-] ?)?\d"
NUMBERS = re.compile(r"(?:[+-] ?)?\d+(?:\.\d+)?")

_TYPE = (
    "aberration|beast|celestial|construct|dragon|elemental|fey|fiend|giant|humanoid|monstrosity"
    "|ooze|plant|undead|good|evil|neutral|unaligned|alignment|human|elf|dwarf|halfling|gnome|orc|tiefling"
)
# Such as "Small fey, chaotic good": the one fact that goes without a label.
CREATURE_TYPE = re.compile(
    rf"(?:^|(?<=[·•|-] )|(?<=\()){SIZE}(?:[^.:]{{0,80}}?\b(?:{_TYPE})s?|$)"
    r"(?: ?\([^()]*\)|,[^.·•|]{0,40})*(?=\.?$|\)| [·•|-])",
    re.IGNORECASE,
)
_MODIFIER = r"(?:[^|\d]{0,12}\| ?)*(?:\(?[+-] ?\d|\d(?! ?\w))"
# What a value begins with, by the kind of its label. Any other kind begins with a number.
_VALUES = {
    "skill": _MODIFIER,
    "save": _MODIFIER,
    "speed": rf"\(?(?:(?:{'|'.join(MODES)})\w*\W*)?\d",
    "mode": r"\d+ ?(?:$|ft|feet|m\b|')",
    "size": rf"{SIZE}|[tsmlhg]$",
    "level": r"\d\d?\b(?!:| ?\(\d| (?:spell|slot))",
    "saves": r"(?!.*DC)",
    "class": r".*\d",
    **dict.fromkeys(("type", "skills", "immune", "name", "dash", "other"), ""),
}
_BEFORE_VALUE = re.compile(
    rf"^(?:[\s:=|.,·•\"'\[\]{{→>]|- |-(?=\d\d)|\((?!m\)|{'|'.join(MODES[1:])})[^()\d]*\)"
    r"|(?:of|is|score|value|base|total|average)\b)*",
    re.IGNORECASE,
)
_AFTER_VALUE = re.compile(r"(?<=[\d.)])[ ,;·•|-]+[A-Z][\w ]{1,15}: .*")
_SIX_SCORES = re.compile(r"(?:\[|(?i:stats|scores|abilities)\W{1,4})((?:\d\d?[,/ ]+){5}\d\d?\b)")
_SKILL_AFTER_ABILITY = re.compile(rf"(?<!passive )\b(?:{ABILITY}) \(({SKILL})\)", re.IGNORECASE)
_VALUE_FIRST = re.compile(
    rf"(?<![^ (])(?<!DC )([+-]\d+|\d+(?: ?ft\.?)?(?= (?:ac|h|sp|{ABILITY})))"
    rf" (ac|hp|hit points|speed|{ABILITY}|{SKILL})(?= ?(?:[,;|·•)]|$))",
    re.IGNORECASE,
)


def in_usual_order(written: str) -> str:
    """With a label before each value, where it has `15 AC`, `+5 Stealth` or six bare scores."""
    text = plain_dashes(written[: limits.TEXT_LENGTH]).replace("--", "-")
    text = _SIX_SCORES.sub(rf"{' '.join(ABILITIES).upper()} \1;", text)
    text = _SKILL_AFTER_ABILITY.sub(r"\1", text)
    first = _VALUE_FIRST.search(text)
    earlier = {found.lastgroup for found in LABEL.finditer(text, 0, first.start() if first else 0)}
    return _VALUE_FIRST.sub(r"\2 \1", text) if first and earlier <= {"skills", "saves"} else text


def pairs_in(text: str) -> list[Pair]:
    labels: list[re.Match[str]] = []
    for found in LABEL.finditer(text):
        if not labels or _begins_a_pair(found, labels[-1]):
            labels.append(found)
    ends = [*(found.start() for found in labels[1:]), len(text)]
    pairs = (
        (label_of(each), _value(text[each.end() : end]))
        for each, end in zip(labels, ends, strict=False)
    )
    creature_type = CREATURE_TYPE.search(text)
    return [*([(Label("type"), creature_type[0])] if creature_type else []), *_dealt(pairs)]


def fits(label: Label, value: str) -> bool:
    return bool(re.match(_VALUES.get(label.kind, NUMBER), value, re.IGNORECASE))


def _value(text: str) -> str:
    return _AFTER_VALUE.sub("", _BEFORE_VALUE.sub("", text)).rstrip(' ,;·•|/"[]{}%-')


def _begins_a_pair(found: re.Match[str], last: re.Match[str]) -> bool:
    """Whether a label is one in its own right, and not a word of the value before it."""
    between = found.string[last.end() : found.start()]
    has_number = re.match(r"\W{0,9}\d", found.string[found.end() : found.end() + 10])
    match last.lastgroup, found.lastgroup:
        case _, kind if between.count("(") > between.count(")"):
            return kind == "prof"
        case "speed", "speed" | "mode":
            return "|" in between
        case "skill", "score" | "prof":
            return bool(re.search(r"\d", between))
        case "score", "saves":
            return not has_number
        case ("skills" | "skill", "skill") | ("score", "score"):
            return True
    return found[0][0].isupper() or bool(has_number) or found.string.startswith(":", found.end())


def _dealt(pairs: Iterable[Pair]) -> Iterator[Pair]:
    """Where several labels stand before their numbers, each is dealt its own."""
    waiting: list[Label] = []
    for label, value in pairs:
        waiting = [*waiting, label] if label.kind in ("score", "ac", "hp", "speed") else []
        shares = _shares(value, len(waiting)) if value and len(waiting) > 1 else []
        if shares:
            yield from zip(waiting, shares, strict=True)
        elif len(waiting) < 2 or label.kind != "score":
            yield label, value
        waiting = [] if value else waiting


def _shares(value: str, count: int) -> list[str]:
    """The numbers may run a row at a time, or an ability at a time. None, if any are missing."""
    numbers = NUMBERS.findall(re.split(r";|\]", value)[0])
    each, spare = divmod(len(numbers), count)
    if spare or not each or (each == 1 and 0 < value.count("(") < count):
        return []
    rows = (numbers[row * count :][:count] for row in range(each))
    in_rows = any(all(number.isdigit() and number != "0" for number in row) for row in rows)
    return [
        " ".join(numbers[n::count] if in_rows else numbers[n * each :][:each]) for n in range(count)
    ]
