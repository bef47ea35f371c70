"""The frame round a pane: a box where there is room for one, and otherwise a rule on top."""

from hotfoot.text.width import cells
from hotfoot.tui import ink
from hotfoot.tui.ink import Drawing, Line, Size, Span

_ROOMY_HEIGHT = 32


def is_roomy(screen_height: int) -> bool:
    """Whether panes have whole boxes."""
    return screen_height >= _ROOMY_HEIGHT


def thickness(boxed: bool) -> Size:
    """The columns and rows that a frame takes from its pane."""
    return Size(4, 2) if boxed else Size(2, 1)


def inside(size: Size, boxed: bool) -> Size:
    columns, rows = thickness(boxed)
    return Size(max(1, size.width - columns), max(0, size.height - rows))


def framed(drawing: Drawing, size: Size, boxed: bool) -> list[Line]:
    inner = inside(size, boxed)
    edge = "accent" if drawing.focused else "line"
    left, right = ("│ ", " │") if boxed else (" ", " ")
    lines = [_top(drawing, size.width, boxed, edge)]
    for line in ink.fit_height(drawing.lines, inner.height):
        lines.append([Span(left, edge), *ink.fit(line, inner.width), Span(right, edge)])
    if boxed:
        lines.append([Span(f"╰{'─' * (size.width - 2)}╯", edge)])
    return lines


def _top(drawing: Drawing, width: int, boxed: bool, edge: str) -> Line:
    left, right = ("╭─", "─╮") if boxed else ("──", "─ ")
    room = width - len(left + right)
    title = f" {ink.clip(drawing.title, room - 2)} "
    note_room = room - cells(title) - 2
    note = f" {ink.clip(drawing.note, note_room)} " if drawing.note and note_room > 2 else ""
    return [
        Span(left, edge),
        Span(title, "accent bold" if drawing.focused else "bold"),
        Span("─" * (room - cells(title + note)), edge),
        Span(note, "muted"),
        Span(right, edge),
    ]
