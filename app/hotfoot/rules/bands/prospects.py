"""What a turn would need and might bring, before anything is rolled, for each choice of skills."""

from collections.abc import Iterable, Iterator, Mapping, Sequence

from msgspec.structs import replace

from hotfoot.chase.contract.guide import OddsLine, joined, odds_text
from hotfoot.chase.engine.verbs import Contest, Pick
from hotfoot.chase.model.runners import Matchup, Runner
from hotfoot.dnd.abilities import ABILITIES, SKILLS, title_of
from hotfoot.dnd.obstacles import Way
from hotfoot.record import Record
from hotfoot.rules.bands import gaps, odds, presses, scores, terrain, turns
from hotfoot.rules.bands.state import BandsState
from hotfoot.text.wording import percent, signed

_MOST_BONUSES = 6
_OPPOSED = {
    "perception": "stealth",
    "stealth": "perception",
    "insight": "deception",
    "deception": "insight",
}


class Prospect(Record):
    """What a turn needs and may bring. Against opponents who differ, each figure is a range."""

    bonuses: str
    dcs: str
    chances: OddsLine


def of_turn(
    state: BandsState, who: Sequence[Runner], matchup: Matchup, way: Way | None = None
) -> Prospect:
    skill, is_a_press = matchup.skill, bool(turns.pressers(state, who))
    setting_dcs = who if is_a_press else state.lineup.opponents(who)
    terms = Contest(*matchup, way=way)
    terms = terms if is_a_press else scores.on_a_way(state, who[0], terms)
    dcs = gaps.extremes(scores.dcs_of(state, setting_dcs, terms).values())
    if is_a_press:
        party = presses.party_of(state, who)
        rollers: Sequence[Runner] = presses.rollers(party)
        chances = [
            "the party holds it off ",
            *_range(odds.chance_to_hold(state, party, skill, dc) for dc in dcs),
        ]
    else:
        rollers = who
        gain = _range(odds.chance_to_gain(state, who, skill, dc) for dc in dcs)
        chances = ["gain ", *gain, *_risk(state, who, terms, dcs)]
    tests = (scores.check_test(state, each, skill) for each in rollers[:_MOST_BONUSES])
    bonuses = " ".join(signed(test.bonus) for test in tests)
    is_harder = not is_a_press and skill not in (_terrain_tests(state, who) or [skill])
    extra = f" +{terrain.OTHER_SKILL}" if is_harder else ""
    return Prospect(bonuses, scores.dcs_in_brief(dcs) + extra, chances)


def _risk(state: BandsState, who: Sequence[Runner], terms: Contest, dcs: Sequence[int]) -> OddsLine:
    skill, entry = terms.skill, terms.way or terrain.under(state, who[0])
    if not entry or not entry.fail:
        return ["  complication ", odds.chance_of_complication(state, who, skill)]
    return ["  trouble ", odds.chance_of_trouble(state, who, skill, scores.easiest(dcs))]


def _terrain_tests(state: BandsState, who: Sequence[Runner]) -> tuple[str, ...]:
    entry = None if turns.pressers(state, who) else terrain.under(state, who[0])
    return entry.tests if entry else ()


def _range(ends: Iterable[float]) -> OddsLine:
    distinct = sorted({percent(end): end for end in ends}.values())
    return joined(([end] for end in distinct), "–")


def usual_matchup(state: BandsState, who: Sequence[Runner]) -> Matchup:
    if turns.pressers(state, who):
        return Matchup()
    usual = who[0].last_skill
    skill = scores.suited_to_terrain(state, who[0], usual.skill)
    return usual if skill == usual.skill else Matchup(skill)


def as_options(matchup: Matchup) -> dict[str, str]:
    """Write a matchup as options. An ability is spelled out, or "int" would be Intimidation."""
    chosen = {option: skill for option, skill in matchup._asdict().items() if skill}
    return chosen | {"skill": ABILITIES.get(matchup.skill, matchup.skill)}


def picks(
    option: str, state: BandsState, who: Sequence[Runner], chosen: Mapping[str, str]
) -> list[Pick]:
    """Every skill for one half of a matchup, after the terrain's and the one that stands so far."""
    if chosen:
        current = Matchup(
            terrain.read_skill(chosen.get("skill", "athletics")), chosen.get("against")
        )
        others = _variations(current, option)
    else:
        current, others = usual_matchup(state, who), _natural_matchups(option)
    tests = _terrain_tests(state, who) if option == "skill" and not chosen else ()
    first = sorted(map(Matchup, tests), key=lambda matchup: matchup != current)
    matchups = dict.fromkeys([*first, current, *others])
    if tests and (by_way := list(_picks_of_ways(state, who))):
        others = [each for each in matchups if each.skill not in tests]
        by_way.sort(key=lambda pick: pick.options["skill"] != as_options(current)["skill"])
        return by_way + [_pick(state, who, option, matchup) for matchup in others]
    return [_pick(state, who, option, matchup) for matchup in matchups]


def _picks_of_ways(state: BandsState, who: Sequence[Runner]) -> Iterator[Pick]:
    entry = terrain.under(state, who[0])
    for number, way in enumerate(entry.ways if entry else (), start=1):
        for skill in way.tests:
            pick = _pick(state, who, "skill", Matchup(skill), way)
            options = {**pick.options, "way": str(number)}
            yield replace(pick, label=f"{pick.label}: {way.text}", options=options)


def _natural_matchups(option: str) -> list[Matchup]:
    """Pair each skill with its usual opposite, for when nothing has been chosen."""
    if option == "skill":
        return [Matchup(skill, _OPPOSED.get(skill)) for skill in SKILLS]
    return [Matchup(_OPPOSED.get(against, "athletics"), against) for against in SKILLS]


def _variations(current: Matchup, option: str) -> list[Matchup]:
    """List the matchups in which one half of the chosen one changes."""
    if option == "skill":
        return [current._replace(skill=skill) for skill in SKILLS]
    return [current._replace(against=against) for against in (None, *SKILLS)]


def _pick(
    state: BandsState, who: Sequence[Runner], option: str, matchup: Matchup, way: Way | None = None
) -> Pick:
    turn = of_turn(state, who, matchup, way)
    detail = f"{turn.bonuses}  {turn.dcs}"
    return Pick(_label(matchup, option), detail, odds_text(turn.chances), as_options(matchup))


def _label(matchup: Matchup, option: str) -> str:
    """Name a matchup. The half that is being picked comes first, so that typing finds it."""
    own = title_of(matchup.skill)
    theirs = title_of(matchup.against) if matchup.against else "Their best"
    if option == "against":
        return f"{theirs} vs {own}"
    return f"{own} vs {theirs}" if matchup.against else own
