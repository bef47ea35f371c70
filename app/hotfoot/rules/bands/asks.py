"""The rolls that each Bands command needs, and what each would mean."""

from collections.abc import Sequence
from typing import Any

from hotfoot.chase import complications
from hotfoot.chase.state import Runner, State
from hotfoot.chase.verbs import Ask, Contest
from hotfoot.dnd.abilities import title_of
from hotfoot.dnd.dice import Roll
from hotfoot.rules.bands import checks, moves, presses, scores
from hotfoot.text.wording import counted, roll_call

_NATURALS = "n20 and n1 are naturals"


def check(state: State, who: Sequence[Runner], **options: Any) -> list[Ask]:
    terms = Contest(**options)
    opponents = moves.opponents(state, who, terms.vs).checked
    dcs = scores.dcs_of(opponents, terms)

    def judge(rolls: Sequence[Roll]) -> str:
        if len(rolls) < len(who):
            met = checks.meets(who[len(rolls) - 1], rolls[-1], min(dcs.values()))
            result = "a success" if met else "a miss"
        else:
            beaten = [each for each in opponents if checks.beats(who, rolls, dcs[each.id])]
            gain = f"gains {counted(checks.bands_won(state, rolls), 'band')}"
            result = _naming(gain, beaten, opponents) if beaten else "a miss"
        if who[0].side == state.party and scores.goes_wrong(rolls[-1]):
            return f"{result}, and a complication"
        return result

    return [
        Ask(
            "roll",
            runner,
            f"tries {title_of(terms.skill)}",
            test,
            judge,
            against=_dcs_in_words(opponents, terms, complications.dc_penalty(runner)),
            hint=_NATURALS,
            trouble=complications.biting(runner),
        )
        for runner, test in zip(who, checks.tests(who, terms), strict=True)
    ]


def press(state: State, who: Sequence[Runner], **options: Any) -> list[Ask]:
    if not (pressers := moves.pressers(state, who)):
        return []
    terms = Contest(**options)
    dcs = scores.dcs_of(pressers, terms)
    tests = presses.tests(state, terms.skill, terms.adv, terms.dis)

    def judge(rolls: Sequence[Roll]) -> str:
        if len(rolls) < len(tests):
            met = presses.successes(rolls, max(dcs.values()))
            return f"{met} of {len(presses.party_of(state))} so far"
        if winners := [each for each in pressers if not presses.holds(state, rolls, dcs[each.id])]:
            return _naming("the party loses a band", winners, pressers)
        return "the party holds"

    needed = _dcs_in_words(pressers, terms)
    return [
        Ask(
            "roll",
            member,
            f"resists with {title_of(terms.skill)}",
            test,
            judge,
            against=needed,
            hint=_NATURALS,
            optional=not member.profile.pc,
        )
        for member, test in zip(presses.rollers(state), tests, strict=True)
    ]


def _naming(result: str, some: Sequence[Runner], everyone: Sequence[Runner]) -> str:
    """A result that holds against only some opponents says which."""
    if len(some) == len(everyone):
        return result
    return f"{result} ({roll_call([each.name for each in some])})"


def _dcs_in_words(opponents: Sequence[Runner], terms: Contest, penalty: int = 0) -> str:
    """Each Chase DC, and where it comes from."""
    owners: dict[scores.ChaseDC, list[str]] = {}
    for each in opponents:
        owners.setdefault(scores.dc_of(each, terms), []).append(each.name)
    extra = f" +{penalty}" if penalty else ""
    return " · ".join(
        f"DC {value + penalty} {roll_call(names, most=3)} ({source}{extra})"
        for (value, source), names in sorted(owners.items())
    )
