"""A turn in Steps: Run or Dash."""

from collections.abc import Sequence
from functools import lru_cache
from math import trunc

from hotfoot.chase.contract import phrases
from hotfoot.chase.effects import exhaustion, lasting
from hotfoot.chase.endings import clocks
from hotfoot.chase.events import LineKind
from hotfoot.chase.flow import turns
from hotfoot.chase.flow.turns import Needs
from hotfoot.chase.model.runners import Runner
from hotfoot.dnd.current_stats import CurrentStats
from hotfoot.dnd.dice import D20Test, Roll
from hotfoot.record import Record
from hotfoot.rules.steps import track
from hotfoot.rules.steps.state import StepsPlay, StepsSettings, StepsState
from hotfoot.text.wording import numeral

FEET_A_POINT = 5
_BELOW_ANY_TOTAL = -10_000


class Bracket(Record):
    """The steps that a span of totals is worth."""

    least: int
    totals: str
    run: int
    dash: int


@lru_cache(maxsize=64)
def table(settings: StepsSettings) -> tuple[Bracket, ...]:
    """The brackets, from the best to the worst. Where house rules overlap, a gain beats a slip."""
    gain, dash_gain, slip = settings.gain, settings.dash_gain, settings.slip
    brackets = [Bracket(gain, f"{gain}+", run=+1, dash=+2)]
    for least in sorted({dash_gain, slip + 1, _BELOW_ANY_TOTAL}, reverse=True):
        if least < gain:
            run = -1 if least <= slip else 0
            totals = _span(least, brackets[-1].least - 1)
            brackets.append(Bracket(least, totals, run, dash=+1 if least >= dash_gain else run))
    return tuple(brackets)


def _span(least: int, most: int) -> str:
    if least == _BELOW_ANY_TOTAL:
        return f"{numeral(most)} or less"
    if least == most:
        return numeral(least)
    return f"{least}–{most}" if least >= 0 else f"{numeral(least)} to {numeral(most)}"


@lru_cache(maxsize=1024)
def bracket_of(settings: StepsSettings, score: int) -> Bracket:
    return next(bracket for bracket in table(settings) if score >= bracket.least)


@lru_cache(maxsize=4096)
def chase_test(
    settings: StepsSettings,
    stats: CurrentStats,
    is_player: bool,
    dashing: bool,
    adds_dash: bool = False,
) -> D20Test:
    """The chase skill, and ±1 for each full 5 ft of speed above or below par."""
    skills = ("athletics", "acrobatics") if settings.skill == "best" else (settings.skill,)
    test = max(map(stats.test, skills), key=lambda each: each.passive)
    test = test.plus("speed", trunc((stats.speed - settings.par) / FEET_A_POINT))
    test = test.plus("edge", 0 if is_player else settings.edge)
    if "blinded" in stats.conditions:
        test = test.with_disadvantage("blinded")
    has_bonus_dash = stats.bonus_dash if settings.cunning == "on" else stats.has("bonus_dash")
    return test.with_advantage("bonus Dash") if adds_dash or (dashing and has_bonus_dash) else test


def runners_test(
    state: StepsState, runner: Runner, *, dashing: bool, teamwork: bool = False
) -> D20Test:
    test = chase_test(
        state.settings, runner.stats, runner.is_player_controlled, dashing, runner.spent.extra_dash
    )
    if runner.lasting or runner.complication:
        test = lasting.modify_test(runner, test)
    return test.with_advantage("teamwork") if teamwork else test


def run(play: StepsPlay, who: Sequence[Runner]) -> None:
    for team in turns.begin_teams(play, who, Needs.MOVEMENT):
        run_or_dash(play, team, dashing=False)


def dash(play: StepsPlay, who: Sequence[Runner]) -> None:
    for team in turns.begin_teams(play, who, Needs.MOVEMENT):
        run_or_dash(play, team, dashing=True)


def run_or_dash(play: StepsPlay, team: Sequence[Runner], *, dashing: bool) -> None:
    """Take a team's whole turn, as a Run or a Dash."""
    roll_for_steps(play, team, dashing=dashing)
    for runner in team:
        if dashing:
            exhaustion.roll_stamina(
                play, runner, exhaustion.stamina_test(runner), play.state.settings.save_dc
            )
        turns.end(play, runner)


def roll_for_steps(play: StepsPlay, team: Sequence[Runner], *, dashing: bool) -> None:
    """Roll a Run or a Dash, and move the runners. In a team, the lowest total counts for all."""
    state, doing, teamwork = play.state, "dashes" if dashing else "runs", len(team) > 1
    rolls = []
    for runner in team:
        test = runners_test(state, runner, dashing=dashing, teamwork=teamwork)
        rolls.append(play.roll(runner, test, doing))
    score = min([roll.score for roll in rolls]) if teamwork else rolls[0].score
    bracket = bracket_of(state.settings, score)
    steps = bracket.dash if dashing else bracket.run
    if play.is_logging:
        _log(play, team, rolls, steps, dashing=dashing)
    for runner in team:
        if steps:
            track.move(play, runner, track.steps_taken(state, runner, steps))
            clocks.tick_for_roll(play, runner, succeeded=steps > 0)
        if runner.lasting or runner.complication:
            lasting.use_up(play, runner)


def _log(
    play: StepsPlay,
    team: Sequence[Runner],
    rolls: Sequence[Roll],
    steps: int,
    *,
    dashing: bool,
) -> None:
    settings, verb = play.state.settings, "{dashes|dash}" if dashing else "{runs|run}"
    to_gain = min(settings.gain, settings.dash_gain) if dashing else settings.gain
    arithmetic = [roll.arithmetic for roll in rolls]
    if len(team) > 1:
        arithmetic.append(f"lowest {min(roll.score for roll in rolls)}")
    play.log(
        f"{{who}} {verb}, {_progress(play, team, steps)}.",
        team,
        detail=f"{'; '.join(arithmetic)} ({to_gain}+ gains)",
        kind=_kind_of(steps),
        routine=steps < 2,
    )


def _progress(play: StepsPlay, team: Sequence[Runner], steps: int) -> str:
    if steps > 0 and all(runner.stats.is_cowed for runner in team):
        return "and {dares|dare} come no closer"
    if any(track.steps_taken(play.state, runner, steps) != steps for runner in team):
        return "{catches|catch} up"
    return phrases.ground(play.referee, steps) if steps else "{holds|hold} the pace"


def _kind_of(steps: int) -> LineKind:
    if not steps:
        return "plain"
    return "good" if steps > 0 else "bad"
