"""The log, under whatever is pinned. However small the pane, the last command's result shows."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby, islice
from operator import attrgetter

from msgspec.structs import replace

from hotfoot.tui.drawing import spans
from hotfoot.tui.drawing.spans import Drawing, Line, Size, Span
from hotfoot.tui.panes import pinned
from hotfoot.tui.panes.colours import LOG_ROLES
from hotfoot.view.snapshot import LogLine, Snapshot

_ROOM_FOR_DIVIDERS = 6
"""A smaller pane spends no row on a divider or a round's heading."""
_LEAST_ROWS, _MOST_ROWS = 4, 12


def log(
    snapshot: Snapshot,
    hooks: Sequence[str],
    with_complication: int | None,
    back: int,
    note: str,
    size: Size,
) -> Drawing:
    if back:
        log_lines = islice(
            _worth_showing(snapshot, reversed(snapshot.log), dividers=True), back, None
        )
        return Drawing(_tail(log_lines, size), "Log", note)
    lines = _lines(snapshot, hooks, with_complication, size)
    if snapshot.over:
        return Drawing(lines, "The chase is over", focused=True)
    title = "Complications and log" if snapshot.gm else "The story"
    return Drawing(lines, title, note)


def heights(snapshot: Snapshot, hooks: Sequence[str], width: int) -> tuple[int, int, int]:
    """The rows for what is pinned and what just happened: the least, in brief, and in full."""
    announced = len(pinned.announcement(snapshot, hooks, width))
    troubles = len(pinned.troubles(snapshot, None, width, _MOST_ROWS))
    news = len(_tail(_news(snapshot, _latest(snapshot)), Size(width, _MOST_ROWS)))
    brief = min(news, len(_as_paragraphs(snapshot, Size(width, _MOST_ROWS))))
    above, divider = (
        announced + min(troubles, _least_for_troubles(snapshot, width)),
        bool(announced or troubles),
    )
    least = above + min(brief, max(1, _LEAST_ROWS - above))
    return least, above + brief, announced + troubles + divider + news


def _least_for_troubles(snapshot: Snapshot, width: int) -> int:
    """The rows for what must be read out, which come before all but one row of the news."""
    return max([2, *(len(pinned.in_brief(each, width)) for each in snapshot.troubles[:1])])


def _lines(
    snapshot: Snapshot, hooks: Sequence[str], with_complication: int | None, size: Size
) -> list[Line]:
    width, latest = size.width, _latest(snapshot)
    lines = pinned.announcement(snapshot, hooks, width)[: size.height]
    room = size.height - len(lines)
    in_full = len(_tail(_news(snapshot, latest), Size(width, room + _MOST_ROWS)))
    brief = min(in_full, len(_as_paragraphs(snapshot, Size(width, room))))
    for_troubles = max(min(_least_for_troubles(snapshot, width), room - 1), room - brief)
    lines += pinned.troubles(snapshot, with_complication, width, for_troubles)
    room = size.height - len(lines)
    if in_full > room:
        digest = _digest(snapshot, Size(width, room))
        earlier = _news(snapshot, snapshot.log[: -len(latest)])
        return lines + _tail(earlier, Size(width, room - len(digest)), cuts=False) + digest
    dividers = size.height >= _ROOM_FOR_DIVIDERS and in_full < room
    if lines and dividers:
        lines.append([Span("┄" * width, "line")])
        room -= 1
    worth_showing = _worth_showing(snapshot, reversed(snapshot.log), dividers and in_full < room)
    return lines + _tail(worth_showing, Size(width, room))


def _latest(snapshot: Snapshot) -> Sequence[LogLine]:
    """The last command's lines, unless it mended a roll, which keeps its place in the log."""
    latest = snapshot.latest
    return latest if snapshot.log[-len(latest) :] == latest else ()


def _news(snapshot: Snapshot, log_lines: Sequence[LogLine]) -> Iterator[LogLine]:
    """The lines that are worth showing, the newest first."""
    return _worth_showing(snapshot, reversed(log_lines), dividers=False)


def _worth_showing(
    snapshot: Snapshot, log_lines: Iterable[LogLine], dividers: bool
) -> Iterator[LogLine]:
    """Leave out lines that are pinned and, once the chase is on, those of its set-up."""
    unwanted = "hook" if snapshot.gm else "quiet"
    for log_line in log_lines:
        if log_line.kind == unwanted or (log_line.kind == "round" and not dividers):
            continue
        if snapshot.round and not log_line.round and log_line.kind not in ("note", "hook"):
            return
        # The ending above the log tells each fate.
        is_pinned = log_line.kind == "fate" if snapshot.over else log_line.is_live_trouble
        if not is_pinned:
            yield log_line


def _digest(snapshot: Snapshot, size: Size) -> list[Line]:
    """What just happened, without arithmetic, and a line for each thing if there is room."""
    lines = spans.wrap_each(map(_drawn, _notable(snapshot)), size.width, indent=2)
    return lines if len(lines) <= size.height else _as_paragraphs(snapshot, size)


def _as_paragraphs(snapshot: Snapshot, size: Size) -> list[Line]:
    """What just happened as a paragraph for each round that it touches, fates first."""
    lines: list[Line] = []
    for _, of_a_round in groupby(_notable(snapshot), attrgetter("round")):
        ordered = sorted(of_a_round, key=lambda each: each.kind != "fate")[: 4 * size.height]
        lines += spans.wrap(spans.joined(map(_drawn, ordered), Span(" ")), size.width, indent=2)
    return spans.cut_short(lines, *size)


def _notable(snapshot: Snapshot) -> list[LogLine]:
    news = list(_news(snapshot, snapshot.gist))[::-1]
    return [each for each in news if each.kind != "quiet"] or news


def _tail(newest_first: Iterator[LogLine], size: Size, *, cuts: bool = True) -> list[Line]:
    """Fill rows from the bottom up. The top line may lose its arithmetic, but none of its words.

    If it `cuts`, a newest line that is too long is cut short, and not left out.
    """
    lines: list[Line] = []
    while (room := size.height - len(lines)) > 0 and (log_line := next(newest_first, None)):
        if len(rows := wrapped(log_line, size.width)) > room:
            rows = wrapped(replace(log_line, arithmetic=""), size.width)
        if len(rows) > room and (lines or not cuts):
            break
        lines[:0] = spans.cut_short(rows, size.width, room)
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
