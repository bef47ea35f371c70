"""Where each stat block in a text begins and ends, and what it is called."""

import math
import re
from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from hotfoot import limits
from hotfoot.library.importers.markup import plain, split_front_matter
from hotfoot.library.importers.phrases import ABILITY_NAMES
from hotfoot.text.cleaning import plain_dashes

ABILITY = "|".join(sorted(ABILITY_NAMES, key=len, reverse=True))
COLUMN_HEADING = "ability|stat|score|mod|modifier|save"
_LABEL = (
    r"armou?r class|ac|hit points|hp|initiative|speed|saving throws|saves|skills|gear|senses"
    r"|languages|challenge rating|challenge|cr|proficiency bonus|pb|immune|resist"
    r"|(?:damage |condition )?(?:immunities|resistances|vulnerabilities)"
)
FIELD = re.compile(rf"({_LABEL})\b[:. ]*", re.IGNORECASE)
SCORES_START = re.compile(
    rf"(?:(?:{COLUMN_HEADING})\b ?)+$|(?:ability |score )?(?:{ABILITY})"
    rf"(?::?$|:? ?\d| (?:{ABILITY})\b)",
    re.IGNORECASE,
)

_SIZE = r"(?:tiny|small|medium|large|huge|gargantuan)\b"
_ALIGNMENT = r"\b(?:good|evil|neutral|unaligned|alignment)\)?$"
_KINDS = (
    "aberration|beast|celestial|construct|dragon|elemental|fey|fiend|giant|humanoid|monstrosity"
    "|ooze|plant|undead"
)
# The lines that open a stat block. A `sure` one is enough alone. Any other needs a second close
# by, since wrapped rules text can begin the same way.
_OPENING = re.compile(
    rf"(?P<sure_kind>{_SIZE}.{{0,80}},[^,]{{0,40}}{_ALIGNMENT})"
    rf"|(?P<kind>{_SIZE}[^.]{{0,40}}(?:,[^.]*$|\b(?:{_KINDS})s?(?: ?\(|$))"
    rf"|[^,.]{{0,60}}, [^,.]{{0,20}}{_ALIGNMENT})"
    r"|(?P<sure_armour>armou?r class[:. ]*\d)|(?P<armour>ac[:. ]*\d)"
    r"|(?P<health>(?:hit points|hp)[:. ]*\d)|(?P<speed>speed[:. ]*(?:[a-z]{3,8} )?\d)"
    r"|(?P<scores>str(?:ength)?(?::?$|:? ?\d| dex))",
    re.IGNORECASE,
)
_DRESSING = re.compile(r"\{\{|\}\}$|```|\\(?:column|page)|\[!|[-_:=+ ]*$|legacy$", re.IGNORECASE)
_KIND = re.compile(rf"{_SIZE} (?:or \w+ )?(?:{_KINDS})", re.IGNORECASE)
_KIND_AFTER_NAME = re.compile(rf" [·•—] (?={_KIND.pattern})", re.IGNORECASE)
_SEPARATOR = re.compile(rf" [·•—] (?=(?:{_LABEL})\b)", re.IGNORECASE)
_NEXT_FIELD = re.compile(rf"(?<=[\d).,;]) (?=[A-Z])(?=(?i:{_LABEL})\b)| (?=(?:Skills|Senses):)")
_SCORES_LABEL = re.compile(
    r"^(?:abilities|ability scores|attributes|stats):? (?=str)", re.IGNORECASE
)
# Notes put such headings, and the header of a table, between a name and its stats.
_NOT_A_NAME = re.compile(
    r"(?:(?:stat|block|statblock|statistic|game|combat|detail|source|text|attribute|field"
    r"|property|value)s?\b[: ]*){1,3}",
    re.IGNORECASE,
)
_REACH = 4
_LONGEST_BLOCK = 400


class Block(NamedTuple):
    name: str
    lines: list[str]


class _Opening(NamedTuple):
    at: int
    sort: str
    is_sure: bool


