"""The log, under whatever is pinned: the ending, the hooks, an incident, complications."""

from collections.abc import Iterator
from itertools import islice

from hotfoot.text import counted
from hotfoot.tui import ink
from hotfoot.tui.ink import TONES, Click, Drawing, Line, Size, Span
from hotfoot.view.board import Board, Pin
from hotfoot.view.ending import ending
from hotfoot.view.story import Entry

_TROUBLE_KEYS = "w waive · e effect · E reword"


def log(board: Board, hooks: bool, troubled: int | None, back: int, size: Size) -> Drawing:
    top = announcement(board, hooks, size.width)[: size.height]
    room = size.height - len(top)
    pins = (
        []
        if board.state.over
        else _pins(board, troubled, size.width, room - (room > 1) * max(1, room // 3))
    )
    room -= len(pins)
    divider = [[Span("┄" * size.width, "line")]] if (top or pins) and room > 4 else []
    entries: Iterator[Entry] = islice(
        (each for each in board.log_backwards() if _belongs(board, each)), back, None
    )
    if board.state.over:
        entries = (
            entry._replace(tone="quiet") if entry.tone == "fate" else entry for entry in entries
        )
    lines = [*top, *pins, *divider, *_tail(entries, size.width, room - len(divider))]
    if board.state.over:
        return Drawing(lines, "The chase is over", focused=True)
    return Drawing(
        lines,
        "Complications and log" if board.gm else "The story",
        _note(board, hooks, troubled, back),
    )


def _note(board: Board, hooks: bool, troubled: int | None, back: int) -> str:
    if back:
        return f"↓{back} · pgdn"
    if hooks:
        return "to read aloud · h shows these again"
    if troubled:
        return f"{ink.clip_name(board.state.runners[troubled].name, 14)}: {_TROUBLE_KEYS}"
    return "f takes the test, or let it pass" if board.gm and board.pins else ""


def announcement(board: Board, hooks: bool, width: int) -> list[Line]:
    """What the pane grows to show whole."""
    if board.state.over and not hooks:
        lines = [[Span(line.text, TONES[line.tone])] for line in ending(board)]
    else:
        lines = [[Span("❧ ", "accent"), Span(hook, "italic")] for hook in board.hooks if hooks]
    return [row for line in lines for row in ink.wrap(line, width, indent=2)]


def _belongs(board: Board, entry: Entry) -> bool:
    """What is pinned isn't said twice, and setting up is of no interest once the chase is on."""
    if entry.tone == "hook":
        return not board.gm
    if entry.tone != "note" and not entry.round and board.state.round:
        return False
    is_live = entry.tone == "trouble" and entry.round == board.state.round and not board.state.over
    return not (is_live and any(entry.text.endswith(pin.text) for pin in board.pins))


def _pins(board: Board, troubled: int | None, width: int, room: int) -> list[Line]:
    pins = sorted(board.pins, key=lambda pin: pin.bearer != troubled)
    lines = [row for pin in pins[:room] for row in _pin(pin, width)]
    if len(lines) <= room and len(pins) <= room:
        return lines
    # Short of room, the first is whole if it can be, and the rest get a line each.
    first = _pin(pins[0], width)[:room] if pins else []
    others = [_pin(pin, 10_000)[0] for pin in pins[1 : 1 + room - len(first)]]
    lines, left = first + others, len(pins) - 1 - len(others)
    if left and lines:
        lines[-1] = ink.spread(lines[-1], [Span(f" +{counted(left, 'other')}", "warning")], width)
    return lines


def _pin(pin: Pin, width: int) -> list[Line]:
    click = Click("runner", pin.bearer) if pin.bearer else Click("key", "f")
    terms = Span(
        f"{pin.names}: {pin.terms}. " if pin.terms else f"{pin.names}: ", "warning bold", click
    )
    return ink.wrap(
        [Span("! ", "warning bold"), terms, Span(pin.text, "warning", click)], width, indent=2
    )


def _tail(newest_first: Iterator[Entry], width: int, room: int) -> list[Line]:
    lines: list[Line] = []
    for entry in newest_first:
        if len(lines) >= room:
            break
        rows = entry_lines(entry, width)
        if lines and len(lines) + len(rows) > room:
            rows = [ink.fit(entry_lines(entry, 10_000)[0], width)]
        lines[:0] = rows[: room - len(lines)]
    return lines


def entry_lines(entry: Entry, width: int) -> list[Line]:
    if entry.tone == "round":
        return [[Span("── ", "line"), Span(entry.text, "accent"), Span(" ──", "line")]]
    secret = "(hidden) " if entry.secret and entry.tone != "quiet" else ""
    line = [
        Span(secret, "muted"),
        Span(entry.text, TONES.get(entry.tone, "")),
        Span(f"  {entry.sums}".rstrip(), "muted"),
    ]
    return ink.wrap(line, width, indent=2)
