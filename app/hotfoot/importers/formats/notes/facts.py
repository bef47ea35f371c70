"""Gathers the facts of a text: each label with its value, wherever and however it stands.

A line that states facts is joined to the lines that it runs on to, and a table with labels across
its top is turned so that each stands before its value. Prose states none.
"""

import re
from collections.abc import Iterator, Sequence
from itertools import takewhile

from hotfoot.importers.formats.notes.labels import LABEL, Label, label_over
from hotfoot.importers.formats.notes.lines import PLAIN, Line, ends_sentence
from hotfoot.importers.formats.notes.names import describes, name_in
from hotfoot.importers.formats.notes.pairs import (
    COLUMN_WORD,
    CREATURE_TYPE,
    NUMBER,
    Pair,
    fits,
    in_usual_order,
    pairs_in,
)
from hotfoot.importers.formats.notes.passages import FEATURE
from hotfoot.importers.markup import is_title
from hotfoot.record import Record
from hotfoot.text.cleaning import plain_dashes

_COLUMN_WORDS = re.compile(rf"(?:{COLUMN_WORD}\W*)+", re.IGNORECASE)
_HALF_OF_THE_SCORES = re.compile(r"(?:\d+ ?\(\W?\d+\) ?){2,5}")
# A few words that end no sentence, and then a mark, a figure or a capitalised word.
_SET_OFF = re.compile(r"(?:(?:(?!\w{3}[.!?] | (?:to|an?) ).){0,50}(?:[-:,;(·•{\[\d]|[A-Z]\w+))? ?")
# The rest of a sentence, which only happens to begin with a label.
_PROSE = re.compile(r"[a-z][^:=(]*\b(?:the|an?|at|on|or|to|if|by|taking)\b")
_OPENING = 120
_LONGEST_LABEL = 40
_MOST_LINES = 40
_WRAPPED_LENGTH = 30


class Fact(Record):
    label: Label
    value: str
    lines: Sequence[Line]
    context: str = ""
    """The words over and around it, in lower case, which tell a save from a modifier."""

    @property
    def start(self) -> int:
        return self.lines[0].index

    @property
    def end(self) -> int:
        return self.lines[-1].index + 1


def facts_in(lines: Sequence[Line]) -> Iterator[Fact]:
    section, header, in_feature = "", "", False
    taken: set[Line] = set()
    for at, line in enumerate(lines):
        if line in taken:
            continue
        if line.depth < PLAIN:
            section, header = line.text.lower(), ""
        elif line.is_header or _COLUMN_WORDS.fullmatch(line.text):
            header = line.text
        if (in_feature and _wraps(lines[at - 1], line)) or not _states_facts(line):
            in_feature = in_feature or bool(FEATURE.match(line.text))
            continue
        below = [each for each in lines[at + 1 : at + _MOST_LINES] if each not in taken]
        text, own = _turned(line, below) or _joined(line, below)
        taken, in_feature = taken.intersection(below).union(own), False
        for label, value in _named(pairs_in(text := in_usual_order(text)), text, line):
            if label.kind not in ("score", "skill"):
                section, header = label.kind, ""
            if fits(label, value) or (label.kind == "skill" and section.startswith("skill")):
                yield Fact(label, value, own, f"{section} {header} {text}".lower())


def _named(pairs: list[Pair], text: str, line: Line) -> Iterator[Pair]:
    """A line may name the creature whose stats it gives: "Snatcher, HP 9, AC 13"."""
    first = CREATURE_TYPE.search(text) or LABEL.search(text)
    opening = text[: first.start() if first else 0].strip(" ,:(|·•-")
    kinds = {label.kind for label, _ in pairs}
    is_whole = "type" in kinds or len(kinds & {"ac", "hp", "speed"}) > 1
    if is_whole and is_title(opening) and not describes(opening) and not re.search("[:|]", opening):
        pairs = [(Label("name"), opening), *pairs]
    is_nested = line.in_front_matter and line.indent
    for label, value in pairs:
        if label.kind != "name":
            yield label, value
        elif (name := name_in(value.partition(" | ")[0])) and not is_nested:
            yield label, name


def _wraps(above: Line, line: Line) -> bool:
    is_cut = len(above.text) > _WRAPPED_LENGTH and not ends_sentence(above.text)
    return is_cut and not line.starts_afresh and not re.match(r"[\w ]{1,12}:", line.text)


