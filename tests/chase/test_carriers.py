"""Riding another runner: a friend's back, a dragon or a carriage."""

import json

import pytest

from hotfoot.library import bestiary
from hotfoot.odds.forecast import playouts
from hotfoot.rules import RULE_SETS
from tests.rule_sets import where_passengers_ride, where_passengers_roll
from tests.table import Chase

CAST = """
    add quarry Ash pc athletics=+5 ; add quarry Bo pc athletics=-1 ; add quarry Carriage
    add hunter Rex ; mount quarry Carriage
"""
ABOARD = ("Ash", "Bo", "Carriage")


def aboard(rules, settings=""):
    chase = Chase(f"new {rules} scene=none seed=1 {settings} ; {CAST}")
    return chase.do("initiative Ash,Bo,Carriage,Rex roll=20,15,10,5" if rules == "feet" else "")


@pytest.fixture(params=RULE_SETS)
def chase(request):
    return aboard(request.param)


def of_all(chase, field):
    return {chase[name][field] for name in ABOARD}


def test_a_runners_whole_name_is_that_runner_and_its_name_is_their_mount(chase):
    assert [chase[name]["mount"] for name in ABOARD] == ["Carriage", "Carriage", None]
    assert of_all(chase, "speed") == {40}


def test_moving_any_or_all_of_them_by_hand_moves_them_all_once(chase):
    alone = Chase(f"new {chase.data['rules']} scene=none ; add quarry Ash pc ; add hunter Rex")
    for who in ("Ash", "quarry"):
        chase.do(f"move {who} +1"), alone.do("move Ash +1")
        assert of_all(chase, "distance") == {alone["Ash"]["distance"]}


def test_they_share_a_fate_and_come_back_together(chase):
    assert chase.do("start ; status Bo caught").data["outcome"] == "caught"
    assert of_all(chase, "status") == {"caught"}
    assert chase.snapshot().ending_lines == ["Ash, Bo and Carriage are caught."]
    assert of_all(chase.do("rejoin Ash"), "status") == {"running"}


def test_a_passenger_owes_only_what_is_in_the_air(chase):
    chase.do("start ; obstacle Ruts ; obstacle Branches air")
    assert (chase["Ash"]["owes"], chase["Carriage"]["owes"]) == (["Branches"], ["Ruts", "Branches"])


def test_a_passenger_acts_without_losing_ground(chase):
    before = chase.do("start")["Ash"]["distance"]
    chase.do("set act_cost=1" if chase.data["rules"] == "steps" else "")
    chase.do("set points=5 ; point +1" if chase.data["rules"] == "hurdles" else "")
    points = chase.data["points"]
    assert (chase.do("act Ash")["Ash"]["distance"], chase.data["points"]) == (before, points)


def test_a_passenger_who_teleports_leaves_the_carriage(chase):
    assert chase.do("start ; use Ash misty")["Ash"]["mount"] is None


def test_getting_off_leaves_one_where_the_carrier_was(chase):
    before = chase.do("move Carriage +1 ; start")["Ash"]["distance"]
    chase.do("mount Bo off")
    assert (chase["Bo"]["mount"], chase["Bo"]["distance"], chase["Bo"]["speed"]) == (
        None,
        before,
        30,
    )


def test_nobody_can_ride_in_a_circle(chase):
    chase.do("mount Bo Ash")
    assert chase.refuses("mount Carriage Bo") == "Carriage is carrying Bo, so can't ride them."
    assert chase.refuses("mount Ash Ash") == "Ash can't be their own carrier."
    assert chase.refuses("mount Rex Ash") == "Rex can't ride Ash, who is on another side."


def test_a_namesake_on_another_side_or_the_word_own_gives_each_a_mount(chase):
    chase.do("add hunter Pony ; mount Ash Pony ; mount Rex Pony own")
    assert (chase["Ash"]["mount"], chase["Rex"]["mount"]) == ("Pony", "Pony")
    assert [each.name for each in chase.snapshot().runners if each.carrier] == ["Bo"]


@pytest.mark.parametrize(("size", "speed"), [("small", 30), ("medium", 15), ("large", 15)])
def test_carrying_someone_of_your_own_size_or_larger_halves_your_speed(size, speed):
    chase = Chase(f"new feet ; add quarry Ash ; add quarry Bo size={size} ; mount Bo Ash")
    assert chase["Ash"]["speed"] == speed
    assert chase.do("mount Bo off")["Ash"]["speed"] == 30


