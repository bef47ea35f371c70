"""The gap between each hunter and each quarry, in range bands."""

from collections.abc import Iterable, Sequence

from hotfoot.chase.model.runners import Runner
from hotfoot.record import Record
from hotfoot.refusal import Refusal
from hotfoot.rules.bands.state import (
    BY_NAME,
    ENGAGED,
    LOST,
    NAMES,
    REACH,
    SHOWN_NAMES,
    BandsPlay,
    BandsState,
    GapsSet,
    Pair,
    Steered,
)
from hotfoot.text.lookup import look_up

WIDER, NARROWER = +1, -1


class Gap(Record):
    """A gap, as one of its two runners sees it."""

    opponent: Runner
    pair: Pair
    favour: int
    """Wider for a quarry, and narrower for a hunter."""

    @property
    def own(self) -> int:
        hunter, quarry = self.pair
        return quarry if self.favour == WIDER else hunter


def of(state: BandsState, runner: Runner) -> list[Gap]:
    """A runner's gap to each running opponent. A passenger's are its carrier's."""
    lineup, own = state.lineup, (state.mover_of(runner) if state.aboard else runner).id
    found = []
    for quarry in lineup.ahead.get(own, ()):
        found.append(Gap(quarry, (own, quarry.id), NARROWER))
    for hunter in lineup.behind.get(own, ()):
        found.append(Gap(hunter, (hunter.id, own), WIDER))
    return found


def but_for_fear(state: BandsState, gaps: Iterable[Gap]) -> list[Gap]:
    """Leave out the gaps that a frightened hunter would have to close."""
    return [gap for gap in gaps if gap.favour == WIDER or not state.runners[gap.own].stats.is_cowed]


def shift(play: BandsPlay, gaps: Iterable[Gap], bands: int) -> None:
    """Move gaps in the runner's favour, or against it, but never past either end."""
    before = play.state.gaps
    moved = []
    for gap in gaps:
        band = before[gap.pair] + gap.favour * bands
        if not ENGAGED <= band <= LOST:
            band = ENGAGED if band < ENGAGED else LOST
        if band != before[gap.pair]:
            moved.append((gap.pair, band))
    if moved:
        play.do(GapsSet(tuple(moved), by_hand=not play.state.round))


def shift_by_check(play: BandsPlay, gaps: Sequence[Gap], bands: int) -> bool:
    """Move gaps after a Check. Returns False if a carrier had gone that far already.

    However many passengers check, their carrier moves as far in a round as the best of them.
    Otherwise four in a cart would go four times as fast.
    """
    state = play.state
    if not state.aboard:
        shift(play, gaps, bands)
        return True
    carriers, counts = set(state.aboard.values()), False
    for nth in range(1, bands + 1) if bands > 0 else (-1,):
        fresh = [gap for gap in gaps if (gap.pair, nth) not in state.steered]
        shift(play, fresh, 1 if nth > 0 else -1)
        if shared := {(gap.pair, nth) for gap in fresh if gap.own in carriers}:
            play.do(Steered(tuple(sorted(state.steered | shared))))
        counts = counts or bool(fresh)
    return counts


def feet_between(state: BandsState, one: Runner, other: Runner) -> int | None:
    """The reach of the band between two runners. Allies have no gap, and count as together."""
    band = state.gaps.get((one.id, other.id), state.gaps.get((other.id, one.id)))
    if band is None:
        return REACH["engaged"] if one.side == other.side else None
    return REACH[NAMES[band]]


def read_band(word: str) -> int:
    return look_up(word, BY_NAME, "band")


def span(state: BandsState, gaps: Iterable[Gap]) -> str:
    """Say how some gaps stand, as in "gap: close" or "gaps: close to long"."""
    ends = [SHOWN_NAMES[band] for band in extremes(state.gaps[gap.pair] for gap in gaps)]
    return ("gaps: " if ends[1:] else "gap: ") + " to ".join(ends)


def extremes(numbers: Iterable[int]) -> list[int]:
    """The least and the greatest, or one number if they are the same."""
    ordered = sorted(set(numbers))
    return [ordered[0], ordered[-1]] if len(ordered) > 2 else ordered


def set_by_hand(
    play: BandsPlay, hunter: Sequence[Runner], quarry: Sequence[Runner], band: int
) -> None:
    pairs = [_pair(play.state, one, other) for one in hunter for other in quarry]
    play.do(GapsSet(tuple((pair, band) for pair in pairs), by_hand=True))
    play.log(f"{{who}} to {{whom}}: {NAMES[band]}.", hunter, quarry, detail="by hand", routine=True)


def _pair(state: BandsState, one: Runner, other: Runner) -> Pair:
    one, other = state.mover_of(one), state.mover_of(other)
    for hunter, quarry in ((one, other), (other, one)):
        if any((each.hunter, each.quarry) == (hunter.side, quarry.side) for each in state.pursuits):
            return hunter.id, quarry.id
    raise Refusal(f"There is no gap between {one.name} and {other.name}: neither hunts the other.")
