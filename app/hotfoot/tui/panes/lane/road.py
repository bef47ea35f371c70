"""The lane as a road for each track, under one even scale."""

from collections.abc import Sequence
from functools import lru_cache, partial
from itertools import pairwise

from hotfoot.record import Record
from hotfoot.text.width import cells
from hotfoot.text.wording import capital
from hotfoot.tui.drawing import spans
from hotfoot.tui.drawing.spans import Line, Size, Span
from hotfoot.tui.panes.colours import side_roles
from hotfoot.tui.panes.lane import packing
from hotfoot.tui.panes.lane.packing import Scale, TokenRow
from hotfoot.tui.panes.lane.painting import paint_track
from hotfoot.view.lane import LaneView, TrackView
from hotfoot.view.snapshot import Snapshot

_MOST_FOR_OWN_ROWS = 16
_TALL = 3
"""Rows for a token in the players' view, where there is room."""
_ROWS_FOR_A_GAP = 4
"""With so many rows for each track, tracks are set apart before names are spelt out."""


class _Roads(Record):
    lines: list[Line]
    named: frozenset[int]
    """Those who have a token to themselves."""


def head_rows(lane: LaneView, height: int) -> int:
    """The rows above the road: labels, and notes unless the tracks need that row."""
    can_spare = len(lane.tracks) > 2 or height > _ROWS_FOR_A_GAP * len(lane.tracks)
    return 2 if can_spare and any(column.note for column in lane.columns) else 1


