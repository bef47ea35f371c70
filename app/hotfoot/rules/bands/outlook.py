"""What a turn would need and what it might bring, in words, before anything is rolled."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from hotfoot.chase.state import Matchup, Runner, State
from hotfoot.rules.bands import gaps, moves, odds, presses, scores
from hotfoot.text.wording import percent, signed

_MOST_BONUSES = 6


class Outlook(NamedTuple):
    """Against opponents who differ, the DCs and the chances are ranges."""

    bonuses: str
    dcs: str
    chances: str


def of_turn(state: State, who: Sequence[Runner], matchup: Matchup) -> Outlook:
    if moves.pressers(state, who):
        return _of_press(state, who, matchup)
    return _of_check(state, who, matchup)


def _of_check(state: State, who: Sequence[Runner], matchup: Matchup) -> Outlook:
    dcs = _easiest_and_hardest(state.field.opponents(who), matchup)
    gain = _range(percent(odds.chance_to_gain(who, matchup.skill, dc)) for dc in reversed(dcs))
    trouble = percent(odds.chance_of_complication(who, matchup.skill))
    return Outlook(_bonuses(who, matchup), _range(dcs), f"gain {gain}  complication {trouble}")


def _of_press(state: State, who: Sequence[Runner], matchup: Matchup) -> Outlook:
    dcs = _easiest_and_hardest(who, matchup)
    hold = _range(percent(odds.chance_to_hold(state, matchup.skill, dc)) for dc in reversed(dcs))
    return Outlook(_bonuses(presses.rollers(state), matchup), _range(dcs), f"party holds {hold}")


def _easiest_and_hardest(opponents: Sequence[Runner], matchup: Matchup) -> list[int]:
    return gaps.extremes(scores.chase_dc(each.form, matchup.against).value for each in opponents)


def _bonuses(rollers: Sequence[Runner], matchup: Matchup) -> str:
    tests = (scores.check_test(each.form, matchup.skill) for each in rollers[:_MOST_BONUSES])
    return " ".join(signed(test.bonus) for test in tests)


def _range(ends: Iterable[int | str]) -> str:
    return "–".join(str(end) for end in dict.fromkeys(ends))
