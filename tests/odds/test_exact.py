"""The exact odds, beside icepool's working of the same rules."""

import icepool
import pytest
from icepool import d20

from hotfoot.rules.bands import odds as bands
from hotfoot.rules.steps import odds as steps
from tests.table import Chase

ADVANTAGE, DISADVANTAGE = icepool.highest(d20, d20), icepool.lowest(d20, d20)


def party(rules, *stats, script=""):
    chase = Chase(f"new {rules} scene=none ; add hunter Rex")
    for number, own in enumerate(stats):
        chase.do(f"add quarry P{number} pc {own}")
    state = chase.do(f"start ; {script}").session.state
    return state, state.members("quarry")


def near(die, outcome=True):
    return pytest.approx(float(die.probability(outcome)), abs=1e-12)


def by_the_table(total, dashing):
    if total <= 5:
        return -1
    return (total >= 16) + (dashing and total >= 11)


def meets(face, bonus, dc):
    return face.map(lambda shown: shown == 20 or shown + bonus >= dc)


def half_of(*members):
    return sum(member.if_else(1, 0) for member in members) * 2 >= len(members)


@pytest.mark.parametrize("dashing", [False, True])
@pytest.mark.parametrize(
    ("rules", "stats", "total"),
    [
        ("steps", [""], d20),
        ("steps", ["athletics=+4 speed=40"], d20 + 6),
        ("steps", ["athletics=+30"], d20 + 30),
        ("steps", ["exhaustion=2"], DISADVANTAGE - 3),
        ("steps edition=2024", ["exhaustion=2"], d20 - 6),
        ("steps", ["athletics=+3", "speed=25"], icepool.lowest(ADVANTAGE + 3, ADVANTAGE - 1)),
        ("steps", ["exhaustion=1", "", ""], icepool.lowest(d20, ADVANTAGE, ADVANTAGE)),
    ],
)
def test_the_chance_of_each_step_alone_and_in_a_team(rules, stats, total, dashing):
    chances = steps.step_chances(*party(rules, *stats), dashing=dashing)
    moved = total.map(lambda each: by_the_table(each, dashing))
    assert {n: chances.get(n, 0) for n in range(-1, 3)} == {n: near(moved, n) for n in range(-1, 3)}


@pytest.mark.parametrize(
    ("rules", "stats", "save"),
    [
        ("steps", "con_save=+2 exhaustion=2", d20 + 2),
        ("steps", "con=8 exhaustion=3", DISADVANTAGE - 1),
        ("steps", "con_save=+10", d20 + 10),
        ("steps edition=2024", "exhaustion=3", d20 - 6),
    ],
)
def test_the_risk_of_exhaustion(rules, stats, save):
    state, [runner] = party(rules, stats)
    assert steps.chance_to_tire(state, runner) == near(save < 11)


@pytest.mark.parametrize("dc", [0, 12, 19, 40])
def test_the_chance_to_gain_a_band_alone_and_as_a_group(dc):
    state, who = party(
        "bands",
        *("stealth=+5 bonus_dash", "speed=40", "exhaustion=1", ""),
        script="complicate P3 effect=dc+5",
    )
    own = [
        meets(ADVANTAGE, 5, dc),
        meets(d20, 4, dc),
        meets(DISADVANTAGE, 0, dc),
        meets(d20, -5, dc),
    ]
    for size in range(1, 5):
        assert bands.chance_to_gain(state, who[:size], "stealth", dc) == near(half_of(*own[:size]))


@pytest.mark.parametrize("bonus", [-15, 0, 3, 12])
def test_the_chance_of_a_complication_alone_and_as_a_group(bonus):
    state, who = party("bands", f"athletics={bonus}", "bonus_dash")
    first = d20.map(lambda face: face == 1 or (face != 20 and face + bonus < 10))
    assert bands.chance_of_complication(state, who[:1], "athletics") == near(first)
    assert bands.chance_of_complication(state, who, "athletics") == near(first | (ADVANTAGE < 10))


@pytest.mark.parametrize("dc", [5, 14, 40])
def test_the_chance_to_hold_off_a_press_counts_the_held_and_no_complications(dc):
    state, who = party(
        "bands",
        *("athletics=+2", "bonus_dash", "", ""),
        script="condition P3 grappled ; complicate P0 effect=disadvantage",
    )
    own = [meets(d20, 2, dc), meets(ADVANTAGE, 0, dc), meets(d20, 0, dc), icepool.Die([False])]
    assert bands.chance_to_hold(state, who, "athletics", dc) == near(half_of(*own))
