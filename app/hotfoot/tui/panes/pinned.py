"""What stands above the log: the ending or the hooks, then the incident and complications."""

from hotfoot.tui import ink
from hotfoot.tui.ink import Click, Line, Span
from hotfoot.tui.panes.colours import TONES
from hotfoot.view.board import Board, Pin
from hotfoot.view.ending import ending


def announcement(board: Board, hooks: bool, width: int) -> list[Line]:
    """What the pane grows to show whole."""
    if hooks:
        lines = [[Span("❧ ", "accent"), Span(hook, "italic")] for hook in board.hooks]
    elif board.state.over:
        lines = [[Span(entry.text, TONES[entry.tone])] for entry in ending(board)]
    else:
        lines = []
    return ink.wrap_each(lines, width, indent=2)


def pins(board: Board, first: int | None, width: int, room: int) -> list[Line]:
    """Short of room, the first is as whole as it can be, and the rest get a line each."""
    if board.state.over or not board.pins or room < 1:
        return []
    lead, *rest = map(_pin, sorted(board.pins, key=lambda pin: pin.bearer != first))
    lines = ink.wrap_within(lead, width, room)
    wrapped = ink.wrap_each(rest[:room], width, indent=2)
    if len(lines) + len(wrapped) <= room:
        return lines + wrapped
    shown = rest[: room - len(lines)]
    lines += shown
    if left := len(rest) - len(shown):
        lines[-1] = ink.spread(lines[-1], [Span(f" +{left} more", "warning bold")], width)
    return lines


def _pin(pin: Pin) -> Line:
    click = Click("runner", pin.bearer) if pin.bearer else Click("key", "f")
    terms = f"{pin.terms}. " if pin.terms else ""
    return [
        Span(f"! {pin.names}: {terms}", "warning bold", click),
        Span(pin.text, "warning", click),
    ]
