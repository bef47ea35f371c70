"""Reach, and what fits in one turn."""

import pytest

from tests.rule_sets import in_every_rule_set
from tests.rules.contract import until_the_turn_of
from tests.rulings.tables import asked, at, effects, feet, steps

CASTER = "spell_dc=13"


def test_a_hunter_runs_up_and_then_grapples():
    chase = feet(
        "hunter Bo, quarry Ash, quarry Cy at=90", "use Bo grapple on=Ash roll=15 save=5", "lead=30"
    )
    assert (chase["Ash"]["conditions"], chase["Bo"]["position"]) == (["grappled"], 30)


@pytest.mark.parametrize(("lead", "reaches"), [(70, True), (90, True), (95, False)])
def test_a_spell_reaches_as_far_as_its_range_and_its_casters_speed(lead, reaches):
    chase, line = (
        feet(f"hunter Bo {CASTER}, quarry Ash", "", f"lead={lead}"),
        'use Bo "hold person"',
    )
    if reaches:
        assert chase.do(f"{line} save=1")["Ash"]["held"]
        assert chase["Bo"]["position"] == 30  # The run-up was part of his one move.
    else:
        assert "95 ft away" in chase.refuses(line)


def test_nobody_runs_back_to_reach_someone_behind():
    assert "70 ft away" in feet(f"quarry Ash {CASTER}, hunter Bo", "", "lead=70").refuses(
        'use Ash "hold person"'
    )


def test_one_who_has_just_teleported_is_out_of_reach():
    chase = feet(f"quarry Mage, hunter Bo {CASTER}", 'use Mage "dimension door"')
    assert "590 ft away" in chase.refuses('use Bo "hold person"')  # 60 + 500 + her own 30.


def test_what_stops_a_run_up_stops_the_grapple_too():
    cast = f"quarry Ash {CASTER} at=10, hunter Bo, quarry Cy at=35"
    chase = feet(cast, "use Ash web ; use Bo grapple on=Cy roll=1")
    assert (chase["Bo"]["position"], chase["Cy"]["conditions"]) == (10, [])


@pytest.mark.parametrize("line", ["act Bo still", "use Bo attack still roll=1"])
def test_one_who_stands_still_spends_no_movement(line):
    assert feet("hunter Bo, quarry Ash", line)["Bo"]["position"] == 0


def test_one_who_stands_still_makes_no_run_up():
    chase = feet(f"hunter Bo {CASTER}, quarry Ash", "", "lead=70")
    assert "70 ft away" in chase.refuses('use Bo "hold person" still')


def test_a_hunter_beyond_a_quarry_who_is_yet_to_move_is_on_its_heels():
    chase = feet("hunter Monk speed=55 bonus_dash, quarry Ash", "dash Monk twice")
    assert (chase["Monk"]["position"], chase["Monk"]["distance"]) == (165, 5)
    standings = {each.name: each.standing for each in chase.snapshot().runners}
    assert standings == {"Monk": "on them, 110 ft spare", "Ash": "lead 5 ft"}
    assert chase.do("dash Ash").data["outcome"] == "caught"


def test_a_teleport_goes_as_far_as_is_said_and_a_hunters_stops_at_the_quarry():
    door = 'use Wiz "dimension door" still'
    assert feet("quarry Wiz, hunter Bo", f"{door} feet=100")["Wiz"]["position"] == 160
    assert feet("hunter Wiz, quarry Ash", door)["Wiz"]["position"] == 60
    assert "500 ft at most" in feet("quarry Wiz, hunter Bo").refuses(f"{door} feet=505")


@pytest.mark.parametrize("move", ["grapple roll=20 save=1", "shove roll=20 save=1", "net roll=20"])
def test_in_steps_one_who_is_as_fast_lunges_across_one_step(move):
    cast = "quarry Ash, hunter Bo, hunter Cy speed=25"
    chase = steps(cast, "skip", "lead=1")
    assert "30 ft away" in chase.refuses(f"use Cy {move}")
    assert chase.do(f"use Bo {move}")["Ash"]["conditions"]


