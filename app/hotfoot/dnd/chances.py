"""The exact chances of a d20 test, alone or in a group."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache
from itertools import pairwise

from hotfoot.dnd.dice import ADVANTAGE, STRAIGHT, D20Test, Roll, group_succeeds
from hotfoot.dnd.notation import Amount


def chance(test: D20Test, happens: Callable[[Roll], bool]) -> float:
    return sum([odds for result, odds in outcomes(test) if happens(result)])


def chance_to_meet(test: D20Test, dc: int) -> float:
    return (
        0.0
        if test.fails
        else _chance_to_roll(dc + test.harder - test.bonus, test.net_advantage, test.dice)
    )


@lru_cache(maxsize=1024)
def _chance_to_roll(least: int, net_advantage: int, dice: Amount) -> float:
    """That a d20 and some other dice come to at least so much."""
    return sum(
        _chance_to_keep(face, net_advantage) * odds
        for extra, odds in _totals(dice).items()
        for face in range(1, 21)
        if face + extra >= least
    )


@lru_cache(maxsize=16)
def outcomes(test: D20Test) -> Sequence[tuple[Roll, float]]:
    """Every way that a test can fall, with its chance."""
    return [
        (
            Roll(test, face + test.bonus + extra, face),
            _chance_to_keep(face, test.net_advantage) * odds,
        )
        for extra, odds in _totals(test.dice).items()
        for face in range(1, 21)
    ]


def _chance_to_keep(face: int, net_advantage: int) -> float:
    if net_advantage == STRAIGHT:
        return 1 / 20
    # Of the 400 pairs, a face is kept over itself once, and over each worse face twice.
    worse_faces = face - 1 if net_advantage == ADVANTAGE else 20 - face
    return (1 + 2 * worse_faces) / 400


def _totals(amount: Amount) -> dict[int, float]:
    """The chance of each total, built up a die at a time."""
    totals = {sum(term.sign * term.times for term in amount if not term.sides): 1.0}
    for term in amount:
        for _ in range(term.times if term.sides else 0):
            before, totals = totals, defaultdict(float)
            for total, odds in before.items():
                for face in range(1, term.sides + 1):
                    totals[total + term.sign * face] += odds / term.sides
    return totals


def group_chance(chances: Iterable[float]) -> float:
    """The chance that a group check succeeds, from each member's own."""
    by_successes = [1.0]
    for own in chances:
        # A count is reached by failing with that many already, or succeeding with one fewer.
        by_successes = [
            that_many * (1 - own) + one_fewer * own
            for one_fewer, that_many in pairwise([0.0, *by_successes, 0.0])
        ]
    members = len(by_successes) - 1
    return sum(odds for count, odds in enumerate(by_successes) if group_succeeds(count, members))
