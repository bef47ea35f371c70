"""The lane as a table of every pair, for crowds that would not fit side by side on a road."""

from collections.abc import Sequence
from functools import lru_cache

from hotfoot.text.width import cells
from hotfoot.tui.drawing import scrolling, spans
from hotfoot.tui.drawing.spans import Line, Size, Span
from hotfoot.tui.panes.lane.tokens import Naming, tokens, track_labels
from hotfoot.view.snapshot import ColumnView, Snapshot, TrackView

_BY_NEARNESS = ("bad bold", "bad", "warning", "", "muted")


@lru_cache(maxsize=2)
def others(snapshot: Snapshot) -> list[int]:
    """Everyone who is placed on some track, in roster order."""
    crowds = (crowd for track in snapshot.lane.tracks for crowd in track.places)
    placed: set[int] = set().union(*crowds)
    return [runner.id for runner in snapshot.runners if runner.id in placed]


def grid(snapshot: Snapshot, shown: range, selected: int | None, size: Size) -> list[Line]:
    # When everyone fits, the drawing doesn't depend on the selection and needn't be made again.
    people, focus = others(snapshot), 0
    if len(people) * _narrowest(snapshot) > size.width // 2:
        focus = people.index(selected) if selected in people else 0
    return _draw(snapshot, shown, focus, size)


def _narrowest(snapshot: Snapshot) -> int:
    return 1 + max(cells(column.label) for column in snapshot.lane.columns)


@lru_cache(maxsize=4)
def _draw(snapshot: Snapshot, shown: range, focus: int, size: Size) -> list[Line]:
    columns, tracks = snapshot.lane.columns, snapshot.lane.tracks[shown.start : shown.stop]
    labels = track_labels(snapshot, tracks, size.width)
    margin = max(map(spans.width_of, labels)) + 1
    room, everyone = size.width - margin, others(snapshot)
    view = scrolling.window(len(everyone), max(1, room // _narrowest(snapshot)), focus)
    people = everyone[view.start : view.stop]
    width = max(1, room // len(people))
    distances = [_distance(column, rank, width) for rank, column in enumerate(columns)]
    beyond = Span(scrolling.out_of_view(view, len(everyone), arrows="‹›"), "muted")
    lines = [_legend(columns), [*spans.fit([beyond], margin), *_heads(snapshot, people, width)]]
    for label, track in zip(labels, tracks, strict=True):
        lines.append([*spans.fit(label, margin), *_distances(track, people, distances, width)])
    return lines


def _distances(
    track: TrackView, people: Sequence[int], distances: Sequence[Span], width: int
) -> Line:
    placed = {runner: distances[at] for at, crowd in enumerate(track.places) for runner in crowd}
    nowhere = Span(" " * width)
    return [placed.get(runner, nowhere) for runner in people]


def _legend(columns: Sequence[ColumnView]) -> Line:
    items = ([Span(column.label), Span(f" {column.note}", "muted")] for column in columns)
    return spans.joined(items, Span("│", "line"))


def _heads(snapshot: Snapshot, people: Sequence[int], width: int) -> Line:
    whole, short = tokens(snapshot, Naming.WHOLE), tokens(snapshot, Naming.SHORT)
    line: Line = []
    for runner in people:
        named = whole if cells(whole[runner].text) < width else short
        line += spans.fit([named[runner]], width)
    return line


def _distance(column: ColumnView, rank: int, width: int) -> Span:
    """A column's label, followed by as much of its note as there is room for."""
    figure = column.note.partition(" ")[0]
    wordings = (f"{column.label} {column.note}", f"{column.label} {figure}")
    words = next((each for each in wordings if len(each) < width), column.label)
    return Span(spans.pad(words, width), _BY_NEARNESS[min(rank, len(_BY_NEARNESS) - 1)])
