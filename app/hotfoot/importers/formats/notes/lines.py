"""A text as numbered lines of plain words, with what their markup said about them."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass

from hotfoot.importers.markup import plain, split_front_matter
from hotfoot.importers.tags import without_tags
from hotfoot.refusal import Refusal

BOLD = 7
PLAIN = 8
"""Headings have depths of 1 to 6. A line in bold stands under them, and any other under that."""

_UNSEEN = re.compile(r"<!--.*?(?:-->|\Z)|<style\b.*?(?:</style>|\Z)|^%%$.*?(?:%%|\Z)", re.S | re.M)
_MARKS = re.compile(
    r"(?P<indent>[\s>]*)(?P<bullet>[-*+•◦▪–]\s+(?:\[.\] )?)?"
    r"(?:(?P<hashes>#{1,6}(?=\s)|#{2,6})|(?P<caption>\[!\w+\][+-]?|Table:))?\s*(?P<rest>.*)"
)
_RULE = re.compile(r"[-=_:|*+\s]*")
# Homebrewery's layout, code fences, styles in braces, and Obsidian's tags and block names.
_DRESSING = re.compile(
    r"\{\{[^\s|]*|\}\}|^(?:```|~~~|:::|\\column|\\page).*|\\$|(?<![^\s])[#^][^\W\d]\S*|\[\^\w+\]"
    r"|\{(?!%)[^{}]*[:=.#][^{}]*\}"
)
_BOLD_LEAD = re.compile(r"(?:\*\*|__|<b>|<strong>)[*_]?([^*_<]{1,80})")
_MOST_COLUMNS = 1_000
_CELL_END = re.compile(r"(?<!\\)\|")


@dataclass(slots=True, eq=False)
class Line:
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
    index: int = 0
    """Its place among the lines that have words."""

    @property
    def starts_afresh(self) -> bool:
        """Whether its markup shows that it is not the rest of the line above."""
        is_marked = self.is_bulleted or self.lead or self.cells or self.depth < PLAIN
        return bool(is_marked or self.after_gap)


def lines_of(text: str) -> list[Line]:
    """Notes break Markdown's rules in too many ways for its parser to find their tables."""
    front_matter = text[: len(text) - len(split_front_matter(text)[1])].count("\n")
    seen = _UNSEEN.sub(lambda unseen: "\n" * unseen[0].count("\n"), text)
    lines: list[Line] = []
    after_gap = True
    for number, written in enumerate(seen.split("\n"), 1):
        if _RULE.fullmatch(written.lstrip("> ")):
            if not after_gap and "-" in written and lines[-1].cells and "|" in written:
                lines[-1].is_header = True
            elif not after_gap and "==" in written:
                lines[-1].depth = 1
            after_gap = after_gap or "|" not in written
            continue
        for line in _read(number, written, number <= front_matter):
            line.after_gap, after_gap = after_gap, False
            lines.append(line)
    return lines


def _read(number: int, written: str, in_front_matter: bool) -> Iterator[Line]:
    # Tags go first, since their bars would be taken for the ends of cells.
    marks = _MARKS.fullmatch(without_tags(written))
    assert marks
    rest = marks["rest"] if in_front_matter else _DRESSING.sub("", marks["rest"]).strip()
    if not (marks["bullet"] or marks["hashes"]) and (cells := _cells_in(rest)):
        yield row_of(number, cells)
        return
    lead = bold[1].strip(" .:") if (bold := _BOLD_LEAD.match(rest)) else ""
    for part in filter(None, (" ".join(part.split()) for part in plain(rest).split("\n"))):
        is_bold = marks["caption"] or (part.strip(" .:") == lead and not marks["bullet"])
        yield Line(
            number,
            part.strip("# ") if marks["hashes"] else part,
            depth=PLAIN if in_front_matter else len(marks["hashes"] or "") or PLAIN - bool(is_bold),
            indent=len(marks["indent"]),
            lead=lead if part.startswith(lead) else "",
            is_bulleted=bool(marks["bullet"]),
            is_italic=rest[0] == rest[-1] in "*_" and not lead,
            in_front_matter=in_front_matter,
        )


def _cells_in(text: str) -> list[str]:
    cells = _CELL_END.split(text) if "|" in text else re.split(r"(?<![.)])\t", text)
    if text.startswith("|"):
        return cells[1:-1] if text.endswith("|") else cells[1:]
    return cells if len(cells) > 1 else []


def row_of(number: int, written: Sequence[str]) -> Line:
    if len(written) > _MOST_COLUMNS:
        raise Refusal(f"A row is over the limit of {_MOST_COLUMNS:,} columns.")
    cells = [" ".join(plain(cell).split()) for cell in written]
    return Line(number, " | ".join(cells).strip(" |"), cells if len(cells) > 1 else ())


def unwrapped(lines: Iterable[Line]) -> str:
    """Lines as one text, with the words whole that a PDF broke across them."""
    text = "".join(("\n• " if line.is_bulleted else "\n") + line.text for line in lines)
    text = re.sub(r"(?<=[a-z]{2})(?<!half)[-‐]\n(?=[a-z])|(?<=\w-)\n", "", text.lstrip("\n• "))
    return re.sub(r"(?<![.:;!?])\n• ", "; ", text).replace("\n• ", " ").replace("\n", " ")


def ends_sentence(text: str) -> bool:
    return text.endswith(tuple('.!?)”"')) and not text.endswith(" ft.")
