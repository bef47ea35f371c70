"""The log's good and bad are the party's, whomever a line is about."""

import pytest

from tests.table import Chase

CHAIN = """new steps scene=none seed=1 ; add quarry Mouse ; add hunter Cat
side party hunts=hunter ; add party Ash pc ; side watch hunts=party ; add watch Guard ; start"""


def last_kinds(chase):
    snapshots = (chase.snapshot(gm=True), chase.snapshot(gm=False))
    return {lines[-1].kind for each in snapshots for lines in (each.log, each.latest, each.gist)}


@pytest.mark.parametrize("rules", ["steps", "bands", "feet", "hurdles"])
@pytest.mark.parametrize(("party", "others"), [("quarry", "hunter"), ("hunter", "quarry")])
def test_harm_to_the_party_is_bad_and_harm_to_its_opponents_good(rules, party, others):
    chase = Chase(f"new {rules} scene=none ; add {party} Ash pc hp=30 ; add {others} Guard ; start")
    assert last_kinds(chase.do("damage Ash 1")) == {"bad"}
    assert last_kinds(chase.do("damage Guard 1")) == {"good"}
    assert last_kinds(chase.do("heal Guard 1")) == {"bad"}
    assert last_kinds(chase.do("condition Ash,Guard poisoned")) == {"plain"}


def test_ground_that_an_opponent_gains_is_bad():
    chase = Chase("new steps scene=none ; add quarry Ash pc ; add hunter Guard x2 ; start")
    chase.do('run Ash roll=12 ; run "Guard 2" roll=20')
    assert "Guard 2 runs, gains a step" in chase.snapshot().log[-1].text
    assert last_kinds(chase) == {"bad"}


@pytest.mark.parametrize(("who", "kind"), [("Mouse", "bad"), ("Cat", "good"), ("Guard", "good")])
def test_in_a_chain_the_partys_enemys_enemy_is_a_friend(who, kind):
    assert last_kinds(Chase(CHAIN).do(f"condition {who} poisoned")) == {kind}


@pytest.mark.parametrize(("roll", "words", "kind"), [(1, "gains", "bad"), (30, "in vain", "good")])
def test_a_press_that_succeeds_is_bad_and_one_that_fails_good(roll, words, kind):
    chase = Chase("new bands scene=none ; add quarry Ash pc ; add hunter Wolf ; start ; skip Ash")
    chase.do(f"press Wolf roll={roll}")
    (line,) = (each for each in chase.snapshot().latest if "presses" in each.text)
    assert (words in line.text, line.kind) == (True, kind)