@where_passengers_ride
def test_players_aboard_are_waited_for_and_make_no_chase_roll_and_non_players_arent(rules):
    chase = aboard(rules).do("add quarry Maid ; mount Maid Carriage ; start")
    assert "Maid" not in chase.data["turn"]
    assert "carried by Carriage" in chase.refuses("run Ash")
    chase.do("skip Ash ; skip Bo ; run Carriage")
    assert chase.data["turn"] == ["Rex"]


@where_passengers_ride
def test_a_non_player_aboard_can_still_act(rules):
    chase = aboard(rules).do("add quarry Maid ; mount Maid Carriage ; start")
    assert chase.do('act Maid "throws a pot"')["Maid"]["acted"]


def test_a_vehicle_rolls_with_the_skill_of_the_first_aboard_who_is_able():
    def roll(chase):
        return next(each.roll for each in chase.snapshot().runners if each.name == "Carriage")

    chase = aboard("steps", "edge=3")  # Speed 40 is +2, and a player's roll has no edge.
    assert roll(chase) == "d20+7"
    assert roll(chase.do("condition Ash stunned")) == "d20+1"


def test_auto_stops_at_a_vehicle_that_a_player_drives():
    chase = aboard("feet").do("initiative Rex roll=12 ; skip Ash ; skip Bo ; auto")
    assert chase.data["turn"] == ["Carriage"]
    assert chase.do("auto").data["round"] == 2


def test_a_drawn_vehicle_tires_as_its_animal_does_and_a_boat_never():
    chase = aboard("steps").do("dash Carriage roll=12 save=2")
    assert [chase[name]["exhaustion"] for name in ABOARD] == [0, 0, 1]
    chase = Chase("new steps scene=none ; add quarry Rowboat ; add hunter Rex")
    assert chase.do("dash Rowboat roll=12 save=2")["Rowboat"]["exhaustion"] == 0


@pytest.mark.parametrize(
    ("name", "speed", "hp", "ac"),
    [
        ("Cart", 40, 27, 15),
        ("Chariot", 60, 27, 15),
        ("Rowboat", 15, 50, 11),
        ("Galley", 40, 500, 15),
    ],
)
def test_the_bestiary_has_carts_and_boats(name, speed, hp, ac):
    for edition in ("2014", "2024"):
        sheet = bestiary.creature(name, edition)
        assert (sheet.speed(), sheet.hp, sheet.ac, sheet.vehicle) == (speed, hp, ac, True)


def test_another_animal_can_be_put_in_harness(chase):
    assert of_all(chase.do("mount Carriage Warhorse"), "speed") == {60}


def test_a_wrecked_vehicle_holds_all_aboard_until_they_get_off(chase):
    assert of_all(chase.do("damage Carriage 27"), "held") == {True}
    assert not chase.do("mount Ash off")["Ash"]["held"]


def test_an_unconscious_passenger_is_carried_to_safety():
    chase = aboard("steps", "escape=4").do("condition Bo unconscious")
    chase.do("run Carriage roll=20 ; skip")
    assert of_all(chase, "status") == {"escaped"}


def test_a_hunter_who_collapses_aboard_doesnt_stop_the_rest():
    chase = Chase("new steps ; add quarry Ida ; add hunter Rex hp=3 ; add hunter Cart")
    chase.do("mount Rex Cart ; start ; damage Rex 5")
    assert (chase["Cart"]["status"], chase.data["outcome"]) == ("running", None)


@where_passengers_roll
def test_where_only_the_party_rolls_its_passengers_check_and_their_carrier_takes_no_turn(rules):
    chase = aboard(rules).do("start")
    assert chase.data["turn"] == ["Ash", "Bo"]
    assert "takes no turn" in chase.refuses("check Carriage")
    assert chase.do("check Ash roll=12 ; check Bo roll=12").data["turn"] == ["Rex"]


@where_passengers_roll
def test_one_who_carries_only_the_helpless_keeps_their_turn(rules):
    chase = Chase(f"new {rules} ; add quarry Ash pc ; add quarry Bo ; add hunter Rex")
    assert chase.do("mount Bo Ash ; condition Bo unconscious ; start").data["turn"][0] == "Ash"


def test_in_bands_a_carrier_moves_as_far_in_a_round_as_its_best_check():
    chase = aboard("bands", "gap=close").do("check Ash roll=15 ; check Bo roll=15")
    assert {chase.gap("Rex", name) for name in ABOARD} == {"medium"}
    assert chase.ticks("Quarry escapes") == 2
    chase.do("press Rex roll=15,15 ; check Ash roll=15 ; check Bo roll=n20")
    assert {chase.gap("Rex", name) for name in ABOARD} == {"extreme"}