def blocks_in(text: str, title: str) -> Iterator[Block]:
    lines = _joined(_lines(split_front_matter(text)[1]))
    starts = [run[0].at for run in _runs(lines) if _opens_block(run)]
    tops = [_line_above(lines, start) for start in starts]
    for number, (top, following) in enumerate(pairwise([*tops, len(lines)])):
        start = starts[number]
        earliest = starts[number - 1] if number else 0
        name = _name(lines[earliest : top + 1], title) if top < start else ""
        body = lines[start : min(following, start + _LONGEST_BLOCK)]
        yield Block(name, [plain_dashes(line) for line in body])


def _lines(text: str) -> Iterator[str]:
    """The words of each line that has any, with one field to a line. A heading keeps its `#`."""
    for line in filter(None, text.split("\n")):
        for part in plain(line[: limits.TEXT_LENGTH]).split("\n"):
            words = _words(part)
            if not _DRESSING.match(words):
                yield from _one_field_each(words.removeprefix("- ").removeprefix("• "))


def _words(line: str) -> str:
    """Without the marks of a table, a quotation or a forced line break."""
    spaced = line.replace("|", " ").replace("::", " ").rstrip("\\ ")
    return " ".join(spaced.split()).lstrip("> ")


def _one_field_each(line: str) -> Iterator[str]:
    """A name is parted only from its kind, since "Ogre — CR 2" may be all one heading."""
    for part in _KIND_AFTER_NAME.split(line):
        if FIELD.match(part):
            for fields in _SEPARATOR.split(part):
                yield from _NEXT_FIELD.split(fields)
        elif _KIND.match(part):
            yield from _SEPARATOR.split(part)
        else:
            yield _SCORES_LABEL.sub("", part)


def _joined(lines: Iterator[str]) -> list[str]:
    """Web pages are copied with a label on one line and its value on the next."""
    joined: list[str] = []
    for line in lines:
        if joined and FIELD.fullmatch(joined[-1]) and not FIELD.match(line):
            joined[-1] += f" {line}"
        else:
            joined.append(line)
    return joined


def _runs(lines: list[str]) -> Iterator[list[_Opening]]:
    """Opening lines that stand close together."""
    run: list[_Opening] = []
    for at, line in enumerate(lines):
        if (found := _OPENING.match(line)) and (group := found.lastgroup):
            opening = _Opening(at, group.removeprefix("sure_"), is_sure=group.startswith("sure_"))
            if run and _starts_afresh(opening, run):
                yield run
                run = []
            run.append(opening)
    yield run


def _starts_afresh(opening: _Opening, run: list[_Opening]) -> bool:
    is_far = opening.at - run[-1].at > _REACH
    return is_far or opening.sort == "kind" or any(seen.sort == opening.sort for seen in run)


def _opens_block(run: list[_Opening]) -> bool:
    return len(run) > 1 or any(opening.is_sure for opening in run)


def _line_above(lines: list[str], start: int) -> int:
    """Where a block is headed: the line above, or a heading that a line of lore parts from it."""
    if start == 0:
        return 0
    above = start - 1
    is_lore = lines[above].endswith(".") or "," in lines[above]
    if is_lore:
        for at in reversed(range(max(0, start - _REACH + 1), start)):
            if _is_title(lines[at]):
                return at
    return above


def _is_title(line: str) -> bool:
    return line.startswith("#") and not line.lower().endswith(("actions", "traits"))


def _name(lines: list[str], title: str) -> str:
    """The last line, unless that is only "Stat Block": then what it stands under, or the title."""
    depth: float | None = None
    for line in reversed(lines):
        if depth is None or _depth(line) < depth:
            if not _NOT_A_NAME.fullmatch(name := line.strip("# ")):
                return name
            depth = _depth(line)
    return title


def _depth(line: str) -> float:
    """A heading's level. Any other line stands under them all."""
    return len(line) - len(line.lstrip("#")) or math.inf
