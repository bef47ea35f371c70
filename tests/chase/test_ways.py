"""An obstacle that offers several ways past it."""

import json

import pytest

from hotfoot.library import scenes
from hotfoot.odds.forecast import playouts
from tests.rule_sets import in_every_rule_set
from tests.table import Chase
from tests.tui.seat import sitting

CANAL = """
obstacle "The canal." round=1
way "Leap it" round=1 test=athletics dc=15 success=ground+ fail=ground-,prone
way "Go round" round=1 effect=ground-
way "Wade" round=1 test=survival dc=9
"""


def script(rules, settings=""):
    return f"""
    new {rules} scene=none seed=1 {settings}
    add quarry Ash pc athletics=+9 ; add quarry Bo pc athletics=-2 survival=-9
    add quarry Cy pc ; add hunter Rex
    {CANAL}
    """


def canal(rules, settings=""):
    return Chase(script(rules, settings)).do("start")


@pytest.mark.parametrize(
    ("choice", "steps", "conditions"),
    [("way=1 roll=15", +1, []), ("way=1 roll=14", -1, ["prone"]), ("way=2", -1, [])],
)
def test_a_runner_gets_what_its_own_way_brings(choice, steps, conditions):
    chase = canal("steps").do(f"face Ash {choice}")
    assert (chase["Ash"]["position"], chase["Ash"]["conditions"]) == (3 + steps, conditions)
    assert (chase["Ash"]["owes"], chase["Bo"]["owes"]) == ([], ["The canal."])


def test_each_of_several_picks_a_way_and_one_number_serves_for_all():
    chase = canal("steps").do("face Ash,Bo way=1,2 roll=20")
    assert [chase[name]["position"] for name in ("Ash", "Bo")] == [4, 2]
    chase.do("undo ; face quarry way=2")
    assert [chase[name]["position"] for name in ("Ash", "Bo", "Cy")] == [2, 2, 2]


def test_the_app_takes_the_way_that_promises_most():
    # Ash leaps 3 times in 4, for +1 or −1½. Cy leaps 3 times in 10, and wades 6 in 10 for 0 or −1.
    log = canal("steps").do("face Ash,Cy").log
    assert [line.partition(":")[0] for line in log[-2:]] == ["Leap it", "Wade"]


@pytest.mark.parametrize(
    ("line", "reason"),
    [
        ("face Ash way=4", "it has 3 ways"),
        ("face Ash way=2 roll=12", "none to make"),
        ("way Fly round=7", "no obstacle 7"),
        ("way Fly round=1", "has begun"),
        ("way Fly round=1 test=arcana effect=prone", "or else an effect="),
    ],
)
def test_a_way_that_makes_no_sense_is_refused(line, reason):
    assert reason in canal("steps").refuses(line)


def test_a_way_is_refused_where_there_is_no_choice_and_so_is_a_fifth():
    chase = Chase(script("steps")).do("way Fly round=1")
    assert "4 ways at most" in chase.refuses("way Dig round=1")
    assert "no choice" in chase.do("obstacle Mud round=1 ; start").refuses("face Ash way=1")


def test_a_fork_with_no_tests_still_waits_for_a_choice():
    chase = Chase(script("steps")).do("obstacle Fork round=1 ; way Left round=1 effect=ground-")
    chase.do("way Right round=1 effect=poisoned ; start ; face Ash way=2")
    assert (chase["Ash"]["conditions"], chase["Bo"]["owes"]) == (["poisoned"], ["Fork"])


def test_amending_a_roll_keeps_its_way():
    chase = canal("steps").do("face Cy way=1 roll=14 ; amend Cy +1")
    assert (chase["Cy"]["position"], chase["Cy"]["conditions"]) == (4, [])


def test_in_feet_a_runner_picks_as_its_move_comes_to_the_obstacle():
    chase = Chase(script("feet", "lead=100 complications=0")).do("initiative Ash roll=40 ; start")
    assert chase.do("dash Ash way=1 roll=15")["Ash"]["position"] == 100 + 60 + 10
    assert chase.do("undo ; dash Ash way=2")["Ash"]["position"] == 100 + 60 - 10


