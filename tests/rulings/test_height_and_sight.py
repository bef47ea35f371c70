"""Flying out of reach, falling, and being unseen."""

import pytest

from hotfoot.library import scenes
from hotfoot.storage import files
from tests.rule_sets import except_in, in_every_rule_set
from tests.rules.contract import until_the_turn_of
from tests.rulings.tables import asked, at, feet, steps
from tests.table import Chase

with_height = except_in(hurdles="It ignores height, and has no roll as one is caught.")
LEVEL = {"steps": "lead=0", "feet": "lead=0", "bands": "gap=engaged clocks=0"}


def level(rules, cast, script="", settings=""):
    return at(rules, cast, script, f"{LEVEL[rules]} {settings}")


def rounds(chase, count):
    for _ in range(count):
        chase.stand_still()
    return chase


@in_every_rule_set
def test_whoever_flies_faster_than_it_walks_starts_by_flying(rules):
    chase = at(rules, 'quarry "Giant Eagle", quarry Bo fly=20, hunter Rex')
    assert (chase["Giant Eagle"]["speed"], chase["Bo"]["speed"]) == (80, 30)


def test_in_a_scene_with_water_whoever_swims_faster_starts_by_swimming():
    files.write_whole(scenes.own_folder() / "reef.toml", b'water = true\nhooks = ["Coral."]')
    chase = steps("quarry Ray swim=60, hunter Bo")
    assert (chase["Ray"]["speed"], chase.do("set scene=reef")["Ray"]["speed"]) == (30, 60)


@pytest.mark.parametrize("mode", ["swim", "climb"])
def test_anyone_swims_or_climbs_at_half_speed(mode):
    assert steps("quarry Bo, hunter Rex", f"edit Bo mode={mode}")["Bo"]["speed"] == 15


@with_height
def test_no_walker_catches_a_flyer_who_gets_away_after_three_rounds(rules):
    chase = rounds(level(rules, "quarry Imp fly=40, hunter Wolf"), 2)
    assert chase.data["outcome"] is None
    assert rounds(chase, 1).data["outcome"] == "escaped"


@with_height
def test_one_who_can_fly_catches_a_flyer(rules):
    chase = level(rules, "quarry Imp fly=40, hunter Bat fly=10")
    assert rounds(chase, 1).data["outcome"] == "caught"


@with_height
@pytest.mark.parametrize("scene", ["dungeon", "sewers"])
def test_without_a_sky_anyone_reaches_a_flyer(rules, scene):
    chase = Chase(f"new {rules} seed=1 scene={scene} {LEVEL[rules]}")
    chase.do(
        "add quarry Imp pc fly=40 ; add hunter Wolf pc"
        + " ; set complications=0" * (rules == "feet")
    )
    assert rounds(chase, 1).data["outcome"] == "caught"


def test_hurdles_ignores_height():
    chase = at("hurdles", "quarry Imp fly=40, hunter Wolf npc", "skip ; skip ; auto")
    assert chase.data["outcome"] == "caught"


def test_a_hindered_flyer_starts_its_three_rounds_again():
    chase = rounds(level("steps", "quarry Imp fly=40, hunter Bo"), 2)
    chase.do('skip ; use Bo "ray of frost" roll=20')
    assert rounds(chase, 2).data["outcome"] is None
    assert rounds(chase, 1).data["outcome"] == "escaped"


def test_only_a_reach_of_15_feet_touches_a_flyer():
    chase = level("feet", "hunter Bo, quarry Imp fly=40")
    assert "flying" in chase.refuses("use Bo grapple")
    assert chase.do("use Bo net roll=20 still")["Imp"]["held"]


def test_a_walker_keeps_up_with_a_flyer_and_gets_no_further():
    chase = feet("quarry Imp fly=40, hunter Bo speed=60", "run Imp ; dash Bo", "lead=10")
    assert (chase["Bo"]["position"], chase["Imp"]["position"]) == (50, 50)


def test_a_racing_clock_doesnt_catch_a_flyer():
    chase = at("bands", "hunter Bo, quarry Imp fly=40 npc", 'tick "Quarry captured" 99')
    assert chase["Imp"]["status"] == "running"


@with_height
@pytest.mark.parametrize(
    "cause", ["condition Imp prone", "effect Imp restrained", "effect Imp speed*0"]
)
def test_a_flyer_who_is_knocked_prone_or_held_falls_for_3d6(rules, cause):
    imp = at(rules, "quarry Imp fly=40 hp=50, hunter Bo", cause)["Imp"]
    assert 50 - 18 <= imp["hp"] <= 50 - 3
    assert "prone" in imp["conditions"] and not imp["aloft"]


def test_a_fallen_flyer_is_on_foot_until_it_can_fly_again():
    chase = steps("quarry Imp fly=40 speed=20 hp=50, hunter Bo", "condition Imp prone")
    assert (chase["Imp"]["speed"], chase.do("skip")["Imp"]["speed"]) == (20, 40)


