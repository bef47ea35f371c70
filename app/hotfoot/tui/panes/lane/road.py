"""The lane as a road for each track, with everyone as a token on it."""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple

from hotfoot.text.width import cells
from hotfoot.tui.drawing import spans
from hotfoot.tui.drawing.spans import Line, Size, Span
from hotfoot.tui.panes.lane.spacing import Crowd, Spacing, head_rows, roomiest, scrolled
from hotfoot.tui.panes.lane.tokens import track_labels
from hotfoot.view.snapshot import ColumnView, Snapshot, TrackView

_FINISH = Span("⚑", "accent bold")
_MARKS = {"limit": Span("┊", "accent bold"), "obstacle": Span("▲", "warning bold")}
_TALL = 3
"""Rows for a token in the players' view, where there is room."""


class _Plan(NamedTuple):
    labels: list[Line]
    room: Size
    """The room left for the roads, beside the side labels and below the column headings."""
    spacing: Spacing | None


def roads(snapshot: Snapshot, shown: range, selected: int | None, size: Size) -> list[Line]:
    # When everyone fits, the drawing doesn't depend on the selection and needn't be made again.
    return _draw(snapshot, shown, None if _all_fit(snapshot, shown, size) else selected, size)


@lru_cache(maxsize=4)
def _plan(snapshot: Snapshot, shown: range, size: Size) -> _Plan:
    tracks = snapshot.lane.tracks[shown.start : shown.stop]
    labels = track_labels(snapshot, tracks, size.width)
    margin = max(map(spans.width_of, labels), default=0) + 1
    room = Size(size.width - margin, size.height - head_rows(snapshot.lane.columns))
    return _Plan(labels, room, roomiest(snapshot, tracks, room))


def _all_fit(snapshot: Snapshot, shown: range, size: Size) -> bool:
    _, room, spacing = _plan(snapshot, shown, size)
    return spacing is not None and sum(spacing.depths()) <= room.height


@lru_cache(maxsize=4)
def _draw(snapshot: Snapshot, shown: range, selected: int | None, size: Size) -> list[Line]:
    tracks = snapshot.lane.tracks[shown.start : shown.stop]
    labels, room, spacing = _plan(snapshot, shown, size)
    spacing = spacing or scrolled(snapshot, tracks, room.width, selected)
    depths = _squeezed(spacing.depths(), room.height)
    tall = not snapshot.gm and _TALL * sum(depths) <= room.height
    airy = not tall and sum(depths) + len(tracks) - 1 <= room.height
    margin = size.width - room.width
    lines = [[Span(" " * margin), *line] for line in _head(snapshot.lane.columns, spacing)]
    for label, track, crowds, depth in zip(labels, tracks, spacing.crowds, depths, strict=True):
        road = _road(track, crowds, spacing, depth, selected)
        for row, line in enumerate(road):
            labelled = [*spans.fit([] if row else label, margin), *line]
            lines += [_rim(labelled, "▄"), labelled, _rim(labelled, "▀")] if tall else [labelled]
        if airy:
            lines.append([])
    return lines


def _rim(line: Line, block: str) -> Line:
    """The row above or below a line, which makes its tokens read from across the table."""
    return [
        Span(block * cells(span.text), span.role.removesuffix(" chip"))
        if span.role.endswith(" chip")
        else Span(" " * cells(span.text))
        for span in line
    ]


def _squeezed(depths: list[int], height: int) -> list[int]:
    """Share out the rows. The tallest tracks give some up first, and each keeps at least one."""
    while sum(depths) > max(height, len(depths)):
        depths[depths.index(max(depths))] -= 1
    return depths


def _head(columns: Sequence[ColumnView], spacing: Spacing) -> list[Line]:
    widths = spacing.widths
    labels = "".join(columns[at].label.center(width) for at, width in widths.items())
    if len(widths) < len(columns):
        before = " " if 0 in widths else "‹"
        after = "" if len(columns) - 1 in widths else "›"
        labels = before + labels[1:] + after
    if head_rows(columns) == 1:
        return [[Span(labels, "muted")]]
    notes = "".join(columns[at].note.center(width) for at, width in widths.items())
    return [[Span(labels, "bold")], [Span(notes, "muted")]]


def _road(
    track: TrackView,
    crowds: Mapping[int, Crowd],
    spacing: Spacing,
    depth: int,
    selected: int | None,
) -> list[Line]:
    lines = spans.blank(depth)
    for column, width in spacing.widths.items():
        abreast = crowds[column].abreast(width) if column in crowds else 1
        crowd = _tokens(track.places[column], spacing, abreast * depth, selected)
        for row, line in enumerate(lines):
            here = crowd[row * abreast : (row + 1) * abreast]
            paved = row == 0
            line += _cell(here, width, paved, _signs(track, column) if paved else [])
    return lines


def _signs(track: TrackView, column: int) -> Line:
    signs = [_MARKS[kind] for kind in track.signs_in(column)]
    return [*signs, _FINISH] if column == track.finish else signs


def _tokens(crowd: Sequence[int], spacing: Spacing, most: int, selected: int | None) -> list[Span]:
    """Runners who don't fit are shown as a count. The selected runner always fits."""
    if len(crowd) <= most:
        return [spacing.tokens[each] for each in crowd]
    queue = sorted(crowd, key=lambda each: each != selected)
    if most == 1 and queue[0] == selected:
        return [spacing.tokens[queue[0]]]
    named = [spacing.tokens[each] for each in queue[: most - 1]]
    return [*named, Span(f"+{len(crowd) - len(named)}", spacing.tokens[queue[-1]].role)]


def _cell(here: list[Span], width: int, paved: bool, signs: Line) -> Line:
    middle = spans.joined(([token] for token in here), Span(" "))
    if signs:
        middle += signs
    elif paved and not here:
        middle = [Span("┼", "line")]
    spare = width - spans.width_of(middle)
    # Rounded as str.center rounds, so that it lines up with the head.
    left = spare // 2 + (spare & width & 1)
    surface = "─" if paved else " "
    return [Span(surface * left, "line"), *middle, Span(surface * (spare - left), "line")]
