"""A list that scrolls, with one row selected and headings between its groups."""

from collections.abc import Callable, Sequence

from hotfoot.tui import ink
from hotfoot.tui.ink import Click, Drawing, Line, Size, Span


def listing(
    title: str,
    indices: Sequence[int],
    selected: int,
    size: Size,
    draw: Callable[[int, int], Line],
    headings: dict[int, list[Line]],
) -> Drawing:
    """`draw` takes a row's index and the width, and is called only for the rows in view."""
    slots: list[int | Line] = []
    for index in indices:
        slots += [*headings.get(index, ()), index]
    shown = ink.window(len(slots), size.height, slots.index(selected) if selected in indices else 0)
    lines = []
    for slot in slots[shown.start : shown.stop]:
        if isinstance(slot, int):
            line = [
                Span("▸ " if slot == selected else "  ", "accent bold"),
                *draw(slot, size.width - 2),
            ]
            slot = ink.fit(line, size.width, "selected" * (slot == selected), Click("row", slot))
        lines.append(slot)
    return Drawing(lines, title, ink.more(shown, len(slots)), selected in indices)
