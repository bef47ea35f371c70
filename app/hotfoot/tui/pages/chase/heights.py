"""Sharing the chase page's rows among its panes, by what each has to show."""

from typing import Literal

from hotfoot.record import Record
from hotfoot.tui.drawing.spans import Size
from hotfoot.tui.panes import lane, log, roster
from hotfoot.tui.panes.clocks import clock_rows
from hotfoot.tui.widgets.pane import border_columns, border_rows
from hotfoot.view.snapshot import Snapshot

_LEAST_ROSTER = 3
_LEAST_LOG, _AMPLE_LOG = 3, 8
_MOST_CLOCK_ROWS = 3

_Pane = Literal["roster", "lane", "log"]


class Showing(Record):
    """All that the heights depend on. The selection isn't in it, so moving that moves no pane."""

    snapshot: Snapshot
    hooks: tuple[str, ...]
    all_odds: bool
    clocks_have_keys: bool
    roomy: bool


class Heights(Record):
    """The panes' heights, borders included. The log takes the rest."""

    roster: int
    clocks: int
    lane: int


def share_rows(showing: Showing, size: Size) -> Heights:
    """Share the rows among the panes, in order of need. What just happened comes early."""
    snapshot, roomy = showing.snapshot, showing.roomy
    frame, width = border_rows(roomy), size.width - border_columns(roomy)
    clocks = _clock_rows(showing, width)
    clocks += frame if clocks else 0
    room = size.height - 3 * frame - clocks
    everyone = roster.rows_wanted(snapshot, width, roomy)
    least, snug, *airier = lane.heights(snapshot, showing.all_odds, width)
    brief, in_full = log.heights(snapshot, showing.hooks, width)
    claims: list[tuple[_Pane, int]] = [
        ("log", 1),
        ("roster", min(everyone, _LEAST_ROSTER)),
        ("lane", min(least, room * 2 // 3)),
        ("log", max(2, brief)),
        ("roster", min(everyone, room // 2)),
        ("log", _LEAST_LOG),
        ("lane", min(snug, room // 2)),
        ("roster", everyone if everyone <= room * 2 // 3 else 0),  # In a crowd it scrolls anyway.
        ("lane", snug),
        ("log", max(in_full, _AMPLE_LOG)),
        ("roster", everyone),
    ]
    rows: dict[_Pane, int] = {"roster": 1, "lane": 1, "log": 0}
    for pane, wanted in claims:
        rows[pane] += max(0, min(wanted - rows[pane], room - sum(rows.values())))
    # The lane takes more only if it can have all that an airier look needs.
    most = room - rows["roster"] - rows["log"]
    road = max([rows["lane"], *(each for each in airier if each <= most)])
    return Heights(rows["roster"] + frame, clocks, road + frame)


def _clock_rows(showing: Showing, width: int) -> int:
    if showing.clocks_have_keys:
        return max(1, min(_MOST_CLOCK_ROWS, len(clock_rows(showing.snapshot, 0, width))))
    rows = [] if showing.snapshot.over else clock_rows(showing.snapshot, None, width)
    return min(_MOST_CLOCK_ROWS, len(rows))
