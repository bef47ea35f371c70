"""The rule set's lane, in the snapshot's ids and columns, with who has just moved."""

from collections.abc import Container, Iterable, Iterator, Mapping
from itertools import count
from math import ceil

from msgspec.structs import replace

from hotfoot.chase.contract.guide import Approach, Card, Column, Lane, Mark, Ruler, Track
from hotfoot.chase.engine.history import History
from hotfoot.chase.model.state import State
from hotfoot.record import Record
from hotfoot.rules import RULE_SETS
from hotfoot.view.builder import secrets, ways
from hotfoot.view.builder.log import is_public
from hotfoot.view.builder.secrets import Knowledge
from hotfoot.view.lane import (
    ApproachView,
    CardView,
    ChanceView,
    ColumnView,
    LaneView,
    MarkView,
    SpotView,
    TrackView,
)

_FEWEST_COLUMNS, _MOST_COLUMNS = 5, 13
_FAR_OFF = Column("…")

_Origins = Mapping[int, int]
"""By id, the place on a track from which each runner who moved along it set out."""


class _Scale(Record):
    """The lane's columns, and the place that each stands for."""

    columns: list[Column]
    start: int = 0
    unit: int = 1

    def at(self, place: int) -> float:
        """Turn a place into a position in columns. One off the scale is put at its end."""
        return max(0, min(len(self.columns) - 1, (place - self.start) / self.unit))

    @property
    def end(self) -> int:
        return self.start + self.unit * (len(self.columns) - 1)

    def shows(self, place: int) -> bool:
        return self.start <= place <= self.end


def lane_of(known: Knowledge, history: History) -> LaneView:
    guide = RULE_SETS[known.state.rules].guide
    lane = guide.lane(known.state)
    tracks = list(_without_the_escaped(lane.tracks, known.state))
    origins = list(_origins(tracks, _lane_before(known, history)))
    if isinstance(lane.scale, Ruler):
        scale = _scale_for(lane.scale, tracks, origins, known.state)
    else:
        scale = _Scale(lane.scale)
    fill = known.unit.at(known.state.settings.scale).fill
    return LaneView(
        tuple([ColumnView(fill(each.label), fill(each.note)) for each in scale.columns]),
        tuple([_track(known, *each, scale) for each in zip(tracks, origins, strict=True)]),
        fill(lane.caption),
        tuple([_card(known, card) for card in guide.cards(known.state)]),
    )


def _without_the_escaped(tracks: Iterable[Track], state: State) -> Iterator[Track]:
    """Take those who have got away off the road, where they would seem to be in the hunters' path.

    Once the chase is over, the lane shows where everyone ended.
    """
    statuses = state.statuses() if state.in_play else {}
    gone = {key for key, status in statuses.items() if status == "escaped"}
    for track in tracks:
        places = {key: place for key, place in track.places.items() if key not in gone}
        anchors = tuple([key for key in track.anchors if key not in gone])
        if places and (anchors or not track.anchors):
            yield replace(track, places=places, anchors=anchors)


def _lane_before(known: Knowledge, history: History) -> Lane | None:
    """The lane before the last command that they know of, if that was given in play."""
    state, last = known.state, len(history.done) - 1
    if not state.round:
        return None
    while last and not known.gm and not is_public(history.done[last].log, state):
        last -= 1
    before = history.state_after(last)
    if not before.in_play:
        return None
    if not known.gm:
        before = secrets.without(before, {key for key in before.cast if state.cast[key].hidden})
    return RULE_SETS[before.rules].guide.lane(before)


def _origins(tracks: list[Track], before: Lane | None) -> Iterator[_Origins]:
    """Find where each mover came from. On a track with anchors, that is as seen from the first."""
    on_the_ground: dict[int, int] = {}
    by_anchor: dict[int, Mapping[int, int]] = {}
    for track in before.tracks if before else ():
        by_anchor.update(dict.fromkeys(track.anchors, track.places))
        on_the_ground.update({} if track.anchors else track.places)
    for track in tracks:
        was = by_anchor.get(track.anchors[0], {}) if track.anchors else on_the_ground
        yield {key: was[key] for key, place in track.places.items() if was.get(key, place) != place}


