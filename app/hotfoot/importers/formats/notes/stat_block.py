"""A stat block, or a note on a character, as a creature."""

import re
from collections.abc import Iterator
from typing import get_args

from hotfoot.dnd.abilities import ABILITIES
from hotfoot.importers.builder import CreatureBuilder
from hotfoot.importers.dash import grants_dash
from hotfoot.importers.features.feature import Feature, Section
from hotfoot.importers.findings import Finding, attempt, placed
from hotfoot.importers.formats.notes.blocks import Block
from hotfoot.importers.formats.notes.lines import PLAIN, Line
from hotfoot.importers.formats.notes.names import is_section
from hotfoot.importers.formats.notes.stats import has_modifiers_for_scores, read_facts
from hotfoot.importers.found import Failure, FoundCreature
from hotfoot.refusal import Refusal
from hotfoot.text.wording import listed, quoted

_ABOUT_ANOTHER = re.compile(
    r"^[^(]*\b(?:variant|familiar|mount|companion|pet|form|shape)s?\b", re.IGNORECASE
)
_OF_A_DASH = re.compile("dash|speed|cunning|aggressive|focus")
_OWNER = re.compile(r"\bthe (\w+(?: \w+)??) (?:can|takes|moves)\b")
_IN_A_LIST = re.compile(r"(?i)[,;:|] cunning action(?:[,;]|\.?$| \()|^cunning action[,;]")
_SECTIONS: dict[str, Section] = {each: each for each in get_args(Section)}
_TITLES = {"type": "a size", "ac": "an armour class", "hp": "hit points", "speed": "a speed"}


def creature_of(block: Block) -> Finding:
    """Read a block as a creature, whose place leaves out any lines that it couldn't use."""
    builder = CreatureBuilder(block.name.text, doubts=[*block.name.doubts])
    stats = {line.number for line in block.lines if line.is_stat}
    unused = set(_lines_about_others(block, min(stats)))
    own = [fact for line in block.lines if line.number not in unused for fact in line.facts]
    unused.update(fact.number for fact, _ in read_facts(builder, own))
    read = {block.name.line.number, *stats, *(ln.number for ln in _read_dash(builder, block))}
    read |= {line.number for line in _read_features(builder, block, unused)}
    found = attempt(block.name.text or block.lines[0].text, _finish, builder, block)
    return placed(found, read if isinstance(found, Failure) else read - unused)


def _lines_about_others(block: Block, first_stat: int) -> Iterator[int]:
    """The numbers of the lines under a heading such as "Familiar" or "Variant"."""
    is_about_another = False
    for line in block.lines:
        if line.depth < PLAIN and line.number > max(block.name.line.number, first_stat):
            is_about_another = bool(_ABOUT_ANOTHER.search(line.text))
        if is_about_another:
            yield line.number


def _finish(builder: CreatureBuilder, block: Block) -> FoundCreature:
    """Finish the creature, or refuse it, saying what the block has and what it lacks."""
    kinds = [fact.label.kind for line in block.lines for fact in line.facts]
    has = f"It has {listed([_TITLES[kind] for kind in _TITLES if kind in kinds]) or 'some stats'}"
    if not builder.name:
        raise Refusal("The stat block has no name above it. Copy it from the name down.")
    if has_modifiers_for_scores(builder) or ("score" in kinds and not builder.scores):
        raise Refusal(f"{has}, but modifiers in the place of its ability scores.")
    if len(builder.scores) < (1 if builder.speeds else len(ABILITIES)):
        lacking = "" if builder.speeds else "no speed and "
        raise Refusal(f"{has}, but {lacking}not its six ability scores. Is it cut short?")
    stops_at_scores = kinds[-1] == "score" and block.lines[-1].is_stat
    if stops_at_scores and "type" in kinds and builder.prof is None:
        builder.doubts.append("It may be cut short; plain modifiers stand in for any skills lost.")
    return builder.finish()


def _read_features(builder: CreatureBuilder, block: Block, unused: set[int]) -> Iterator[Line]:
    """Read its traits and actions, except legendary ones, and yield the actions' lines."""
    for each in block.passages:
        is_a_heading = not each.text and each.name == each.heading and "casting" not in each.name
        section = _SECTIONS.get(each.section or "trait")
        if section and not is_a_heading and each.lines[0].number not in unused:
            text = each.text.replace(" | ", ", ")  # Lines with commas may have passed for rows.
            builder.features.append(Feature(each.name, text, section))
            yield from each.lines if section != "trait" else ()
    senses = [line.text for line in block.lines if line.text.lower().startswith("senses")]
    stated = {fact.label.kind: fact.value for line in block.lines[::-1] for fact in line.facts}
    builder.read_nature(stated.get("type"), senses, stated.get("speed"))


def _read_dash(builder: CreatureBuilder, block: Block) -> Iterator[Line]:
    """Read a bonus Dash and yield its lines. One under another's heading is only a doubt."""
    titles = {line.text.lower(): line.text for line in block.lines}
    for feature in block.passages:
        if not _OF_A_DASH.search(" ".join(line.text for line in feature.lines).lower()):
            continue
        is_own = is_section(feature.heading) or feature.heading in block.name.line.text
        heading = "" if is_own else feature.heading
        section = _SECTIONS.get(feature.section, "trait")
        is_listed = any(_IN_A_LIST.search(line.text) for line in feature.lines)
        if not (is_listed or grants_dash(Feature(feature.name, feature.text, section))):
            continue
        # Plain text marks no heading, but a trait says whose it is: "The snatcher can Dash".
        if (owner := _OWNER.search(feature.text.lower())) and owner[1] not in builder.name.lower():
            heading = titles.get(owner[1], heading)
        if not heading or (feature.name == heading and not _ABOUT_ANOTHER.search(heading)):
            builder.bonus_dash = True
            yield from feature.lines
        else:
            doubt = f"The bonus Dash under {quoted(heading)} may not be its own; it is left out."
            builder.doubts.append(doubt)
