"""What is rolled in Bands, and the Chase DC that it must meet."""

from collections.abc import Iterable, Sequence
from functools import lru_cache

from msgspec.structs import replace

from hotfoot.chase.contract.referee import Ground, Stakes
from hotfoot.chase.effects import lasting
from hotfoot.chase.engine.verbs import Contest
from hotfoot.chase.model.runners import Runner
from hotfoot.chase.obstacles import ways
from hotfoot.dnd.abilities import SKILLS
from hotfoot.dnd.chances import chance_to_meet
from hotfoot.dnd.current_stats import CurrentStats
from hotfoot.dnd.dice import D20Test, Roll
from hotfoot.dnd.obstacles import Way
from hotfoot.rules.bands import terrain
from hotfoot.rules.bands.state import BandsSettings, BandsState
from hotfoot.text.wording import roll_call

GROUND = Ground("a band", "bands", feet=60)
FAST_BONUS = 4
RUNNING_SKILLS = ("athletics", "acrobatics")
NO_DC = -999
"""What a held opponent sets, and every check meets."""


@lru_cache(maxsize=4096)
def _in_the_chase(
    settings: BandsSettings, stats: CurrentStats, is_player: bool, skill: str
) -> D20Test:
    """A skill with its bonus for speed. Any other change of speed is advantage or disadvantage."""
    is_fast = stats.speed >= settings.fast
    test = stats.test(skill).plus("speed", FAST_BONUS if is_fast else 0)
    test = test.plus("edge", 0 if is_player else settings.edge)
    if stats.speed != stats.natural_speed and is_fast == (stats.natural_speed >= settings.fast):
        test = (
            test.with_advantage("faster")
            if stats.speed > stats.natural_speed
            else test.with_disadvantage("slowed")
        )
    for condition in ("prone", "blinded"):
        if condition in stats.conditions:
            test = test.with_disadvantage(condition)
    return test.with_advantage("unseen") if stats.unseen else test


@lru_cache(maxsize=4096)
def _rolled(settings: BandsSettings, stats: CurrentStats, is_player: bool, skill: str) -> D20Test:
    test = _in_the_chase(settings, stats, is_player, skill)
    return test.with_advantage("bonus Dash") if stats.bonus_dash else test


@lru_cache(maxsize=4096)
def _passive(
    settings: BandsSettings, stats: CurrentStats, is_player: bool, skill: str | None
) -> D20Test:
    """The test behind a passive score, by default for running. A bonus Dash is expertise."""
    if skill is None:
        tests = (_passive(settings, stats, is_player, each) for each in RUNNING_SKILLS)
        return max(tests, key=lambda test: test.passive)
    test = _in_the_chase(settings, stats, is_player, skill)
    if not stats.bonus_dash:
        return test
    sheet = stats.maker_of(skill).sheet
    expertise = sheet.modifier(SKILLS[skill]) + 2 * sheet.prof
    return test.plus("bonus Dash", max(0, expertise - sheet.skill(skill)))


def check_test(state: BandsState, runner: Runner, skill: str, *, own: bool = True) -> D20Test:
    """The test that a runner rolls in a skill. A roll to resist a Press is not its `own`."""
    test = _rolled(state.settings, runner.stats, runner.profile.pc, skill)
    return (
        lasting.modify_test(runner, test, own=own)
        if runner.lasting or runner.complication
        else test
    )


def terrain_test(state: BandsState, runner: Runner, skill: str) -> D20Test:
    """A runner's own Check, which is harder in a skill that this round's terrain doesn't name."""
    test = check_test(state, runner, skill)
    if state.terrain and (entry := terrain.under(state, runner)) and skill not in entry.tests:
        return test.but(harder=test.harder + terrain.OTHER_SKILL)
    return test


def suited_to_terrain(state: BandsState, runner: Runner, usual: str) -> str:
    """The terrain's best test for this runner, unless its usual skill is better even so."""
    if not (entry := terrain.under(state, runner)):
        return usual
    if entry.ways:
        return _best_way(state, runner, entry.ways, runner.stats.open_tests(entry.tests))[0]
    return max(
        (*runner.stats.open_tests(entry.tests), usual),
        key=lambda each: terrain_test(state, runner, each).passive,
    )


def on_a_way(state: BandsState, runner: Runner, terms: Contest) -> Contest:
    """Put a Check on the way that names its skill, if any does, at that way's DC."""
    entry = terrain.under(state, runner)
    if not entry or not entry.ways or terms.skill not in entry.tests:
        return terms
    way = terms.way or _best_way(state, runner, entry.ways, [terms.skill])[1]
    return replace(terms, way=way, dc=way.dc if terms.dc is None else terms.dc)


