"""Prose cut into named passages: a creature's traits and actions, or the rules in a note."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field

from hotfoot.importers.formats.notes.lines import BOLD, Line, unwrapped
from hotfoot.importers.formats.notes.names import is_section
from hotfoot.importers.markup import is_title

FEATURE = re.compile(
    r"(?!(?:Hit|Miss|Failure|Success|Trigger|Response|\w+ Saving Throw):)"
    r"([A-Z][^.:() ]*(?: (?:of the )?[^.:() ]+){0,3} ?(?:\([^()]{0,80}\))?)"
    r"(?:[.:](?: |$)| (?:[-=]>|--|[-–—|=]) )"
)
# A list of spells ends with no stop, but what follows it may plainly be a new feature.
_SURELY_A_FEATURE = re.compile(
    r"(?:[A-Z][a-z]+ ?)+(?:\([^()]*\))?\. (?:The |While |(?:Melee|Ranged) )"
)
_SECTION = re.compile(r"\b(?:(trait)s|(bonus|legendary|mythic|lair) actions?|((?:re)?action)s?)\b")


@dataclass(slots=True)
class Passage:
    """A run of lines under one name, such as a trait."""

    section: str = ""
    """The part of a stat block that it is in, such as "trait", "bonus" or "legendary"."""
    heading: str = ""
    name: str = ""
    """Its own, or else its heading."""
    lines: list[Line] = field(default_factory=list)

    @property
    def text(self) -> str:
        return unwrapped(self.lines).replace(self.name, "", 1).lstrip(" .:;|-–—=>")


def passages_in(lines: Iterable[Line]) -> Iterator[Passage]:
    """Cut lines into passages, at each heading and at each line that opens with a name."""
    passage = Passage()
    for line in lines:
        heading = line.text.rstrip(".:")
        is_marked = line.depth <= BOLD or (line.after_gap and heading.isupper())
        if is_marked or _SECTION.fullmatch(heading.lower()):
            yield passage
            section = _SECTION.search(heading.lower())
            outer = "" if is_section(heading) else passage.section
            passage = Passage("".join(section.groups("")) if section else outer, heading, heading)
        elif name := _name_opening(line):
            yield passage
            passage = Passage(passage.section, passage.heading, name)
        passage.lines.append(line)
    yield passage


def _name_opening(line: Line) -> str:
    """The name that a line opens with, if any. A wrapped line or "It waits." has none."""
    named = FEATURE.match(line.text.capitalize() if line.indent and ":" in line.text else line.text)
    is_sentence = named and named[0] == line.text and re.search(r" [a-z]+\.$", line.text)
    carries_on = (
        named and line.is_wrapped and "." in named[0] and not _SURELY_A_FEATURE.match(line.text)
    )
    if named and not is_sentence and not carries_on:
        return line.text[: named.end(1)].strip()
    return line.lead or (line.text if line.is_bulleted and is_title(line.text) else "")
