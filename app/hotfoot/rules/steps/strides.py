"""A turn in Steps: Run or Dash."""

from collections.abc import Sequence
from functools import lru_cache
from math import trunc
from typing import NamedTuple

from hotfoot.chase import afflictions, clocks, complications, turns
from hotfoot.chase.play import Entries, Play
from hotfoot.chase.state import Runner, State
from hotfoot.dnd.dice import D20Test, Roll
from hotfoot.dnd.form import Form
from hotfoot.rules.steps import track

SAVE_DC = 11
USUAL_SPEED, FEET_A_POINT = 30, 5
_BELOW_ANY_TOTAL = -10_000


class Row(NamedTuple):
    least: int
    totals: str
    run: int
    dash: int


TABLE = (
    Row(16, "16+", run=+1, dash=+2),
    Row(11, "11–15", run=0, dash=+1),
    Row(6, "6–10", run=0, dash=0),
    Row(_BELOW_ANY_TOTAL, "5 or less", run=-1, dash=-1),
)


@lru_cache(maxsize=512)
def row_for(total: int) -> Row:
    return next(row for row in TABLE if total >= row.least)


def steps_for(total: int, *, dashing: bool) -> int:
    row = row_for(total)
    return row.dash if dashing else row.run


@lru_cache(maxsize=4096)
def chase_test(form: Form) -> D20Test:
    """Athletics, and ±1 for each full 5 ft of speed above or below 30."""
    return form.test("athletics").plus("speed", trunc((form.speed - USUAL_SPEED) / FEET_A_POINT))


@lru_cache(maxsize=4096)
def stamina_test(form: Form) -> D20Test:
    return form.test("con_save")


def tires(save: Roll) -> bool:
    return save.total < SAVE_DC


def own_test(runner: Runner, adv: bool = False, dis: bool = False) -> D20Test:
    return complications.weigh(runner, chase_test(runner.form), adv, dis)


def stride_tests(team: Sequence[Runner], adv: bool = False, dis: bool = False) -> list[D20Test]:
    tests = [own_test(runner, adv, dis) for runner in team]
    return [test.helped("teamwork") for test in tests] if len(team) > 1 else tests


def team_total(rolls: Sequence[Roll]) -> int:
    return rolls[0].total if len(rolls) == 1 else min(roll.total for roll in rolls)


def run(
    play: Play, who: Sequence[Runner], roll: Entries = (), adv: bool = False, dis: bool = False
) -> None:
    turns.require_turn(play.state, who, rolling=True)
    stride(play, who, play.roll(stride_tests(who, adv, dis), roll), dashing=False)


def dash(
    play: Play,
    who: Sequence[Runner],
    roll: Entries = (),
    save: Entries = (),
    adv: bool = False,
    dis: bool = False,
) -> None:
    turns.require_turn(play.state, who, rolling=True)
    stride(play, who, play.roll(stride_tests(who, adv, dis), roll), dashing=True, saves=save)


def stride(
    play: Play, team: Sequence[Runner], rolls: Sequence[Roll], *, dashing: bool, saves: Entries = ()
) -> None:
    steps = steps_for(team_total(rolls), dashing=dashing)
    if play.telling:
        _tell_stride(play, team, rolls, steps, dashing=dashing)
    for runner in team:
        if steps:
            track.move(play, runner, track.reach(play.state, runner, steps))
            clocks.tick_for_roll(play, runner, succeeded=steps > 0)
        complications.spend(play, runner)
    if dashing:
        tests = [stamina_test(runner.form) for runner in team]
        for runner, save in zip(team, play.roll(tests, saves), strict=True):
            _pay_for_dash(play, runner, save)
    for runner in team:
        turns.end_turn(play, runner)


def result_words(state: State, team: Sequence[Runner], steps: int) -> str:
    if all(track.reach(state, runner, steps) == steps for runner in team):
        return track.progress(steps)
    return "{catches|catch} up"


def _tell_stride(
    play: Play, team: Sequence[Runner], rolls: Sequence[Roll], steps: int, *, dashing: bool
) -> None:
    verb = "{dashes|dash}" if dashing else "{runs|run}"
    total = team_total(rolls)
    sums = [roll.sums for roll in rolls]
    if len(team) > 1:
        sums.append(f"lowest {total}")
    play.tell(
        f"{{who}} {verb}, {result_words(play.state, team, steps)}.",
        team,
        sums=f"{'; '.join(sums)} ({row_for(total).totals})",
        tone=_tone_of(steps),
    )


def _tone_of(steps: int) -> str:
    if not steps:
        return "plain"
    return "good" if steps > 0 else "bad"


def _pay_for_dash(play: Play, runner: Runner, save: Roll) -> None:
    tired = tires(save)
    if tired:
        afflictions.tire(play, runner, +1)
    if play.telling:
        words = f"{{who}} {save_words(save, runner.form.exhaustion)}."
        sums = f"{save.sums} (DC {SAVE_DC})"
        play.tell(words, [runner], sums=sums, tone="bad" if tired else "quiet")
    if tired:
        afflictions.check_collapse(play, runner)


def save_words(save: Roll, level_if_tired: int) -> str:
    return f"tires: exhaustion {level_if_tired}" if tires(save) else "has breath to spare"
