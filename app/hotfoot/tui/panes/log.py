"""The log, under whatever is pinned. However small the pane, the last command's result shows."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import islice

from hotfoot.tui.drawing import spans
from hotfoot.tui.drawing.spans import Drawing, Line, Size, Span
from hotfoot.tui.panes import pinned
from hotfoot.tui.panes.colours import LOG_ROLES
from hotfoot.view.snapshot import LogLine, Snapshot

_ROOM_FOR_DIVIDERS = 6
"""A smaller pane spends no row on a divider or a round's heading."""


def log(
    snapshot: Snapshot, hooks: bool, troubled: int | None, back: int, note: str, size: Size
) -> Drawing:
    if back:
        log_lines = islice(
            _worth_showing(snapshot, reversed(snapshot.log), dividers=True), back, None
        )
        return Drawing(_tail(log_lines, size), "Log", note)
    lines = _lines(snapshot, hooks, troubled, size)
    if snapshot.over:
        return Drawing(lines, "The chase is over", focused=True)
    title = "Complications and log" if snapshot.gm else "The story"
    return Drawing(lines, title, note)


def _lines(snapshot: Snapshot, hooks: bool, troubled: int | None, size: Size) -> list[Line]:
    dividers = size.height >= _ROOM_FOR_DIVIDERS
    fresh = list(_worth_showing(snapshot, reversed(snapshot.latest), dividers=False))
    lines = pinned.announcement(snapshot, hooks, size.width)[: size.height]
    room = size.height - len(lines)
    for_the_log = max(room // 3, min(room // 2, len(_tail(iter(fresh), size))))
    lines += pinned.troubles(snapshot, troubled, size.width, room - for_the_log)
    if lines and dividers and len(lines) + 3 < size.height:
        lines.append([Span("┄" * size.width, "line")])
    rest = Size(size.width, size.height - len(lines))
    if _overflows(fresh, rest):
        return lines + _digest(fresh[::-1], rest)
    return lines + _tail(_worth_showing(snapshot, reversed(snapshot.log), dividers), rest)


def _overflows(log_lines: Sequence[LogLine], size: Size) -> bool:
    if len(log_lines) > size.height:
        return True
    return sum(len(wrapped(log_line, size.width)) for log_line in log_lines) > size.height


def _worth_showing(
    snapshot: Snapshot, log_lines: Iterable[LogLine], dividers: bool
) -> Iterator[LogLine]:
    """What is pinned isn't said twice, and setting up is of no interest once the chase is on."""
    unwanted = "hook" if snapshot.gm else "quiet"
    for log_line in log_lines:
        if log_line.kind == unwanted or (log_line.kind == "round" and not dividers):
            continue
        if snapshot.round and not log_line.round and log_line.kind not in ("note", "hook"):
            return
        if snapshot.over:
            # The ending above the log has just told each fate.
            yield log_line._replace(kind="quiet") if log_line.kind == "fate" else log_line
        elif not log_line.is_live_trouble:
            yield log_line


def _digest(log_lines: Sequence[LogLine], size: Size) -> list[Line]:
    """Squeeze results into one paragraph, fates first. Scrolling back shows the arithmetic."""
    if len(log_lines) == 1:
        return spans.wrap_within(_drawn(log_lines[0]), *size)
    notable = [each for each in log_lines if each.kind != "quiet"] or log_lines
    ordered = sorted(notable, key=lambda each: each.kind != "fate")[: 4 * size.height]
    sentences = (_drawn(each._replace(text=f"{each.text} ", arithmetic="")) for each in ordered)
    return spans.wrap_within([span for sentence in sentences for span in sentence], *size)


def _tail(newest_first: Iterator[LogLine], size: Size) -> list[Line]:
    lines: list[Line] = []
    while len(lines) < size.height and (log_line := next(newest_first, None)):
        lines[:0] = spans.wrap_within(_drawn(log_line), size.width, size.height - len(lines))
    return lines


def wrapped(log_line: LogLine, width: int) -> list[Line]:
    return spans.wrap(_drawn(log_line), width, indent=2)


def _drawn(log_line: LogLine) -> Line:
    if log_line.kind == "round":
        return [Span("── ", "line"), Span(log_line.text, "accent"), Span(" ──", "line")]
    private = log_line.names_the_hidden or (log_line.secret and log_line.kind != "quiet")
    return [
        Span("(hidden) " if private else "", "muted"),
        Span(log_line.text, LOG_ROLES.get(log_line.kind, "")),
        Span(f"  {log_line.arithmetic}".rstrip(), "muted"),
    ]
