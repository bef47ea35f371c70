"""The rolls that each Steps command needs, and what each would mean."""

from collections.abc import Sequence
from typing import Any

from hotfoot.chase import complications
from hotfoot.chase.state import Runner, State
from hotfoot.chase.verbs import Ask, Contest
from hotfoot.dnd.abilities import title_of
from hotfoot.dnd.dice import Roll
from hotfoot.rules.steps import checks, incidents, strides, track


def run(
    state: State, who: Sequence[Runner], adv: bool = False, dis: bool = False, **_: Any
) -> list[Ask]:
    return _stride(state, who, adv, dis, dashing=False)


def dash(
    state: State, who: Sequence[Runner], adv: bool = False, dis: bool = False, **_: Any
) -> list[Ask]:
    def judge(saves: Sequence[Roll]) -> str:
        roller = who[len(saves) - 1]
        return strides.save_words(saves[-1], roller.form.exhaustion + 1)

    needed = f"DC {strides.SAVE_DC}"
    return _stride(state, who, adv, dis, dashing=True) + [
        Ask("save", each, "makes a Con save", strides.stamina_test(each.form), judge, needed)
        for each in who
    ]


def _stride(
    state: State, team: Sequence[Runner], adv: bool, dis: bool, *, dashing: bool
) -> list[Ask]:
    def judge(rolls: Sequence[Roll]) -> str:
        steps = strides.steps_for(strides.team_total(rolls), dashing=dashing)
        if len(team) > 1:
            so_far = "" if len(rolls) == len(team) else ", so far"
            return f"the team {track.progress(steps)}{so_far}"
        return strides.result_words(state, team, steps)

    doing = "dashes" if dashing else "runs"
    tests = strides.stride_tests(team, adv, dis)
    return [
        Ask("roll", each, doing, test, judge, trouble=complications.biting(each))
        for each, test in zip(team, tests, strict=True)
    ]


def check(state: State, who: Sequence[Runner], **options: Any) -> list[Ask]:
    terms = Contest(**options)
    dc = checks.dc_of(state, who, terms)

    def judge(rolls: Sequence[Roll]) -> str:
        return f"{rolls[-1].total}" if dc is None else checks.verdict(rolls, dc)

    tests = checks.tests(who, terms)
    doing = f"tries {title_of(terms.skill)}"
    needed = "" if dc is None else f"DC {dc}"
    return [
        Ask("roll", each, doing, test, judge, needed) for each, test in zip(who, tests, strict=True)
    ]


def face(
    state: State, who: Sequence[Runner] = (), adv: bool = False, dis: bool = False, **_: Any
) -> list[Ask]:
    offer, who = incidents.offer_to(state, who)
    incident = offer.incident

    def judge(rolls: Sequence[Roll]) -> str:
        return incidents.consequence(incident, rolls[-1].total)

    tests = incidents.tests(incident, who, adv, dis)
    doing = f"faces it with {title_of(incident.test or '')}"
    return [
        Ask("roll", each, doing, test, judge, f"DC {incident.dc}", optional=not each.profile.pc)
        for each, test in zip(who, tests, strict=True)
    ]
