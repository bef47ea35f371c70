"""A skill check in Steps, which is an Act with a logged roll."""

from collections.abc import Mapping, Sequence
from typing import Any

from hotfoot.chase.effects import lasting
from hotfoot.chase.engine.verbs import Contest, Pick
from hotfoot.chase.events import SkillUsed
from hotfoot.chase.flow import turns
from hotfoot.chase.flow.turns import Needs
from hotfoot.chase.model.runners import Runner
from hotfoot.dnd.abilities import SKILLS, title_of
from hotfoot.dnd.dice import D20Test, group_succeeds
from hotfoot.rules.steps.state import StepsPlay, StepsState
from hotfoot.text.wording import signed


def check(play: StepsPlay, who: Sequence[Runner], **options: Any) -> None:
    """What it achieves is the GM's to say."""
    terms = Contest(**options)
    title = title_of(terms.skill)
    for team in turns.teams(play, who, Needs.ACTION):
        dc = _dc_of(play.state, team, terms)
        needs = "" if dc is None else f"DC {dc}"
        rolls = [
            play.roll(each, _test(each, terms.skill), f"tries {title}", needs=needs)
            for each in team
        ]
        words, detail = f"{{who}} {{tries|try}} {title}", "; ".join(r.arithmetic for r in rolls)
        if dc is not None:
            passed = group_succeeds(sum(roll.meets(dc) for roll in rolls), len(rolls))
            words += ": a success" if passed else ": a failure"
            detail += f" ({needs})"
        play.log(f"{words}.", team, detail=detail, kind="deed")
        for runner in team:
            play.do(SkillUsed(runner.id, terms.skill, against=None))
            lasting.use_up(play, runner)
            turns.end_without_running(play, runner)


def _test(runner: Runner, skill: str) -> D20Test:
    return lasting.modify_test(runner, runner.stats.test(skill))


def _dc_of(state: StepsState, who: Sequence[Runner], terms: Contest) -> int | None:
    """The GM's own DC, or the best passive score among the opponents if the GM named a contest."""
    if terms.dc is not None or not (terms.against or terms.vs):
        return terms.dc
    opponents = terms.vs or state.lineup.opponents(who)
    skill = terms.against or "perception"
    return max((each.stats.test(skill).passive for each in opponents), default=0)


def skill_picks(state: StepsState, who: Sequence[Runner], chosen: Mapping[str, str]) -> list[Pick]:
    def pick(skill: str) -> Pick:
        bonuses = (signed(_test(runner, skill).bonus) for runner in who)
        return Pick(title_of(skill), " ".join(bonuses), "", {"skill": skill})

    return [pick(skill) for skill in dict.fromkeys([who[0].last_skill.skill, *SKILLS])]
