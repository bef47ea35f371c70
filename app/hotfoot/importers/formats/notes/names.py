"""Which line names a stat block: one that stands for all of it, and is no label or section."""

import re
from collections.abc import Iterator, Sequence

from hotfoot.importers.formats.notes.labels import label_over
from hotfoot.importers.formats.notes.lines import BOLD, PLAIN, Line
from hotfoot.importers.formats.notes.pairs import SIZE
from hotfoot.importers.markup import is_lore, is_title
from hotfoot.record import Record
from hotfoot.text.wording import quoted

# A title made of nothing but these heads a part of a note.
_SECTION_WORDS = re.compile(
    r"(?:abilit(?:y|ie)|score|attribute|stat|statistic|block|statblock|game|combat|fight|detail"
    r"|source|text|field|propert(?:y|ie)|value|mod|modifier|bonus|save|saving|throw|skill|trait"
    r"|(?:re)?action|legendary|lair|feature|feat|spell|spellcasting|equipment|inventory|item|weapon"
    r"|attack|defen[sc]e|offen[sc]e|proficienc(?:y|ie)|lore|description|appearance|personality"
    r"|background|backstory|history|tactic|habit|habitat|ecology|behaviou?r|rumou?r|secret|goal"
    r"|plot|hook|quirk|manner(?:ism)?|voice|want|need|fear|bond|flaw|ideal|treasure|loot"
    r"|motivation|relationship|roleplaying|note|overview|summary|info|information|basic|core|vital"
    r"|quick|reference|glance|mechanic|number|character|sheet|npc|monster|creature|bestiary|class"
    r"|racial|special|other|general|base|profile|identity|legacy|homebrew|dm|gm|d&d|dnd|5e|20\d\d"
    r"|speed|movement|sense|language|hit|point|health|armou?r|level|the|an?|and|of|in|at|for)s?\b",
    re.IGNORECASE,
)
_SENTENCE_OPENER = re.compile(
    r"(?:who|what|wh[ey]n?|where|how|his|her|its|their|about|if) ", re.IGNORECASE
)
_PEOPLE = re.compile(
    rf"(?:{SIZE} \S+|.{{0,30}}, {SIZE}|(?:\S+[ -]){{0,2}}(?:human|elf|dwarf|halfling|gnome|orc"
    r"|tiefling|dragonborn|barbarian|bard|cleric|druid|fighter|monk|paladin|ranger|rogue|sorcerer"
    r"|warlock|wizard)\b.{0,30}|.*\blevel \d.*)",
    re.IGNORECASE,
)
_AROUND_NAME = re.compile(
    r"^\W+(?<![\"“'(])|^(?:npc|pc|monster|creature|character(?: sheet)?|stat ?block)(?::| [-–—]) "
    r"|(?:['’]s|:| [-–—])? \(?(?:stats|stat ?block|statistics|character sheet)\)?$|:$",
    re.IGNORECASE,
)
_MOST_LORE = 30


class Name(Record):
    text: str
    line: Line
    doubts: tuple[str, ...] = ()


def is_section(title: str) -> bool:
    words = _SECTION_WORDS.sub("", title.partition("(")[0])
    is_label = _SENTENCE_OPENER.match(title) or label_over(title)
    return bool(is_label) or not re.search(r"[^\W\d]", words)


def name_in(text: str) -> str:
    """The name that a title gives, if it gives one."""
    name = _AROUND_NAME.sub("", text[:200]).strip()
    is_label = re.search(r"(?i): ?[-+]?\d|^(?:cr|xp|level|page) \d|://| > ", name)
    return "" if is_section(name) or is_label else name


def could_name(above: Sequence[Line], has_type: bool, ceiling: int = PLAIN) -> list[Line]:
    """The lines above a block that could name it, the likeliest first.

    `ceiling` is the depth of the highest heading inside the block, which a name must stand over.
    "Druid" or "Elf Rogue" is a name above a line that gives the type, and otherwise is that line.
    """

    def is_aside(line: Line) -> bool:
        is_about = is_lore(line.text) if has_type else describes(line.text)
        return line.depth >= BOLD and (line.is_italic or is_about)

    return sorted(_over(above, ceiling), key=is_aside)


def likeliest(rivals: Sequence[Line], lines: Sequence[Line], start: int, title: str) -> Name:
    """Lore may stand between a name and its stats, under headings of its own."""
    nearest, *outer = (ln for ln in rivals if ln is rivals[0] or ln.depth < rivals[0].depth)
    between = lines[nearest.index + 1 : start]
    has_lore = any(is_lore(ln.text) or ln.text.endswith(".") or ln.is_bulleted for ln in between)
    if not outer or not has_lore:
        return Name(name_in(nearest.text), nearest)
    for line in (nearest, *outer):  # Lore, traits and the file's title are likely to use the name.
        below = " ".join(each.text for each in lines[line.index + 1 : start + _MOST_LORE])
        stems = re.findall(r"(\w{3,})\w", line.text.lower())
        if any(stem in f"{title} {below}".lower() for stem in stems):
            return Name(name_in(line.text), line)
    # One of several headings with no stats under them is more likely a section.
    depths = [line.depth for line in lines[outer[0].index : nearest.index]]
    has_peers = nearest.depth >= BOLD or nearest.depth in depths
    line, other = (outer[0], nearest) if has_peers else (nearest, outer[0])
    return Name(name_in(line.text), line, (f"Its name may be {quoted(other.text)} instead.",))


def _over(above: Sequence[Line], ceiling: int) -> Iterator[Line]:
    """Going up: the plain lines as far as a heading, and then each heading higher than the last."""
    for distance, line in enumerate(reversed(above)):
        if line.depth < ceiling or (line.depth == ceiling < BOLD and line is above[0]):
            ceiling = min(ceiling, line.depth + (line.depth == BOLD))
        elif ceiling < PLAIN or distance > _MOST_LORE or not _stands_alone(line):
            continue
        if name_in(line.text):
            yield line


def _stands_alone(line: Line) -> bool:
    is_marked = line.cells or line.is_bulleted or line.in_front_matter
    has_clauses = re.search(r"\w{4}[.:] ", line.text)
    return is_title(line.text.capitalize()) and not is_marked and not has_clauses


def describes(text: str) -> bool:
    """As "Halfling Rogue" or "A lanky youth" does, under a name."""
    return is_lore(text) or bool(_PEOPLE.fullmatch(text))
