"""Gathers the facts of a text: each label with its value, wherever and however it stands.

A line that states facts is joined to the lines that it runs on to, and a table with labels across
its top is turned so that each stands before its value. Prose states none.
"""

import re
from collections.abc import Iterator, Sequence
from itertools import takewhile, zip_longest

from hotfoot import limits
from hotfoot.dnd.abilities import TYPES
from hotfoot.importers.formats.notes.labels import Label, label_over
from hotfoot.importers.formats.notes.lines import PLAIN, Fact, Line
from hotfoot.importers.formats.notes.names import describes, name_in
from hotfoot.importers.formats.notes.pairs import (
    COLUMN_WORD,
    NUMBER,
    SIZE,
    Pair,
    cut_at_labels,
    fits,
    pairs_in,
    value_in,
)
from hotfoot.importers.formats.notes.passages import FEATURE
from hotfoot.importers.markup import is_title
from hotfoot.text.cleaning import plain_dashes

STATS = ("score", "modifier", "save", "skill", "ac", "hp", "max_hp", "speed", "mode", "unclear")

# Such as "Small fey, chaotic good": the one fact that goes without a label.
_CREATURE_TYPE = re.compile(
    rf"{SIZE}(?:[^.:]{{0,80}}?\b(?:{'|'.join(TYPES)}"
    r"|good|evil|neutral|unaligned|alignment|human|elf"
    r"|dwarf|halfling|gnome|orc|tiefling)s?|$)(?: ?\([^()]*\)|,[^.·•|]{0,40})*(?=\.?$|\)| [·•|–—-])"
)
_COLUMN_WORDS = re.compile(rf"(?:{COLUMN_WORD}\W*)+")
_HALF_OF_THE_SCORES = re.compile(r"(?:\d+ ?\(\W?\d+\) ?){2,5}")
# A few words that end no sentence, and then a mark, a figure or a capitalised word.
_SET_OFF = re.compile(r"(?:(?!\w{3}[.!?] | (?:to|an?) ).){0,50}(?:[-:,;(·•{\[\d]|[A-Z]\w+) ?")
# The rest of a sentence, which only happens to begin with a label.
_PROSE = re.compile(r"[a-z][^:=(]*\b(?:the|an?|at|on|or|to|if|by|taking)\b")
_OPENING = 120
_MOST_LINES = 40


def mark_facts(lines: Sequence[Line]) -> None:
    """Give each line the facts that begin on it."""
    section, header, in_feature = "", "", False
    for at, line in enumerate(lines):
        if line.depth < PLAIN:
            section, header = line.text.lower(), ""
        elif line.is_header or _COLUMN_WORDS.fullmatch(line.text.lower()):
            header = line.text
        if line.is_stat or (in_feature and line.is_wrapped) or not _states_facts(line):
            in_feature = not line.is_stat and (in_feature or bool(FEATURE.match(line.text)))
            continue
        below = lines[at + 1 : at + _MOST_LINES]
        text, own = (_table_as_text if _is_header(line) else _with_next_lines)(line, below)
        pairs = list(_pairs_of(line, text := text[: limits.TEXT_LENGTH]))
        is_in_yaml_skills = line.in_front_matter and section == "skills"  # There +10 is just 10.
        clear = [pair for pair in pairs if fits(*pair) or (is_in_yaml_skills and pair[1].isdigit())]
        for label, value in pairs:
            if label.kind not in ("score", "skill"):
                section, header = label.kind, header if line.is_header else ""
            context = f"{section} {header} {text}".lower()
            if (label, value) in clear:
                line.facts.append(Fact(label, value, context, line.number))
            elif label not in dict(clear) and _is_unclear(label, value, section, line):
                line.facts.append(Fact(Label("unclear"), value, context, line.number))
        for each in own:
            each.is_stat, in_feature = bool(line.facts), False


def _pairs_of(line: Line, text: str) -> Iterator[Pair]:
    """A line's labels and values, with any type or name, as in "Snatcher, HP 9, AC 13"."""
    pairs, creature_type = list(pairs_in(text)), _type_in(text)
    if creature_type or len({label.kind for label, _ in pairs} & {"ac", "hp", "speed"}) > 1:
        before = text[: creature_type.start()] if creature_type else cut_at_labels(text)[0][1]
        name = before.strip(" ,:(|·•–—-")
        if is_title(name) and not describes(name) and not re.search("[:|]", name):
            pairs.insert(0, (Label("name"), name))
    if creature_type:
        yield Label("type"), creature_type[0]
    for label, value in pairs:
        if label.kind != "name":
            yield label, value
        elif not (line.in_front_matter and line.indent):
            yield label, name_in(value.partition(" | ")[0])


def _type_in(text: str) -> re.Match[str] | None:
    """Find a size and type, such as "Small fey", that stand apart from the other words."""
    found = _CREATURE_TYPE.search(text.lower())
    return found if found and re.search(r"(?:^|[·•|–—-] |\()$", text[: found.start()]) else None


