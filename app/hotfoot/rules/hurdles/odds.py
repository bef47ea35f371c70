"""Exact chances in Hurdles, from the same tests and DCs that resolve a turn."""

from collections import defaultdict
from collections.abc import Mapping, Sequence

from hotfoot.chase.contract.guide import OddsLine, odds_text
from hotfoot.chase.engine.verbs import Pick
from hotfoot.chase.model.runners import Runner
from hotfoot.dnd.abilities import SKILLS, title_of
from hotfoot.dnd.obstacles import Obstacle
from hotfoot.rules.hurdles import scores, track
from hotfoot.rules.hurdles.state import HurdlesState
from hotfoot.text.wording import signed

_MOST_BONUSES = 6


def of_check(
    state: HurdlesState, runner: Runner, skill: str | None, way: int = 0
) -> dict[int, float]:
    """The chance of each number of points."""
    attempt = scores.attempt(state, runner, skill, way)
    results = scores.chances(scores.check_test(state, runner, attempt.skill), attempt.dc)
    return {attempt.points(rolled): chance for rolled, chance in results.items()}


def to_score(skill: str, state: HurdlesState, runner: Runner, way: int = 0) -> float:
    results = of_check(state, runner, skill, way).items()
    return sum([chance for points, chance in results if points > 0])


def to_clear(
    state: HurdlesState, who: Sequence[Runner], skill: str | None = None, way: int = 0
) -> float:
    """The chance that these turns, in this order, clear the obstacle.

    It follows the chance of each tally short of that, a turn at a time.
    """
    needed, cleared = track.needed(state, state.party_at), 0.0
    tallies = {state.points: 1.0}
    for runner in state.taking_turns(who):
        results = {scores.FUMBLE: 1.0} if runner.held_by else of_check(state, runner, skill, way)
        before, tallies = tallies, defaultdict(float)
        for tally, so_far in before.items():
            for points, chance in results.items():
                if tally + points >= needed:
                    cleared += so_far * chance
                else:
                    tallies[max(0, tally + points)] += so_far * chance
    return cleared


def in_words(state: HurdlesState, runner: Runner, skill: str, way: int = 0) -> OddsLine:
    """Say how a check may go, as in "scores 60%, fumbles 5%"."""
    fumble = of_check(state, runner, skill, way).get(scores.FUMBLE, 0.0)
    return ["scores ", float(to_score(skill, state, runner, way)), ", fumbles ", fumble]


def skill_picks(
    state: HurdlesState, who: Sequence[Runner], chosen: Mapping[str, str]
) -> list[Pick]:
    """The usual one, then the obstacle's others, then every other skill from the likeliest."""
    obstacle, usual = state.obstacle, scores.best_skill(state, who[0])
    named = sorted(named_skills(obstacle), key=lambda each: each[0] != usual)
    rest = [each for each in SKILLS if each not in obstacle.tests]
    rest.sort(key=lambda skill: (skill != usual, -to_score(skill, state, who[0])))
    return [_pick(state, who, *each) for each in (*named, *((skill, 0) for skill in rest))]


def named_skills(obstacle: Obstacle) -> list[tuple[str, int]]:
    """Each test that an obstacle names, with the number of its way, or 0 if there is no choice."""
    by_way = [(skill, nth) for nth, way in enumerate(obstacle.ways, 1) for skill in way.tests]
    return by_way or [(skill, 0) for skill in obstacle.tests]


def _pick(state: HurdlesState, who: Sequence[Runner], skill: str, way: int) -> Pick:
    tests = [scores.check_test(state, each, skill) for each in who[:_MOST_BONUSES]]
    bonuses = " ".join(signed(test.bonus) for test in tests)
    if len(who) == 1:
        line = in_words(state, who[0], skill, way)
    else:
        line = ["clear it ", to_clear(state, who, skill, way)]
    attempt = scores.attempt(state, who[0], skill, way)
    label = title_of(skill) + (f": {attempt.way.text}" if attempt.way else "")
    options = {"skill": skill} | ({"way": str(way)} if way else {})
    return Pick(label, f"{bonuses}  DC {attempt.dc}", odds_text(line), options)
