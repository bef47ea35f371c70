"""Who can see whom."""

from collections.abc import Sequence

from hotfoot.chase.contract.referee import Referee
from hotfoot.chase.effects import lasting
from hotfoot.chase.model.runners import Runner
from hotfoot.chase.model.state import State
from hotfoot.dnd.dice import D20Test

SEARCH_SKILLS = ("perception", "investigation", "survival")


def sees(referee: Referee, state: State, watcher: Runner, other: Runner) -> bool:
    own, its = watcher.stats, other.stats
    if not own.is_blind and (not its.unseen or watcher is other):
        return True
    feet, sheet = referee.distance(state, watcher, other), watcher.sheet
    sense = sheet.blindsight if own.is_blind else max(sheet.blindsight, sheet.truesight)
    if sense and feet is not None and feet <= sense:
        return True
    return not own.is_blind and own.own.has("see_invisible") and not its.own.has("unseen")


def is_unseen_by(referee: Referee, state: State, runner: Runner, others: Sequence[Runner]) -> bool:
    """Whether none of some runners sees it, nor anyone whom they carry. A boulder needn't look."""
    for watcher in state.with_passengers(others):
        if sees(referee, state, watcher, runner) or watcher.has_pace:
            return False
    return bool(others)


def perception(watcher: Runner) -> D20Test:
    test = lasting.modify_test(watcher, watcher.stats.test("perception"))
    return test.with_disadvantage("blinded") if watcher.stats.is_blind else test


def search_test(runner: Runner) -> D20Test:
    best = max(
        map(runner.stats.test, runner.stats.open_tests(SEARCH_SKILLS)),
        key=lambda test: test.passive,
    )
    return lasting.modify_test(runner, best)
