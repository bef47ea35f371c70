"""Sharing the chase page's rows among its panes, by what each has to show."""

from collections import Counter
from collections.abc import Mapping

from hotfoot.record import Record
from hotfoot.tui.drawing.spans import Size
from hotfoot.tui.panes import lane, log, roster
from hotfoot.tui.panes.clocks import clock_rows
from hotfoot.tui.widgets.pane import border_columns, border_rows
from hotfoot.view.snapshot import Snapshot

_LEAST_ROSTER = 3
_LEAST_LOG, _AMPLE_LOG = 3, 8
_MOST_CLOCK_ROWS = 3


class Showing(Record):
    """All that the heights depend on. The selection isn't in it, so moving that moves no pane."""

    snapshot: Snapshot
    hooks: tuple[str, ...]
    all_odds: bool
    clocks_have_keys: bool
    roomy: bool


class Heights(Record):
    """The panes' heights with their borders, and the extras that fit. The log takes the rest."""

    roster: int
    clocks: int
    lane: int
    extras: frozenset[str]


def share_rows(showing: Showing, extras: Mapping[str, int], size: Size) -> Heights:
    """Share the rows among the panes and the top's `extras`, in order of need.

    An extra gets all of its rows or none. So does the lane, once the chase is over.
    """
    snapshot, roomy = showing.snapshot, showing.roomy
    frame, width = border_rows(roomy), size.width - border_columns(roomy)
    clocks = _clock_rows(showing, width)
    clocks += frame if clocks else 0
    room = size.height - 2 * frame - clocks
    fewest, everyone = roster.heights(snapshot, width, roomy)
    least_log, brief, in_full = log.heights(snapshot, showing.hooks, width)
    unclaimed = room - everyone - max(in_full, _AMPLE_LOG) - sum(extras.values()) - frame
    least, named, snug, *airier = (
        each + frame for each in lane.heights(snapshot, showing.all_odds, width, unclaimed)
    )
    in_play = not snapshot.over
    claims = [
        ("log", 1),
        ("roster", min(fewest, _LEAST_ROSTER)),
        ("lane", min(least, room * 2 // 3) if in_play else 0),
        ("log", max(2, least_log)),
        ("roster", min(fewest, room // 3) if in_play else everyone),
        ("log", _LEAST_LOG),
        ("lane", min(named, room // 2) if in_play else 0),
        ("log", brief),
        ("roster", min(fewest, room // 2)),
        ("notes", extras["notes"]),
        ("goals", extras["goals"]),
        ("roster", everyone if everyone <= room * 2 // 3 else 0),  # In a crowd it scrolls anyway.
        ("lane", snug),
        ("coming", extras["coming"]),
        ("log", max(in_full, _AMPLE_LOG)),
        ("roster", everyone),
    ]
    rows = Counter(roster=1)
    for pane, wanted in claims:
        more, spare = wanted - rows[pane], room - rows.total()
        if more <= spare or not (pane in extras or (pane == "lane" and snapshot.over)):
            rows[pane] += max(0, min(more, spare))
    # The lane takes more only if it can have all that an airier look needs.
    most = room - rows.total() + rows["lane"]
    road = max([rows["lane"], *(each for each in airier if each <= most)])
    return Heights(rows["roster"] + frame, clocks, road, frozenset(filter(rows.get, extras)))


def _clock_rows(showing: Showing, width: int) -> int:
    if showing.clocks_have_keys:
        return max(1, min(_MOST_CLOCK_ROWS, len(clock_rows(showing.snapshot, 0, width))))
    rows = [] if showing.snapshot.over else clock_rows(showing.snapshot, None, width)
    return min(_MOST_CLOCK_ROWS, len(rows))
