"""Ways past an obstacle: finding one by its number, and weighing what each risks."""

from functools import lru_cache

from hotfoot.chase.contract import phrases
from hotfoot.chase.contract.referee import Ground
from hotfoot.dnd.effects import Effect, Effects
from hotfoot.dnd.obstacles import Obstacle, Way
from hotfoot.refusal import Refusal
from hotfoot.text.wording import counted, quoted

NO_CHOICE = "There is no choice of ways just now."
_HELD, _AILING, _HURT = -1.5, -0.5, -0.25
"""About what each is worth, in units of ground."""


def numbered(obstacle: Obstacle | None, number: int, *, needs_a_test: bool = False) -> Way:
    if not obstacle or not obstacle.ways:
        raise Refusal(NO_CHOICE)
    if number > len(obstacle.ways):
        raise Refusal(f"There is no way {number}: it has {counted(len(obstacle.ways), 'way')}.")
    way = obstacle.ways[number - 1]
    if needs_a_test and not way.tests:
        raise Refusal(f"{quoted(way.text)} has no test, so it isn't offered under these rules.")
    return way


def require_skill(way: Way, skill: str | None) -> None:
    if skill and skill not in way.tests:
        raise Refusal(f"{quoted(way.text)} takes {phrases.tests(way.tests)}.")


def expected_ground(way: Way, chance: float, ground: Ground) -> float:
    """What a way's effects come to on average, given the chance of passing its test."""
    return chance * worth(way.on_success, ground) + (1 - chance) * worth(way.fail, ground)


@lru_cache(maxsize=256)
def worth(effects: Effects, ground: Ground) -> float:
    """About how much ground some effects gain or lose, so that the app can pick a way."""
    return sum(_worth(ground.plain(each), ground) for each in effects)


def _worth(effect: Effect, ground: Ground) -> float:
    if effect.kind in ("ground", "feet"):
        return effect.amount / (ground.feet if effect.kind == "feet" else 1)
    if effect.holds:
        return _HELD
    if effect.kind == "damage":
        return _HURT
    return _AILING if effect.kind == "condition" else -_AILING * effect.helps
