"""The rule set's lane, in the snapshot's ids."""

from hotfoot.chase.ruleset import Track
from hotfoot.rules import RULE_SETS
from hotfoot.text.units import shown
from hotfoot.view.builder.secrets import Knowledge
from hotfoot.view.snapshot import ColumnView, LaneView, TrackView


def lane_of(known: Knowledge) -> LaneView:
    lane = RULE_SETS[known.state.rules].guide.lane(known.state)
    columns = tuple(
        [ColumnView(shown(column.label), shown(column.note)) for column in lane.columns]
    )
    tracks = [_track(known, track, len(columns)) for track in lane.tracks if track.places]
    return LaneView(columns, tuple(tracks), shown(lane.caption))


def _track(known: Knowledge, track: Track, columns: int) -> TrackView:
    ids, owner = known.ids, track.owner
    places: list[tuple[int, ...]] = [()] * columns
    for column, crowd in track.places.items():
        places[column] = tuple([ids[key] for key in crowd])
    side = owner if isinstance(owner, str) else known.state.runners[owner].side
    runner = None if isinstance(owner, str) else ids[owner]
    return TrackView(side, runner, tuple(places), track.finish, track.arrow)
