"""A skill check as an Act, for the rule sets in which that is not how one runs."""

from collections.abc import Mapping, Sequence
from typing import Any

from hotfoot.chase.effects import lasting
from hotfoot.chase.engine.play import Play
from hotfoot.chase.engine.verbs import Contest, Pick
from hotfoot.chase.events import SkillUsed
from hotfoot.chase.flow import budget, turns
from hotfoot.chase.flow.turns import Needs
from hotfoot.chase.model.runners import Runner
from hotfoot.chase.model.state import State
from hotfoot.dnd.abilities import SKILLS, title_of
from hotfoot.dnd.dice import D20Test, Roll
from hotfoot.text.wording import signed


def check(
    play: Play, who: Sequence[Runner], still: bool = False, dash: bool = False, **options: Any
) -> None:
    """Roll and log a check. What it achieves is the GM's to say."""
    terms = Contest(**options)
    title = title_of(terms.skill)
    for team in turns.begin_teams(play, who, Needs.ACTION):
        dc = _dc_of(play.state, team, terms)
        needs = "" if dc is None else f"DC {dc}"
        tests = [_test(each, terms.skill) for each in team]
        roll, detail = roll_together(play, team, tests, f"tries {title}", needs)
        words = f"{{who}} {{tries|try}} {title}"
        if dc is not None:
            words += ": a success" if roll.meets(dc) else ": a failure"
            detail += f" ({needs})"
        play.log(f"{words}.", team, detail=detail, kind="deed")
        for runner in team:
            play.do(SkillUsed(runner.id, terms.skill, against=None))
            lasting.use_up(play, runner)
            budget.set_gait(play, runner, still=still, dash=dash)
            turns.end_without_running(play, runner)


def roll_together(
    play: Play, team: Sequence[Runner], tests: Sequence[D20Test], doing: str, needs: str
) -> tuple[Roll, str]:
    """Roll a test each, and return the one that counts with all of the arithmetic.

    In teamwork all have advantage, and the lowest total counts.
    """
    if len(team) > 1:
        tests = [each.with_advantage("teamwork") for each in tests]
    rolls = [
        play.roll(each, test, doing, needs=needs) for each, test in zip(team, tests, strict=True)
    ]
    lowest = min(rolls, key=lambda roll: roll.score)
    sums = [roll.arithmetic for roll in rolls] + [f"lowest {lowest.score}"] * (len(team) > 1)
    return lowest, "; ".join(sums)


def _test(runner: Runner, skill: str) -> D20Test:
    return lasting.modify_test(runner, runner.stats.test(skill))


def _dc_of(state: State, who: Sequence[Runner], terms: Contest) -> int | None:
    """The GM's own DC, or the best passive score among the opponents if the GM named a contest."""
    if terms.dc is not None or not (terms.against or terms.vs):
        return terms.dc
    opponents = terms.vs or state.lineup.opponents(who)
    skill = terms.against or "perception"
    return max((each.stats.test(skill).passive for each in opponents), default=0)


def skill_picks(state: State, who: Sequence[Runner], chosen: Mapping[str, str]) -> list[Pick]:
    def pick(skill: str) -> Pick:
        bonuses = (signed(_test(runner, skill).bonus) for runner in who)
        return Pick(title_of(skill), " ".join(bonuses), "", {"skill": skill})

    return [pick(skill) for skill in dict.fromkeys([who[0].last_skill.skill, *SKILLS])]
