"""The home screen's list of chases, and the look into the selected one."""

import time
from collections.abc import Sequence
from itertools import islice

from hotfoot.text import capital, roll_call
from hotfoot.tui import ink
from hotfoot.tui.ink import Drawing, Line, Size, Span
from hotfoot.tui.pages.home import Entry
from hotfoot.tui.panes.log import entry_lines
from hotfoot.tui.panes.roster import side_roles
from hotfoot.tui.panes.rows import listing
from hotfoot.view.board import Board
from hotfoot.view.plain import pips

_DAY = 24 * 60 * 60
_WELCOME = (
    "They run!",
    "Choose the rules and who is after whom, and you are at the first roll.",
    "Every command is saved as you give it, and u undoes any of them.",
)


def chases(rows: Sequence[Entry], selected: int, search: str, size: Size) -> Drawing:
    headings: dict[int, list[Line]] = {}
    for example, heading in ((False, "Saved"), (True, "Examples")):
        first = next((i for i, row in enumerate(rows) if row.save and row.example == example), None)
        if first is not None:
            headings[first] = [[], [Span(heading, "muted")]]
    title = f"Chases matching {search}" if search else "Chases"
    return listing(title, range(len(rows)), selected, size, lambda i, w: _row(rows[i], w), headings)


def _row(entry: Entry, width: int) -> Line:
    if not (save := entry.save):
        return [Span("+ New chase", "accent")]
    when = "" if entry.example else _when(save.modified)
    about = [save.standing if width > 55 or save.fault else "", save.rules.title(), when]
    detail = Span(f" {' · '.join(filter(None, about))}", "bad" if save.fault else "muted")
    return ink.spread([Span(save.title)], [detail], width)


def _when(moment: float) -> str:
    shape = "%H:%M" if time.time() - moment < _DAY else "%d %b"
    return time.strftime(shape, time.localtime(moment))


def preview(board: Board | str | None, size: Size) -> Drawing:
    if not isinstance(board, Board):
        paragraphs = [[Span(board, "bad")]] if board else [[Span(each)] for each in _WELCOME]
        lines = [row for each in paragraphs for row in (*ink.wrap(each, size.width), [])]
        return Drawing(lines, "Can't be opened as it is" if board else "New chase")
    lines = [[Span(board.stage, "bold")], [], *_sides(board, size.width), []]
    for clock, filled in board.clocks[:4]:
        lines += ink.wrap(
            [Span(f"{clock.name} "), Span(pips(filled, clock.size), "warning")], size.width
        )
    latest: list[Line] = []
    for entry in islice((e for e in board.log_backwards() if e.round and e.tone != "hook"), 8):
        rows = entry_lines(entry._replace(sums=""), size.width)
        if len(lines) + 1 + len(latest) + len(rows) > size.height:
            break
        latest[:0] = rows
    return Drawing([*lines, [], *latest], board.state.title)


def _sides(board: Board, width: int) -> list[Line]:
    lines, roles = [], side_roles(board)
    for side in board.sides:
        names = roll_call([row.name for row in board.rows if row.side == side.name], most=6)
        line = [Span(f"{capital(side.name)}: ", f"{roles[side.name]} bold"), Span(names)]
        lines += ink.wrap(line, width, indent=2)
        lines += [[Span(f"  {side.goal}", "muted italic")]] * bool(side.goal)
    return lines
