"""A grapple keeps two runners together, and ends when they part."""

from hotfoot.chase.effects import lasting
from hotfoot.chase.model.runners import Runner
from hotfoot.rules.feet.state import FeetPlay, FeetState, Grip, GripSet, Moved
from hotfoot.text.units import feet


def take(play: FeetPlay, runner: Runner, held: Runner, source: str) -> None:
    """Reach is measured as the round began, so one who has since run on drags its holder along."""
    state = play.state
    if not _bears(held, source):  # It is immune.
        return
    if runner.id in state.grips and state.grips[runner.id] != Grip(held.id, source):
        _let_go(play, runner.id)
    play.do(GripSet(runner.id, Grip(held.id, source)))
    if not runner.stats.is_passenger:
        play.do(Moved(runner.id, state.positions[held.id]))
        play.add_detail(terms=f"both at {feet(state.positions[held.id])}")


def in_the_grip_of(state: FeetState, runner: Runner) -> Runner | None:
    """Whomever this runner still has hold of."""
    grip = state.grips.get(runner.id)
    if not grip or not (held := state.runners.get(grip.held)) or not _bears(held, grip.source):
        return None
    is_beside = state.positions[runner.id] == state.positions[held.id]
    is_gone = state.status(runner) in ("escaped", "out")
    return held if is_beside and not is_gone and not runner.stats.incapacitated_by else None


def free_to_catch(state: FeetState, hunters: list[Runner], quarry: Runner) -> list[Runner]:
    """Whoever has hold of this quarry, or else those who have hold of nobody."""
    holders = [each for each in hunters if in_the_grip_of(state, each) is quarry]
    if any(not each.held_by for each in holders):
        return holders
    return [each for each in hunters if not in_the_grip_of(state, each)]


def end_those_broken(play: FeetPlay) -> None:
    state = play.state
    for key in list(state.grips):
        if key not in state.runners or not in_the_grip_of(state, state.runners[key]):
            _let_go(play, key)


def _let_go(play: FeetPlay, key: int) -> None:
    state, grip = play.state, play.state.grips[key]
    play.do(GripSet(key, None))
    if (held := state.runners.get(grip.held)) and grip not in state.grips.values():
        lasting.clear_by_name(play, held, grip.source)


def _bears(held: Runner, source: str) -> bool:
    return any(each.source == source for each in held.lasting)
