"""The lines of a file that a creature, a table or a row was read from."""

import re
from collections.abc import Iterator, Sequence
from itertools import islice, pairwise
from math import ceil

from hotfoot import limits
from hotfoot.importers.found import Place
from hotfoot.text.cleaning import one_line
from hotfoot.text.wording import counted
from hotfoot.tui.drawing import spans
from hotfoot.tui.drawing.spans import Drawing, Line, Size, Span

# Bold, quotation, a link's address and a table's padding would only take up room.
_MARKS = re.compile(r"\*{2,}|^[> ]+|(?<=\])\([^() ]*\)|(?<=\|) +| +(?=\|)")
_CONTEXT = 2
"""How many other lines are shown between two that were read, or after the last."""
_MOST_ROWS = 1_000


def draw_source(text: Sequence[str], place: Place, page: int, size: Size) -> Drawing:
    """Draw a file's lines. Those that were read are bright, and those in doubt are marked."""
    lines = islice(_rows(text, place, size.width), _MOST_ROWS if page else 2 * size.height)
    return paged("In the file", list(lines), page, size.height)


def paged(title: str, lines: Sequence[Line], page: int, height: int) -> Drawing:
    """Draw one page of some lines. After the last page comes the first."""
    top = page % max(1, ceil(len(lines) / max(1, height))) * height
    return Drawing(
        lines[top : top + height], title, "↑" * bool(top) + "↓" * (top + height < len(lines))
    )


def _rows(text: Sequence[str], place: Place, width: int) -> Iterator[Line]:
    roles = dict.fromkeys(place.read, "") | dict.fromkeys(place.unused, "warning")
    digits = len(str(len(text)))
    for number, following in pairwise([*sorted(roles), len(text) + 1]):
        others = (at for at in range(number + 1, following) if _words(text[at - 1]))
        near = list(islice(others, _CONTEXT + 1))
        is_folded = len(near) > _CONTEXT
        for at in [number, *near[: 0 if is_folded and following in roles else _CONTEXT]]:
            role = roles.get(at, "muted")
            gutter = Span(f"{at:>{digits}}{'!' if role == 'warning' else ' '}", role or "muted")
            line = [gutter, Span(_words(text[at - 1]), role)]
            yield from (
                spans.wrap(line, width, digits + 1) if at in roles else [spans.fit(line, width)]
            )
        if is_folded and following in roles:
            yield [Span(f"{'…':>{digits}} {counted(following - number - 1, 'line')}", "muted")]


def _words(line: str) -> str:
    """A line without its markup, which is empty for a blank line or a rule."""
    return (
        _MARKS.sub("", one_line(line[: limits.TEXT_LENGTH])) if re.search(r"[^\W_]", line) else ""
    )
