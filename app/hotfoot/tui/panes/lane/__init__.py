"""The lane: where everyone is, with the selection lit and kept in view."""

from collections.abc import Sequence
from typing import NamedTuple

from hotfoot.tui.drawing import scrolling
from hotfoot.tui.drawing.spans import Click, Drawing, Line, Size
from hotfoot.tui.panes.lane import cards
from hotfoot.tui.panes.lane.grid import grid, others
from hotfoot.tui.panes.lane.road import roads
from hotfoot.tui.panes.lane.spacing import head_rows
from hotfoot.view.snapshot import Snapshot, TrackView

_ROAD_WIDTH_A_RUNNER = 17
"""A road must have room for the whole crowd in each of several columns."""


def lane(snapshot: Snapshot, selected: int | None, odds: bool, size: Size) -> Drawing:
    if snapshot.lane.cards:
        lines, note = cards.row_of_cards(snapshot, odds, size)
    else:
        lines, note = _tracks(snapshot, selected, size)
    if selected:
        lines = [_lit(line, Click("runner", selected)) for line in lines]
    return Drawing(lines, "Lane", note or snapshot.lane.caption)


def _tracks(snapshot: Snapshot, selected: int | None, size: Size) -> tuple[list[Line], str]:
    """The lines, and a note of any tracks that are out of view."""
    tracks, heads = snapshot.lane.tracks, head_rows(snapshot.lane.columns)
    room = max(1, size.height - heads)
    shown = scrolling.window(len(tracks), room, _track_of(tracks, selected))
    draw = grid if _is_crowded(snapshot, size.width) else roads
    return draw(snapshot, shown, selected, size), scrolling.out_of_view(shown, len(tracks))


def _lit(line: Line, click: Click) -> Line:
    return [span._replace(role="chosen") if span.click == click else span for span in line]


def _is_crowded(snapshot: Snapshot, width: int) -> bool:
    by_runner = sum(track.runner is not None for track in snapshot.lane.tracks)
    return by_runner > 2 and len(others(snapshot)) * _ROAD_WIDTH_A_RUNNER > width


def _track_of(tracks: Sequence[TrackView], selected: int | None) -> int:
    """The selection's own track, or else the first that it is placed on."""
    for index, track in enumerate(tracks):
        if selected is not None and track.runner == selected:
            return index
    for index, track in enumerate(tracks):
        if any(selected in crowd for crowd in track.places):
            return index
    return 0


class Heights(NamedTuple):
    least: int
    best: int


def heights(snapshot: Snapshot, roomy: bool) -> Heights:
    """The least and the ideal height. Neither depends on positions, so panes don't jump."""
    if snapshot.lane.cards:
        return Heights(*cards.heights(snapshot, roomy))
    tracks, heads = snapshot.lane.tracks, head_rows(snapshot.lane.columns)
    deepest = 4 if roomy else 2
    rows = sum(_best_depth(track, deepest) for track in tracks)
    return Heights(heads + len(tracks), heads + max(2, rows))


def _best_depth(track: TrackView, deepest: int) -> int:
    if track.runner is not None:
        return 1
    return min(deepest, sum(len(crowd) for crowd in track.places))
