"""The lane: where everyone is, with the selection lit and kept in view."""

from collections.abc import Sequence
from itertools import chain

from hotfoot.chase.ruleset import Track
from hotfoot.chase.state import Runner
from hotfoot.tui import ink
from hotfoot.tui.ink import Click, Drawing, Size
from hotfoot.tui.panes.grid import grid, others
from hotfoot.tui.panes.road import roads
from hotfoot.tui.panes.spacing import head_rows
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
    return Drawing(lit, "Lane", ink.more(shown, len(tracks)) or board.lane.caption)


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


def heights(board: Board, roomy: bool) -> tuple[int, int]:
    """The least and the best. They depend on who runs and not where, so that the panes stay put."""
    tracks, heads = board.lane.tracks, head_rows(board.lane.columns)
    by_side = (track for track in tracks if not isinstance(track.owner, Runner))
    stacked = sum(min(4 if roomy else 2, sum(map(len, t.places.values()))) - 1 for t in by_side)
    return heads + len(tracks), heads + max(2, len(tracks) + stacked)
