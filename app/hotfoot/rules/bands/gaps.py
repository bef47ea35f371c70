"""The gap between each hunter and each quarry, in range bands."""

from collections.abc import Iterable, Sequence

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

Rival = tuple[Runner, Pair, int]
"""An opponent, the pair whose gap it is, and which way along the bands favours the runner."""


def rivals(state: State, runner: Runner) -> list[Rival]:
    field, own = state.field, runner.id
    found = [(quarry, (own, quarry.id), -1) for quarry in field.ahead.get(own, ())]
    if hunters := field.behind.get(own):
        found += [(hunter, (hunter.id, own), +1) for hunter in hunters]
    return found


def shift(play: Play, among: Iterable[Rival], bands: int) -> None:
    """Move gaps in the runner's favour, or against it, but never past either end."""
    gaps, moved = play.state.gaps, []
    for _, pair, way in among:
        band = gaps[pair] + way * bands
        band = ENGAGED if band < ENGAGED else LOST if band > LOST else band
        if band != gaps[pair]:
            moved.append((pair, band))
    if moved:
        play.do(GapsSet(tuple(moved), by_hand=not play.state.round))


def span(state: State, among: Iterable[Rival]) -> str:
    """The nearest and furthest of some gaps, such as "close–long"."""
    bands = sorted({state.gaps[pair] for _, pair, _ in among})
    return "–".join(NAMES[band] for band in dict.fromkeys(bands[:1] + bands[-1:]))


def set_by_hand(play: Play, hunter: Sequence[Runner], quarry: Sequence[Runner], band: int) -> None:
    pairs = [_pair(play.state, one, other) for one in hunter for other in quarry]
    play.do(GapsSet(tuple((pair, band) for pair in pairs), by_hand=True))
    play.tell(f"{{who}} to {{whom}}: {NAMES[band]}.", hunter, quarry, sums="by hand")


def _pair(state: State, one: Runner, other: Runner) -> Pair:
    for hunter, quarry in ((one, other), (other, one)):
        if any((each.hunter, each.quarry) == (hunter.side, quarry.side) for each in state.pursuits):
            return hunter.id, quarry.id
    raise Refusal(f"There is no gap between {one.name} and {other.name}: neither hunts the other.")