def _states_facts(line: Line) -> bool:
    """Whether a line opens with a label, or has one that is set off from a few other words."""
    text = line.text if line.cells else line.text[:_OPENING]
    if CREATURE_TYPE.search(plain_dashes(text)) and (line.depth == PLAIN or "," in text):
        return True
    has_digit = re.search(r"\d", text)
    text = in_usual_order(text) if has_digit else text
    if not (first := LABEL.search(text if has_digit else text[:_LONGEST_LABEL])):
        return False
    before, after = text[: first.start()], text[first.end() :]
    if _PROSE.match(text) or re.match(r"\W*DC", after):
        return False
    if not re.search(r"\w", _COLUMN_WORDS.sub("", before)):
        if first.lastgroup in ("name", "class"):
            return bool(re.match(r"\W*[:|=]", after))
        return not re.match(r" [^\d:,;.]+(?:\([^()]*\))?\.(?: |$)", after)  # "Speed Burst. It…"
    has_figure = any(
        fits(label, value) and re.match(r"\(?[+-]" if label.kind == "skill" else r"\W?\d", value)
        for label, value in pairs_in(text)
    )
    is_roll = re.match(r"\W*\d", before)
    is_set_off = after.startswith("=") or _SET_OFF.fullmatch(before.rpartition("|")[2])
    return has_figure and bool(is_set_off) and not is_roll


def _turned(line: Line, below: Sequence[Line]) -> tuple[str, list[Line]] | None:
    """A table of one creature's values, with each label set before the cells under it."""
    labels = [at for at, cell in enumerate(line.cells) if label_over(cell)]
    rows = list(takewhile(_holds_values, below))
    if len(labels) < 2 or re.search(r"\d", line.text) or not rows:
        return None
    # Scores may have their modifiers and saves under them. Any other second row is another's.
    of_scores = [row for row in rows if len(re.findall(r"(?<![\d+-])\d\d", row.text)) > 2]
    if len(rows) > (3 if "dex" in line.text.lower() else 1) or len(of_scores) > 1:
        return "", [line]
    columns = ([row.cells[at] for row in (line, *rows) if at < len(row.cells)] for at in labels)
    pairs = (f"{label}: {' '.join(cells)}" for label, *cells in columns)
    names = (row.cells[0] for row in rows if _COLUMN_WORDS.fullmatch(row.cells[0]))
    return " | ".join([*names, *pairs]), [line, *rows]


def _holds_values(row: Line) -> bool:
    is_labelled = LABEL.match(row.text) and not _COLUMN_WORDS.match(row.text)
    return bool(row.cells) and not row.after_gap and not is_labelled


def _joined(line: Line, below: Sequence[Line]) -> tuple[str, list[Line]]:
    """A line with those that it runs on to. A PDF may part the halves of the scores."""
    text, own = line.text, [line]
    for following in below:
        if not _runs_on(line, text, following):
            break
        text, own = f"{text} {following.text}", [*own, following]
    if _HALF_OF_THE_SCORES.fullmatch(own[-1].text) and text.count("(") < 6:
        own += [each for each in below[len(own) :] if _HALF_OF_THE_SCORES.fullmatch(each.text)]
    return " ".join(each.text for each in own), own


def _runs_on(first: Line, text: str, line: Line) -> bool:
    """Whether a line holds more of the value that a text ends with."""
    end, words = re.sub(r"\W+$", "", text[-_LONGEST_LABEL:]), in_usual_order(line.text)
    waiting = next((label for label in LABEL.finditer(end) if label.end() == len(end)), None)
    if re.search(r"(?i)(?:passive|sleight|sleight of|animal)$", text[-10:]):
        return True
    if _HALF_OF_THE_SCORES.fullmatch(words) and not waiting:
        return False
    if number := re.match(NUMBER, words, re.IGNORECASE):
        rest = _COLUMN_WORDS.sub("", words[number.end() :])
        return bool(waiting) or not re.search(r"(?!ft)[^\W\d]{2}", rest)
    if label := LABEL.match(words):  # Abilities may stand one under another, above their scores.
        are_scores = waiting and waiting.lastgroup == label.lastgroup == "score"
        return bool(are_scores and label_over(words))
    if FEATURE.match(words) or line.cells or line.depth < PLAIN:
        return False
    is_cut = text.endswith((",", ";", " and")) or re.match("[a-z]{2}[^:]*$", words)
    return bool(waiting) or line.indent > first.indent or bool(is_cut and not line.starts_afresh)
