"""The lane: where everyone is, with the selection lit and kept in view."""

from collections.abc import Sequence
from functools import lru_cache

from hotfoot.tui.drawing import scrolling, spans
from hotfoot.tui.drawing.spans import Click, Drawing, Line, Size
from hotfoot.tui.panes.lane import cards, road
from hotfoot.tui.panes.lane.grid import grid
from hotfoot.tui.panes.lane.tokens import bearer_of
from hotfoot.view.lane import TrackView
from hotfoot.view.snapshot import Snapshot


def lane(snapshot: Snapshot, selected: int | None, odds: bool, size: Size) -> Drawing:
    """Draw who is where. All else about a runner is for the roster to say."""
    selected = selected if selected in snapshot.by_id else None
    selected = selected and snapshot.row_of(bearer_of(snapshot, selected))
    if snapshot.lane.cards:
        lines, note = cards.row_of_cards(snapshot, odds, size)
    else:
        lines, note = _tracks(snapshot, selected, size)
    if selected:
        lines = [_highlighted(line, Click("runner", selected)) for line in lines]
    return Drawing(spans.fit_height(lines, size.height), "Lane", note or snapshot.lane.caption)


def _tracks(snapshot: Snapshot, selected: int | None, size: Size) -> tuple[list[Line], str]:
    """Draw the tracks, with a note of any that are out of view."""
    tracks = snapshot.lane.tracks
    room = max(1, size.height - road.head_rows(snapshot.lane, size.height))
    shown = scrolling.window(len(tracks), room, _track_of(tracks, selected))
    note = scrolling.out_of_view(shown, len(tracks))
    draw = grid if _needs_a_grid(snapshot, size) else road.roads
    return draw(snapshot, shown, selected, size), note


@lru_cache(maxsize=2)
def _needs_a_grid(snapshot: Snapshot, size: Size) -> bool:
    tracks = snapshot.lane.tracks
    by_pairs = len(tracks) > 2 and all(track.anchors for track in tracks)
    return by_pairs and not road.names_all(snapshot, size)


def _highlighted(line: Line, click: Click) -> Line:
    return [span._replace(role="chosen") if span.click == click else span for span in line]


def _track_of(tracks: Sequence[TrackView], selected: int | None) -> int:
    """The selection's own track, or else the first that it is placed on."""
    for index, track in enumerate(tracks):
        if selected in track.anchors:
            return index
    for index, track in enumerate(tracks):
        if any(spot.runner == selected for spot in track.spots):
            return index
    return 0


def heights(snapshot: Snapshot, odds: bool, width: int, spare: int = 0) -> list[int]:
    """The heights that suit the lane: the least, one that names all, snug, and airier ones."""
    if snapshot.lane.cards:
        return cards.heights(snapshot, odds, width)
    return road.heights(snapshot, width, spare)