@pytest.mark.parametrize(
    ("check", "gap"),
    [
        ("way=1 roll=15", "extreme"),  # A band for the Check, and one for the leap.
        ("way=1 roll=14", "close"),
        ("skill=survival roll=9", "long"),  # Rex's own DC is 10.
        ("skill=arcana roll=11", "medium"),  # Any other skill is against Rex, at +2.
        ("skill=arcana roll=12", "long"),
    ],
)
def test_in_bands_a_ways_dc_takes_the_place_of_the_chase_dc(check, gap):
    assert canal("bands").do(f"check Ash {check}").gap("Rex", "Ash") == gap


@pytest.mark.parametrize(
    ("check", "points"),
    [
        ("way=1 roll=14", 0),
        ("way=1 roll=15", 2),
        ("way=1 roll=25", 3),
        ("way=3 roll=9", 1),
        ("skill=arcana roll=16", 0),  # Any other skill is at the hardest DC, +2.
        ("skill=arcana roll=17", 1),
    ],
)
def test_in_hurdles_a_way_has_its_own_dc_and_its_ground_is_more_points(check, points):
    assert canal("hurdles", "points=9").do(f"check Ash {check}").data["points"] == points


@pytest.mark.parametrize("rules", ["bands", "hurdles"])
def test_where_a_check_is_the_turn_a_way_needs_a_test(rules):
    chase = canal(rules)
    assert "isn't offered" in chase.refuses("check Ash way=2")
    assert "takes Athletics" in chase.refuses("check Ash way=1 skill=arcana")
    assert "Go round" not in json.dumps(chase.snapshot(gm=False).as_data())
    assert any(line.startswith("Leap it: Ash") for line in chase.do("auto Ash").log)


@in_every_rule_set
def test_the_players_see_the_ways_and_their_skills_but_no_dc(rules):
    chase = Chase(script(rules))
    assert "Leap it" not in json.dumps(chase.snapshot(gm=False).as_data())
    chase.do("initiative Ash roll=40 ; dash Ash" if rules == "feet" else "start")
    sent = json.dumps(chase.snapshot(gm=False).as_data())
    assert "Leap it (Athletics)" in sent and "DC" not in sent


@in_every_rule_set
def test_the_forecast_plays_the_ways(rules):
    def escapes(*ways):
        chase = Chase(script(rules, "rounds=4" + " sight=900" * (rules == "feet")))
        chase.do("obstacle Door round=1 hits=quarry")
        for way in ways:
            chase.do(f"way Through round=1 {way}")
        runs = playouts(chase.session.state, "best")
        return sum(next(runs).success for _ in range(100))

    hopeless = "dc=40 fail=ground-9"
    assert escapes(hopeless, "dc=0 success=ground+9") > escapes(hopeless) + 20


def test_a_scene_keeps_its_ways():
    chase = Chase(script("steps")).do("scene save canal")
    assert scenes.find("canal").route == chase.session.state.own_route


async def test_a_way_is_picked_by_keys_with_its_chance_in_view():
    async with sitting(script("steps") + "start") as gm:
        await gm.type("of")
        assert gm.says("Leap it 75% Athletics DC 15") and gm.says("Go round sure lose a step")
        await gm.type("<down>⏎")
        assert gm["Ash"]["position"] == 2


async def test_a_typed_roll_is_for_the_best_way_and_takes_no_more_keys():
    async with sitting(script("steps") + "start") as gm:
        await gm.type("15⏎")
        assert gm["Ash"]["position"] == 4


async def test_ways_are_added_and_removed_on_the_route_screen():
    async with sitting(script("steps")) as gm:
        await gm.type("PwSwim⏎12⏎")
        assert "Swim: Athletics or Acrobatics DC 12" in gm.data["route"][0]["terms"]
        await gm.type("⏎remove⏎1")
        terms = gm.data["route"][0]["terms"]
        assert terms.startswith("Go round: lose a step │ Wade: Survival DC 9 or lose a step │ Swim")
