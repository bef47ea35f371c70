"""The rule set's lane, in the snapshot's ids."""

from hotfoot.chase.ruleset import Approach, Card, Track
from hotfoot.rules import RULE_SETS
from hotfoot.text.units import shown
from hotfoot.view.builder.secrets import Knowledge
from hotfoot.view.snapshot import (
    ApproachView,
    CardView,
    ChanceView,
    ColumnView,
    LaneView,
    MarkView,
    TrackView,
)


def lane_of(known: Knowledge) -> LaneView:
    lane = RULE_SETS[known.state.rules].guide.lane(known.state)
    columns = tuple(
        [ColumnView(shown(column.label), shown(column.note)) for column in lane.columns]
    )
    tracks = [_track(known, track, len(columns)) for track in lane.tracks if track.places]
    cards = tuple([_card(known, card) for card in lane.cards])
    return LaneView(columns, tuple(tracks), shown(lane.caption), cards)


def _card(known: Knowledge, card: Card) -> CardView:
    if known.gm:
        approaches = tuple([_approach(each) for each in card.approaches])
        return CardView(card.stage, card.text, approaches, card.stakes, *card.progress or ())
    if card.stage == "ahead":
        return CardView(card.stage)
    plain = tuple(ApproachView(e.name, "", (), True) for e in card.approaches if e.is_plain)
    # Progress would count a hidden member, and its turns.
    has_hidden_member = any(
        each.side == known.state.party and not each.profile.away for each in known.hidden
    )
    progress = None if has_hidden_member else card.progress
    return CardView(card.stage, card.text, plain, "", *progress or ())


def _approach(approach: Approach) -> ApproachView:
    chances = tuple([ChanceView(*each) for each in approach.chances.items()])
    return ApproachView(approach.name, f"DC {approach.dc}", chances, approach.is_plain)


def _track(known: Knowledge, track: Track, columns: int) -> TrackView:
    ids, owner = known.ids, track.owner
    places: list[tuple[int, ...]] = [()] * columns
    for column, crowd in track.places.items():
        places[column] = tuple([ids[key] for key in crowd])
    side = owner if isinstance(owner, str) else known.state.runners[owner].side
    runner = None if isinstance(owner, str) else ids[owner]
    seen = (mark for mark in track.marks if known.gm or not mark.is_secret)
    marks = tuple([MarkView(mark.column, mark.kind, shown(mark.text)) for mark in seen])
    return TrackView(side, runner, tuple(places), track.finish, track.arrow, marks, track.group)
