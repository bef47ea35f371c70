"""The lane: where everyone is, with the selection lit and kept in view."""

from collections.abc import Sequence
from itertools import chain

from hotfoot.chase.ruleset import Track
from hotfoot.chase.state import Runner
from hotfoot.tui import ink
from hotfoot.tui.ink import Click, Drawing, Size
from hotfoot.tui.panes.grid import grid, others
from hotfoot.tui.panes.road import head_rows, roads
from hotfoot.view.board import Board

_ROAD_WIDTH_A_RUNNER = 17
"""A road must have room for the whole crowd in each of several columns."""


def lane(board: Board, selected: int | None, size: Size) -> Drawing:
    tracks, heads = board.lane.tracks, head_rows(board.lane.columns)
    room = max(1, size.height - heads)
    shown = ink.window(len(tracks), room, _track_of(tracks, selected))
    lines = (grid if _is_crowded(board, size.width) else roads)(board, shown, selected, size)
    click = Click("runner", selected)
    lit = [[s._replace(role="chosen") if s.click == click else s for s in line] for line in lines]
    body = lit[heads:]
    at = next((row for row, line in enumerate(body) if any(s.click == click for s in line)), 0)
    rows = ink.window(len(body), room, at)
    hidden = ink.more(shown, len(tracks)) or ink.more(rows, len(body))
    return Drawing(
        [*lit[:heads], *body[rows.start : rows.stop]], "Lane", hidden or board.lane.caption
    )


def _is_crowded(board: Board, width: int) -> bool:
    by_runner = sum(isinstance(track.owner, Runner) for track in board.lane.tracks)
    return by_runner > 2 and len(others(board)) * _ROAD_WIDTH_A_RUNNER > width


def _track_of(tracks: Sequence[Track], selected: int | None) -> int:
    """The selection's own track, or else the first that it is placed on."""
    own = (
        i for i, t in enumerate(tracks) if isinstance(t.owner, Runner) and t.owner.id == selected
    )
    placed = (
        i for i, t in enumerate(tracks) for c in t.places.values() for r in c if r.id == selected
    )
    return next(chain(own, placed), 0)


def wanted_height(board: Board, roomy: bool) -> int:
    """It depends on who is in the chase and not on where, so that the panes stay put."""
    rows = (
        1
        if isinstance(track.owner, Runner)
        else min(4 if roomy else 2, sum(map(len, track.places.values())))
        for track in board.lane.tracks
    )
    return head_rows(board.lane.columns) + max(2, sum(rows))
