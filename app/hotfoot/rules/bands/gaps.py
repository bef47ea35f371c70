"""The gap between each hunter and each quarry, in range bands."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from hotfoot.chase.events import GapsSet
from hotfoot.chase.play import Play
from hotfoot.chase.state import Pair, Runner, State
from hotfoot.refusal import Refusal

REACH = {
    "engaged": "touch",
    "close": "30 ft",
    "medium": "60 ft",
    "long": "120 ft",
    "extreme": "300 ft",
    "lost": "none",
}
NAMES = tuple(REACH)
ENGAGED, CLOSE, MEDIUM, LONG, EXTREME, LOST = range(len(NAMES))
BY_NAME = {**{name: band for band, name in enumerate(NAMES)}, "short": CLOSE}

WIDER, NARROWER = +1, -1


@dataclass(slots=True)
class Gap:
    """As one of its two runners sees it."""

    opponent: Runner
    pair: Pair
    favour: int
    """Wider for a quarry, and narrower for a hunter."""


def of(state: State, runner: Runner) -> list[Gap]:
    """A runner's gap to each running opponent."""
    field, own = state.field, runner.id
    found = []
    for quarry in field.ahead.get(own, ()):
        found.append(Gap(quarry, (own, quarry.id), NARROWER))
    for hunter in field.behind.get(own, ()):
        found.append(Gap(hunter, (hunter.id, own), WIDER))
    return found


def shift(play: Play, gaps: Iterable[Gap], bands: int) -> None:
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


def span(state: State, gaps: Iterable[Gap]) -> str:
    """The nearest and furthest of some gaps, such as "close–long"."""
    return "–".join(NAMES[band] for band in extremes(state.gaps[gap.pair] for gap in gaps))


def extremes(numbers: Iterable[int]) -> list[int]:
    """The least and the greatest, or one number if they are the same."""
    ordered = sorted(set(numbers))
    return [ordered[0], ordered[-1]] if len(ordered) > 2 else ordered


def set_by_hand(play: Play, hunter: Sequence[Runner], quarry: Sequence[Runner], band: int) -> None:
    pairs = [_pair(play.state, one, other) for one in hunter for other in quarry]
    play.do(GapsSet(tuple((pair, band) for pair in pairs), by_hand=True))
    play.tell(f"{{who}} to {{whom}}: {NAMES[band]}.", hunter, quarry, sums="by hand")


def _pair(state: State, one: Runner, other: Runner) -> Pair:
    for hunter, quarry in ((one, other), (other, one)):
        if any((each.hunter, each.quarry) == (hunter.side, quarry.side) for each in state.pursuits):
            return hunter.id, quarry.id
    raise Refusal(f"There is no gap between {one.name} and {other.name}: neither hunts the other.")
