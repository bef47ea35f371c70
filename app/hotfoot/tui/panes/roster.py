"""The roster: who is to move, what they roll, and how they stand."""

from functools import lru_cache

from hotfoot.text.width import cells
from hotfoot.text.wording import capital
from hotfoot.tui import ink, scrolling
from hotfoot.tui.ink import Click, Drawing, Line, Size, Span
from hotfoot.tui.panes.colours import TONES, side_roles
from hotfoot.view.board import Board, Row

_LEAST_NAME_ROOM = 8


def roster(board: Board, selected: int | None, marked: tuple[int, ...], size: Size) -> Drawing:
    runners, roles = board.runners, side_roles(board)
    if not runners:
        return Drawing([[Span("Nobody yet. Press N to add someone.", "muted")]], "Roster")
    focus = next((index for index, runner in enumerate(runners) if runner.id == selected), 0)
    shown = scrolling.window(len(runners), size.height, focus)
    has_headings = len(runners) + len(roles) <= size.height
    name_width = _name_width(board, size.width)
    lines: list[Line] = []
    for index in shown:
        row = _row_of(board, runners[index].id)
        opens_side = index == shown.start or runners[index - 1].side != row.side
        line = [*_marks(row, selected, marked), *_facts(row, roles[row.side], name_width)]
        if not has_headings:
            line = _with_side(line, row.side if opens_side else "", roles[row.side], size.width)
        elif opens_side:
            lines.append([Span(capital(row.side), "muted")])
        role = "selected" if row.id == selected else ""
        lines.append(ink.fit(line, size.width, role, Click("runner", row.id)))
    return Drawing(lines, "Roster", scrolling.out_of_view(shown, len(runners)))


def _name_width(board: Board, width: int) -> int:
    longest = max(cells(runner.name) for runner in board.runners)
    return min(longest, max(_LEAST_NAME_ROOM, width // 3 - 2))


@lru_cache(maxsize=64)
def _row_of(board: Board, runner: int) -> Row:
    return board.row(board.state.runners[runner])


def _marks(row: Row, selected: int | None, marked: tuple[int, ...]) -> Line:
    cursor = Span("▸" if row.id == selected else " ", "accent bold")
    if row.id in marked:
        return [cursor, Span("◆", "warning")]
    if row.due:
        return [cursor, Span("•", "accent")]
    return [cursor, Span("✓" if row.running and row.acted else " ", "muted")]


def _facts(row: Row, side_role: str, name_width: int) -> Line:
    name = ink.pad(ink.clip_name(row.name, name_width), name_width)
    colour = side_role if row.running else "muted"
    line = [
        Span(f" {name} ", f"{colour} bold" if row.pc else colour),
        Span(f"{row.roll:<7} ", "" if row.running else "muted"),
        Span(f"{row.standing:<8}", "" if row.running else "accent"),
    ]
    for index, tag in enumerate(row.tags):
        line += [Span(", " if index else " ", "muted"), Span(tag.text, TONES[tag.tone])]
    return line


def _with_side(line: Line, side: str, role: str, width: int) -> Line:
    """With no room for headings, a side's initial opens a bar down the edge of its rows."""
    line = [Span(ink.pad(side[:1].upper(), 1) if side else "│", role), *line]
    label = [Span(side, "muted")]
    return ink.spread(line, label, width) if ink.width_of(line + label) < width else line
