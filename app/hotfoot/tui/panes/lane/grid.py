"""The lane as a table of every pair, for crowds that would not fit side by side on a road."""

from collections.abc import Sequence
from functools import lru_cache

from hotfoot.text.width import cells
from hotfoot.text.wording import roll_call
from hotfoot.tui.drawing import scrolling, spans
from hotfoot.tui.drawing.spans import Click, Line, Size, Span
from hotfoot.tui.panes.colours import side_roles
from hotfoot.tui.panes.lane.chips import Naming, chips
from hotfoot.view.lane import ColumnView, SpotView, TrackView
from hotfoot.view.snapshot import Snapshot

_BY_NEARNESS = ("bad bold", "bad", "warning", "", "muted")


@lru_cache(maxsize=2)
def _others(snapshot: Snapshot) -> list[int]:
    """Everyone whose distance some track gives, in roster order."""
    tracks = snapshot.lane.tracks
    placed = {
        spot.runner for each in tracks for spot in each.spots if spot.runner not in each.anchors
    }
    return [runner.id for runner in snapshot.rows if runner.id in placed]


def grid(snapshot: Snapshot, shown: range, selected: int | None, size: Size) -> list[Line]:
    tracks = snapshot.lane.tracks[shown.start : shown.stop]
    labels = [_label(snapshot, track, selected, max(8, size.width // 6)) for track in tracks]
    margin = max(map(spans.width_of, labels)) + 1
    room, everyone = size.width - margin, _others(snapshot)
    narrowest = 2 + max(cells(column.label) for column in snapshot.lane.columns)
    focus = everyone.index(selected) if selected in everyone else 0
    view = scrolling.window(len(everyone), max(1, room // narrowest), focus)
    people = everyone[view.start : view.stop]
    width = max(1, room // len(people))
    left_out = len(everyone) - len(people)
    beyond = Span(f"{left_out} more" if left_out else "", "muted")
    heads = [*spans.fit([beyond], margin), *_heads(snapshot, people, width)]
    lines = [_legend(snapshot.lane.columns), heads]
    for label, track in zip(labels, tracks, strict=True):
        lines.append([*spans.fit(label, margin), *_distances(snapshot, track, people, width)])
    return lines


def _label(snapshot: Snapshot, track: TrackView, selected: int | None, width: int) -> Line:
    first = selected if selected in track.anchors else track.anchors[0]
    names = roll_call([snapshot.by_id[each].name for each in track.anchors])
    if cells(names) > width or first == selected:
        rest = f"+{len(track.anchors) - 1}" if track.anchors[1:] else ""
        names = spans.clip_name(snapshot.by_id[first].name, width - len(rest)) + rest
    return [Span(names, f"{side_roles(snapshot)[track.side]} bold", Click("runner", first))]


def _legend(columns: Sequence[ColumnView]) -> Line:
    items = ([Span(each.label), Span(f" {each.note}", "muted")] for each in columns if each.label)
    return spans.joined(items, Span("│", "line"))


def _heads(snapshot: Snapshot, people: Sequence[int], width: int) -> Line:
    whole, short = chips(snapshot, Naming.WHOLE), chips(snapshot, Naming.SHORT)
    line: Line = []
    for runner in people:
        named = whole if cells(whole[runner].text) < width else short
        line += spans.fit([named[runner]], width)
    return line


def _distances(snapshot: Snapshot, track: TrackView, people: Sequence[int], width: int) -> Line:
    spots = {spot.runner: spot for spot in track.spots}
    origin = spots[track.anchors[0]].at
    return [
        _distance(snapshot.lane.columns, spots[each], origin, width)
        if each in spots and each not in track.anchors
        else Span(" " * width)
        for each in people
    ]


def _distance(columns: Sequence[ColumnView], spot: SpotView, origin: float, width: int) -> Span:
    """A column's label, with its note if that fits, and an arrow for a gap that just changed."""
    column, gap = columns[int(spot.at)], abs(spot.at - origin)
    change = ""
    if spot.came_from is not None:
        change = "↓" if abs(spot.came_from - origin) > gap else "↑"
    words = f"{column.label}{change} {column.note}"
    role = _BY_NEARNESS[min(int(gap), len(_BY_NEARNESS)) - 1]
    return Span(spans.pad(words if cells(words) < width else column.label + change, width), role)
