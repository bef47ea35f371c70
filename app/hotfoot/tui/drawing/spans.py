"""Styled lines of text. Nothing in them is markup, so a user's words stay words."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import Literal, NamedTuple

from rich.cells import set_cell_size
from textual.content import Content

from hotfoot.record import Record
from hotfoot.text.cleaning import printable
from hotfoot.text.width import cells

_GLUED_DC = "DC\ue000"
"""Stands in while wrapping, to keep a DC by its number. Textual breaks at a no-break space."""


class Click(NamedTuple):
    kind: Literal["key", "choice", "row", "runner", "clock", "incident"]
    target: str | int
    """A key's name, a runner's id, or a place in a list."""


class Span(NamedTuple):
    """A piece of text in one style."""

    text: str
    role: str = ""
    """Words from the theme, such as "accent bold"."""
    click: Click | None = None


Line = list[Span]


class Size(NamedTuple):
    width: int
    height: int


class Drawing(Record):
    lines: Sequence[Line]
    title: str = ""
    note: str = ""
    focused: bool = False


def width_of(line: Iterable[Span]) -> int:
    return sum([cells(span.text) for span in line])


def click_at(line: Iterable[Span], column: int) -> Click | None:
    for span in line:
        column -= cells(span.text)
        if column < 0:
            return span.click
    return None


def joined(items: Iterable[Line], between: Span) -> Line:
    return [span for item in items for span in (between, *item)][1:]


def blank(rows: int) -> list[Line]:
    return [[] for _ in range(rows)]


def fit_height(lines: Sequence[Line], height: int) -> list[Line]:
    """Exactly `height` lines: cut short, or padded at the bottom."""
    return [*lines[:height], *blank(height - len(lines))]


def clip(text: str, width: int) -> str:
    if cells(text) <= width:
        return text
    return set_cell_size(text, width - 1).rstrip() + "…" if width > 0 else ""


def pad(text: str, width: int) -> str:
    return set_cell_size(clip(text, width), max(0, width))


def clip_name(name: str, width: int) -> str:
    """Shorten a name, but keep the numbers that tell "Guard 2" from "Guard 3–5"."""
    stem, _, numbers = name.rpartition(" ")
    if stem and numbers[:1].isdecimal() and cells(name) > width > len(numbers) + 2:
        return clip(stem, width - len(numbers)) + numbers
    return clip(name, width)


def fit(line: Sequence[Span], width: int, role: str = "", click: Click | None = None) -> Line:
    """Cut or pad a line to `width`, and give the whole of it a role and a click."""
    spare = width - width_of(line)
    fitted = _cut(line, width) if spare < 0 else list(line)
    if spare > 0:
        fitted.append(Span(" " * spare))
    if role or click:
        return [Span(span.text, f"{role} {span.role}", span.click or click) for span in fitted]
    return fitted


def _cut(line: Sequence[Span], width: int) -> Line:
    """Cut a line to `width`, ending in an ellipsis unless only blanks are lost."""
    kept: Line = []
    for index, span in enumerate(line):
        if cells(span.text) >= width:
            goes_on = any(later.text.strip() for later in line[index + 1 :])
            text = f"{span.text} " if goes_on else span.text.rstrip()
            return [*kept, span._replace(text=pad(text, width))]
        kept.append(span)
        width -= cells(span.text)
    return kept


def spread(left: Sequence[Span], right: Sequence[Span], width: int) -> Line:
    """Put two parts at the ends of a line. If they don't fit, the left one is cut."""
    return [*fit(left, max(0, width - width_of(right))), *right]


def wrap(line: Sequence[Span], width: int, indent: int = 0) -> list[Line]:
    """Wrap a line at `width`, indenting all rows but the first."""
    if width_of(line) <= width or width <= indent + 2:
        return [list(line)]
    return [list(row) for row in _wrapped(tuple(line), width, indent)]


@lru_cache(maxsize=256)
def _wrapped(line: tuple[Span, ...], width: int, indent: int) -> list[Line]:
    """Wrap, with a cache: a pane wraps its words to learn its height, and again to draw them."""
    # Each part's style is its place in the line, by which it gets its role and click back.
    texts = (printable(span.text).replace("DC ", _GLUED_DC) for span in line)
    parts = ((text, str(place)) for place, text in enumerate(texts))
    content = Content.assemble(*parts)
    first, *rest = content.wrap(width)
    if rest and indent:
        unplaced = len(content.plain[len(first) :].lstrip())
        rest = content[len(content) - unplaced :].wrap(width - indent)

    def spans_of(row: Content) -> Line:
        return [
            line[int(str(at))]._replace(text=row.plain[start:end].replace(_GLUED_DC, "DC "))
            for start, end, at in row.spans
        ]

    return [spans_of(first), *([Span(" " * indent), *spans_of(row)] for row in rest)]


def wrap_each(lines: Iterable[Line], width: int, indent: int = 0) -> list[Line]:
    return [row for line in lines for row in wrap(line, width, indent)]


def cut_short(lines: list[Line], width: int, most: int) -> list[Line]:
    """Keep at most `most` lines, ending in an ellipsis if there were more."""
    if len(lines) > most > 0:
        return [*lines[: most - 1], fit([*lines[most - 1], Span("…", "muted")], width)]
    return lines[: max(0, most)]


def flow(items: Iterable[Line], width: int, between: Span) -> list[Line]:
    """Lay items out on as few lines as hold them, without breaking any."""
    lines: list[Line] = []
    for item in items:
        if lines and width_of([*lines[-1], between, *item]) <= width:
            lines[-1] += [between, *item]
        else:
            lines += wrap(item, width, indent=2)
    return lines
