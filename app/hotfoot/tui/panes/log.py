"""The log, under whatever is pinned. However small the pane, the last command's result shows."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import islice

from hotfoot.tui import ink
from hotfoot.tui.ink import Drawing, Line, Size, Span
from hotfoot.tui.panes import pinned
from hotfoot.tui.panes.colours import TONES
from hotfoot.view.board import Board
from hotfoot.view.story import Entry

_TROUBLE_KEYS = "w waive · e effect · E reword"
_ROOM_FOR_RULES = 6
"""A smaller pane spends no row on a divider or a round's heading."""


def log(board: Board, hooks: bool, troubled: int | None, back: int, size: Size) -> Drawing:
    if back:
        entries = islice(_entries(board, board.log_backwards(), rules=True), back, None)
        return Drawing(_tail(entries, size), "Log", f"↓{back} · pgdn")
    lines = _lines(board, hooks, troubled, size)
    if board.state.over:
        return Drawing(lines, "The chase is over", focused=True)
    title = "Complications and log" if board.gm else "The story"
    return Drawing(lines, title, _note(board, hooks, troubled))


def _lines(board: Board, hooks: bool, troubled: int | None, size: Size) -> list[Line]:
    rules = size.height >= _ROOM_FOR_RULES
    fresh = list(_entries(board, reversed(board.latest), rules=False))
    lines = pinned.announcement(board, hooks, size.width)[: size.height]
    room = size.height - len(lines)
    for_the_log = max(room // 3, min(room // 2, len(_tail(iter(fresh), size))))
    lines += pinned.pins(board, troubled, size.width, room - for_the_log)
    if lines and rules and len(lines) + 3 < size.height:
        lines.append([Span("┄" * size.width, "line")])
    rest = Size(size.width, size.height - len(lines))
    if _overflows(fresh, rest):
        return lines + _digest(fresh[::-1], rest)
    return lines + _tail(_entries(board, board.log_backwards(), rules), rest)


def _overflows(entries: Sequence[Entry], size: Size) -> bool:
    if len(entries) > size.height:
        return True
    return sum(len(entry_lines(entry, size.width)) for entry in entries) > size.height


def _note(board: Board, hooks: bool, troubled: int | None) -> str:
    if hooks:
        return "to read aloud · h shows these again"
    if troubled:
        return f"{ink.clip_name(board.state.runners[troubled].name, 14)}: {_TROUBLE_KEYS}"
    return "f takes the test, or let it pass" if board.gm and board.pins else ""


def _entries(board: Board, entries: Iterable[Entry], rules: bool) -> Iterator[Entry]:
    """What is pinned isn't said twice, and setting up is of no interest once the chase is on."""
    state, unwanted = board.state, "hook" if board.gm else "quiet"
    for entry in entries:
        if entry.tone == unwanted or (entry.tone == "round" and not rules):
            continue
        if state.round and not entry.round and entry.tone not in ("note", "hook"):
            return
        if state.over:
            yield entry._replace(tone="quiet") if entry.tone == "fate" else entry
        elif entry.tone != "trouble" or not _is_pinned(board, entry):
            yield entry


def _is_pinned(board: Board, entry: Entry) -> bool:
    is_recent = entry.round == board.state.round
    return is_recent and any(entry.text.endswith(pin.text) for pin in board.pins)


def _digest(entries: Sequence[Entry], size: Size) -> list[Line]:
    """One paragraph, fates first. The arithmetic is a Page Up away."""
    if len(entries) == 1:
        return ink.wrap_within(_line(entries[0]), *size)
    telling = [each for each in entries if each.tone != "quiet"] or entries
    ordered = sorted(telling, key=lambda each: each.tone != "fate")[: 4 * size.height]
    sentences = (_line(each._replace(text=f"{each.text} ", sums="")) for each in ordered)
    return ink.wrap_within([span for sentence in sentences for span in sentence], *size)


def _tail(newest_first: Iterator[Entry], size: Size) -> list[Line]:
    lines: list[Line] = []
    while len(lines) < size.height and (entry := next(newest_first, None)):
        lines[:0] = ink.wrap_within(_line(entry), size.width, size.height - len(lines))
    return lines


def entry_lines(entry: Entry, width: int) -> list[Line]:
    return ink.wrap(_line(entry), width, indent=2)


def _line(entry: Entry) -> Line:
    if entry.tone == "round":
        return [Span("── ", "line"), Span(entry.text, "accent"), Span(" ──", "line")]
    private = entry.names_the_hidden or (entry.secret and entry.tone != "quiet")
    return [
        Span("(hidden) " if private else "", "muted"),
        Span(entry.text, TONES.get(entry.tone, "")),
        Span(f"  {entry.sums}".rstrip(), "muted"),
    ]
