"""Hiding and searching, which in Hurdles are checks like any other."""

from collections.abc import Sequence
from functools import partial

from hotfoot.chase.contract.rule_moves import RuleMove
from hotfoot.chase.endings import fates
from hotfoot.chase.model.runners import Runner
from hotfoot.dnd.abilities import title_of
from hotfoot.rules.hurdles import checks, odds
from hotfoot.rules.hurdles.state import HurdlesPlay, HurdlesState


def _check(skill: str, play: HurdlesPlay, who: Sequence[Runner]) -> None:
    checks.check(play, who, skill)


def _why_not(skill: str, state: HurdlesState, runner: Runner) -> str | None:
    if reason := checks.why_no_check(state, runner):
        return reason
    if runner.held_by:
        return f"{runner.name} is held ({runner.held_by}), and makes no check."
    return fates.why_no_hiding(state, runner) if skill == "stealth" else None


def _move(name: str, skill: str) -> RuleMove:
    about = f"a check of {title_of(skill)} against the obstacle"
    why_not = partial(_why_not, skill)
    return RuleMove(name, about, partial(_check, skill), why_not, partial(odds.to_score, skill))


MOVES = (_move("hide", "stealth"), _move("search", "perception"))
