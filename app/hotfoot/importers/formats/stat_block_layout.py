"""Where each stat block in a text begins and ends, and what it is called."""

import math
import re
from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from hotfoot import limits
from hotfoot.dnd.abilities import SIZES
from hotfoot.importers.markup import is_title, plain, split_front_matter
from hotfoot.importers.phrases import ABILITY_NAMES
from hotfoot.text.cleaning import plain_dashes

ABILITY = "|".join(sorted(ABILITY_NAMES, key=len, reverse=True))
COLUMN_HEADING = "ability|stat|score|mod|modifier|save"
_SIZE = rf"(?:{'|'.join(SIZES)})\b"
_LABEL = (
    r"armou?r class|ac|hit points|hp|initiative|speed|saving throws|saves|skills|gear|senses"
    r"|languages|challenge rating|challenge|cr|proficiency bonus|pb|immune|resist"
    rf"|proficiency(?=:)|size(?=:? {_SIZE})"
    r"|(?:damage |condition )?(?:immunities|resistances|vulnerabilities)"
)
FIELD = re.compile(rf"({_LABEL})\b[:. ]*", re.IGNORECASE)
SCORES_START = re.compile(
    rf"(?:(?:{COLUMN_HEADING})\b ?)+$|(?:ability |score )?(?:{ABILITY})"
    rf"(?:[.:]?$|[.:]? ?[-+]?\d|\.? (?:{ABILITY})\b)",
    re.IGNORECASE,
)
SCORES = re.compile(
    rf"(?:(?:{ABILITY}|{COLUMN_HEADING})s?(?![a-z])|[-+−–\d ():,;/.])*", re.IGNORECASE
)
SCORE_PAIRS = re.compile(r"(?:\d+ ?\([-+]?\d+\) ?)+")
SECTION = re.compile(
    r"(?:traits|(?:bonus |re|legendary |mythic |lair )?actions?):?"
    r"|#.*\b(?:traits|(?:re)?actions?|features|feats|abilities|scores|skills|saves|throws|stats"
    r"|statistics|spells|spellcasting|equipment|combat|defen[sc]es?|attacks)\b.*",
    re.IGNORECASE,
)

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
    r"|(?P<scores>str(?:ength)?(?:[.:]?$|[.:]? ?[-+]?\d|\.? dex))",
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
# Lines that may stand between a name and its stats.
_PREAMBLE = re.compile(
    r"(?:initiative|proficiency(?: bonus)?|passive \w+|level|class|race|species|size|type|alignment"
    r"|background|player|role|source|cr|challenge)(?::| [-+]?\d)|size \w+$",
    re.IGNORECASE,
)
_TAGLINE = re.compile(r'An? [a-z]|["“].*["”]$')
_PEOPLE = re.compile(
    r"(?:\S{1,30}[ -]){0,2}(?:human|elf|dwarf|halfling|gnome|orc|tiefling|dragonborn)\b[^.]{0,30}",
    re.IGNORECASE,
)
_SIZE_AND_PEOPLE = re.compile(rf"{_SIZE}(?: [^ .]+){{0,4}}", re.IGNORECASE)
# A whole creature on one line: "Snatcher, HP: 9, AC: 13, [9, 17, 10, 11, 10, 12]".
_ONE_LINE = re.compile(
    r"([A-Z][^ .,:(]*(?: [^ .,:(]+){0,3})(?:[,:] | [-–—] | \()((?:HP|AC)\b.*\b(?:HP|AC)\b.*)"
)
_SIX_SCORES = re.compile(r"\[((?:\d{1,2}, ?){5}\d{1,2})\]")
_STATS_IN_MATTER = re.compile(r"^(?:dex|dexterity): *\d", re.IGNORECASE | re.MULTILINE)
# A Markdown table with labels across its top, and their values in one row.
_ACROSS = re.compile(
    rf"^[> ]{{0,4}}\|((?:[ *]*(?:{_LABEL}|level|{ABILITY})[ *]*\|){{2,20}})"
    r" *\n[>|: -]+\n[> ]*\|(.*)",
    re.IGNORECASE | re.MULTILINE,
)
_REACH = 4
_MOST_LORE = 8
_LONGEST_BLOCK = 400


class Block(NamedTuple):
    name: str
    lines: list[str]


class _Opening(NamedTuple):
    at: int
    sort: str
    is_sure: bool


def blocks_in(text: str, title: str) -> Iterator[Block]:
    matter, body = split_front_matter(text)
    text = f"{matter}{body}" if _STATS_IN_MATTER.search(matter) else body
    lines = _joined(_lines(_ACROSS.sub(_one_under_another, text)))
    runs = [run for run in _runs(lines) if _opens_block(run)]
    ends = [0, *(run[-1].at + 1 for run in runs)]
    starts = [_start(lines, run[0].at, end) for run, end in zip(runs, ends, strict=False)]
    tops = [_line_of_name(lines, start, end) for start, end in zip(starts, ends, strict=False)]
    for number, (top, following) in enumerate(pairwise([*tops, len(lines)])):
        start, above = starts[number], lines[ends[number] : top + 1]
        # With no line above it, a block that opens with a note's fields is the note's own.
        untitled = title if _PREAMBLE.match(lines[start]) else ""
        name, depth = _name(above, title) if top < start else (untitled, 0)
        below = lines[start : min(following, start + _LONGEST_BLOCK)]
        own = _until_next_heading(below, ends[number + 1] - start, depth)
        yield Block(name, [plain_dashes(line) for line in own])


