"""`heal:` is right wherever an effect can be."""

from tests.rule_sets import in_every_rule_set
from tests.table import Chase
from tests.tui.seat import sitting

HURT = "scene=none ; add quarry Ash pc hp=20 ; add hunter Rex hp=30 ; damage Ash,Rex 10"


@in_every_rule_set
def test_it_heals_once_with_one_line(rules):
    chase = Chase(f"new {rules} {HURT}")
    reply = chase.session.execute("effect Ash heal:2d4")
    assert 12 <= chase["Ash"]["hp"] <= 18
    assert (len(reply.news), chase["Ash"]["effects"]) == (1, [])


def test_the_players_never_read_a_non_players_numbers():
    chase = Chase(f"new steps {HURT} ; effect Rex heal:7")
    assert chase.snapshot(gm=False).log[-1].text == "Rex is healed."
    assert "27/30 hp" in chase.log[-1]


def test_as_a_complication_it_comes_with_the_next_turn():
    chase = Chase(f"new bands {HURT} ; start ; complicate Ash Salve effect=heal:3")
    assert (chase["Ash"]["hp"], chase.log[-1]) == (10, "Ash: Salve  regains 3 hp next turn")
    assert chase.do("skip ; skip")["Ash"]["hp"] == 13


async def test_the_pickers_offer_it():
    async with sitting(f"new steps {HURT} ; start") as gm:
        await gm.type("xheal:")
        assert gm.says("heal:2d4") and gm.says("Regain 2d4 hp")
        await gm.type("⏎")
        assert gm["Ash"]["hp"] >= 12
