"""The clocks, as round faces where there is room, with the forecast beneath."""

from collections.abc import Sequence

from rich.cells import cell_len

from hotfoot.chase.records import Clock
from hotfoot.tui import ink
from hotfoot.tui.ink import Click, Drawing, Line, Size, Span
from hotfoot.tui.panes.dial import dial
from hotfoot.tui.panes.forecast import Outlook, forecast_lines
from hotfoot.view.board import Board

_ROLES = {"caught": "bad", "escaped": "good"}
_QUARTERS = "○◔◑◕●"
_FACE_WIDTH = 16
_FEWEST_FACE_ROWS, _MOST_FACE_ROWS = 4, 7

Ticks = tuple[Clock, int]


def clocks(board: Board, selected: int | None, outlook: Outlook, size: Size) -> Drawing:
    every = board.clocks
    below = forecast_lines(outlook, size.width) if size.height >= 3 else []
    room = Size(size.width, size.height - len(below))
    note = ""
    if not every:
        lines = [[Span("None. C starts one." if board.gm else "", "muted")]]
    elif room.height >= _FEWEST_FACE_ROWS + 2 and len(every) * _FACE_WIDTH <= room.width:
        lines = _faces(every, selected, room)
    else:
        lines, note = _strips(every, selected, room)
    lines += [[]] * (room.height - len(lines))
    return Drawing([*lines[: room.height], *below], "Clocks", note, selected is not None)


def _role(clock: Clock) -> str:
    return _ROLES.get(clock.ends or "", "warning")


def _name(clock: Clock) -> str:
    return f"({clock.name})" if clock.hidden else clock.name


def _faces(every: Sequence[Ticks], selected: int | None, size: Size) -> list[Line]:
    width = size.width // len(every)
    rows = min(_MOST_FACE_ROWS, size.height - 2, width // 2 - 1)
    lines: list[Line] = [[] for _ in range(rows + 2)]
    for index, (clock, filled) in enumerate(every):
        count = Span(f"{filled} of {clock.size}" + ", hidden" * clock.hidden, "muted")
        name = Span(ink.clip(clock.name, width - 1), "chosen" if index == selected else "bold")
        face = [Span(row, _role(clock)) for row in dial(filled, clock.size, rows)]
        for line, span in zip(lines, [*face, name, count], strict=True):
            margin = Span(" " * ((width - cell_len(span.text)) // 2))
            line += ink.fit([margin, span], width, click=Click("clock", index))
    return lines


def _strips(every: Sequence[Ticks], selected: int | None, size: Size) -> tuple[list[Line], str]:
    """One line each where name and segments fit side by side, two where they need to and can."""
    names = max(cell_len(_name(clock)) for clock, _ in every)
    tight = 2 + names + 1 + max(clock.size for clock, _ in every) + 6 > size.width
    split = tight and 2 * len(every) <= size.height
    shown = ink.window(len(every), size.height, selected or 0)
    lines = []
    for index in shown:
        clock, filled = every[index]
        role, count = _role(clock), Span(f" {filled}/{clock.size}", "muted")
        quarter = 4 if filled == clock.size else min(3, -(-3 * filled // max(1, clock.size - 1)))
        face = Span("▸ " if index == selected else f"{_QUARTERS[quarter]} ", role)
        pips = [Span("●" * filled, role), Span("○" * (clock.size - filled), "muted")]
        if tight:
            rows = [
                ink.spread([face, Span(_name(clock))], [count], size.width),
                [Span("  "), *pips],
            ]
        else:
            rows = [
                ink.spread(
                    [face, Span(ink.pad(_name(clock), names + 1)), *pips], [count], size.width
                )
            ]
        for row in rows[: 1 + split]:
            lines.append(
                ink.fit(row, size.width, "selected" * (index == selected), Click("clock", index))
            )
    return lines, ink.more(shown, len(every))
