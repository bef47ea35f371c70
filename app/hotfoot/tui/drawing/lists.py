"""A list that scrolls, with one row selected and headings between its groups."""

from collections.abc import Callable, Mapping, Sequence

from hotfoot.tui.drawing import scrolling, spans
from hotfoot.tui.drawing.spans import Click, Drawing, Line, Size, Span


def listing(
    title: str,
    indices: Sequence[int],
    selected: int,
    size: Size,
    draw: Callable[[int, int], Line],
    headings: Mapping[int, list[Line]],
) -> Drawing:
    """Draw a list. `draw` makes a row from its index and the width, only for rows in view."""

    def row(index: int) -> Line:
        cursor, role = ("▸ ", "selected") if index == selected else ("  ", "")
        line = [Span(cursor, "accent bold"), *draw(index, size.width - len(cursor))]
        return spans.fit(line, size.width, role, Click("row", index))

    slots: list[int | Line] = []
    for index in indices:
        slots += [*headings.get(index, ()), index]
    focused = selected in indices
    shown = scrolling.window(len(slots), size.height, slots.index(selected) if focused else 0)
    in_view = slots[shown.start : shown.stop]
    lines = [row(slot) if isinstance(slot, int) else slot for slot in in_view]
    return Drawing(lines, title, scrolling.out_of_view(shown, len(slots)), focused)
