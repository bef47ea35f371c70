"""The odds beside icepool's working, and the forecast beside an exact solution of the game."""

from functools import cache
from itertools import islice
from math import ceil

import icepool
import pytest
from icepool import d4, d20

from hotfoot.odds.forecast import playouts
from hotfoot.rules.hurdles import odds
from tests.rules.hurdles.casts import fleeing, script
from tests.table import Chase


def points(die, bonus, dc):
    def by_the_table(face, extra):
        column = sum(face + extra >= least for least in (dc - 9, dc, dc + 10))
        return [-1, 0, 1, 2][max(0, min(3, column + (face == 20) - (face == 1)))]

    return icepool.map(by_the_table, die, bonus)


@pytest.mark.parametrize(
    ("setup", "die", "bonus", "dc"),
    [
        ("note Plain", d20, 4, 12),
        ("effect Ash speed*2", icepool.highest(d20, d20), 4, 12),
        ("effect Ash prone,dc+5", icepool.lowest(d20, d20), 4, 17),
        ("effect Ash bonus:d4 ; set edge=10", d20, 4 + d4, 22),
    ],
)
def test_the_chance_of_each_result(setup, die, bonus, dc):
    state = fleeing().do(setup).session.state
    expected = {each: float(points(die, bonus, dc).probability(each)) for each in (2, 1, 0, -1)}
    assert odds.of_check(state, state.runners[1], "athletics") == pytest.approx(expected)


def test_the_chance_of_clearing_counts_the_floor_and_the_held():
    state = fleeing("points=3").do("point ; condition Bo grappled").session.state

    def after(tally, gain):
        return 3 if tally == 3 else max(0, min(3, tally + gain))

    tally = icepool.Die([1])
    for gain in (check := points(d20, 4, 12), -1, check, check):
        tally = icepool.map(after, tally, gain)
    assert odds.to_clear(state, state.waiting()) == pytest.approx(float(tally.probability(3)))


def test_the_card_has_each_members_chance_in_each_skill(gorge):
    chase = fleeing("scene=gorge", party=["Ash", "Bo"]).do("edit Bo arcana=+5")
    rows = {
        (each.name, each.needs): [round(100 * chance) for _, chance in each.chances]
        for each in chase.snapshot().lane.present_card.approaches
    }
    assert rows == {
        ("Acrobatics", "DC 15"): [30, 30],
        ("Arcana", "DC 15"): [30, 55],
        ("Other skill", "DC 17"): [40, 40],
    }


def chance_to_win(size, flees):
    """For members at +4 against DC 12, with every setting as usual."""
    gains = {gain: float(points(d20, 4, 12).probability(gain)) for gain in (2, 1, 0, -1)}

    @cache
    def win(at, tally, other, turns):
        if tally >= max(1, size // 2 if at % 2 else ceil(size * 2 / 3)):
            at, tally = at + 1, 0
        if at >= (6 if flees else other):
            return 1
        if turns:
            return sum(p * win(at, max(0, tally + n), other, turns - 1) for n, p in gains.items())
        if flees and not 0 < at - (other + 1) < 3:
            return at > other + 1
        if not flees and (other - at >= 3 or other + 1 == 6):
            return 0
        return win(at, tally, other + 1, size)

    return win(1, 0, 0, size) if flees else win(0, 0, 2, size)


@pytest.mark.parametrize(
    ("size", "side", "in_the_manual"),
    [(4, "quarry", 66), (4, "hunter", 49), (2, "hunter", 26), (6, "hunter", 60)],
)
def test_the_forecast_agrees_with_an_exact_solution(size, side, in_the_manual):
    state = Chase(script(side, party=[f"P{n}" for n in range(size)])).session.state
    won = "escaped" if side == "quarry" else "caught"
    wins = sum(each.outcome == won for each in islice(playouts(state, "best"), 2000))
    exact = chance_to_win(size, side == "quarry")
    assert round(100 * exact) == in_the_manual
    assert wins / 2000 == pytest.approx(exact, abs=0.035)  # Three standard errors.
