"""Exact chances in Hurdles, from the same tests and DCs that resolve a turn."""

from collections import defaultdict
from collections.abc import Mapping, Sequence

from hotfoot.chase.contract.guide import OddsLine, joined, odds_text
from hotfoot.chase.engine.verbs import Pick
from hotfoot.chase.model.runners import Runner
from hotfoot.dnd.abilities import SKILLS, title_of
from hotfoot.rules.hurdles import scores, track
from hotfoot.rules.hurdles.state import HurdlesState
from hotfoot.text.wording import signed

_MOST_BONUSES = 6


def of_check(state: HurdlesState, runner: Runner, skill: str) -> dict[int, float]:
    """The chance of each number of points."""
    return scores.chances(scores.check_test(state, runner, skill), scores.dc_for(state, skill))


def to_score(skill: str, state: HurdlesState, runner: Runner) -> float:
    return sum([chance for points, chance in of_check(state, runner, skill).items() if points > 0])


def to_clear(state: HurdlesState, who: Sequence[Runner], skill: str | None = None) -> float:
    """The chance that these turns, in this order, clear the obstacle.

    It follows the chance of each tally short of that, a turn at a time.
    """
    needed, cleared = track.needed(state, state.party_at), 0.0
    tallies = {state.points: 1.0}
    for runner in state.taking_turns(who):
        own = skill or scores.best_skill(state, runner)
        results = {scores.FUMBLE: 1.0} if runner.held_by else of_check(state, runner, own)
        before, tallies = tallies, defaultdict(float)
        for tally, so_far in before.items():
            for points, chance in results.items():
                if tally + points >= needed:
                    cleared += so_far * chance
                else:
                    tallies[max(0, tally + points)] += so_far * chance
    return cleared


def in_words(state: HurdlesState, runner: Runner, skill: str) -> OddsLine:
    """Such as "+2 10%  +1 50%  0 35%  −1 5%"."""
    chances = of_check(state, runner, skill).items()
    return joined(([f"{signed(points) if points else 0} ", each] for points, each in chances), "  ")


def skill_picks(
    state: HurdlesState, who: Sequence[Runner], chosen: Mapping[str, str]
) -> list[Pick]:
    """The usual one, then the obstacle's others, then every other skill from the likeliest."""
    rest = sorted(SKILLS, key=lambda skill: -to_score(skill, state, who[0]))
    skills = dict.fromkeys([scores.best_skill(state, who[0]), *state.obstacle.tests, *rest])
    return [_pick(state, who, skill) for skill in skills]


def _pick(state: HurdlesState, who: Sequence[Runner], skill: str) -> Pick:
    tests = [scores.check_test(state, each, skill) for each in who[:_MOST_BONUSES]]
    bonuses = " ".join(signed(test.bonus) for test in tests)
    if len(who) == 1:
        line = in_words(state, who[0], skill)
    else:
        line = ["clear it ", to_clear(state, who, skill)]
    detail = f"{bonuses}  DC {scores.dc_for(state, skill)}"
    return Pick(title_of(skill), detail, odds_text(line), {"skill": skill})
