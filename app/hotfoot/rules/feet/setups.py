"""The set-ups among which balancing looks for an even chase.

Nobody rolls to move, so speed and the head start can settle a chase before it begins. The rules as
they stand are tried first. Then come the house rules that put more dice into it: fewer free Dashes,
so that runners tire in time for it to matter, and more complications.
"""

from collections.abc import Iterator

from hotfoot.chase.contract.guide import Ladder
from hotfoot.rules.feet.state import FeetSettings, FeetState

_ONE_MOVE = 30
"""With a shorter head start, the two sides would seem to set off in a heap."""
_LEADS = (*range(_ONE_MOVE, 160, 5), *range(160, 260, 10), *range(260, 400, 20))
_BY_THE_BOOK = {
    name: getattr(FeetSettings(), name) for name in ("free_dashes", "save_dc", "complications")
}


def ladders(state: FeetState) -> Iterator[Ladder]:
    yield _by_lead(rounds=5, to_hide=30)
    yield _by_lead(rounds=6, to_hide=90)
    yield _by_lead(rounds=4, to_hide=30)
    yield _by_lead(rounds=5, to_hide=30, free_dashes=1)
    yield _by_lead(rounds=6, to_hide=60, free_dashes=0)
    if state.scene:
        yield _by_lead(rounds=6, to_hide=60, complications=100)
        yield _by_lead(rounds=6, to_hide=60, free_dashes=0, complications=100)
    yield _by_lead(rounds=6, to_hide=60, free_dashes=0, save_dc=15)
    # A faster quarry either hides early, or is run down late.
    yield _by_lead(rounds=8, to_hide=30, free_dashes=0)


def _by_lead(rounds: int, to_hide: int, **house_rules: int) -> Ladder:
    """`to_hide` is the ground that a quarry must gain to be out of sight."""
    rest = {"rounds": rounds, **_BY_THE_BOOK, **house_rules}
    return [{"lead": lead, "sight": lead + to_hide, **rest} for lead in _LEADS]