def heights(snapshot: Snapshot, width: int, spare: int) -> list[int]:
    """The heights that suit the road: a row a track, all named, snug, a row a runner, airier.

    `spare` is the rows that nothing else wants. If they give each runner its own, none is tighter.
    """
    tracks = snapshot.lane.tracks
    scale = _scale(snapshot, _labels(snapshot, tracks, width), width)

    def rows(look: packing.Look) -> int:
        return sum(len(packing.rows_of(snapshot, track, scale, look, None)) for track in tracks)

    count, gaps = len(tracks), sum(_gaps(tracks))
    if packing.token_count(snapshot, tracks) > 2 * _MOST_FOR_OWN_ROWS:
        wanted = [count, count, 2 * count, count + _MOST_FOR_OWN_ROWS // 2]
    else:
        own = min(rows(packing.OWN_ROWS), _MOST_FOR_OWN_ROWS)
        airy = (own + 2 * count, 2 * own - count, 2 * own + count)
        named = snug = own + gaps
        if snug + head_rows(snapshot.lane, snug + 1) > spare:
            snug = min(own, rows(packing.SNUG)) + (gaps if count > 2 else 0)
            named = min(snug, rows(packing.TIGHT))
        wanted = [count, named, snug, *(each + gaps for each in (own, *airy))]
    return [each + head_rows(snapshot.lane, each + 1) for each in wanted]


def _gaps(tracks: Sequence[TrackView]) -> list[bool]:
    """Whether a gap follows each track. A group that has split off has none inside it."""
    return [*(not one.group or one.group != other.group for one, other in pairwise(tracks)), False]


def names_all(snapshot: Snapshot, size: Size) -> bool:
    """Whether every track fits, and nobody on one is reduced to an initial or a count."""
    tracks = snapshot.lane.tracks
    scale = _scale(snapshot, _labels(snapshot, tracks, size.width), size.width)
    room = size.height - head_rows(snapshot.lane, size.height)
    return len(tracks) <= room and bool(
        packing.pack(snapshot, tracks, scale, room, None, packing.NAMED)
    )


def roads(snapshot: Snapshot, shown: range, selected: int | None, size: Size) -> list[Line]:
    # Usually the drawing doesn't depend on the selection, and needn't be made again as that moves.
    drawn = _draw(snapshot, shown, None, size)
    return (drawn if selected in drawn.named else _draw(snapshot, shown, selected, size)).lines


@lru_cache(maxsize=4)
def _draw(snapshot: Snapshot, shown: range, selected: int | None, size: Size) -> _Roads:
    tracks = snapshot.lane.tracks[shown.start : shown.stop]
    labels = _labels(snapshot, tracks, size.width)
    scale = _scale(snapshot, labels, size.width)
    margin, heads = size.width - scale.width, head_rows(snapshot.lane, size.height)
    lines = [[Span(" " * margin), *line] for line in _head(snapshot, scale)[:heads]]
    room = size.height - len(lines)
    gaps = _gaps(tracks)
    depth = room - sum(gaps) if room >= _ROWS_FOR_A_GAP * len(tracks) else room
    pack = partial(packing.pack, snapshot, tracks, scale, selected=selected)
    packed = (
        (not snapshot.gm and pack(depth // _TALL, looks=packing.LARGE))
        or pack(depth)
        or (depth < room and pack(room))
        or packing.counted(snapshot, tracks, scale, depth, selected)
    )
    are_parted = sum(map(len, packed)) + sum(gaps) <= room
    spaced = _spaced(packed, room - sum(gaps) if are_parted else room, tall=not snapshot.gm)
    written: set[str] = set()
    for track, label, rows, gap in zip(tracks, labels, spaced, gaps, strict=False):
        first = next((index for index, row in enumerate(rows) if row), 0)
        for index, line in enumerate(paint_track(snapshot, track, rows, scale, written)):
            lines.append([*spans.fit(label if index == first else [], margin), *line])
        if gap and are_parted:
            lines.append([])
    placed = (each.token for rows in packed for row in rows for each in row)
    named = (each.spot.runner for each in placed if len(each.runners) == 1)
    return _Roads(lines[: size.height], frozenset(named))


def _spaced(packed: list[list[TokenRow]], room: int, tall: bool) -> list[list[TokenRow]]:
    """Add the spare rows: between runners if there are enough, then above and below."""
    used = sum(map(len, packed))
    if tall and _TALL * used <= room:
        packed = [[each for row in rows for each in ([], row, [])] for rows in packed]
    elif 2 * used - len(packed) <= room:
        packed = [[each for row in rows for each in ([], row)][1:] for rows in packed]
    share, extra = divmod(max(0, room - sum(map(len, packed))), max(1, len(packed)))
    spaced = []
    for index, rows in enumerate(packed):
        added = share + (index < extra)
        empty: list[TokenRow] = [[] for _ in range(added)]
        spaced.append([*empty[: added // 2], *rows, *empty[added // 2 :]])
    return spaced


def _labels(snapshot: Snapshot, tracks: Sequence[TrackView], width: int) -> list[Line]:
    """Label each track with its side, unless it is measured from runners who are named on it."""
    roles, most = side_roles(snapshot), max(6, width // 9)
    labels: list[Line] = []
    for track in tracks:
        side = "" if track.anchors else f"{spans.clip(capital(track.side), most)} "
        group = track.group and f"{track.group} "
        labels.append([Span(group, "accent bold"), Span(side, roles[track.side])])
    return labels


def _scale(snapshot: Snapshot, labels: Sequence[Line], width: int) -> Scale:
    margin = max(map(spans.width_of, labels), default=0)
    return Scale.of(len(snapshot.lane.columns), max(1, width - margin))


def _head(snapshot: Snapshot, scale: Scale) -> list[Line]:
    """The labels and notes above the road. A post at which someone stands is bright."""
    columns = snapshot.lane.columns
    taken = {spot.at for track in snapshot.lane.tracks for spot in track.spots}
    labels = [
        Span(each.label, "bold" if at in taken else "muted") for at, each in enumerate(columns)
    ]
    notes = [Span(each.note, "muted") for each in columns]
    return [_at_posts(words, scale) for words in (labels, notes)]


def _at_posts(words: Sequence[Span], scale: Scale) -> Line:
    """Put words at their posts, leaving out any that would touch the one before."""
    line: Line = []
    end = 0
    for at, span in enumerate(words):
        start = scale.start_of(at, cells(span.text))
        if span.text and (start > end or not line):
            line += [Span(" " * (start - end)), span]
            end = start + cells(span.text)
    return line
