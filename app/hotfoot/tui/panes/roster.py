"""The roster: who is to move, what they roll, and how they stand."""

from functools import lru_cache

from hotfoot.chase.state import State
from hotfoot.text import capital, cells
from hotfoot.tui import ink
from hotfoot.tui.ink import TONES, Click, Drawing, Line, Size, Span
from hotfoot.view.board import Board, Row


@lru_cache(maxsize=2)
def side_roles(board: Board) -> dict[str, str]:
    """The party has the first colour, whether it hunts or flees."""
    names = sorted((side.name for side in board.sides), key=lambda name: name != board.state.party)
    return {name: f"side{rank}" for rank, name in enumerate(names)}


def outcome_roles(state: State) -> dict[str, str]:
    """Good and bad, as the party sees them."""
    flees = not state.main_pursuit or state.main_pursuit.quarry == state.party
    return {"escaped": "good", "caught": "bad"} if flees else {"escaped": "bad", "caught": "good"}


def roster(board: Board, selected: int | None, marked: tuple[int, ...], size: Size) -> Drawing:
    rows, roles = board.runners, side_roles(board)
    at = next((index for index, row in enumerate(rows) if row.id == selected), 0)
    shown = ink.window(len(rows), size.height, at)
    headed = len(rows) + len(roles) <= size.height
    name_width = min(max(8, size.width // 3 - 2), max((cells(row.name) for row in rows), default=0))
    lines: list[Line] = []
    for index in shown:
        row = _row_of(board, rows[index].id)
        opens_side = index == shown.start or rows[index - 1].side != row.side
        if headed and opens_side:
            lines.append([Span(capital(row.side), "muted")])
        line = _row(row, roles[row.side], row.id == selected, row.id in marked, name_width)
        if not headed:
            line = _with_side(line, row.side if opens_side else "", roles[row.side], size.width)
        role = "selected" if row.id == selected else ""
        lines.append(ink.fit(line, size.width, role, Click("runner", row.id)))
    empty = [[Span("Nobody yet. Press N to add someone.", "muted")]]
    return Drawing(lines or empty, "Roster", ink.more(shown, len(rows)))


def _with_side(line: Line, side: str, role: str, width: int) -> Line:
    """With no room for headings, a side's initial opens a bar down the edge of its rows."""
    line = [Span(ink.pad(side[:1].upper(), 1) if side else "│", role), *line]
    label = [Span(side, "muted")]
    return ink.spread(line, label, width) if ink.width_of(line + label) < width else line


@lru_cache(maxsize=64)
def _row_of(board: Board, runner: int) -> Row:
    return board.row(board.state.runners[runner])


def _row(row: Row, role: str, selected: bool, marked: bool, name_width: int) -> Line:
    turn = (
        Span("•", "accent") if row.due else Span("✓" if row.running and row.acted else " ", "muted")
    )
    name_role = (role if row.running else "muted") + " bold" * row.pc
    line = [
        Span("▸" if selected else " ", "accent bold"),
        Span("◆", "warning") if marked else turn,
        Span(f" {ink.pad(ink.clip_name(row.name, name_width), name_width)} ", name_role),
        Span(f"{row.roll:<7} ", "" if row.running else "muted"),
        Span(f"{row.standing:<8}", "" if row.running else "accent"),
    ]
    for index, tag in enumerate(row.tags):
        line += [Span(", " if index else " ", "muted"), Span(tag.text, TONES[tag.tone])]
    return line
