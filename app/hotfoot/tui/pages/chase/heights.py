"""Sharing the chase page's rows among its panes, by what each has to show."""

from collections.abc import Iterable
from typing import Literal

from hotfoot.record import Record
from hotfoot.tui.drawing.spans import Size
from hotfoot.tui.panes import clocks, lane, log, roster
from hotfoot.tui.widgets.pane import border_columns, border_rows
from hotfoot.view.snapshot import Snapshot

_LEAST_TOP = 3
_LEAST_LOG, _USUAL_LOG, _ROOMY_LOG = 3, 4, 7
_ROWS_FOR_FACES = 10
_MOST_CLOCK_ROWS = 3
_ROSTER_SHARE = 3 / 5
"""Of the width, with the clocks beside it, as the stylesheet has it."""

_Pane = Literal["top", "lane", "log"]


class Showing(Record):
    """All that the heights depend on. The selection isn't in it, so moving that moves no pane."""

    snapshot: Snapshot
    hooks: bool
    odds: bool
    clocks_have_keys: bool
    roomy: bool


class Heights(Record):
    """The panes' heights, borders included. The log takes the rest."""

    roster: int
    clocks: int
    lane: int
    are_stacked: bool
    """Whether the clocks are under the roster, and not beside it."""


def share_rows(showing: Showing, size: Size) -> Heights:
    """Share the rows among the panes, in order of need. What just happened comes early."""
    snapshot, roomy = showing.snapshot, showing.roomy
    frame, width = border_rows(roomy), size.width - border_columns(roomy)
    top, below = _top(showing, size)
    room = size.height - 3 * frame - (below or 0)
    least, snug, comfortable, *grand = lane.heights(snapshot, showing.odds, width)
    brief, in_full = log.heights(snapshot, showing.hooks, width)
    claims: list[tuple[_Pane, int]] = [
        ("log", 1),
        ("top", min(top, _LEAST_TOP)),
        ("lane", min(least, room * 2 // 3)),
        ("log", max(2, brief)),
        ("top", min(top, room // 2)),
        ("log", _LEAST_LOG),
        ("lane", min(snug, room // 2)),
        ("top", top if top <= room * 2 // 3 else 0),  # In a crowd it scrolls anyway.
        ("log", _ROOMY_LOG if roomy else _LEAST_LOG),
        ("lane", comfortable if roomy else snug),
        ("log", max(in_full, _USUAL_LOG)),
        ("lane", comfortable),
        ("top", top),
    ]
    rows = _granted(claims, room)
    spare = room - sum(rows.values())
    road = max([rows["lane"], *(each for each in grand if each <= rows["lane"] + spare)])
    top = rows["top"] + frame
    return Heights(top, top if below is None else below, road + frame, below is not None)


def _granted(claims: Iterable[tuple[_Pane, int]], room: int) -> dict[_Pane, int]:
    """Grant claims in order while rows are left. Each brings a pane up to so many."""
    rows: dict[_Pane, int] = {"top": 1, "lane": 1, "log": 0}
    for pane, wanted in claims:
        rows[pane] += max(0, min(wanted - rows[pane], room - sum(rows.values())))
    return rows


def _top(showing: Showing, size: Size) -> tuple[int, int | None]:
    """The roster's rows, and the height of the clocks if they take less room under it."""
    snapshot, roomy = showing.snapshot, showing.roomy
    frame, edges = border_rows(roomy), border_columns(roomy)
    across = roster.rows_wanted(snapshot, size.width - edges, roomy)
    has_forecast = showing.odds and not snapshot.over
    if not (showing.clocks_have_keys or has_forecast or (snapshot.clocks and not snapshot.over)):
        return across, 0
    strip = clocks.rows_abreast(snapshot, has_forecast, size.width - edges)
    below = frame + max(1, min(_MOST_CLOCK_ROWS, strip))
    beside = max(
        roster.rows_wanted(snapshot, int(size.width * _ROSTER_SHARE) - edges, roomy),
        clocks.rows_beside(snapshot, has_forecast),
    )
    fits_beside = bool(snapshot.clocks) and beside <= size.height * 2 // 5
    if fits_beside and roomy:
        return max(beside, min(_ROWS_FOR_FACES, size.height // 3)), None
    if fits_beside and beside <= across + below:
        return beside, None
    return across, below
