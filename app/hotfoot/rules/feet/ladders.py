"""The settings among which balancing searches.

Nobody rolls to move, so speed and the head start can settle a chase before it begins. The rules as
they stand are tried first. Then come the house rules that put more dice into it: fewer free Dashes,
so that runners tire in time for it to matter, and more complications.

A route is measured from the quarry's start, so with one the head start stays as it is.
"""

from collections.abc import Iterator
from functools import partial

from hotfoot.chase.contract.guide import Ladder
from hotfoot.rules.feet.state import FeetSettings, FeetState

_ONE_MOVE = 30
"""With a shorter head start, the two sides would seem to set off in a heap."""
_LEADS = (*range(_ONE_MOVE, 160, 5), *range(160, 260, 10))
_BY_THE_BOOK = {
    name: getattr(FeetSettings(), name) for name in ("free_dashes", "save_dc", "complications")
}


def starts(state: FeetState) -> Ladder:
    leads = () if state.route else (30, 45, 60, 75, 90, 120)
    return [{"lead": lead} for lead in leads if not 0 < state.settings.finish <= lead]


def for_balancing(state: FeetState) -> Iterator[Ladder]:
    ladder = partial(_ladder, state)
    yield ladder(rounds=5, to_hide=30)
    yield ladder(rounds=6, to_hide=90)
    yield ladder(rounds=4, to_hide=30)
    yield ladder(rounds=5, to_hide=30, free_dashes=1)
    yield ladder(rounds=6, to_hide=60, free_dashes=0)
    if state.scene:
        yield ladder(rounds=6, to_hide=60, complications=100)
        yield ladder(rounds=6, to_hide=60, free_dashes=0, complications=100)
    yield ladder(rounds=6, to_hide=60, free_dashes=0, save_dc=15)
    # A faster quarry either hides early, or is run down late.
    yield ladder(rounds=8, to_hide=30, free_dashes=0)


def _ladder(state: FeetState, rounds: int, to_hide: int, **house_rules: int) -> Ladder:
    """Make one ladder. `to_hide` is the ground that a quarry must gain to be out of sight."""
    settings, rest = state.settings, {"rounds": rounds, **_BY_THE_BOOK, **house_rules}
    leads = [lead for lead in _LEADS if not 0 < settings.finish <= lead]
    if state.route or not leads:
        return [{"sight": settings.lead + gain, **rest} for gain in range(150, -1, -10)]
    return [{"lead": lead, "sight": lead + to_hide, **rest} for lead in leads]
