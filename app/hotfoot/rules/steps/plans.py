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
    settings, lineup, chosen = state.settings, state.lineup, []
    left = clocks.rounds_left(state) if settings.rounds else None
    rivals = None
    for runner in who:
        hunters = lineup.behind.get(runner.id)
        if not (opponents := hunters or lineup.ahead.get(runner.id)):
            continue
        if opponents is not rivals:  # Unless they have split up, they all have the same rival.
            rivals, flees = opponents, bool(hunters)
            rival = track.first_of(state, rivals) if flees else track.last_of(state, rivals)
            its_bonus, _ = _bonus_and_risk(settings, rival.stats, rival.is_player_controlled)
        ahead_by = state.positions[runner.id] - state.positions[rival.id]
        is_player = runner.is_player_controlled
        if _is_worth_it(settings, runner.stats, is_player, flees, ahead_by, its_bonus, left):
            chosen.append(runner.id)
    return chosen


@lru_cache(maxsize=4096)
def _is_worth_it(
    settings: StepsSettings,
    stats: CurrentStats,
    is_player: bool,
    flees: bool,
    ahead_by: int,
    rivals_bonus: int,
    left: int | None,
) -> bool:
    """Whether a runner should Dash, so far ahead of its rival and with so many rounds left."""
    lead = ahead_by if flees else -ahead_by
    if left is not None and left <= BEST.rounds_left:
        return lead <= _MOST_CLOSED_IN_A_ROUND * left  # Beyond that, it is settled either way.
    bonus, risk = _bonus_and_risk(settings, stats, is_player)
    if not BEST.low_risk < risk < BEST.high_risk:
        return risk <= BEST.low_risk
    to_escape = settings.escape - lead
    is_late = not flees and left is not None and left - lead <= BEST.time_to_spare
    if is_late or (lead if flees else to_escape) <= BEST.from_losing:
        return True
    faster_by = bonus - rivals_bonus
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
