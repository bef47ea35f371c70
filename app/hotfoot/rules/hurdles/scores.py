"""What a party member rolls, against what DC, and what each result is worth."""

from functools import lru_cache

from hotfoot.chase.effects import lasting
from hotfoot.chase.model.runners import Runner
from hotfoot.chase.obstacles import ways
from hotfoot.dnd.abilities import SKILLS
from hotfoot.dnd.chances import outcomes
from hotfoot.dnd.current_stats import CurrentStats
from hotfoot.dnd.dice import D20Test, Roll
from hotfoot.dnd.obstacles import Way
from hotfoot.record import Record
from hotfoot.rules.hurdles import track
from hotfoot.rules.hurdles.state import HurdlesState

FUMBLE, TRIUMPH = -1, 2
"""The least and the most points that a check brings."""
MARGIN = 10
"""How far from the DC either of those is."""
OTHER_SKILL = 2
"""Added to the DC for a skill that the obstacle doesn't name."""


def points_for(roll: Roll, dc: int) -> int:
    over = roll.total - roll.test.harder - dc
    if over >= MARGIN:
        points = TRIUMPH
    elif over <= -MARGIN:
        points = FUMBLE
    else:
        points = 1 if over >= 0 else 0
    if roll.natural == 20:
        return min(TRIUMPH, points + 1)
    return max(FUMBLE, points - 1) if roll.natural == 1 else points


@lru_cache(maxsize=4096)
def chances(test: D20Test, dc: int) -> dict[int, float]:
    """The chance of each number of points, the most first."""
    by_points = dict.fromkeys(range(TRIUMPH, FUMBLE - 1, -1), 0.0)
    for roll, chance in outcomes(test):
        by_points[points_for(roll, dc)] += chance
    return by_points


class Attempt(Record):
    """How a runner tries the present obstacle."""

    skill: str
    dc: int
    way: Way | None = None

    def points(self, rolled: int) -> int:
        """The points for a result. A way that gains ground adds that to any that wins points."""
        return rolled + gain_of(self.way) if self.way and rolled > 0 else rolled


@lru_cache(maxsize=256)
def gain_of(way: Way) -> int:
    gains = (each for each in way.success if each.kind in ("ground", "feet") and each.amount > 0)
    return sum(map(track.GROUND.units_in, gains))


def attempt(state: HurdlesState, runner: Runner, skill: str | None = None, way: int = 0) -> Attempt:
    """Settle how a runner tries the obstacle. A skill or a way that isn't given is its best."""
    obstacle, edge = state.obstacle, state.settings.edge
    if way:
        chosen = ways.numbered(obstacle, way, needs_a_test=True)
        ways.require_skill(chosen, skill)
        return _by_best_way(runner.stats, (chosen,), (skill,) if skill else chosen.tests, edge)
    if obstacle.ways and obstacle.tests and (not skill or skill in obstacle.tests):
        return _by_best_way(
            runner.stats, obstacle.ways, (skill,) if skill else obstacle.tests, edge
        )
    dc = track.dc_of(state, obstacle)
    skill = skill or best_of(runner.stats, obstacle.tests, dc)
    return Attempt(skill, dc if skill in obstacle.tests or not obstacle.tests else dc + OTHER_SKILL)


@lru_cache(maxsize=4096)
def _by_best_way(
    stats: CurrentStats, among: tuple[Way, ...], skills: tuple[str, ...], edge: int
) -> Attempt:
    def average(each: Attempt) -> float:
        results = chances(chase_test(stats, 0, each.skill), each.dc).items()
        return sum(each.points(rolled) * chance for rolled, chance in results)

    pairs = ((skill, way) for skill in stats.open_tests(skills) for way in among)
    attempts = (Attempt(skill, way.dc + edge, way) for skill, way in pairs if skill in way.tests)
    return max(attempts, key=average)


def check_test(state: HurdlesState, runner: Runner, skill: str) -> D20Test:
    test = chase_test(runner.stats, 0 if runner.profile.pc else state.settings.edge, skill)
    return lasting.modify_test(runner, test) if runner.lasting or runner.complication else test


@lru_cache(maxsize=4096)
def chase_test(stats: CurrentStats, edge: int, skill: str) -> D20Test:
    """A skill's test. Speed plays no part, but a change in it is advantage or disadvantage."""
    test = stats.test(skill).plus("edge", edge)
    helps = {
        "faster": stats.speed > stats.natural_speed,
        "flying": stats.has("fly"),
        "bonus Dash": stats.has("bonus_dash"),
        "unseen": stats.unseen,
    }
    hindrances = {
        "slowed": stats.speed < stats.natural_speed,
        "prone": "prone" in stats.conditions,
        "blinded": "blinded" in stats.conditions,
    }
    return test.but(
        advantages=(*test.advantages, *(why for why, holds in helps.items() if holds)),
        disadvantages=(*test.disadvantages, *(why for why, holds in hindrances.items() if holds)),
    )


def best_skill(state: HurdlesState, runner: Runner) -> str:
    """A runner's best skill, of those that the present obstacle names."""
    return attempt(state, runner).skill


@lru_cache(maxsize=4096)
def best_of(stats: CurrentStats, skills: tuple[str, ...], dc: int) -> str:
    """The one that brings the most points on average. With none given, of every skill."""

    def worth(skill: str) -> tuple[float, int]:
        test = chase_test(stats, 0, skill)
        return _average(test.bonus, test.net_advantage, dc), test.bonus

    return max(stats.open_tests(skills or list(SKILLS)), key=worth)


@lru_cache(maxsize=4096)
def _average(bonus: int, advantage: int, dc: int) -> float:
    """The points that a bonus and its advantage bring on average, which all skills alike share."""
    test = D20Test((("", bonus),), ("",) if advantage > 0 else (), ("",) if advantage < 0 else ())
    return sum(points * chance for points, chance in chances(test, dc).items())
