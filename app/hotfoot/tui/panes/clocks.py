"""The clocks, as round faces where there is room, with the forecast beneath."""

from collections.abc import Sequence

from hotfoot.chase.records import Clock
from hotfoot.text import cells
from hotfoot.tui import ink
from hotfoot.tui.ink import Click, Drawing, Line, Size, Span
from hotfoot.tui.panes.dial import dial
from hotfoot.tui.panes.forecast import Outlook, forecast_lines, length
from hotfoot.tui.panes.roster import outcome_roles
from hotfoot.view.board import Board

_QUARTERS = "○◔◑◕●"
_FACE_WIDTH, _COUNT_WIDTH = 16, 5
_FEWEST_FACE_ROWS, _MOST_FACE_ROWS = 4, 7

Ticks = tuple[Clock, int, str]
"""A clock, its filled segments and its colour."""


def clocks(board: Board, selected: int | None, outlook: Outlook, size: Size) -> Drawing:
    roles = outcome_roles(board.state)
    every = [(each, n, roles.get(each.ends or "", "warning")) for each, n in board.clocks]
    # The forecast's room is fixed, so that the clocks stay put as it comes and goes.
    rows = bool(outlook) * max(min(2, size.height - 1), min(3, size.height - len(every)))
    below = forecast_lines(outlook, board.state, Size(size.width, rows))
    room = Size(size.width, size.height - rows)
    note = ""
    if not every:
        lines = [[Span("None. C starts one." if board.gm else "", "muted")]]
    elif room.height >= _FEWEST_FACE_ROWS + 2 and len(every) * _FACE_WIDTH <= room.width:
        lines = _faces(every, selected, room)
    else:
        lines, note = _strips(every, selected, room)
    lines += [[]] * size.height
    return Drawing(
        [*lines[: room.height], *[[]] * (rows - len(below)), *below],
        "Clocks",
        note or length(outlook),
        selected is not None,
    )


def _name(clock: Clock) -> str:
    return f"({clock.name})" if clock.hidden else clock.name


def _faces(every: Sequence[Ticks], selected: int | None, size: Size) -> list[Line]:
    width = size.width // len(every)
    rows = min(_MOST_FACE_ROWS, size.height - 2, width // 2 - 1)
    lines: list[Line] = [[] for _ in range(rows + 2)]
    for index, (clock, filled, role) in enumerate(every):
        count = Span(f"{filled} of {clock.size}" + ", hidden" * clock.hidden, "muted")
        name = Span(ink.clip(clock.name, width - 1), "chosen" if index == selected else "bold")
        face = [Span(row, role) for row in dial(filled, clock.size, rows)]
        for line, span in zip(lines, [*face, name, count], strict=True):
            margin = Span(" " * ((width - cells(span.text)) // 2))
            line += ink.fit([margin, span], width, click=Click("clock", index))
    return lines


def _strips(every: Sequence[Ticks], selected: int | None, size: Size) -> tuple[list[Line], str]:
    """A line for each clock, or two where its segments need them and there is room."""
    names = max(cells(_name(clock)) for clock, _, _ in every)
    spare = size.width - (names + 3) - max(clock.size for clock, _, _ in every)
    split = spare < _COUNT_WIDTH and 2 * len(every) <= size.height
    shown = ink.window(len(every), size.height, selected or 0)
    lines = []
    for index in shown:
        clock, filled, role = every[index]
        face = Span("▸ " if index == selected else f"{_quarter(filled, clock.size)} ", role)
        pips = [Span("●" * filled, role), Span("○" * (clock.size - filled), "muted")]
        count = [Span(f" {filled}/{clock.size}", "muted")]
        if split or spare < 0:
            rows = [ink.spread([face, Span(_name(clock))], count, size.width), [Span("  "), *pips]]
        else:
            line = [face, Span(ink.pad(_name(clock), names + 1)), *pips]
            fits = ink.width_of(line + count) <= size.width
            rows = [ink.spread(line, count if fits else [], size.width)]
        lit, click = "selected" * (index == selected), Click("clock", index)
        lines += [ink.fit(row, size.width, lit, click) for row in rows[: 1 + split]]
    return lines, ink.more(shown, len(every))


def _quarter(filled: int, size: int) -> str:
    """Empty and full are exact."""
    return _QUARTERS[
        max(1, min(3, round(4 * filled / size))) if 0 < filled < size else 4 * filled // size
    ]
