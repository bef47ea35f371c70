import pytest

from hotfoot.rules import RULE_SETS
from tests.rules.contract import Contract
from tests.rules.tag.rules import RULES
from tests.table import Chase
from tests.tui.seat import sitting

TWO_ROUNDS = """
    new tag scene=none seed=1 ; add quarry Ash pc ; add hunter Rex dex=14 con_save=+20 ; start
    sprint Rex roll=10 ; sprint Ash roll=10 ; sprint Rex roll=9 ; sprint Ash roll=9
"""


@pytest.fixture(autouse=True)
def rules(monkeypatch):
    monkeypatch.setitem(RULE_SETS.packages, RULES.name, "tests.rules.tag.rules")
    return RULES


class TestTag(Contract):
    pass


def test_the_turn_goes_by_initiative():
    chase = Chase("new tag ; add quarry Ash pc ; add hunter Rex dex=14 ; add quarry Bo dex=12")
    assert (chase.do("start").data["turn"], chase.data["phase"]) == (["Rex"], "hunter")
    assert chase.do("auto").data["turn"] == ["Ash"]


def test_the_round_waits_for_a_players_roll_and_makes_the_others():
    chase = Chase(TWO_ROUNDS)
    assert (chase.data["round"], chase.data["turn"]) == (2, [])
    assert (chase["Ash"]["owes"], chase["Rex"]["breaths"]) == (["Out of breath"], 0)
    chase.do("face roll=9")
    assert (chase.data["round"], chase["Ash"]["breaths"], chase["Ash"]["distance"]) == (3, 2, 20)
    chase.do("amend Ash +1 save")
    assert (chase.data["round"], chase["Ash"]["breaths"], chase["Ash"]["distance"]) == (3, 0, 30)


def test_a_turn_given_first_has_the_app_roll_what_the_round_waits_for():
    chase = Chase(TWO_ROUNDS).do("sprint Rex roll=3")
    assert (chase.data["round"], chase.data["turn"], chase["Ash"]["owes"]) == (3, ["Ash"], [])


async def test_a_typed_number_answers_what_the_round_waits_for():
    async with sitting(TWO_ROUNDS) as gm:
        assert gm.says("Ash owes this first")
        await gm.type("12⏎")
        assert (gm.data["round"], gm["Ash"]["breaths"]) == (3, 0)
