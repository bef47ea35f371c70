"""Things that move by themselves."""

import pytest

from hotfoot.odds.forecast import playouts
from hotfoot.rules import RULE_SETS
from tests.table import Chase

CLOSE_BEHIND = {
    "steps": ("lead=2", 1),
    "bands": ("gap=medium clocks=0", 1),
    "feet": ("lead=60", 30),
    "hurdles": ("lead=2", 1),
}
"""A pace that takes two turns to reach someone who stands still."""


@pytest.fixture(params=RULE_SETS)
def chase(request):
    settings, pace = CLOSE_BEHIND[request.param]
    chase = Chase(f"new {request.param} scene=none seed=1 {settings}")
    chase.do(f"add quarry Ash pc ; add quarry Bo pc ; add hunter Boulder pace={pace}")
    return chase.do("initiative Ash,Bo roll=20,10" if request.param == "feet" else "")


def test_it_is_not_waited_for_and_overtakes_without_a_fight(chase):
    chase.stand_still()
    assert (chase.data["round"], chase["Ash"]["status"]) == (2, "running")
    chase.stand_still()
    assert (chase.data["outcome"], chase["Boulder"]["status"]) == ("caught", "running")
    assert chase.snapshot().ending_lines == ["Ash and Bo are overtaken by Boulder."]
    assert not any("fight" in line for line in chase.log)


def test_it_makes_no_roll(chase):
    chase.stand_still()
    rolls = [roll for played in chase.session.history.done for roll in played.rolls]
    assert chase.session.scope.runners["Boulder"].id not in {roll.who for roll in rolls}


def test_no_move_affects_it_and_nobody_hides_from_it(chase):
    chase.do("start")
    assert "no move affects it" in chase.refuses("use Ash web dc=13")
    chase.do("add hunter Rex")
    for _ in range(chase.data["turn"] == ["Rex"]):
        chase.do("skip")
    assert "no move affects it" in chase.refuses("use Ash grapple on=Boulder anyway")
    if chase.data["rules"] != "feet":
        assert chase.refuses("use Ash hide") == "Nobody hides from Boulder."


def test_it_meets_no_obstacle(chase):
    chase.do('start ; obstacle "A pit" air')
    assert (chase["Ash"]["owes"], chase["Boulder"]["owes"]) == (["A pit"], [])


def test_the_gm_can_stop_it_or_take_its_pace_away(chase):
    before = chase["Boulder"]["distance"]
    chase.do("condition Boulder restrained").stand_still()
    assert chase["Boulder"]["distance"] >= before
    assert chase.do("edit Boulder pace=none")["Boulder"]["pace"] is None


def test_it_needs_no_speed(chase):
    assert not chase.do("edit Boulder speed=0")["Boulder"]["held"]


def test_in_steps_a_pace_of_nothing_keeps_up_and_a_greater_one_rolls_past():
    chase = Chase("new steps scene=none lead=1 ; add quarry Ash pc ; add quarry Bo pc at=4")
    chase.do("add hunter Flood pace=0 ; skip")
    assert (chase.data["round"], chase["Flood"]["position"]) == (2, 0)
    chase.do("edit Flood pace=2 ; skip")
    assert (chase["Flood"]["position"], chase["Ash"]["status"]) == (2, "caught")
    assert chase.do("skip").data["outcome"] == "caught"


def test_in_feet_being_out_of_its_sight_is_no_escape_short_of_three_times_as_far():
    chase = Chase("new feet scene=none lead=100 sight=50 ; add quarry Ash pc stealth=30")
    chase.do("add hunter Flood pace=10 ; dash Ash")
    assert (chase["Ash"]["distance"], chase["Ash"]["owes"]) == (150, [])
    assert chase.do("run Ash").data["outcome"] == "escaped"


@pytest.mark.parametrize("rules", RULE_SETS)
def test_a_quarry_with_a_pace_gets_away_and_the_forecast_counts_it(rules):
    pace = 200 if rules == "feet" else 5
    chase = Chase(f"new {rules} scene=none ; add quarry Coach pace={pace} ; add hunter Ash pc")
    chases = playouts(chase.session.state, "run")
    assert {next(chases).outcome for _ in range(20)} == {"escaped"}


def test_with_nobody_else_to_wait_for_it_waits_for_the_gm():
    chase = Chase(
        "new steps scene=none ; add quarry Coach pace=1 ; add hunter Flood pace=1 ; start"
    )
    assert chase.data["turn"] == ["Coach"]
    assert chase.do("auto")["Coach"]["position"] == 4
