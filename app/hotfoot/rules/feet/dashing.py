"""How far a turn carries a runner, how many of its Dashes are free, and what the rest cost."""

from functools import lru_cache

from hotfoot.chase.effects import exhaustion
from hotfoot.chase.model.runners import Runner
from hotfoot.dnd.dice import D20Test
from hotfoot.rules.feet.state import FeetState

STAMINA = {"2014": "con", "2024": "con_save"}
"""The test for a Dash that isn't free."""


def distance(runner: Runner, dashes: int) -> int:
    """How far it can still go this turn."""
    stats = runner.stats
    feet = stats.move_feet + dashes * stats.dash_feet - runner.spent.feet
    return feet if feet > 0 else 0


def tiring(runner: Runner, dashes: int) -> int:
    """How many of a turn's Dashes count. What Aggressive adds is movement, but no Dash."""
    if not runner.stats.is_aggressive:
        return dashes
    return dashes - 1 if dashes == 2 or (dashes and runner.spent.extra_dash) else dashes


def balance(state: FeetState, runner: Runner) -> int:
    """Its free Dashes less those that it has taken, which is below 0 once it has to pay.

    It has at least one. A rider goes by its mount's Constitution.
    """
    free = state.settings.free_dashes + runner.stats.con_modifier
    return (free if free > 1 else 1) - state.dashes[runner.id]


def left(state: FeetState, runner: Runner) -> int:
    return max(0, balance(state, runner))


def stamina(state: FeetState, runner: Runner) -> D20Test:
    return with_edge(
        state, runner, exhaustion.stamina_test(runner, STAMINA[state.settings.edition])
    )


def with_edge(state: FeetState, runner: Runner, test: D20Test) -> D20Test:
    edge = state.settings.edge
    return _plus_edge(test, edge) if edge and not runner.is_player_controlled else test


@lru_cache(maxsize=1024)
def _plus_edge(test: D20Test, edge: int) -> D20Test:
    return test.plus("edge", edge)