def test_one_who_hovers_falls_only_by_losing_the_spell():
    cast = "quarry Wiz hp=9, quarry Ash hp=50, hunter Bo"
    chase = steps(cast, "use Wiz fly on=Ash ; condition Ash restrained")
    assert (chase["Ash"]["hp"], chase["Ash"]["aloft"]) == (50, True)
    assert chase.do("condition Wiz stunned")["Ash"]["hp"] <= 47


@pytest.mark.parametrize("name", sorted(scenes.paths()))
def test_each_bundled_scene_has_trouble_for_flyers(name):
    chase = Chase(f"new feet seed=1 scene={name} complications=100 ; add hunter Bo pc")
    chase.do("add quarry Imp pc fly=40 ; initiative Bo,Imp roll=20,1 ; run Bo")
    assert chase["Imp"]["owes"]
    for major in (False, True):
        assert all(
            row.obstacle.terrain == "sky"
            for row in scenes.find(name).complication_tables[True, major].rows
        )


@with_height
@pytest.mark.parametrize(("roll", "outcome"), [(14, "escaped"), (13, "caught")])
def test_the_unseen_roll_stealth_against_the_best_perception_of_those_level(rules, roll, outcome):
    cast = "quarry Wiz, hunter Rex npc, hunter Sid perception=+4 npc"
    chase = level(rules, cast, "condition Wiz invisible")
    while not chase["Wiz"]["owes"]:
        chase.do("skip")
    assert chase.do(f"face Wiz roll={roll}").data["outcome"] == outcome


@with_height
@pytest.mark.parametrize("sense", ["blindsight=10", "truesight=30"])
def test_blindsight_and_truesight_see_the_invisible(rules, sense):
    chase = level(rules, f"quarry Wiz stealth=+15, hunter Rex {sense}", "condition Wiz invisible")
    assert rounds(chase, 1).data["outcome"] == "caught"


def test_a_racing_clock_gives_the_unseen_their_roll():
    cast = "hunter Bo, quarry Wiz stealth=+15 npc"
    chase = at("bands", cast, 'condition Wiz invisible ; tick "Quarry captured" 99')
    assert chase.data["outcome"] == "escaped"


@in_every_rule_set
def test_a_spell_that_needs_sight_cant_pick_the_unseen(rules):
    chase = at(rules, "quarry Wiz, hunter Bo spell_dc=13", "condition Wiz invisible")
    assert "can't be seen" in until_the_turn_of(chase, "Bo").refuses('use Bo "magic missile"')


def test_see_invisibility_and_faerie_fire_show_the_invisible():
    cast, missile = "hunter Bo spell_dc=13, quarry Wiz hp=99", 'use Bo "magic missile"'
    for spell in ('"see invisibility"', '"faerie fire" save=1'):
        chase = feet(
            cast, f"condition Wiz invisible ; use Bo {spell} still ; skip ; {missile}", "sight=999"
        )
        assert chase["Wiz"]["hp"] < 99


@pytest.mark.parametrize(
    ("spell", "deed", "lasts"),
    [
        ("invisibility", "attack", False),
        ("invisibility", "longstrider", False),
        ("invisibility", "dodge", True),
        ('"greater invisibility"', "attack", True),
    ],
)
def test_attacking_or_casting_ends_the_lesser_invisibility(spell, deed, lasts):
    chase = steps("quarry Wiz, hunter Bo", f"use Wiz {spell} ; skip ; use Wiz {deed}")
    assert ("invisible" in chase["Wiz"]["conditions"]) == lasts


def test_an_attack_has_advantage_from_the_unseen_and_disadvantage_against_them():
    chase = steps("quarry Wiz, hunter Bo", "condition Wiz invisible")
    assert asked(chase, "use Wiz attack")[0].net_advantage == 1
    assert asked(chase.do("skip"), "use Bo attack")[0].net_advantage == -1


def test_to_the_blinded_everyone_is_unseen():
    chase = level("feet", "quarry Ash, hunter Bo", "condition Bo blinded ; skip ; skip")
    assert chase.do("face Ash roll=5").data["outcome"] == "escaped"  # Passive 10, less 5.


@pytest.mark.parametrize("fright", ["condition Bo frightened ; skip", "use Ash fear save=1 still"])
def test_a_frightened_hunter_comes_no_closer(fright):
    chase = feet("quarry Ash spell_dc=30, hunter Bo", fright, "lead=10")
    before = chase["Bo"]["position"]
    assert (chase.do("dash Bo")["Bo"]["position"], chase["Bo"]["dashes"]) == (before, 0)


def test_a_frightened_hunter_gains_nothing_and_catches_nobody_in_steps():
    chase = steps(
        "quarry Ash, hunter Bo", "condition Bo frightened ; skip ; dash Bo roll=30", "lead=0"
    )
    assert (chase["Bo"]["position"], chase.data["outcome"]) == (0, None)


def test_the_log_counts_down_to_a_flyers_escape():
    chase = steps("quarry Imp fly=40, hunter Bo", "skip ; skip")
    assert "Imp is flying out of reach, and gets away in 2 rounds unless hindered." in chase.log
