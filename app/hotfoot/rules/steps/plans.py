"""How the app chooses between Run and Dash.

The plan `best` is a few thresholds. They were chosen by playing the real rules, and
`python -m tests.benchmarks.plans` compares them with always running and always dashing.
"""

from collections.abc import Sequence
from functools import lru_cache

from hotfoot.chase.contract.referee import Stakes
from hotfoot.chase.endings import clocks
from hotfoot.chase.model.runners import Runner
from hotfoot.dnd.chances import chance_to_meet
from hotfoot.dnd.current_stats import CurrentStats
from hotfoot.record import Record
from hotfoot.rules.steps import strides, track
from hotfoot.rules.steps.state import StepsSettings, StepsState

_MOST_CLOSED_IN_A_ROUND = 3
"""A hunter's best Dash, and the quarry's slip."""


class Thresholds(Record):
    rounds_left: int = 2
    """With so few rounds left, exhaustion hardly matters."""
    time_to_spare: int = 2
    """A hunter hurries when the rounds left are no more than this beyond the steps to make up."""
    low_risk: float = 0.36
    """With no more than this chance to tire, a Dash is always worth it."""
    high_risk: float = 0.7
    """From this chance, it is worth it only as time runs out."""
    from_losing: int = 1
    """This few steps from losing, it is no use saving breath."""
    from_escaping: int = 2
    faster_by: int = 4
    """A quarry this few steps from escaping, with this much the better bonus, makes a break."""
    slower_by: int = 2
    """Against a rival whose bonus is this much better, a long race is lost anyway."""


BEST = Thresholds()


def dashers(state: StepsState, who: Sequence[Runner], plan: str) -> list[int]:
    """The ids of those who Dash, among some of one side. In a chain, getting away comes first."""
    if plan in ("run", "dash"):
        return [runner.id for runner in who if plan == "dash"]
    left = clocks.rounds_left(state) if state.settings.rounds else None
    lineup, chosen, rivals, rival = state.lineup, [], None, who[0]
    for runner in who:
        hunters = lineup.behind.get(runner.id)
        # Unless they have split up, they all have the same opponents, and so the same rival.
        if (opponents := hunters or lineup.ahead.get(runner.id)) and opponents is not rivals:
            rivals = opponents
            rival = track.first_of(state, rivals) if hunters else track.last_of(state, rivals)
        if opponents and _is_worth_it(state, runner, rival, left, flees=bool(hunters)):
            chosen.append(runner.id)
    return chosen


def _is_worth_it(
    state: StepsState, runner: Runner, rival: Runner, left: int | None, *, flees: bool
) -> bool:
    settings, positions = state.settings, state.positions
    ahead_by = positions[runner.id] - positions[rival.id]
    lead = ahead_by if flees else -ahead_by
    if left is not None and left <= BEST.rounds_left:
        return lead <= _MOST_CLOSED_IN_A_ROUND * left  # Beyond that, it is settled either way.
    bonus, risk = _bonus_and_risk(settings, runner.stats, runner.is_player_controlled)
    if not BEST.low_risk < risk < BEST.high_risk:
        return risk <= BEST.low_risk
    to_escape = settings.escape - lead
    is_late = not flees and left is not None and left - lead <= BEST.time_to_spare
    if is_late or (lead if flees else to_escape) <= BEST.from_losing:
        return True
    faster_by = bonus - _bonus_and_risk(settings, rival.stats, rival.is_player_controlled)[0]
    makes_a_break = flees and faster_by >= BEST.faster_by and to_escape <= BEST.from_escaping
    return makes_a_break or -faster_by >= BEST.slower_by


@lru_cache(maxsize=1024)
def _bonus_and_risk(
    settings: StepsSettings, stats: CurrentStats, is_player: bool
) -> tuple[int, float]:
    """The chase modifier, and the chance that a Dash tires."""
    bonus = strides.chase_test(settings, stats, is_player, False).bonus
    if "exhaustion" in stats.mover.sheet.immune:
        return bonus, 0.0
    return bonus, 1 - chance_to_meet(stats.stamina("con_save"), settings.save_dc)


@lru_cache(maxsize=1024)
def stakes(settings: StepsSettings, stats: CurrentStats, is_player: bool) -> Stakes:
    """Weigh a runner's turn, taking it to Dash as often as it would pass the save for that."""
    test, brackets = strides.chase_test(settings, stats, is_player, False), strides.table(settings)
    _, risk = _bonus_and_risk(settings, stats, is_player)
    run = better = 0.0
    for bracket in brackets:
        this_or_better = chance_to_meet(test, bracket.least)
        run += (this_or_better - better) * (risk * bracket.run + (1 - risk) * bracket.dash)
        better = this_or_better
    return Stakes(run, act=-settings.act_cost)
