"""Exact chances in Feet, from the same tests that resolve a turn."""

from hotfoot.chase.effects import exhaustion
from hotfoot.chase.endings import fates
from hotfoot.chase.model.records import OwedTest
from hotfoot.chase.model.runners import Runner
from hotfoot.chase.obstacles import owing
from hotfoot.dnd.chances import chance_to_meet
from hotfoot.rules.feet import dashing, sight
from hotfoot.rules.feet.referee import FeetReferee
from hotfoot.rules.feet.state import FeetState

_REFEREE = FeetReferee()


def chance_to_tire(state: FeetState, runner: Runner, dashes: int) -> float:
    """The chance that some Dashes bring a level of exhaustion or more."""
    tests = dashing.tiring(runner, dashes) - dashing.left(state, runner)
    if tests <= 0 or exhaustion.is_tireless(runner):
        return 0.0
    return 1 - chance_to_meet(dashing.stamina(state, runner), state.settings.save_dc) ** tests


def chance_to_pass(state: FeetState, runner: Runner, owed: OwedTest) -> float:
    if not owing.affects(owed.obstacle, runner) and owed.due == "place":
        return 1.0
    if owed.obstacle.ways:
        choice = owing.choice_of_ways(_REFEREE, state, runner, owed)
        return 1.0 if (chance := choice.chances[choice.best - 1]) is None else chance
    if not owed.obstacle.tests:
        return 0.0
    _, test = owing.test_for(_REFEREE, state, runner, owed)
    return chance_to_meet(test, owed.obstacle.dc)


def chance_to_hide(state: FeetState, quarry: Runner) -> float:
    """The chance that a quarry gets away, if it is out of sight as the round ends."""
    if fates.why_no_hiding(state, quarry):
        return 0.0
    quarry = state.mover_of(quarry)
    if quarry.has_pace:
        return 1.0
    owed = sight.stealth_owed(state, quarry, state.lineup.behind[quarry.id])
    return chance_to_pass(state, quarry, owed)
