"""The lane: where everyone is, with the selection lit and kept in view."""

from collections.abc import Sequence
from typing import NamedTuple

from hotfoot.chase.ruleset import Track
from hotfoot.chase.state import Runner
from hotfoot.tui import scrolling
from hotfoot.tui.ink import Click, Drawing, Line, Size
from hotfoot.tui.panes.lane.grid import grid, others
from hotfoot.tui.panes.lane.road import roads
from hotfoot.tui.panes.lane.spacing import head_rows
from hotfoot.view.board import Board

_ROAD_WIDTH_A_RUNNER = 17
"""A road must have room for the whole crowd in each of several columns."""


def lane(board: Board, selected: int | None, size: Size) -> Drawing:
    tracks, heads = board.lane.tracks, head_rows(board.lane.columns)
    room = max(1, size.height - heads)
    shown = scrolling.window(len(tracks), room, _track_of(tracks, selected))
    draw = grid if _is_crowded(board, size.width) else roads
    lines = draw(board, shown, selected, size)
    if selected:
        lines = [_lit(line, Click("runner", selected)) for line in lines]
    return Drawing(lines, "Lane", scrolling.out_of_view(shown, len(tracks)) or board.lane.caption)


def _lit(line: Line, click: Click) -> Line:
    return [span._replace(role="chosen") if span.click == click else span for span in line]


def _is_crowded(board: Board, width: int) -> bool:
    by_runner = sum(isinstance(track.owner, Runner) for track in board.lane.tracks)
    return by_runner > 2 and len(others(board)) * _ROAD_WIDTH_A_RUNNER > width


def _track_of(tracks: Sequence[Track], selected: int | None) -> int:
    """The selection's own track, or else the first that it is placed on."""
    for index, track in enumerate(tracks):
        if isinstance(track.owner, Runner) and track.owner.id == selected:
            return index
    for index, track in enumerate(tracks):
        if any(runner.id == selected for crowd in track.places.values() for runner in crowd):
            return index
    return 0


class Heights(NamedTuple):
    least: int
    best: int


def heights(board: Board, roomy: bool) -> Heights:
    """They depend on who runs and not on where, so that the panes stay put."""
    tracks, heads = board.lane.tracks, head_rows(board.lane.columns)
    deepest = 4 if roomy else 2
    rows = sum(_best_depth(track, deepest) for track in tracks)
    return Heights(heads + len(tracks), heads + max(2, rows))


def _best_depth(track: Track, deepest: int) -> int:
    if isinstance(track.owner, Runner):
        return 1
    return min(deepest, sum(len(crowd) for crowd in track.places.values()))
