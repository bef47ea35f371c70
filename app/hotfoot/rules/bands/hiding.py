"""Hiding and searching, which in Bands are Checks like any other."""

from collections.abc import Sequence
from functools import partial

from hotfoot.chase.contract.rule_moves import RuleMove
from hotfoot.chase.endings import fates
from hotfoot.chase.engine.verbs import Contest
from hotfoot.chase.model.runners import Runner
from hotfoot.rules.bands import odds, scores, turns
from hotfoot.rules.bands.state import BandsPlay, BandsState


def _check(terms: Contest, play: BandsPlay, who: Sequence[Runner]) -> None:
    turns.check(play, who, skill=terms.skill, against=terms.against)


def _why_not(terms: Contest, state: BandsState, runner: Runner) -> str | None:
    if runner.held_by:
        return f"{runner.name} is held ({runner.held_by}), and makes no Check."
    if not state.lineup.opponents([runner]):
        return f"Nobody is after {runner.name}."
    if not turns.opponents(state, [runner]).checked:
        return f"Only the party rolls. {runner.name} can press with that skill."
    return fates.why_no_hiding(state, runner) if terms.skill == "stealth" else None


def _chance(terms: Contest, state: BandsState, runner: Runner) -> float:
    dcs = scores.dcs_of(state, turns.opponents(state, [runner]).checked, terms)
    return odds.chance_to_gain(state, [runner], terms.skill, min(dcs.values()))


def _move(name: str, about: str, terms: Contest) -> RuleMove:
    return RuleMove(
        name, about, partial(_check, terms), partial(_why_not, terms), partial(_chance, terms)
    )


MOVES = (
    _move("hide", "a Check of Stealth against Perception", Contest("stealth", "perception")),
    _move("search", "a Check of Perception against Stealth", Contest("perception", "stealth")),
)
