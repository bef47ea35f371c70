"""Going on to a next leg, which is a chase of its own, and back again with undo."""

from pathlib import Path
from typing import Any

from msgspec.structs import replace

from hotfoot.chase.engine.history import History
from hotfoot.chase.model.setup import SetUp
from hotfoot.chase.model.state import State
from hotfoot.chase.prepared import setups
from hotfoot.refusal import Refusal
from hotfoot.saving.journal import Journal, as_save
from hotfoot.session import playing, refitting
from hotfoot.storage import saves

Leg = Path | History
"""A leg that isn't open: its save, or its history if the session has no saves."""


def make_next(
    old: State, is_saved: bool, rules: str = "", swap: bool = False, title: str = "", **scene: Any
) -> Leg:
    """Make the leg that follows a chase. That chase stays as it is."""
    setup = following(old)
    setup, _ = refitting.convert(rules or setup.rules, setup)
    setup = replace(setup, own_title=title or setup.own_title, **scene)
    revision, state = playing.begin(setups.with_sides_swapped(setup) if swap else setup, "leg")
    history = History(revision.start)
    history.apply(revision)
    return saves.add(state.title, as_save(history)) if is_saved else history


def following(old: State) -> SetUp:
    """The set-up that follows a chase: everyone as they are, with any changes that are planned."""
    if not old.legs:
        return setups.next_leg(old)
    from hotfoot.session.chase_files import opening

    return opening.next_leg(setups.next_leg(old), old.legs)


def reopen(leg: Leg) -> tuple[Journal | None, History]:
    if isinstance(leg, History):
        return None, leg
    journal = Journal(leg)
    if not journal.history.done:
        journal.close()
        raise Refusal(f"{leg.name} is gone, so that leg can't be opened.")
    return journal, journal.history