def by_way(state: BandsState, runner: Runner, number: int, skill: str | None = None) -> Contest:
    """A Check by the way that the GM names, in its best skill unless they name that too."""
    way = ways.numbered(terrain.under(state, runner), number, needs_a_test=True)
    ways.require_skill(way, skill)
    return Contest(skill or _best_way(state, runner, [way], way.tests)[0], way=way)


def _best_way(
    state: BandsState, runner: Runner, among: Sequence[Way], skills: Sequence[str]
) -> tuple[str, Way]:
    """The skill and the way that gain the most bands on average."""

    def bands(pair: tuple[str, Way]) -> float:
        skill, way = pair
        chance = chance_to_meet(check_test(state, runner, skill), way.dc)
        return chance + ways.expected_ground(way, chance, GROUND)

    return max(((skill, way) for way in among for skill in way.tests if skill in skills), key=bands)


def passive_test(state: BandsState, opponent: Runner, skill: str | None = None) -> D20Test:
    test = _passive(state.settings, opponent.stats, opponent.profile.pc, skill)
    return (
        lasting.modify_test(opponent, test) if opponent.lasting or opponent.complication else test
    )


def dc_of(state: BandsState, opponent: Runner, terms: Contest) -> int:
    if terms.dc is not None:
        return terms.dc
    return NO_DC if opponent.held_by else passive_test(state, opponent, terms.against).passive


def dcs_of(state: BandsState, opponents: Sequence[Runner], terms: Contest) -> dict[int, int]:
    """The Chase DC that each opponent sets, by its id."""
    return {opponent.id: dc_of(state, opponent, terms) for opponent in opponents}


def easiest(dcs: Iterable[int]) -> int:
    """The lowest of some DCs. The held count only if nobody else sets one."""
    return min([dc for dc in dcs if dc != NO_DC] or [NO_DC])


def dcs_in_words(
    state: BandsState, opponents: Sequence[Runner], terms: Contest, harder: int = 0
) -> str:
    """Each Chase DC, and where it comes from."""
    owners: dict[tuple[int, str], list[str]] = {}
    for each in opponents:
        reasoned = dc_of(state, each, terms), _reason(state, each, terms)
        owners.setdefault(reasoned, []).append(each.name)
    extra = f" +{harder}" if harder else ""
    return " · ".join(
        f"can't miss against {roll_call(names, most=3)} ({why})"
        if dc == NO_DC
        else f"DC {dc + harder} {roll_call(names, most=3)} ({why}{extra})"
        for (dc, why), names in sorted(owners.items())
    )


def _reason(state: BandsState, opponent: Runner, terms: Contest) -> str:
    if terms.dc is not None:
        return terms.way.text if terms.way else "set by you"
    if opponent.held_by:
        return opponent.held_by
    return _sources_of(passive_test(state, opponent, terms.against))


@lru_cache(maxsize=64)
def _sources_of(test: D20Test) -> str:
    skill, *others = (reason for reason, _ in test.modifiers)
    return ", ".join([f"passive {skill}", *others, *test.advantages, *test.disadvantages])


def dcs_in_brief(dcs: Iterable[int]) -> str:
    """Such as "DC 11" or "DC 11–16". The held set none, so against only them it can't miss."""
    ends = sorted(set(dcs) - {NO_DC})
    return "DC " + "–".join(map(str, dict.fromkeys([ends[0], ends[-1]]))) if ends else "can't miss"


@lru_cache(maxsize=4096)
def best_running_skill(stats: CurrentStats) -> str:
    return max(RUNNING_SKILLS, key=lambda skill: stats.test(skill).passive)


def meets(roll: Roll, dc: int) -> bool:
    return roll.score >= dc or roll.natural == 20


def goes_wrong(state: BandsState, roll: Roll) -> bool:
    """Whether a party member's own roll draws a complication."""
    return roll.natural == 1 or (roll.total < state.settings.clean and roll.natural != 20)


def stakes(state: BandsState, runner: Runner) -> Stakes:
    """Weigh a runner's turn by its own score beside that of the first of its opponents."""
    lineup = state.lineup
    rival = (lineup.ahead.get(runner.id) or lineup.behind.get(runner.id) or [runner])[0]
    own = _passive(state.settings, runner.stats, runner.profile.pc, None).passive
    its = _passive(state.settings, rival.stats, rival.profile.pc, None).passive
    return _stakes(own - its, runner.profile.side == state.party)


@lru_cache(maxsize=256)
def _stakes(better_by: int, in_party: bool) -> Stakes:
    # A point is a twentieth of one roll, and more to a Press, which half of the party must meet.
    run = max(0.05, min(0.95, 0.55 + 0.05 * better_by if in_party else 0.25 + 0.07 * better_by))
    return Stakes(run, best=1.2, act=-1, held=-1.3, prone=0.4, advantage=0.3, unseen=2, luck=1.3)
