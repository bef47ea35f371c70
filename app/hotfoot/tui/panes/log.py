"""The log, under whatever is pinned. However small the pane, the last command's result shows."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import islice

from msgspec.structs import replace

from hotfoot.tui.drawing import spans
from hotfoot.tui.drawing.spans import Drawing, Line, Size, Span
from hotfoot.tui.panes import pinned
from hotfoot.tui.panes.colours import LOG_ROLES
from hotfoot.view.snapshot import LogLine, Snapshot

_ROOM_FOR_DIVIDERS = 6
"""A smaller pane spends no row on a divider or a round's heading."""
_MOST_ROWS = 12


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


def heights(snapshot: Snapshot, hooks: Sequence[str], width: int) -> tuple[int, int]:
    """The rows for what is pinned and what just happened: in brief, and in full."""
    announced = len(pinned.announcement(snapshot, hooks, width))
    troubles = len(pinned.troubles(snapshot, None, width, _MOST_ROWS))
    news = len(_tail(_news(snapshot, snapshot.latest), Size(width, _MOST_ROWS)))
    brief = min(news, len(_digest(snapshot, Size(width, _MOST_ROWS))))
    divider = bool(announced or troubles)
    return announced + min(troubles, 2) + brief, announced + troubles + divider + news


def _lines(
    snapshot: Snapshot, hooks: Sequence[str], with_complication: int | None, size: Size
) -> list[Line]:
    lines = pinned.announcement(snapshot, hooks, size.width)[: size.height]
    room = size.height - len(lines)
    in_full = len(_tail(_news(snapshot, snapshot.latest), Size(size.width, room + 1)))
    digest = _digest(snapshot, Size(size.width, room))
    for_troubles = max(min(2, room - 1), room - min(in_full, len(digest)))
    lines += pinned.troubles(snapshot, with_complication, size.width, for_troubles)
    rest = Size(size.width, size.height - len(lines))
    if in_full > rest.height:
        digest = _digest(snapshot, rest)
        earlier = _news(snapshot, _earlier(snapshot))
        return lines + _tail(earlier, Size(size.width, rest.height - len(digest))) + digest
    dividers = size.height >= _ROOM_FOR_DIVIDERS and in_full < rest.height
    if lines and dividers:
        lines.append([Span("┄" * size.width, "line")])
        rest = Size(size.width, rest.height - 1)
    headings = dividers and in_full < rest.height
    newest_first = reversed([*_earlier(snapshot), *_heading_of_news(snapshot), *snapshot.latest])
    return lines + _tail(_worth_showing(snapshot, newest_first, headings), rest)


def _heading_of_news(snapshot: Snapshot) -> list[LogLine]:
    """A heading for lines that an amendment changed, which aren't of this round."""
    news = snapshot.latest
    if not news or snapshot.log[-len(news) :] == news:
        return []
    return [replace(news[0], kind="round", text="Changed")]


def _earlier(snapshot: Snapshot) -> list[LogLine]:
    """The log without the latest lines, which after an amendment may be anywhere in it."""
    news, earlier = Counter(snapshot.latest), []
    for log_line in reversed(snapshot.log):
        if news[log_line]:
            news[log_line] -= 1
        else:
            earlier.append(log_line)
    return earlier[::-1]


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
    """What just happened as one paragraph, fates first. Scrolling back shows the arithmetic."""
    news = list(_news(snapshot, snapshot.gist))[::-1]
    notable = [each for each in news if each.kind != "quiet"] or news
    ordered = sorted(notable, key=lambda each: each.kind != "fate")[: 4 * size.height]
    sentences = spans.joined(map(_drawn, ordered), Span(" "))
    return spans.wrap_within(sentences, *size) if sentences else []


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
