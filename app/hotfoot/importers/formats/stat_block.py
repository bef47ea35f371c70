"""Stat blocks as plain text or Markdown, in the 2014 and 2024 layouts."""

import re
from collections.abc import Iterator
from itertools import takewhile

from hotfoot.importers.body import size_in
from hotfoot.importers.builder import CreatureBuilder
from hotfoot.importers.dash import Feature, grants_dash
from hotfoot.importers.findings import Finding, attempt
from hotfoot.importers.formats.stat_block_layout import (
    FIELD,
    SCORE_PAIRS,
    SCORES_START,
    SECTION,
    Block,
    blocks_in,
)
from hotfoot.importers.formats.stat_block_scores import read_scores
from hotfoot.importers.found import FoundCreature
from hotfoot.importers.phrases import total_level
from hotfoot.refusal import Refusal
from hotfoot.text.wording import quoted

_FEATURE = re.compile(r"([A-Z][^.:() ]*(?: [^.:() ]+){0,3} ?(?:\([^()]{0,80}\))?)[.:](?: |$)")
_PROFICIENCY = re.compile(r"\b(?:pb|proficiency(?: bonus)?):? ?\+ ?(\d{1,2})\b", re.IGNORECASE)
_OWNER = re.compile(r"\bthe (\w+(?: \w+)??) (?:can|takes|moves)\b")
_LEVEL = re.compile(r"level:? \d+$|class(?:es| (?:&|and) level)?: .*\d", re.IGNORECASE)
_MOST_WRAPPED_LINES = 3


def read(text: str, title: str) -> Iterator[Finding]:
    return (attempt(block.name or title, _creature, block) for block in blocks_in(text, title))


def _creature(block: Block) -> FoundCreature:
    fields = _fields(block.lines)
    if not block.name:
        raise Refusal("The stat block has no name above it. Copy it from the name down.")
    if not fields.get("speed") and not any(map(SCORES_START.match, block.lines)):
        raise Refusal("The stat block has no speed. Is it cut short?")
    builder = CreatureBuilder(block.name)
    read_scores(builder, block.lines)
    builder.read_speeds(fields.get("speed"))
    builder.read_skills(fields.get("skills", ""))
    builder.read_saves(fields.get("saving throws") or fields.get("saves", ""))
    _read_challenge(builder, fields, block.lines)
    _read_body(builder, fields, block.lines)
    _read_features(builder, block.lines)
    return builder.finish()


def _read_body(builder: CreatureBuilder, fields: dict[str, str], lines: list[str]) -> None:
    def field(*labels: str) -> str | None:
        return next(filter(None, map(fields.get, labels)), None)

    builder.read_body(
        field("hit points", "hp"),
        field("armor class", "armour class", "ac"),
        field("size") or size_in(" ".join(re.findall(r"\w{4,}", lines[0][:20].lower()))),
        field("condition immunities", "immunities", "immune"),
    )


def _read_features(builder: CreatureBuilder, lines: list[str]) -> None:
    """Notes put variants, and other creatures, under headings of their own below a stat block."""
    titles = {line.lower(): line for line in lines if line.lower() not in builder.name.lower()}
    for heading, feature in _features(lines):
        if not grants_dash(feature):
            continue
        # Plain text marks no heading, but a trait says whose it is: "The snatcher can Dash".
        if owner := _OWNER.search(feature.text.lower()):
            heading = titles.get(owner[1], heading)
        if not heading or (feature.name == heading and "variant" not in heading.lower()):
            builder.bonus_dash = True
        else:
            builder.doubts.append(
                f"The bonus Dash under {quoted(heading)} may not be its own; it is left out."
            )


def _read_challenge(builder: CreatureBuilder, fields: dict[str, str], lines: list[str]) -> None:
    stated = _PROFICIENCY.search(" ".join(f"{label} {value}" for label, value in fields.items()))
    challenge = fields.get("challenge") or fields.get("challenge rating") or fields.get("cr")
    levels = (total_level(found[0][:80]) for found in map(_LEVEL.match, lines) if found)
    rating = challenge[:20] if challenge else next(levels, None)
    builder.read_proficiency(rating, int(stated[1]) if stated else None)
    if not rating and "senses" not in fields and "languages" not in fields:
        builder.doubts.append("It may be cut short; plain modifiers stand in for any skills lost.")


def _fields(lines: list[str]) -> dict[str, str]:
    """The first value under each label, with the lines that it wraps onto."""
    fields: dict[str, str] = {}
    for at, line in enumerate(lines):
        if (field := FIELD.match(line)) and (label := field[1].lower()) not in fields:
            wrapped = takewhile(_continues, lines[at + 1 : at + 1 + _MOST_WRAPPED_LINES])
            fields[label] = " ".join([line[field.end() :], *wrapped]).strip()
    return fields


def _continues(line: str) -> bool:
    starts_feature = _FEATURE.match(line) and not re.match(r"[\w ]{0,20}:? ?[+-]?\d", line)
    opens = (
        FIELD.match(line)
        or SCORES_START.match(line)
        or SCORE_PAIRS.fullmatch(line)
        or _is_heading(line)
    )
    return not opens and not starts_feature


def _is_heading(line: str) -> bool:
    return line.startswith("#") or bool(SECTION.fullmatch(line))


def _features(lines: list[str]) -> Iterator[tuple[str, Feature]]:
    """Each with the heading that it is under, unless that is a usual section such as Actions."""
    heading, name, bonus_action = "", "", False
    words: list[str] = []
    for line in lines:
        # A wrapped line can look like a new feature, but only after a sentence has ended.
        mid_sentence = name and words and words[-1][-1] not in ".!?)"
        if _is_heading(line):
            yield heading, Feature(name, " ".join(words), bonus_action)
            heading = name = "" if SECTION.fullmatch(line) else line.strip("# ")
            words = []
            bonus_action = "bonus action" in line.lower() or (bonus_action and bool(heading))
        elif not mid_sentence and (start := _FEATURE.match(line)):
            yield heading, Feature(name, " ".join(words), bonus_action)
            name, rest = start[1], line[start.end() :]
            words = [rest] if rest else []
        else:
            words.append(line)
    yield heading, Feature(name, " ".join(words), bonus_action)
