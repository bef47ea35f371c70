"""Which line names a stat block: one that stands for all of it, and is no label or section."""

import re
from collections.abc import Sequence
from functools import lru_cache
from itertools import takewhile

from hotfoot.importers.formats.notes.labels import label_over
from hotfoot.importers.formats.notes.lines import BOLD, PLAIN, Line
from hotfoot.importers.formats.notes.pairs import SIZE, cut_at_labels
from hotfoot.importers.markup import is_lore, is_title
from hotfoot.record import Record
from hotfoot.text.lookup import singulars
from hotfoot.text.wording import quoted

# A title made of nothing but these heads a part of a note.
_SECTION_WORDS = """
    a ability action an and appearance armor armour at attack attribute background backstory base
    basic behavior behaviour bestiary block bond bonus character characteristic class combat core
    creature d defence defense derived description detail dm dnd e ecology encounter equipment fear
    feat feature field fight flaw for game general glance gm goal habit habitat health history hit
    homebrew hook ideal identity in info information inventory item lair language legacy legendary
    level loot lore manner mannerism mechanic mod modifier monster motivation movement need note npc
    number of offence offense other overview personality plot point proficiency profile property
    quick quirk racial reaction reference relationship roleplaying rumor rumour save saving score
    secret sense sheet skill source special speed spell spellcasting stat statblock statistic
    summary tactic text the throw tip trait treasure value vital voice want weapon
"""
_SECTIONS = set(_SECTION_WORDS.split())
_SENTENCE_OPENER = re.compile(r"(?:who|what|wh[ey]n?|where|how|his|her|its|their|about|if) ")
_PEOPLE = re.compile(
    rf"{SIZE} \S+|.{{0,30}}, {SIZE}|(?:\S+[ -]){{0,2}}(?:human|elf|dwarf|halfling|gnome|orc"
    r"|tiefling|dragonborn|barbarian|bard|cleric|druid|fighter|monk|paladin|ranger|rogue|sorcerer"
    r"|warlock|wizard)\b.{0,30}|.*\blevel \d.*"
)
_AROUND_NAME = re.compile(
    r"^\W+(?<![\"“'(])|^(?:npc|pc|monster|creature|character(?: sheet)?|stat ?block)(?::| [-–—]) "
    r"|(?:['’]s|:| [-–—])? \(?(?:stats|stat ?block|statistics|character sheet)\)?$|:$",
    re.IGNORECASE,
)
_MOST_LORE = 30


class Name(Record):
    """A creature's name, with the line that gives it and any doubt about it."""

    text: str
    line: Line
    doubts: tuple[str, ...] = ()


@lru_cache(maxsize=1024)
def is_section(title: str) -> bool:
    """Whether a title heads a part of a note, as "Ability Scores" does, and so is no name."""
    words = re.findall(r"[^\W\d_]+", title.lower().partition("(")[0])
    is_label = _SENTENCE_OPENER.match(title.lower()) or label_over(title)
    return bool(is_label) or all(singulars(word) & _SECTIONS for word in words)


def describes(text: str) -> bool:
    """Whether a line is about a creature, as "Halfling Rogue" is, and not its name."""
    return is_lore(text) or bool(_PEOPLE.fullmatch(text.lower()))


@lru_cache(maxsize=1024)
def name_in(text: str) -> str:
    """The name that a title gives, if it gives one."""
    name = _AROUND_NAME.sub("", text[:200]).strip()
    is_label = re.search(r"(?i): ?[-+]?\d|^(?:cr|xp|level|page) \d|://| > ", name)
    return "" if is_section(name) or is_label else name


def name_over(stats: Sequence[Line], lines: Sequence[Line], floor: int, title: str) -> Name:
    """Find a block's name: under a Name label, or else above its stats, or else `title`."""
    first, last, top = stats[0], stats[-1], lines[0]
    floor = 0 if first.in_front_matter else floor
    in_body = (line.index for line in stats if not line.in_front_matter)
    start = next(in_body, 1 + len([*takewhile(lambda line: line.in_front_matter, lines)]))
    ceiling = min((ln.depth for ln in lines[start : last.index] if ln.depth < BOLD), default=PLAIN)
    rivals = possible_names(lines[floor:start], bool(first.stated("type")), ceiling)
    if stated := [ln for ln in lines[floor : max(start, last.index + 1)] if ln.stated("name")]:
        nearest = min(stated, key=lambda line: abs(line.index - first.index))
        name = nearest.stated("name")
        return Name(name, next((line for line in rivals if name in line.text), nearest))
    if rivals:
        return _likeliest(rivals, lines, start, title)
    if top.in_front_matter and not floor:
        return Name(title, top)
    is_marked = top.depth < PLAIN or top.lead or top.is_italic or top.cells or ":" in top.text
    if floor or (first.index < 2 and not is_marked):
        return Name("", first)
    return Name(title, top, ("It has no name above it; the title of the file stands in.",))


def possible_names(above: Sequence[Line], has_type: bool, ceiling: int = PLAIN) -> list[Line]:
    """List the lines above a block that could be its name, the likeliest first.

    Going up, these are the plain lines and then each heading higher than the last. `ceiling` is the
    depth of the highest heading inside the block. "Elf Rogue" is a name only if `has_type`.
    """
    names, asides = list[Line](), list[Line]()
    for distance, line in enumerate(reversed(above)):
        if line.depth < ceiling or (line.depth == ceiling < BOLD and line is above[0]):
            ceiling = min(ceiling, line.depth + (line.depth == BOLD))
        elif names or ceiling < PLAIN or distance > _MOST_LORE or not _stands_alone(line):
            continue
        if name_in(line.text):
            is_about = line.is_italic or (is_lore if has_type else describes)(line.text)
            (asides if is_about and line.depth >= BOLD else names).append(line)
    return names + asides


def _stands_alone(line: Line) -> bool:
    """Whether a line without markup looks like a title."""
    is_marked = line.cells or line.is_bulleted or line.in_front_matter
    is_only_stats = line.is_stat and not (line.facts and cut_at_labels(line.text)[0][1])
    is_part = is_only_stats or re.search(r"\w{4}[.:] ", line.text)
    return is_title(line.text.capitalize()) and not is_marked and not is_part


def _likeliest(rivals: Sequence[Line], lines: Sequence[Line], start: int, title: str) -> Name:
    """Choose a name among rival headings, since lore may stand under headings of its own."""
    nearest, *outer = (ln for ln in rivals if ln is rivals[0] or ln.depth < rivals[0].depth)
    between = [line for line in lines[nearest.index + 1 : start] if not line.is_italic]
    has_lore = any(is_lore(ln.text) or ln.text.endswith(".") or ln.is_bulleted for ln in between)
    if not outer or not has_lore or any(nearest.depth < ln.depth < BOLD for ln in between):
        return Name(name_in(nearest.text), nearest)
    for line in (nearest, *outer):  # Lore and traits are likely to use the name.
        below = [each.text for each in lines[line.index + 1 : start + _MOST_LORE]]
        words = " ".join([title if line is nearest else "", *below]).lower()
        if any(stem in words for stem in re.findall(r"(\w{3,})\w", line.text.lower())):
            return Name(name_in(line.text), line)
    # One of several headings with no stats under them is more likely a section.
    depths = [line.depth for line in lines[outer[0].index : nearest.index]]
    has_peers = nearest.depth >= BOLD or nearest.depth in depths
    line, other = (outer[0], nearest) if has_peers else (nearest, outer[0])
    return Name(name_in(line.text), line, (f"Its name may be {quoted(other.text)} instead.",))