def _is_unclear(label: Label, value: str, section: str, line: Line) -> bool:
    """Whether a stat that can't be read was meant as one, like a skill that is only ticked."""
    if label.kind == "skill" and (section.startswith("skill") or len(cut_at_labels(line.text)) > 2):
        return True
    has_figure = re.match(r"[^.]{0,30}\d", value) and line.depth == PLAIN and not line.is_bulleted
    return label.kind in ("ac", "hp", "speed", "skill") and bool(has_figure or line.cells)


def _states_facts(line: Line) -> bool:
    """Whether a line opens with a label, or has one that is set off from a few other words."""
    text = re.sub(r"^\d+[.)] (?=[A-Za-z ()]+:? [+-]\d+$)", "", line.text[:_OPENING])
    if _is_header(line) or (_type_in(text) and (line.depth == PLAIN or "," in text)):
        return True
    (_, before), *pairs = cut_at_labels(text)
    if not pairs or _PROSE.match(text) or re.match(r"\W*DC", after := pairs[0][1]):
        return False
    if not re.search(r"\w", _COLUMN_WORDS.sub("", before.lower())):
        if pairs[0][0].kind in ("name", "class", "armour"):
            return bool(re.match(r"\W*[:|=\d]| - ", after))
        return not re.match(r" [^\d:,;.]+(?:\([^()]*\))?\.(?: |$)", after)  # "Speed Burst. It…"
    is_set_off = after.startswith("=") or before.endswith("| ") or _SET_OFF.fullmatch(before)
    return bool(is_set_off and not re.match(r"\W*\d", before)) and any(
        fits(label, value) and re.match(r"\(?[+-]" if label.kind == "skill" else r"\W?\d", value)
        for label, value in pairs_in(text)
    )


def _is_header(line: Line) -> bool:
    """Whether a row is labels over columns. "Dex" and "Armor" alone are parts of an AC."""
    labels = [each for each in map(label_over, line.cells) if each and each.kind != "armour"]
    return len(labels) > 1 and not re.search(r"\d", line.text)


def _table_as_text(line: Line, below: Sequence[Line]) -> tuple[str, list[Line]]:
    """Rewrite a table of one creature as "label: value" text, and give the lines that it took."""
    rows = list(takewhile(_holds_values, below))
    # Scores may have their modifiers and saves under them. Any other second row is another's.
    of_scores = [row for row in rows if len(re.findall(r"(?<![\d+-])\d\d", row.text)) > 2]
    if not rows or (of_scores if "dex" in line.text.lower() else rows)[1:]:
        return line.text, [line]
    columns = zip_longest(*(row.cells for row in (line, *rows)), fillvalue="")
    pairs = (f"{top}: {' '.join(cells)}" for top, *cells in columns if label_over(top))
    names = (row.cells[0] for row in rows if _COLUMN_WORDS.fullmatch(row.cells[0].lower()))
    return " | ".join([*names, *pairs]), [line, *rows]


def _holds_values(row: Line) -> bool:
    labels = (cell for cell in row.cells if not _COLUMN_WORDS.match(cell.lower()))
    return bool(row.cells) and not row.after_gap and not any(map(label_over, labels))


def _with_next_lines(line: Line, below: Sequence[Line]) -> tuple[str, list[Line]]:
    """Join a line to those that it runs on to, and give the lines that it took."""
    own = [line]
    for following in below:
        if not _runs_on(own, following):
            break
        own.append(following)
    has_six_labels = len(cut_at_labels(line.text)) > 6
    if _HALF_OF_THE_SCORES.fullmatch(own[-1].text) and len(own) == 2 and has_six_labels:
        own += [each for each in below[1:] if _HALF_OF_THE_SCORES.fullmatch(each.text)]
    # The colon keeps "Cha" at the end of one line from "Mod" at the start of the next.
    return " ".join(re.sub("(?i)^(?=mod|save)", ": ", each.text) for each in own), own


def _runs_on(own: Sequence[Line], line: Line) -> bool:
    """Whether a line holds more of the value that those above it end with."""
    above, words = own[-1].text, plain_dashes(line.text).lower()
    if above.lower().endswith(("passive", "sleight", "sleight of", "animal")):
        return True
    last, value = cut_at_labels(above)[-1]
    is_waiting = bool(last.kind) and not value_in(value)
    if line.is_stat or not cut_at_labels(line.text[:_OPENING])[0][1]:
        # Abilities may stand one under another, above their scores.
        label = label_over(words)
        return label is not None and last.kind == label.kind == "score" and is_waiting
    if number := NUMBER.match(words):
        rest = _COLUMN_WORDS.sub("", words[number.end() :])
        return is_waiting or not re.search(r"(?!ft)[^\W\d]{2}", rest)
    if FEATURE.match(line.text) or line.cells or line.depth < PLAIN:
        return False
    is_cut = above.endswith((",", ";", " and")) or re.match("[a-z]{2}[^:]*$", line.text)
    return is_waiting or line.indent > own[0].indent or bool(is_cut and not line.starts_afresh)