@pytest.mark.parametrize(("roll", "position"), [(10, 1), (9, 0)])
def test_in_steps_whoever_breaks_free_loses_no_step(roll, position):
    chase = steps("quarry Ash, hunter Bo", "skip ; use Bo net roll=20", "lead=1")
    assert chase.do(f'use Ash "break free" roll={roll}')["Ash"]["position"] == position


@pytest.mark.parametrize(("rolls", "hides"), [("10,18", True), ("9,18", False)])
def test_in_steps_a_team_hides_with_advantage_and_its_lowest_total(rolls, hides):
    chase = steps("quarry Ash, quarry Bo, hunter Rex")
    assert [test.net_advantage for test in asked(chase, "use Ash,Bo hide")] == [1, 1]
    chase.do(f"use Ash,Bo hide roll={rolls} ; skip")
    assert (chase.data["outcome"] == "escaped") == hides


def test_in_steps_a_team_checks_with_its_lowest_total():
    chase = steps("quarry Ash, quarry Bo, hunter Rex", "check Ash,Bo dc=12 roll=20,11")
    assert "a failure" in chase.log[-1]


@pytest.mark.parametrize("edition", ["2014", "2024"])
def test_a_bonus_spell_leaves_room_only_for_a_cantrip(edition):
    chase = steps(f"quarry Ash {CASTER}, hunter Bo", "use Ash misty", f"lead=1 edition={edition}")
    assert "anyway" in chase.refuses('use Ash "hold person"')
    assert chase.do('use Ash "ray of frost"')["Ash"]["acted"]
    assert chase.do('undo ; use Ash "hold person" anyway')["Ash"]["acted"]


def test_a_turn_has_one_bonus_action():
    chase = feet("quarry Ash bonus_dash, hunter Bo", "use Ash misty")
    assert "bonus action" in chase.refuses('use Ash "cunning action"')
    assert "bonus action" in chase.refuses("dash Ash twice")
    assert chase.do("use Ash misty anyway")["Ash"]["position"] == 120


def test_expeditious_retreat_takes_the_bonus_action_of_each_turn_and_haste_none():
    cast = "quarry Ash, hunter Bo"
    retreating = feet(cast, "use Ash expeditious ; dash Ash ; skip ; use Ash misty", "sight=999")
    assert retreating["Ash"]["position"] == 60 + 90 + 30
    assert "bonus action" in retreating.refuses("dash Ash twice")
    hasted = feet(cast, "use Ash haste still ; skip ; use Ash misty ; dash Ash twice")
    assert hasted["Ash"]["position"] == 60 + 30 + 180


def test_a_round_has_one_reaction():
    chase = steps("quarry Ash, hunter Bo", 'use Ash "cutting words"', "lead=2")
    assert "no reaction" in chase.refuses('use Ash "cutting words"')
    assert chase.do('skip ; skip ; use Ash "cutting words"').data["round"] == 2


@in_every_rule_set
def test_the_stat_attacks_is_how_many_an_action_gives(rules):
    chase = until_the_turn_of(at(rules, "quarry Ash attacks=2, quarry Cy, hunter Bo hp=9"), "Ash")
    assert not chase.do("use Ash attack roll=20 damage=3")["Ash"]["acted"]
    assert "attacking" in chase.refuses("use Ash haste")
    assert chase.do("use Ash longbow roll=20 damage=3")["Ash"]["acted"]
    assert chase["Bo"]["hp"] == 3


@pytest.mark.parametrize("ending", ["skip", "run Ash", "dash Bo"])
def test_one_who_gives_up_an_attack_still_moves_once(ending):
    chase = feet("quarry Ash attacks=3, hunter Bo, hunter Cy", f"use Ash attack on=Bo ; {ending}")
    assert (chase["Ash"]["position"], chase["Ash"]["acted"]) == (90, True)


def test_tearing_free_of_a_net_takes_the_action():
    chase = feet("hunter Bo, quarry Ash, quarry Cy at=200", "use Bo net on=Ash roll=20", "lead=45")
    assert chase["Ash"]["held"] and not chase["Ash"]["owes"]
    chase.do("face Ash roll=10")
    assert (chase["Ash"]["conditions"], chase["Ash"]["position"]) == ([], 75)
    assert "already moved" in chase.refuses("use Ash haste")


RIDER = "quarry Pal, hunter Bo"