def _one_under_another(table: re.Match[str]) -> str:
    labels = [label.strip(" *") for label in table[1].split("|")[:-1]]
    if not any(map(FIELD.match, labels)):
        return table[0]
    return "\n".join(map(" ".join, zip(labels, table[2].split("|"), strict=False)))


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
    if (creature := _ONE_LINE.fullmatch(line)) and not FIELD.match(line):
        stats = _SIX_SCORES.sub(_labelled_scores, creature[2])
        yield from (creature[1], *re.split(r"[,;] (?=[A-Z])", stats))
        return
    for part in _KIND_AFTER_NAME.split(line):
        if FIELD.match(part):
            for fields in _SEPARATOR.split(part):
                yield from _NEXT_FIELD.split(fields)
        elif _KIND.match(part):
            yield from _SEPARATOR.split(part)
        else:
            yield _SCORES_LABEL.sub("", part)


def _labelled_scores(scores: re.Match[str]) -> str:
    return f"Str Dex Con Int Wis Cha {scores[1].replace(',', ' ')}"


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
    """The opening lines of each block."""
    run: list[_Opening] = []
    for at, line in enumerate(lines):
        if (found := _OPENING.match(line)) and (group := found.lastgroup):
            opening = _Opening(at, group.removeprefix("sure_"), is_sure=group.startswith("sure_"))
            if run and _starts_afresh(opening, run, lines):
                yield run
                run = []
            run.append(opening)
    yield run


def _starts_afresh(opening: _Opening, run: list[_Opening], lines: list[str]) -> bool:
    """Openings belong together while they differ and stand close. Scores take up no room."""
    if opening.sort == "kind" or any(seen.sort == opening.sort for seen in run):
        return True
    between = lines[run[-1].at + 1 : opening.at]
    reach = _MOST_LORE if _opens_block(run) and opening.sort in ("scores", "speed") else _REACH
    return sum(not SCORES.fullmatch(line) and not FIELD.match(line) for line in between) >= reach


def _opens_block(run: list[_Opening]) -> bool:
    return len(run) > 1 or any(opening.is_sure for opening in run)


def _start(lines: list[str], first_opening: int, earliest: int) -> int:
    """A block's first line may come before any that marks it as one."""
    start = first_opening
    while start > earliest and _PREAMBLE.match(lines[start - 1]):
        start -= 1
    # "Small Halfling" or "Elf Rogue" is a name itself, unless it stands under one.
    has_kind = _OPENING.match(lines[start]) and _SIZE_AND_PEOPLE.match(lines[start])
    if has_kind or start - 1 <= earliest or not _could_be_name(lines[start - 2]):
        return start
    above, is_headed = lines[start - 1], lines[start - 2].startswith("#")
    is_people = not above.startswith("#") and not is_headed and _PEOPLE.fullmatch(above)
    return start - 1 if is_people or _SIZE_AND_PEOPLE.fullmatch(above) else start


def _line_of_name(lines: list[str], start: int, earliest: int) -> int:
    """The line above a block, or the one that heads the lore above it. `start` if there is none."""
    above = lines[start - 1] if start > earliest else ""
    nearest_first = range(start - 1, max(earliest, start - _MOST_LORE) - 1, -1)
    headings = [at for at in nearest_first if _is_heading(lines[at])]
    is_sentence = above.endswith((".", "!", "?")) and len(above.split()) > 3
    if _is_lore(above) and any(_could_be_name(lines[at]) for at in nearest_first[1:2]):
        return start - 2
    if above.startswith("#") or not (is_sentence or "," in above or above.endswith(".")):
        return start - 1 if above else start
    if not is_sentence:
        return next((at for at in headings if start - at < _REACH), start - 1)
    return next(iter(headings or [at for at in nearest_first if _could_be_name(lines[at])]), start)


def _is_lore(line: str) -> bool:
    """A name has capitals on most of its long words. A line about its bearer has few."""
    words = re.findall(r"[^\W\d]{3,}", line.partition("(")[0])
    has_few = sum(map(str.islower, words)) > max(1, len(words) * 2 / 3)
    return not line.startswith("#") and (has_few or bool(_TAGLINE.match(line)))


def _is_heading(line: str) -> bool:
    return line.startswith("#") and not line.lower().endswith(("actions", "traits"))


def _could_be_name(line: str) -> bool:
    is_stat = FIELD.match(line) or SECTION.fullmatch(line) or SCORES.fullmatch(line)
    return is_title(line) and not is_stat and not re.search(r"[.:] |\d[d)]", line)


def _name(lines: list[str], title: str) -> tuple[str, float]:
    """The last line, unless that is only "Stat Block": then what it stands under, or the title.

    With the name comes the level of the heading that the block stands under.
    """
    depth: float | None = None
    for line in reversed(lines):
        if depth is None or _depth(line) < depth:
            if not _NOT_A_NAME.fullmatch(name := line.strip("# ")):
                own = line if depth else next(filter(_is_heading, reversed(lines)), line)
                return re.sub(r"(?i)^name: ", "", name), _depth(own)
            depth = _depth(line)
    return title, 0


def _until_next_heading(body: list[str], stats_end: int, depth: float) -> list[str]:
    """What stands under a heading of the creature's own level, or higher, is someone else's."""
    for at, line in enumerate(body[stats_end:], stats_end):
        if line.startswith("#") and _depth(line) <= depth and not SECTION.fullmatch(line):
            return body[:at]
    return body


def _depth(line: str) -> float:
    """A heading's level. Any other line stands under them all."""
    return len(line) - len(line.lstrip("#")) or math.inf
