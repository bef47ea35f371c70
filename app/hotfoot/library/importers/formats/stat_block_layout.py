"""Where each stat block in a text begins and ends, and what it is called."""

import re
from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from hotfoot import limits
from hotfoot.library.importers.markup import plain, split_front_matter
from hotfoot.library.importers.phrases import ABILITY_NAMES
from hotfoot.text import plain_dashes

ABILITY = "|".join(sorted(ABILITY_NAMES, key=len, reverse=True))
COLUMN_HEADING = "ability|stat|score|mod|modifier|save"
FIELD = re.compile(
    r"(armou?r class|ac|hit points|hp|initiative|speed|saving throws|saves|skills|gear|senses"
    r"|languages|challenge rating|challenge|cr|proficiency bonus|pb"
    r"|(?:damage |condition )?(?:immunities|resistances|vulnerabilities))\b[:. ]*",
    re.IGNORECASE,
)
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
_SPEED_MID_LINE = re.compile(r"(?<=[\d).,;]) (?=Speed:? \d)")
_REACH = 4
_LONGEST_BLOCK = 400


class Block(NamedTuple):
    name: str
    lines: list[str]


def blocks_in(text: str) -> Iterator[Block]:
    lines = _joined(_lines(split_front_matter(text)[1]))
    starts = [run[0][0] for run in _runs(lines) if _opens_block(run)]
    names = [_name_above(lines, start) for start in starts]
    for start, (name, following) in zip(starts, pairwise([*names, len(lines)]), strict=True):
        body = lines[start : min(following, start + _LONGEST_BLOCK)]
        yield Block(lines[name].strip("# ") if name < start else "", [*map(plain_dashes, body)])


def _lines(text: str) -> Iterator[str]:
    """The words of each line that has any. A heading keeps its `#`."""
    for line in text.split("\n"):
        for part in plain(line[: limits.TEXT_LENGTH]).split("\n") if line else ():
            words = " ".join(part.replace("|", " ").replace("::", " ").split()).lstrip("> ")
            if not _DRESSING.match(words):
                words = words.removeprefix("- ").removeprefix("• ")
                yield from _SPEED_MID_LINE.split(words) if FIELD.match(words) else [words]


def _joined(lines: Iterator[str]) -> list[str]:
    """Web pages are copied with a label on one line and its value on the next."""
    joined: list[str] = []
    for line in lines:
        if joined and FIELD.fullmatch(joined[-1]) and not FIELD.match(line):
            joined[-1] += f" {line}"
        else:
            joined.append(line)
    return joined


def _runs(lines: list[str]) -> Iterator[list[tuple[int, str]]]:
    """Opening lines that stand close together, each with its place and its sort."""
    run: list[tuple[int, str]] = []
    for at, line in enumerate(lines):
        if (opening := _OPENING.match(line)) and (sort := opening.lastgroup):
            if run and (at - run[-1][0] > _REACH or _starts_afresh(sort, run)):
                yield run
                run = []
            run.append((at, sort))
    yield run


def _starts_afresh(sort: str, run: list[tuple[int, str]]) -> bool:
    plain_sort = sort.removeprefix("sure_")
    return plain_sort == "kind" or any(seen.endswith(plain_sort) for _, seen in run)


def _opens_block(run: list[tuple[int, str]]) -> bool:
    return len(run) > 1 or any(sort.startswith("sure_") for _, sort in run)


def _name_above(lines: list[str], start: int) -> int:
    """The place of the name: the line above, or a heading that a line of lore parts from it."""
    above = range(start - 1, max(start - _REACH, -1), -1)
    if not above or not (lines[start - 1].endswith(".") or "," in lines[start - 1]):
        return max(start - 1, 0)
    return next((at for at in above if _is_title(lines[at])), start - 1)


def _is_title(line: str) -> bool:
    return line.startswith("#") and not line.lower().endswith(("actions", "traits"))
