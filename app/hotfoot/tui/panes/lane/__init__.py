"""The lane: where everyone is, with the selection lit and kept in view."""

from collections.abc import Sequence
from functools import lru_cache

from msgspec.structs import replace

from hotfoot.tui.drawing import scrolling, spans
from hotfoot.tui.drawing.spans import Click, Drawing, Line, Size, Span
from hotfoot.tui.panes import tags
from hotfoot.tui.panes.lane import cards, road
from hotfoot.tui.panes.lane.grid import grid
from hotfoot.view.snapshot import RunnerView, Snapshot, TrackView

_TITLE_ROOM = 12
"""What the border needs for itself, beside a note."""


def lane(snapshot: Snapshot, selected: int | None, odds: bool, size: Size) -> Drawing:
    """Draw the lane. The selection's effects go by its token, on the border, or beneath."""
    runner = snapshot.by_id.get(selected or 0)
    selected = snapshot.row_of(runner.id) if runner else None
    ailments = _ailments(runner) if runner else []
    foot = _foot(ailments, size.width)[: size.height // 2]
    room = Size(size.width, size.height - len(foot))
    if snapshot.lane.cards:
        (lines, note), is_noted = cards.row_of_cards(snapshot, odds, room), False
    else:
        lines, note, is_noted = _tracks(snapshot, selected, room)
    if selected:
        lines = [_highlighted(line, Click("runner", selected)) for line in lines]
    if ailments and not is_noted and not foot:
        note = "".join(span.text for span in ailments)
    lines = spans.fit_height(lines, room.height) + foot
    return Drawing(lines, "Lane", note or snapshot.lane.caption)


def _ailments(runner: RunnerView) -> Line:
    if not runner.ailments:
        return []
    # Where each effect came from is for the roster to say.
    effects = tuple([replace(each, source="") for each in runner.effects])
    unsourced = replace(runner, effects=effects)
    return [Span(f"{runner.name}: ", "bold"), *tags.in_full(unsourced, runner.ailments)]


def _foot(ailments: Line, width: int) -> list[Line]:
    is_too_long = spans.width_of(ailments) > width - _TITLE_ROOM
    return spans.wrap(ailments, width, indent=2) if is_too_long else []


def _tracks(snapshot: Snapshot, selected: int | None, size: Size) -> tuple[list[Line], str, bool]:
    """The lines, a note of tracks out of view, and whether the selection's ailments are there."""
    tracks = snapshot.lane.tracks
    room = max(1, size.height - road.head_rows(snapshot.lane, size.height))
    shown = scrolling.window(len(tracks), room, _track_of(tracks, selected))
    note = scrolling.out_of_view(shown, len(tracks))
    if _needs_a_grid(snapshot, size):
        return grid(snapshot, shown, selected, size), note, False
    drawn = road.roads(snapshot, shown, selected, size)
    return drawn.lines, note, selected in drawn.written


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


def heights(snapshot: Snapshot, odds: bool, width: int) -> list[int]:
    """The heights that suit the lane: the least, snug, comfortable and perhaps grand."""
    if snapshot.lane.cards:
        wanted = cards.heights(snapshot, odds, width)
    else:
        wanted = road.heights(snapshot, width)
    footers = (_foot(_ailments(each), width) for each in snapshot.runners if each.effects)
    foot = max(map(len, footers), default=0) if snapshot.gm else 0
    return [each + foot for each in wanted]
