"""Breaking free of a net, a web or a grapple, which takes the action."""

from collections.abc import Sequence

from hotfoot.chase.contract.rule_moves import RuleMove
from hotfoot.chase.engine.play import Play
from hotfoot.chase.flow import turns
from hotfoot.chase.model.runners import Runner
from hotfoot.chase.model.state import State
from hotfoot.chase.obstacles import owing
from hotfoot.dnd.chances import chance_to_meet


def _why_not(state: State, runner: Runner) -> str | None:
    if runner.spent.action:
        return f"{runner.name}'s action has gone on attacking."
    return None if runner.is_stuck else f"{runner.name} has nothing to break free of."


def _break_free(play: Play, who: Sequence[Runner]) -> None:
    for runner in turns.begin(play, who, turns.Needs.ACTION):
        turns.break_free(play, runner, "roll")


def _chance(state: State, runner: Runner) -> float:
    bearer, grip = turns.oldest_grip(runner)
    assert grip.repeat
    return chance_to_meet(owing.best_test(bearer, grip.repeat, in_person=True)[1], grip.repeat.dc)


MOVE = RuleMove(
    "break free",
    "a check to get out of what holds them",
    _break_free,
    _why_not,
    _chance,
    ("escape",),
)


def face(play: Play, who: Sequence[Runner] = ()) -> None:
    """Take an owed test. One who owes none, and is stuck on its turn, tries to break free."""
    state = play.state
    stuck = [each for each in who or state.waiting() if each.is_stuck and not state.owed_by(each)]
    if stuck and (len(stuck) == len(who) or not (who or owing.next_to_face(state))):
        turns.require_turn(state, stuck, turns.Needs.ACTION)
        _break_free(play, stuck)
    else:
        owing.face(play, who)