def test_in_bands_an_opponents_passengers_set_no_dc():
    chase = Chase(
        "new bands scene=none ; add quarry Ash pc ; add hunter Rex athletics=+9 size=large"
    )
    chase.do("add hunter Sid ; mount Sid Rex ; check Ash roll=15")
    assert (chase.gap("Rex", "Ash"), chase.gap("Sid", "Ash")) == ("medium", "medium")


def test_in_hurdles_the_carrier_is_not_counted_in_the_party():
    chase = aboard("hurdles").do("add quarry Cy pc ; mount Cy Carriage ; start")
    assert chase.data["needed"] == 1  # Half of three at the second obstacle, and not of four.


def test_a_carrier_takes_its_passengers_to_another_side_and_drops_them_when_it_goes(chase):
    assert of_all(chase.do("edit Carriage side=hunter"), "side") == {"hunter"}
    assert chase["Ash"]["mount"] == "Carriage"
    assert (chase.do("remove Carriage")["Ash"]["mount"], chase["Ash"]["speed"]) == (None, 30)


@pytest.mark.parametrize("hidden", ["Carriage", "Ash"])
def test_the_players_learn_nothing_of_a_hidden_carrier_or_passenger(chase, hidden):
    chase.do(f"hide {hidden} ; start ; status Bo caught")
    seen = chase.snapshot(gm=False)
    assert hidden not in json.dumps(seen.as_data())
    assert {each.carrier for each in seen.runners} <= {None, *seen.by_id}


def test_a_hidden_passengers_weight_doesnt_show():
    chase = Chase("new steps ; add quarry Ash pc ; add quarry Imp hidden ; mount Imp Ash")
    assert chase.snapshot(gm=False).runners[0].tags == ()


def test_the_forecast_never_parts_them(chase):
    chases = playouts(chase.session.state, "best")
    assert "split" not in {next(chases).outcome for _ in range(50)}


@pytest.mark.parametrize("rules", RULE_SETS)
def test_a_next_leg_keeps_who_rides_and_drives_and_a_pace_in_its_own_terms(rules):
    chase = aboard("feet").do("mount Ash off ; mount Ash Carriage ; add hunter Flood pace=90")
    chase.do(f"damage Carriage 5 ; leg {rules}")
    drivers = [each.name for each in chase.snapshot().runners if "drives" in str(each.tags)]
    assert drivers == ["Bo"]
    assert (chase["Ash"]["mount"], chase["Carriage"]["hp"]) == ("Carriage", 22)
    assert chase["Flood"]["pace"] == {"steps": 1, "bands": 1, "feet": 90, "hurdles": 2}[rules]


def test_in_bands_a_routes_ground_sways_the_checks_of_those_aboard():
    chase = aboard("bands").do("obstacle Ruts round=1 test=animal_handling ; check Ash roll=11")
    assert chase.gap("Rex", "Ash") == "close"  # It misses DC 10 + 2, and so loses ground.


def test_in_feet_passengers_owe_what_is_in_the_air_once_they_are_carried_to_it():
    chase = aboard("feet").do("obstacle Branches at=90 air dc=30 fail=damage:1 ; edit Ash hp=9")
    chase.do("skip Ash ; skip Bo ; run Carriage ; run Rex")
    assert (chase["Ash"]["hp"], chase["Ash"]["owes"]) == (9, ["Branches"])
    assert chase.do("skip Ash")["Ash"]["hp"] == 8


def test_a_vehicle_with_no_hit_points_is_wrecked():
    log = aboard("steps").do("damage Carriage 27").log
    assert "Carriage is wrecked." in log
    assert not any("collapses" in line for line in log)


@pytest.mark.parametrize("rules", ["bands", "hurdles"])
def test_auto_says_who_is_due_while_a_carrier_only_waits_for_its_passengers(rules):
    assert "Still to move: Ash and Bo" in aboard(rules).refuses("auto")


def test_in_feet_a_carrier_with_a_pace_brings_its_passengers_to_what_is_in_the_air():
    chase = Chase("""
        new feet scene=none ; add quarry Ash pc ; add quarry Coach pace=60 ; add hunter Rex
        mount Ash Coach ; obstacle Branches at=90 air ; obstacle Ruts at=100
        initiative Ash,Rex roll=20,10 ; skip Ash ; run Rex
    """)
    assert (chase["Ash"]["position"], chase["Ash"]["owes"]) == (120, ["Branches"])
    assert not any("halved" in line for line in chase.log)


def test_in_hurdles_a_carrier_has_no_chances_on_the_card():
    snapshot = aboard("hurdles").do("start").snapshot()
    [any_skill, *_] = snapshot.lane.present_card.approaches
    assert [snapshot.by_id[each.runner].name for each in any_skill.chances] == ["Ash", "Bo"]
