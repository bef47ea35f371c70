"""The log, under whatever is pinned. However small the pane, the last command's result shows."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import islice

from hotfoot.tui.drawing import spans
from hotfoot.tui.drawing.spans import Drawing, Line, Size, Span
from hotfoot.tui.panes import pinned
from hotfoot.tui.panes.colours import LOG_ROLES
from hotfoot.view.snapshot import LogLine, Snapshot

_ROOM_FOR_RULES = 6
"""A smaller pane spends no row on a divider or a round's heading."""


def log(
    snapshot: Snapshot, hooks: bool, troubled: int | None, back: int, note: str, size: Size
) -> Drawing:
    if back:
        entries = islice(_entries(snapshot, reversed(snapshot.log), rules=True), back, None)
        return Drawing(_tail(entries, size), "Log", note)
    lines = _lines(snapshot, hooks, troubled, size)
    if snapshot.over:
        return Drawing(lines, "The chase is over", focused=True)
    title = "Complications and log" if snapshot.gm else "The story"
    return Drawing(lines, title, note)


def _lines(snapshot: Snapshot, hooks: bool, troubled: int | None, size: Size) -> list[Line]:
    rules = size.height >= _ROOM_FOR_RULES
    fresh = list(_entries(snapshot, reversed(snapshot.latest), rules=False))
    lines = pinned.announcement(snapshot, hooks, size.width)[: size.height]
    room = size.height - len(lines)
    for_the_log = max(room // 3, min(room // 2, len(_tail(iter(fresh), size))))
    lines += pinned.troubles(snapshot, troubled, size.width, room - for_the_log)
    if lines and rules and len(lines) + 3 < size.height:
        lines.append([Span("┄" * size.width, "line")])
    rest = Size(size.width, size.height - len(lines))
    if _overflows(fresh, rest):
        return lines + _digest(fresh[::-1], rest)
    return lines + _tail(_entries(snapshot, reversed(snapshot.log), rules), rest)


def _overflows(entries: Sequence[LogLine], size: Size) -> bool:
    if len(entries) > size.height:
        return True
    return sum(len(wrapped(entry, size.width)) for entry in entries) > size.height


def _entries(snapshot: Snapshot, entries: Iterable[LogLine], rules: bool) -> Iterator[LogLine]:
    """What is pinned isn't said twice, and setting up is of no interest once the chase is on."""
    unwanted = "hook" if snapshot.gm else "quiet"
    for entry in entries:
        if entry.kind == unwanted or (entry.kind == "round" and not rules):
            continue
        if snapshot.round and not entry.round and entry.kind not in ("note", "hook"):
            return
        if snapshot.over:
            # The ending above the log has just told each fate.
            yield entry._replace(kind="quiet") if entry.kind == "fate" else entry
        elif not entry.is_live_trouble:
            yield entry


def _digest(entries: Sequence[LogLine], size: Size) -> list[Line]:
    """One paragraph, fates first. The arithmetic is a Page Up away."""
    if len(entries) == 1:
        return spans.wrap_within(_line(entries[0]), *size)
    telling = [each for each in entries if each.kind != "quiet"] or entries
    ordered = sorted(telling, key=lambda each: each.kind != "fate")[: 4 * size.height]
    sentences = (_line(each._replace(text=f"{each.text} ", arithmetic="")) for each in ordered)
    return spans.wrap_within([span for sentence in sentences for span in sentence], *size)


def _tail(newest_first: Iterator[LogLine], size: Size) -> list[Line]:
    lines: list[Line] = []
    while len(lines) < size.height and (entry := next(newest_first, None)):
        lines[:0] = spans.wrap_within(_line(entry), size.width, size.height - len(lines))
    return lines


def wrapped(entry: LogLine, width: int) -> list[Line]:
    return spans.wrap(_line(entry), width, indent=2)


def _line(entry: LogLine) -> Line:
    if entry.kind == "round":
        return [Span("── ", "line"), Span(entry.text, "accent"), Span(" ──", "line")]
    private = entry.names_the_hidden or (entry.secret and entry.kind != "quiet")
    return [
        Span("(hidden) " if private else "", "muted"),
        Span(entry.text, LOG_ROLES.get(entry.kind, "")),
        Span(f"  {entry.arithmetic}".rstrip(), "muted"),
    ]
