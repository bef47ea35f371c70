"""What a turn would need and might bring, before anything is rolled, for each choice of skills."""

from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from hotfoot.chase.ruleset import OddsLine, odds_text
from hotfoot.chase.state import Matchup, Runner
from hotfoot.chase.verbs import Contest, Pick
from hotfoot.dnd.abilities import SKILLS, title_of
from hotfoot.rules.bands import gaps, odds, presses, scores, turns
from hotfoot.rules.bands.state import BandsState
from hotfoot.text.wording import percent, signed

_MOST_BONUSES = 6
_OPPOSED = {
    "perception": "stealth",
    "stealth": "perception",
    "insight": "deception",
    "deception": "insight",
}


class Prospect(NamedTuple):
    """Against opponents who differ, the DCs and the chances are ranges."""

    bonuses: str
    dcs: str
    chances: OddsLine


def of_turn(state: BandsState, who: Sequence[Runner], matchup: Matchup) -> Prospect:
    skill, is_a_press = matchup.skill, bool(turns.pressers(state, who))
    setting_dcs = who if is_a_press else state.lineup.opponents(who)
    dcs = gaps.extremes(scores.dcs_of(state, setting_dcs, Contest(*matchup)).values())
    if is_a_press:
        rollers: Sequence[Runner] = presses.rollers(state)
        chances = ["party holds ", *_range(odds.chance_to_hold(state, skill, dc) for dc in dcs)]
    else:
        rollers = who
        gain = _range(odds.chance_to_gain(state, who, skill, dc) for dc in dcs)
        chances = [
            "gain ",
            *gain,
            "  complication ",
            odds.chance_of_complication(state, who, skill),
        ]
    tests = (scores.check_test(state, each, skill) for each in rollers[:_MOST_BONUSES])
    bonuses = " ".join(signed(test.bonus) for test in tests)
    return Prospect(bonuses, "–".join(map(scores.dc_text, dcs)), chances)


def _range(ends: Iterable[float]) -> OddsLine:
    distinct = sorted({percent(end): end for end in ends}.values())
    return [part for end in distinct for part in ("–", end)][1:]


def usual_matchup(state: BandsState, who: Sequence[Runner]) -> Matchup:
    return Matchup() if turns.pressers(state, who) else who[0].last_skill


def as_options(matchup: Matchup) -> dict[str, str]:
    return {option: skill for option, skill in matchup._asdict().items() if skill}


def picks(
    option: str, state: BandsState, who: Sequence[Runner], chosen: Mapping[str, str]
) -> list[Pick]:
    """Every skill for one half of a matchup, after the one that stands so far."""
    if chosen:
        current = Matchup(chosen.get("skill", "athletics"), chosen.get("against"))
        others = _variations(current, option)
    else:
        current, others = usual_matchup(state, who), _natural_matchups(option)
    return [_pick(state, who, option, matchup) for matchup in dict.fromkeys([current, *others])]


def _natural_matchups(option: str) -> list[Matchup]:
    """While nothing is chosen, each skill brings its usual opposite."""
    if option == "skill":
        return [Matchup(skill, _OPPOSED.get(skill)) for skill in SKILLS]
    return [Matchup(_OPPOSED.get(against, "athletics"), against) for against in SKILLS]


def _variations(current: Matchup, option: str) -> list[Matchup]:
    """Once a matchup is chosen, one half of it changes and the other stays."""
    if option == "skill":
        return [current._replace(skill=skill) for skill in SKILLS]
    return [current._replace(against=against) for against in (None, *SKILLS)]


def _pick(state: BandsState, who: Sequence[Runner], option: str, matchup: Matchup) -> Pick:
    turn = of_turn(state, who, matchup)
    detail = f"{turn.bonuses}  DC {turn.dcs}"
    return Pick(_label(matchup, option), detail, odds_text(turn.chances), as_options(matchup))


def _label(matchup: Matchup, option: str) -> str:
    """The half that is being picked comes first, so that typing finds it."""
    own = title_of(matchup.skill)
    theirs = title_of(matchup.against) if matchup.against else "Their best"
    if option == "against":
        return f"{theirs} vs {own}"
    return f"{own} vs {theirs}" if matchup.against else own
