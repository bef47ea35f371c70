"""How many Dashes the app takes.

Ground that is given up seldom comes back, so the plan `best` takes every free Dash, and after those
one a turn. It takes two if that decides the round. It takes none if a hunter would arrive anyway,
or if a quarry that is safe for the round would be held by one more level of exhaustion.
"""

from functools import lru_cache
from math import inf

from hotfoot.chase.contract.referee import Stakes
from hotfoot.chase.flow import budget
from hotfoot.chase.model.runners import Runner
from hotfoot.dnd.current_stats import CurrentStats
from hotfoot.rules.feet import dashing
from hotfoot.rules.feet.state import SPENT, FeetState
from hotfoot.rules.feet.track import GROUND


def dashes(state: FeetState, runner: Runner, plan: str) -> int:
    """Choose how many Dashes a runner takes, besides any bonus Dash that it has declared."""
    stats = runner.stats
    if plan == "run" or not stats.can_dash or stats.is_cowed:
        return 0
    most = 2 if stats.bonus_dash and budget.has_bonus_dash(runner) else 1
    if plan == "dash":
        return most
    least = 1 if runner.id in state.lineup.behind and stats.exhaustion < SPENT - 1 else 0
    if least == most or dashing.balance(state, runner) >= most:
        return most
    needed = _feet_needed(state, runner)
    if not least and needed <= dashing.distance(runner, 0):
        return 0
    if most == 2 and dashing.distance(runner, 1) < needed <= dashing.distance(runner, 2):
        return 2
    return 1


def _feet_needed(state: FeetState, runner: Runner) -> int:
    """The fewest that keep a quarry ahead this round, or take a hunter level with every quarry."""
    if hunters := state.lineup.behind.get(runner.id):
        goal = _farthest_by_the_rounds_end(state, hunters) + 1
    elif quarry := state.lineup.ahead.get(runner.id):
        goal = _farthest_by_the_rounds_end(state, quarry)
    else:
        return 0
    return goal - state.positions[runner.id]


def _farthest_by_the_rounds_end(state: FeetState, runners: list[Runner]) -> int:
    """The foremost place of some runners, if each that has still to move Dashes."""
    places = []
    for runner in runners:
        place, pace = state.positions[runner.id], runner.profile.pace
        if not runner.acted:
            place += 2 * runner.stats.speed if pace is None else pace
        places.append(place)
    return max(places)


@lru_cache(maxsize=1024)
def stakes(stats: CurrentStats, *, has_trouble: bool) -> Stakes:
    move = stats.speed / GROUND
    run = move * (3 if stats.bonus_dash else 2)
    return Stakes(
        run,
        tiring=0 if "exhaustion" in stats.mover.sheet.immune else 0.3 * move,
        best=inf,
        act=run - move,
        held=0,
        prone=move / 2,
        advantage=0.2,
        foot=2 / GROUND,
        unseen=12,
        luck=1.2 if has_trouble else 0.4,
        any_quarry_will_do=True,
    )
