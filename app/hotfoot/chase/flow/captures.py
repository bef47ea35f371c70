"""Laying hands on a quarry, which one who is unseen may still slip out of."""

from collections.abc import Sequence

from msgspec.structs import replace

from hotfoot.chase.cast import senses
from hotfoot.chase.endings import fates
from hotfoot.chase.engine.play import Play, ids_of
from hotfoot.chase.model.records import OwedTest
from hotfoot.chase.model.runners import Runner
from hotfoot.chase.obstacles import owing
from hotfoot.dnd.obstacles import Obstacle


def stealth_to_slip_past(play: Play, quarry: Runner, hunters: Sequence[Runner]) -> OwedTest | None:
    """The test for a quarry whom none of the hunters at hand can see. The held get none."""
    state = play.state
    if quarry.held_by or not senses.is_unseen_by(play.referee, state, quarry, hunters):
        return None
    best = max(senses.perception(each).passive for each in state.with_passengers(hunters))
    return OwedTest(Obstacle("Unseen", ("stealth",), best), (quarry.id,), "round", is_own_roll=True)


def attempt(
    play: Play, quarry: Runner, level: Sequence[Runner], captors: Sequence[Runner], terms: str
) -> bool:
    """Some of the hunters who are level with a quarry seize it. Returns whether it is caught."""
    if not (stealth := stealth_to_slip_past(play, quarry, level)):
        fates.catch(play, quarry, captors, terms=terms)
        return True
    play.log("{who} {gropes|grope} for {whom}, unseen.", level, [quarry], kind="trouble")
    owing.owe(play, replace(stealth, captors=ids_of(captors)))
    return False