def riding(script):
    return feet(RIDER, f'mount Pal "Riding Horse" ; {script}')


@pytest.mark.parametrize("line", ["use Pal attack roll=1 dash", "act Pal dash"])
def test_a_mount_dashes_while_its_rider_acts(line):
    assert (riding(line)["Pal"]["position"], riding(line)["Pal"]["dashes"]) == (180, 1)


@pytest.mark.parametrize(
    "given", ["effect Pal speed+10", 'use Pal "cunning action"', "condition Pal paralyzed"]
)
def test_what_befalls_a_rider_neither_speeds_nor_stops_the_horse(given):
    assert riding(f"{given} ; dash Pal")["Pal"]["position"] == 180


def test_a_horse_can_be_aimed_at_and_throws_its_rider_when_it_falls():
    chase = riding("use Pal longstrider mount still")
    assert chase["Pal"]["speed"] == 70
    chase.do("use Bo attack on=Pal mount roll=20 damage=13")  # It has 13 hit points.
    assert (chase["Pal"]["mount"], chase["Pal"]["conditions"]) == (None, ["prone"])


def test_naming_a_horse_says_how_to_aim_at_it():
    assert "add mount" in riding("").refuses('damage "Riding Horse" 3')


@pytest.mark.parametrize(("save", "mount"), [(10, "Riding Horse"), (9, None)])
def test_a_rider_who_is_knocked_prone_saves_or_falls_off(save, mount):
    chase = riding(f"skip ; use Bo shove anyway roll=20 save=1,{save}")
    assert chase["Pal"]["mount"] == mount


def test_a_rider_who_teleports_leaves_the_horse():
    assert (riding("use Pal misty")["Pal"]["mount"], effects(riding("use Pal misty"), "Pal")) == (
        None,
        [],
    )


def test_a_rider_who_is_given_flight_leaves_the_horse():
    pal = riding("use Pal fly")["Pal"]
    assert (pal["mount"], pal["aloft"]) == (None, True)


def test_getting_on_in_play_needs_reach():
    chase = feet("quarry Wiz, quarry Mei at=195, hunter Bo")
    assert "135 ft" in chase.refuses("mount Wiz Mei")
    assert chase.do("mount Wiz Mei anyway")["Wiz"]["position"] == 195


@in_every_rule_set
def test_every_rule_set_has_hide_search_and_check(rules):
    chase = at(rules, "quarry Ash, quarry Bo, quarry Cy, hunter Rex npc", "", "")
    chase.do("use Ash hide roll=15 ; check Bo roll=15")
    assert chase["Ash"]["acted"] and chase["Bo"]["acted"]
    assert "search" in [each.name for each in chase.session.rules.moves]


@pytest.mark.parametrize(("roll", "outcome"), [(11, "escaped"), (10, None)])
def test_in_feet_hiding_in_a_crowd_must_beat_passive_perception(roll, outcome):
    chase = feet("quarry Ash, hunter Bo")
    assert [test.net_advantage for test in asked(chase, "use Ash hide")] == [-1]
    assert chase.do(f"use Ash hide roll={roll} ; run Bo").data["outcome"] == outcome


@pytest.mark.parametrize(
    ("answer", "outcome"),
    [("use Bo search roll=15", None), ("use Bo search roll=14", "escaped"), ("dash Bo", "caught")],
)
def test_in_feet_one_who_hides_can_be_found_or_run_down(answer, outcome):
    chase = feet("quarry Ash, hunter Bo", f"use Ash hide roll=15 ; {answer}", "lead=30")
    assert chase.data["outcome"] == outcome


def test_in_feet_hiding_needs_cover_and_works_once():
    assert "cover" in feet("quarry Ash, hunter Bo", "", "cover=little").refuses("use Ash hide")
    assert "once" in feet("quarry Ash, hunter Bo", "use Ash hide roll=1 ; skip").refuses(
        "use Ash hide"
    )


def test_auto_goes_on_when_a_player_gives_up_an_attack():
    assert feet("hunter Bo attacks=2, quarry Rex npc", "use Bo bow ; auto").data["round"] == 2


def test_nobody_grapples_themselves():
    assert "their own" in steps("quarry Ash, hunter Bo").refuses("use Ash grapple on=Ash")