def _scale_for(ruler: Ruler, tracks: list[Track], origins: list[_Origins], state: State) -> _Scale:
    """Choose the columns. Those far off and out of the chase get one at either end."""
    places = list(_places_to_show(tracks, origins, state.runners)) or [0]
    whole = _finest(ruler, places)
    running = {runner.id for runner in state.running()} if state.in_play else ()
    if not running or len(running) == len(state.runners):
        return whole
    near = _finest(ruler, list(_places_to_show(tracks, origins, running)) or places)
    if near.unit == whole.unit:
        return whole
    before, beyond = min(places) < near.start, max(places) > near.end
    columns = [*[_FAR_OFF] * before, *near.columns, *[_FAR_OFF] * beyond]
    return _Scale(columns, near.start - before * near.unit, near.unit)


def _places_to_show(
    tracks: list[Track], origins: list[_Origins], ids: Container[int]
) -> Iterator[int]:
    """The places that must be in view. Obstacles aren't, and appear as the chase nears."""
    for track, moved in zip(tracks, origins, strict=True):
        yield from (place for key, place in (*track.places.items(), *moved.items()) if key in ids)
        yield from (mark.place + 1 for mark in track.marks if mark.kind == "limit")
        if track.finish is not None:
            yield track.finish


def _finest(ruler: Ruler, places: list[int]) -> _Scale:
    low, high = min(places), max(places)
    units = (unit * 10**power for power in count() for unit in ruler.units)
    unit = next(each for each in units if ceil(high / each) - low // each < _MOST_COLUMNS)
    first = low // unit
    posts = range(first, max(ceil(high / unit) + 1, first + _FEWEST_COLUMNS))
    return _Scale([Column(ruler.label(post * unit)) for post in posts], first * unit, unit)


def _track(known: Knowledge, track: Track, origins: _Origins, scale: _Scale) -> TrackView:
    spots = (
        SpotView(
            known.ids[key], scale.at(place), scale.at(origins[key]) if key in origins else None
        )
        for key, place in track.places.items()
    )
    marks = (
        MarkView(scale.at(mark.place), mark.kind, _text_of(known, mark), mark.is_secret)
        for mark in track.marks
        if scale.shows(mark.place) and (known.gm or not mark.is_secret)
    )
    finish = None if track.finish is None else scale.at(track.finish)
    anchors = tuple([known.ids[key] for key in track.anchors])
    return TrackView(track.side, tuple(spots), finish, tuple(marks), track.group, anchors)


def _text_of(known: Knowledge, mark: Mark) -> str:
    return known.unit.fill(mark.text) if mark.kind == "limit" else mark.text


def _card(known: Knowledge, card: Card) -> CardView:
    if card.stage == "ahead" and not known.gm:
        return CardView(card.stage)
    text, (filled, size) = card.obstacle.text, card.progress or (0, 0)
    offered = () if card.stage == "behind" else ways.on_offer(known, card.obstacle, is_owed=False)
    if known.gm:
        approaches = tuple([_approach(each) for each in card.approaches])
        stakes = ways.in_full(offered) or known.unit.fill(card.stakes)
        return CardView(card.stage, text, approaches, stakes, filled, size, offered)
    names = [*map(str, offered)] or [each.name for each in card.approaches if each.is_plain]
    plain = tuple(ApproachView(name, needs="", chances=(), is_plain=True) for name in names)
    return CardView(card.stage, text, plain, "", filled, size, offered)


def _approach(approach: Approach) -> ApproachView:
    chances = tuple([ChanceView(*each) for each in approach.chances.items()])
    return ApproachView(approach.name, f"DC {approach.dc}", chances, approach.is_plain)
