"""A text as numbered lines of plain words, with what their markup said about them."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from hotfoot.importers.formats.notes.labels import Label
from hotfoot.importers.markup import plain, split_front_matter
from hotfoot.importers.tags import without_tags
from hotfoot.refusal import Refusal

BOLD = 7
PLAIN = 8
"""Headings have depths of 1 to 6. A line in bold stands under them, and any other under that."""

_UNSEEN = re.compile(r"<!--.*?(?:-->|\Z)|<style\b.*?(?:</style>|\Z)|^%%$.*?(?:%%|\Z)", re.S | re.M)
_MARKS = re.compile(
    r"(?P<indent>[\s>]*)(?P<bullet>[-*+•◦▪–]\s+(?:\[.\] )?)?"
    r"(?:(?P<hashes>#{1,6}(?=\s)|#{2,6})|(?P<caption>\[![^\]]+\][+-]?|Table:))?\s*(?P<rest>.*)"
)
_NO_WORDS = re.compile(r"[-=_:|*+>\s]*|[>\s]*(?:```|~~~|:::|\\column|\\page).*")
# Templates' tags, unless they hold scores; Homebrewery's layout; styles in braces; tags in square
# brackets or with a prefix; footnotes; and Obsidian's tags and block names.
_DECORATION = re.compile(
    r"\{\{?[<%](?![^{}]*dex)[^{}]*\}\}?|\{\{[^\s|]*|\}\}|\\$|\{(?!%)[^{}]*[:=.#][^{}]*\}"
    r"|\[(\w+)[^\[\]]*\](?=[^\[]*\[/\1\])|\[(?:[/^]\w+|table|t[rdh])\]|</?\w+:[^<>]*>"
    r"|#(?<!\S#)[^\W\d]\S*|\^(?<!\S\^)[^\W\d]\S*"
)
_BOLD_LEAD = re.compile(r"(?:\d+[.)] )?(?:\*\*|__|<b>|<strong>)[*_]?([^*_<]{1,80})")
_BBCODE_CELL_END = re.compile(r"\[/t[dh]\] *(?=\[t[dh]\])")
_WRAPPED_LENGTH = 30
_MOST_COLUMNS = 1_000
_BAR, _TAB = re.compile(r"\|(?<!\\\|)"), re.compile(r"\t(?<![.)]\t)")


class Fact(NamedTuple):
    """A label with its value, such as "AC" and "15"."""

    label: Label
    value: str
    context: str = ""
    """The words over and around it, in lower case, which tell a save from a modifier."""
    number: int = 0
    """That of the line on which it begins."""


@dataclass(slots=True, eq=False)
class Line:
    """One line of plain words, with what its markup said and the facts that begin on it."""

    number: int
    text: str
    cells: Sequence[str] = ()
    depth: int = PLAIN
    indent: int = 0
    lead: str = ""
    """The words in bold that it opens with."""
    is_bulleted: bool = False
    is_italic: bool = False
    is_header: bool = False
    """Whether Markdown marks it as the top of a table."""
    in_front_matter: bool = False
    after_gap: bool = False
    is_wrapped: bool = False
    """Whether it seems to carry on a sentence that the line above left unfinished."""
    index: int = 0
    """Its place among the lines that have words."""
    facts: list[Fact] = field(default_factory=list)
    is_stat: bool = False
    """Whether it states facts, or holds the rest of those above it."""

    def stated(self, kind: str) -> str:
        """The value of its first fact of a kind, or ""."""
        return next((fact.value for fact in self.facts if fact.label.kind == kind), "")

    @property
    def starts_afresh(self) -> bool:
        """Whether its markup shows that it is not the rest of the line above."""
        is_marked = self.is_bulleted or self.lead or self.cells or self.depth < PLAIN
        return bool(is_marked or self.after_gap)


def lines_of(text: str) -> list[Line]:
    """Read a text's lines. Notes break Markdown's rules too often for its parser to be used."""
    front_matter = text[: len(text) - len(split_front_matter(text)[1])].count("\n")
    seen = _UNSEEN.sub(lambda unseen: "\n" * unseen[0].count("\n"), text)
    lines: list[Line] = []
    after_gap = True
    for number, written in enumerate(seen.split("\n"), 1):
        if _NO_WORDS.fullmatch(written):
            if not after_gap and "-" in written and lines[-1].cells and "|" in written:
                lines[-1].is_header = True
            elif not after_gap and "==" in written:
                lines[-1].depth = 1
            after_gap = after_gap or "|" not in written
            continue
        for line in _read(number, written, number <= front_matter):
            line.after_gap, after_gap = after_gap, False
            line.is_wrapped = bool(lines) and _is_wrapped(lines[-1], line)
            line.index = len(lines)
            lines.append(line)
    return lines


def _is_wrapped(above: Line, line: Line) -> bool:
    is_cut = len(above.text) > _WRAPPED_LENGTH and not ends_sentence(above.text)
    return is_cut and not line.starts_afresh and not re.match(r"[\w ]{1,12}:", line.text)


def _read(number: int, written: str, in_front_matter: bool) -> Iterator[Line]:
    # Tags go first, since their bars would be taken for the ends of cells.
    """Read one written line, which an HTML break may make several."""
    marks = _MARKS.fullmatch(without_tags(written))
    assert marks
    indent, bullet, hashes, caption, rest = marks.groups("")
    if in_front_matter:
        title = re.fullmatch(r"""title: ["']?(.+?)["']? *""", written)
        rest, hashes = (title[1], "#") if title else (rest.partition(" #")[0], "")
    rest = rest if in_front_matter else _DECORATION.sub("", _BBCODE_CELL_END.sub("|", rest)).strip()
    if not (bullet or hashes) and (cells := _cells_in(rest)):
        yield row_of(number, cells)
        return
    lead = bold[1].strip(" .:") if (bold := _BOLD_LEAD.match(rest)) else ""
    for part in filter(None, (" ".join(part.split()) for part in plain(rest).split("\n"))):
        is_bold = caption or (part.strip(" .:") == lead and not bullet)
        yield Line(
            number,
            part.strip("# ") if hashes else part,
            depth=len(hashes) or (BOLD if is_bold else PLAIN),
            indent=len(indent),
            lead=lead if lead in part[: len(lead) + 4] else "",
            is_bulleted=bool(bullet),
            is_italic=rest[0] == rest[-1] in "*_" and not lead,
            in_front_matter=in_front_matter,
        )


def _cells_in(text: str) -> list[str]:
    cells = (_BAR if "|" in text else _TAB).split(text)
    if text.startswith("|"):
        return cells[1:-1] if text.endswith("|") else cells[1:]
    return cells if len(cells) > 1 else []


def row_of(number: int, written: Sequence[str]) -> Line:
    """Make a line of a table's cells."""
    if len(written) > _MOST_COLUMNS:
        raise Refusal(f"A row is over the limit of {_MOST_COLUMNS:,} columns.")
    cells = [" ".join(plain(cell).split()) for cell in written]
    text = " | ".join(cells).strip(" |")
    if re.fullmatch(r"#+ [^|]+", text):  # A spreadsheet's row may hold only a heading.
        return Line(number, text.lstrip("# "), depth=1)
    return Line(number, text, cells if len(cells) > 1 else ())


def unwrapped(lines: Iterable[Line]) -> str:
    """Join lines into one text, with a semicolon between bullets that end with no stop."""
    text = "".join(("\n• " if line.is_bulleted else "\n") + line.text for line in lines)
    text = re.sub(r"\n(?<![.:;!?]\n)• ", "; ", re.sub(r"-(?<=\w-)\n", "-", text.lstrip("\n• ")))
    return text.replace("\n• ", " ").replace("\n", " ")


def ends_sentence(text: str) -> bool:
    return text.endswith((".", "!", "?", ")", "”", '"')) and not text.endswith(" ft.")
