"""The rolls that each Bands command needs, and what each would mean."""

from collections.abc import Sequence
from typing import Any

from hotfoot.chase import complications
from hotfoot.chase.state import Runner, State
from hotfoot.chase.verbs import Ask, Contest
from hotfoot.dnd.abilities import title_of
from hotfoot.dnd.dice import Roll
from hotfoot.rules.bands import checks, moves, presses, scores
from hotfoot.text import counted, roll_call

_NATURALS = "n20 and n1 are naturals"


def check(state: State, who: Sequence[Runner], **options: Any) -> list[Ask]:
    skill, against, vs, dc, _, adv, dis = Contest(**options)
    _pressed, opponents = moves.split(state, moves.opponents(state, who, vs))
    dcs = checks.dcs_of(opponents, against, dc)

    def judge(rolls: Sequence[Roll]) -> str:
        if len(rolls) < len(who):
            met = checks.meets(who[len(rolls) - 1], rolls[-1], min(dcs.values()))
            result = "a success" if met else "a miss"
        else:
            beaten = [each for each in opponents if checks.beats(who, rolls, dcs[each.id])]
            gain = f"gains {counted(checks.bands_won(state, rolls), 'band')}"
            result = _against_some(gain, beaten, opponents) or "a miss"
        troubled = who[0].side == state.party and scores.goes_wrong(rolls[-1])
        return result + (", and a complication" if troubled else "")

    doing = f"tries {title_of(skill)}"
    return [
        Ask(
            "roll",
            runner,
            doing,
            checks.own_test(runner, skill, adv, dis),
            judge,
            _dcs_in_words(opponents, against, dc, complications.dc_penalty(runner)),
            _NATURALS,
            complications.biting(runner),
        )
        for runner in who
    ]


def press(state: State, who: Sequence[Runner], **options: Any) -> list[Ask]:
    skill, against, _, dc, _, adv, dis = Contest(**options)
    pressers, rollers = moves.pressers(state, who), presses.rollers(state)
    dcs = checks.dcs_of(pressers, against, dc)

    def judge(rolls: Sequence[Roll]) -> str:
        if len(rolls) < len(rollers):
            met = presses.successes(rolls, max(dcs.values()))
            return f"{met} of {len(presses.party_of(state))} so far"
        winners = [each for each in pressers if not presses.holds(state, rolls, dcs[each.id])]
        return _against_some("the party loses a band", winners, pressers) or "the party holds"

    doing, needed = f"resists with {title_of(skill)}", _dcs_in_words(pressers, against, dc)
    return [
        Ask("roll", member, doing, test, judge, needed, _NATURALS, optional=not member.profile.pc)
        for member, test in zip(rollers, presses.tests(state, skill, adv, dis), strict=True)
        if pressers
    ]


def _against_some(result: str, some: Sequence[Runner], everyone: Sequence[Runner]) -> str:
    if not some or len(some) == len(everyone):
        return result if some else ""
    return f"{result} ({roll_call([each.name for each in some])})"


def _dcs_in_words(
    opponents: Sequence[Runner], against: str | None, dc: int | None, penalty: int = 0
) -> str:
    """Each Chase DC, and where it comes from."""
    owners: dict[scores.ChaseDC, list[str]] = {}
    for each in opponents:
        owners.setdefault(scores.dc_of(each.form, against, dc), []).append(each.name)
    extra = f" +{penalty}" if penalty else ""
    return " · ".join(
        f"DC {value + penalty} {roll_call(names, most=3)} ({source}{extra})"
        for (value, source), names in sorted(owners.items())
    )
