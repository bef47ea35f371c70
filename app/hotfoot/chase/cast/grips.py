"""A grapple keeps two runners together, and ends when they part."""

from hotfoot.chase.contract.referee import Referee
from hotfoot.chase.effects import lasting
from hotfoot.chase.engine.play import Play
from hotfoot.chase.events import GripSet
from hotfoot.chase.model.records import Grip
from hotfoot.chase.model.runners import Runner
from hotfoot.chase.model.state import State
from hotfoot.dnd.moves import ARMS_LENGTH, Move

_ONE_MOVE = 30
"""Where places aren't in feet, two who are this far apart may still be at grips."""


def take(play: Play, runner: Runner, held: Runner, move: Move) -> None:
    """Give a runner a grip on another, after it has landed a move that holds on."""
    source, reach = move.source, move.reach or ARMS_LENGTH
    if not _bears(held, source):  # It is immune.
        return
    if (old := play.state.grips.get(runner.id)) and (old.held, old.source) != (held.id, source):
        let_go(play, runner.id)
    play.do(GripSet(runner.id, Grip(held.id, source, play.state.round, reach)))
    held = play.state.mover_of(held)
    if reach <= ARMS_LENGTH or not _is_within(play.referee, play.state, runner, held, reach):
        play.referee.take_hold(play, runner, held)


def held_by(referee: Referee, state: State, runner: Runner) -> Runner | None:
    """Whomever this runner still has hold of."""
    grip = state.grips.get(runner.id)
    if not grip or abs(grip.held) not in state.runners:
        return None
    if not _bears(state.runner(grip.held), grip.source) or runner.stats.incapacitated_by:
        return None
    held = state.runners[abs(grip.held)]
    has_parted = referee.ground.is_feet and not _is_within(referee, state, runner, held, grip.reach)
    return None if has_parted or state.status(runner) in ("escaped", "out") else held


def _is_within(referee: Referee, state: State, one: Runner, other: Runner, feet: int) -> bool:
    apart = referee.distance(state, one, other)
    return apart is not None and apart <= feet


def end_turn(play: Play, runner: Runner) -> None:
    """Let go, if a runner ends a later turn away from whomever it had hold of."""
    held = held_by(play.referee, play.state, runner)
    grip = play.state.grips[runner.id]
    is_new, feet = grip.round == play.state.round, max(grip.reach, _ONE_MOVE)
    if held and not is_new and not _is_within(play.referee, play.state, runner, held, feet):
        let_go(play, runner.id)


def end_those_broken(play: Play) -> None:
    state = play.state
    for key in list(state.grips):
        if key not in state.runners or not held_by(play.referee, state, state.runners[key]):
            let_go(play, key)


def let_go(play: Play, key: int) -> None:
    state, grip = play.state, play.state.grips[key]
    play.do(GripSet(key, None))
    is_shared = any(
        (each.held, each.source) == (grip.held, grip.source) for each in state.grips.values()
    )
    if (held := state.runners.get(abs(grip.held))) and not is_shared:
        lasting.clear_by_name(play, held, grip.source)


def _bears(held: Runner, source: str) -> bool:
    return any(each.source == source for each in held.lasting)
