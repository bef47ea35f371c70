"""Prose cut into named passages: a creature's traits and actions, or the rules in a note."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field

from hotfoot.importers.formats.notes.lines import BOLD, PLAIN, Line, ends_sentence, unwrapped
from hotfoot.importers.formats.notes.names import is_section
from hotfoot.importers.markup import is_title

FEATURE = re.compile(
    r"(?!(?:Hit|Miss|Failure|Success|Trigger|Response|\w+ Saving Throw):)"
    r"([A-Z][^.:() ]*(?: [^.:() ]+){0,3} ?(?:\([^()]{0,80}\))?)(?:[.:](?: |$)| [-–—|] )"
)
_SECTION = re.compile(r"\b(?:traits|(?:bonus |re|legendary |mythic |lair )?actions?)\b", re.I)


@dataclass(slots=True)
class Passage:
    section: str = ""
    """The part of a stat block that it is in, in lower case, such as "bonus actions"."""
    heading: str = ""
    name: str = ""
    """Its own, or else its heading."""
    lines: list[Line] = field(default_factory=list)

    @property
    def text(self) -> str:
        return unwrapped(self.lines).removeprefix(self.name).lstrip(" .:;|-–—")


def passages_in(lines: Iterable[Line]) -> Iterator[Passage]:
    passage = Passage()
    for line in lines:
        heading = line.text.rstrip(".:")
        if (
            line.depth <= BOLD
            or _SECTION.fullmatch(heading)
            or (line.after_gap and heading.isupper())
        ):
            yield passage
            section = _SECTION.search(heading)
            outer = "" if is_section(heading) else passage.section
            passage = Passage(section[0].lower() if section else outer, heading, heading)
        elif name := _name_opening(line, passage):
            yield passage
            passage = Passage(passage.section, passage.heading, name)
        passage.lines.append(line)
    yield passage


def _name_opening(line: Line, above: Passage) -> str:
    """A wrapped line can look like a new passage, but not in the middle of a sentence."""
    last = above.lines[-1] if above.lines else line
    is_cut = last.depth == PLAIN and not is_title(last.text) and not ends_sentence(last.text)
    named = None if re.fullmatch(r"[^.:]* [a-z]+\.", line.text) else FEATURE.match(line.text)
    if named and (line.starts_afresh or not is_cut or last is line or ":" in named[0]):
        return named[1].strip()
    return line.lead or (line.text if line.is_bulleted and is_title(line.text) else "")
