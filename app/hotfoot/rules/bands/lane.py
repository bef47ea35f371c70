"""The lane in Bands. Nobody has a position, so each track is measured from those at one end.

Only the party rolls, so it is the party that is seen to move: towards its quarry, or away from its
hunters. But a lone quarry is always one token, with everyone closing on it.
"""

from collections.abc import Iterator

from hotfoot.chase.cast import splitting
from hotfoot.chase.contract.guide import Column, Lane, Track
from hotfoot.chase.model.records import Pursuit
from hotfoot.chase.model.runners import Runner
from hotfoot.rules.bands.state import LOST, REACH, BandsState
from hotfoot.text.units import feet

_BANDS = [
    Column(band, feet(reach)) if reach else Column("too far", "to see")
    for band, reach in REACH.items()
]
_FOR_ANCHORS = Column("")


def lane(state: BandsState) -> Lane:
    party_flees_together = (
        len(state.pursuits) == 1
        and state.pursuits[0].quarry == state.party
        and sum(not state.carrier_of(each) for each in state.present(state.party)) > 1
    )
    tracks = [each for p in state.pursuits for each in _tracks(state, p, party_flees_together)]
    placed = {key for track in tracks for key in track.places}
    for row in splitting.rows(state):  # The players may see nobody to measure these from.
        if alone := [each.id for each in row.runners if each.id not in placed]:
            end = 0 if party_flees_together else len(_BANDS)
            tracks.append(Track(row.side, dict.fromkeys(alone, end), anchors=tuple(alone)))
    tracks.sort(key=lambda track: (not track.group, track.group))
    if party_flees_together:
        return Lane([_FOR_ANCHORS, *_BANDS], tracks, "how far each is ahead of those at the left")
    return Lane([*_BANDS[::-1], _FOR_ANCHORS], tracks, "how far each is behind those at the right")


def _tracks(state: BandsState, pursuit: Pursuit, from_hunters: bool) -> Iterator[Track]:
    """Lay out a pursuit's tracks. Anchors who are equally far from everyone share one."""
    side = pursuit.hunter if from_hunters else pursuit.quarry
    others = state.present(pursuit.quarry if from_hunters else pursuit.hunter)
    groups = {each.id: row.group for row in splitting.rows(state) for each in row.runners}
    alike: dict[tuple[str, tuple[tuple[int, int], ...]], list[int]] = {}
    for anchor in state.present(side):
        places = _leads(state, anchor, others) if from_hunters else _lags(state, anchor, others)
        alike.setdefault((groups[anchor.id], tuple(places)), []).append(anchor.id)
    for (group, shared), anchors in alike.items():
        ends = dict.fromkeys(anchors, 0 if from_hunters else len(_BANDS))
        yield Track(side, {**ends, **dict(shared)}, group=group, anchors=tuple(anchors))


def _leads(state: BandsState, hunter: Runner, quarry: list[Runner]) -> list[tuple[int, int]]:
    if state.follows:
        quarry = [each for each in quarry if state.would_follow(hunter, each)]
    return [(each.id, 1 + state.gaps[hunter.id, each.id]) for each in quarry]


def _lags(state: BandsState, quarry: Runner, hunters: list[Runner]) -> list[tuple[int, int]]:
    if state.follows:
        hunters = [each for each in hunters if state.would_follow(each, quarry)]
    return [(each.id, LOST - state.gaps[each.id, quarry.id]) for each in hunters]
