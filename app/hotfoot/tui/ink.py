"""Styled lines of text. Nothing in them is markup, so a user's words stay words."""

import re
from collections.abc import Hashable, Iterable, Sequence
from typing import NamedTuple

from rich.cells import chop_cells, set_cell_size

from hotfoot.text import cells

_WORD = re.compile(r" +|[^ ]+")


class Click(NamedTuple):
    kind: str
    target: Hashable = None


class Span(NamedTuple):
    text: str
    role: str = ""
    """Words from the theme, such as "accent bold"."""
    click: Click | None = None


Line = list[Span]


class Size(NamedTuple):
    width: int
    height: int


class Drawing(NamedTuple):
    lines: Sequence[Line]
    title: str = ""
    note: str = ""
    focused: bool = False


TONES = {
    "good": "good",
    "bad": "bad",
    "trouble": "warning",
    "fate": "accent bold",
    "round": "accent",
    "quiet": "muted",
    "scene": "italic",
    "clock": "warning",
    "note": "italic",
}


def width_of(line: Iterable[Span]) -> int:
    return sum([cells(span.text) for span in line])


def clip(text: str, width: int) -> str:
    if cells(text) <= width:
        return text
    return set_cell_size(text, width - 1).rstrip() + "…" if width > 0 else ""


def pad(text: str, width: int) -> str:
    return set_cell_size(clip(text, width), max(0, width))


def clip_name(name: str, width: int) -> str:
    """Keeps the number that tells "Bandit Captain 2" from "Bandit Captain 3"."""
    stem, _, number = name.rpartition(" ")
    if stem and number.isdecimal() and cells(name) > width > len(number) + 2:
        return clip(stem, width - len(number)) + number
    return clip(name, width)


def fit(line: Sequence[Span], width: int, role: str = "", click: Click | None = None) -> Line:
    """Exactly so wide: cut short or padded, with a role and a click for the whole of it."""
    spare = width - width_of(line)
    fitted = [*line, Span(" " * spare)] if spare > 0 else _cut(line, width) if spare else list(line)
    if role or click:
        return [Span(span.text, f"{role} {span.role}", span.click or click) for span in fitted]
    return fitted


def _cut(line: Sequence[Span], width: int) -> Line:
    kept: Line = []
    for span in line:
        if cells(span.text) >= width:
            return [*kept, span._replace(text=pad(f"{span.text} ", width))]
        kept.append(span)
        width -= cells(span.text)
    return kept


def spread(left: Sequence[Span], right: Sequence[Span], width: int) -> Line:
    """The right part is kept whole, and the left gives way."""
    return [*fit(left, max(0, width - width_of(right))), *right]


def wrap(line: Sequence[Span], width: int, indent: int = 0) -> list[Line]:
    if width_of(line) <= width or width <= indent + 2:
        return [list(line)]
    lines: list[Line] = [[]]
    used = 0
    for span in line:
        for word in _WORD.findall(span.text):
            for piece in (
                chop_cells(word, width - indent) if cells(word) > width - indent else [word]
            ):
                if used + cells(piece) > width:
                    if piece.isspace():
                        continue
                    lines.append([Span(" " * indent)])
                    used = indent
                _append(lines[-1], span._replace(text=piece))
                used += cells(piece)
    return lines


def wrap_within(line: Sequence[Span], width: int, most: int) -> list[Line]:
    """On so many lines at most, the last of which shows if more was cut."""
    lines = wrap(line, width, indent=2)
    if len(lines) > most > 0:
        lines[most - 1] = fit([*lines[most - 1], Span("…", "muted")], width)
    return lines[: max(0, most)]


def _append(line: Line, span: Span) -> None:
    if line and line[-1][1:] == span[1:]:
        line[-1] = span._replace(text=line[-1].text + span.text)
    else:
        line.append(span)


def flow(items: Iterable[Line], width: int, between: Span) -> list[Line]:
    """Each item stays whole, on as few lines as hold them all."""
    lines: list[Line] = []
    for item in items:
        if lines and width_of([*lines[-1], between, *item]) <= width:
            lines[-1] += [between, *item]
        else:
            lines += wrap(item, width, indent=2)
    return lines


def window(count: int, room: int, focus: int) -> range:
    """Which of so many rows to show. It moves by half a pane, to keep one of them in view."""
    stride = max(1, room // 2)
    first = max(0, min(count - room, (focus - room // 4) // stride * stride))
    return range(first, min(count, first + max(0, room)))


def more(shown: range, count: int) -> str:
    """What has scrolled out of view, such as "↑3 ↓12"."""
    above, below = shown.start, count - shown.stop
    return " ".join(f"{arrow}{rows}" for arrow, rows in (("↑", above), ("↓", below)) if rows)


def frame(drawing: Drawing, size: Size, boxed: bool) -> list[Line]:
    """A box where there is room for one, and otherwise only a rule on top."""
    inner = inside(size, boxed)
    edge = "accent" if drawing.focused else "line"
    title = f" {clip(drawing.title, size.width - 6)} "
    room = size.width - cells(title) - 6
    note = f" {clip(drawing.note, room)} " if drawing.note and room > 2 else ""
    rule = "─" * (size.width - cells(title + note) - 4)
    left, right, side = ("╭─", "─╮", "│") if boxed else ("──", "─ ", "")
    top = [Span(left, edge), Span(title, "accent bold" if drawing.focused else "bold")]
    top += [Span(rule, edge), Span(note, "muted"), Span(right, edge)]
    body = [*drawing.lines[: inner.height], *[[]] * (inner.height - len(drawing.lines))]
    lines = [
        [Span(f"{side} ", edge), *fit(each, inner.width), Span(f" {side}", edge)] for each in body
    ]
    return [top, *lines, *([[Span(f"╰{'─' * (size.width - 2)}╯", edge)]] if boxed else [])]


def inside(size: Size, boxed: bool) -> Size:
    return Size(max(1, size.width - (4 if boxed else 2)), max(0, size.height - 1 - boxed))
