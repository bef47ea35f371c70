"""The party's turns. Unless a test says otherwise, every Chase DC is 12."""

import pytest

from tests.table import Chase, gaps


def fleeing(ash="", rex="athletics=+2", settings=""):
    return Chase(
        f"new bands scene=none {settings} ; add quarry Ash pc {ash} ; add hunter Rex {rex}"
    )


def hunting(settings=""):
    return Chase(
        f"new bands scene=none {settings} ; add hunter Ash pc ; add quarry Rex athletics=+2"
    )


def party(size, settings=""):
    chase = fleeing(settings=settings)
    for name in ["Bo", "Cy", "Di"][: size - 1]:
        chase.do(f"add quarry {name} pc")
    return chase


def test_each_pair_has_a_gap_that_starts_at_medium():
    assert gaps(party(2).do("add hunter Sid")) == "medium medium medium medium"
    assert fleeing()["Ash"]["position"] is None


def test_the_starting_gap_is_a_setting_and_short_means_close():
    assert gaps(fleeing(settings="gap=long")) == "long"
    assert gaps(fleeing().do("set gap=short")) == "close"
    assert gaps(fleeing(rex="at=extreme").do("set gap=close")) == "extreme"


def test_the_lane_gives_each_band_its_reach():
    columns = fleeing().snapshot().lane.columns
    assert [(column.label, column.note) for column in columns if column.label] == [
        ("too far", "to see"),
        ("extreme", "300 ft"),
        ("long", "120 ft"),
        ("medium", "60 ft"),
        ("close", "30 ft"),
        ("engaged", "5 ft"),
    ]


def test_the_party_moves_first_whether_it_hunts_or_flees():
    assert fleeing().do("start").data["phase"] == "quarry"
    assert hunting().do("start").data["phase"] == "hunter"


@pytest.mark.parametrize("edit", ["edit Rex pc", "edit Ash pc=no"])
def test_with_players_on_both_sides_or_neither_the_party_is_the_quarry(edit):
    assert hunting().do(f"{edit} ; start").data["phase"] == "quarry"


def test_the_party_is_settled_at_the_start():
    assert hunting().do("start ; edit Rex pc ; skip ; skip").data["phase"] == "hunter"


def test_meeting_the_dc_moves_the_gap_in_the_rollers_favour():
    assert gaps(fleeing().do("check Ash roll=12")) == "long"
    assert gaps(hunting().do("check Ash roll=12")) == "close"


def test_a_miss_moves_nothing():
    assert gaps(fleeing().do("check Ash roll=11")) == "medium"


def test_with_fail_cost_a_miss_loses_a_band():
    assert gaps(fleeing(settings="fail_cost=1").do("check Ash roll=11")) == "close"
    assert gaps(hunting("fail_cost=1").do("check Ash roll=11")) == "long"


@pytest.mark.parametrize(
    ("stats", "against", "dc"),
    [
        ("dex=16 acrobatics=+6 prof=3", "", 16),
        ("str=18 dex=14", "", 14),
        ("str=18 wis=12", "against=perception", 11),
        ("speed=39", "", 10),
        ("speed=40", "", 14),
        ("speed=40 wis=12", "against=perception", 15),
        ("dex=16 prof=3 bonus_dash", "", 19),
        ("acrobatics=+9 bonus_dash", "", 19),
        ("athletics=+5 exhaustion=1", "", 10),
        ("athletics=+5 speed=60 exhaustion=2", "", 10),
        ("athletics=+9", "dc=13", 13),
    ],
)
def test_the_chase_dc_is_a_passive_score(stats, against, dc):
    assert gaps(fleeing(rex=stats).do(f"check Ash {against} roll={dc}")) == "long"
    assert gaps(fleeing(rex=stats).do(f"check Ash {against} roll={dc - 1}")) == "medium"


def test_a_held_opponent_sets_no_dc():
    chase = party(2).do("edit Rex athletics=+9 ; condition Rex paralyzed ; check Ash roll=2")
    assert gaps(chase) == "long medium"


def test_exhaustion_in_2024_lowers_the_dc_and_can_take_away_the_speed_bonus():
    tired = ("", "athletics=+5 speed=40 exhaustion=1", "edition=2024")
    assert gaps(fleeing(*tired).do("check Ash roll=13")) == "long"
    assert gaps(fleeing(*tired).do("check Ash roll=12")) == "medium"


@pytest.mark.parametrize(
    ("stats", "skill", "needed"),
    [
        ("athletics=+3 acrobatics=+9", "", 9),
        ("cha=18", "skill=persuasion", 8),
        ("speed=40", "skill=stealth", 8),
        ("speed=35", "", 12),
    ],
)
def test_a_check_adds_the_skill_and_4_for_a_speed_of_40(stats, skill, needed):
    assert gaps(fleeing(stats).do(f"check Ash {skill} roll=n{needed}")) == "long"
    assert gaps(fleeing(stats).do(f"check Ash {skill} roll=n{needed - 1}")) == "medium"


def test_a_bonus_dash_is_advantage_on_a_check():
    assert gaps(fleeing("bonus_dash").do("check Ash roll=n3/n12")) == "long"
    assert gaps(fleeing("bonus_dash").do("check Ash roll=n3/n11")) == "medium"


def test_one_roll_is_compared_with_each_opponents_dc():
    assert gaps(fleeing().do("add hunter Sid athletics=+5 ; check Ash roll=14")) == "long medium"


def test_vs_narrows_a_check_to_those_named():
    chase = fleeing(settings="fail_cost=1").do("add hunter Sid ; add hunter Tam athletics=+9")
    assert gaps(chase.do("check Ash vs=Sid roll=14")) == "medium long medium"


def test_vs_takes_only_running_opponents():
    chase = party(2).do("add hunter Sid ; status Sid out")
    chase.refuses("check Ash vs=Bo")
    chase.refuses("check Ash vs=Sid")


def test_a_natural_20_always_succeeds_and_moves_two_bands():
    assert gaps(fleeing().do("check Ash dc=40 roll=n20")) == "extreme"
    assert gaps(fleeing(settings="crit=1").do("check Ash dc=40 roll=n20")) == "long"


def test_a_total_of_20_is_not_a_natural_20():
    assert gaps(fleeing().do("check Ash roll=20")) == "long"


def test_a_natural_1_can_succeed():
    assert gaps(fleeing("athletics=+11").do("check Ash roll=n1")) == "long"


def test_a_gap_never_moves_past_either_end():
    assert gaps(fleeing(settings="gap=extreme").do("check Ash roll=n20")) == "lost"
    assert gaps(hunting("gap=close").do("check Ash roll=n20")) == "engaged"


@pytest.mark.parametrize(
    ("rolls", "band"),
    [("12,11", "long"), ("12,12,11", "long"), ("12,11,11", "medium"), ("11,12,11,12", "long")],
)
def test_a_group_moves_all_its_gaps_if_half_meet_the_dc(rolls, band):
    size = rolls.count(",") + 1
    who = ",".join(["Ash", "Bo", "Cy", "Di"][:size])
    assert gaps(party(size).do(f"check {who} roll={rolls}")).split() == [band] * size


def test_a_group_is_judged_against_each_opponent():
    chase = party(2, "fail_cost=1").do("add hunter Sid athletics=+5 ; check Ash,Bo roll=14,10")
    assert gaps(chase) == "long long close close"


def test_a_natural_20_in_a_group_is_one_success():
    assert gaps(party(2).do("check Ash,Bo roll=n20,10")) == "long long"
    assert gaps(party(3).do("check Ash,Bo,Cy roll=n20,10,10")) == "medium medium medium"


def test_a_group_check_gives_no_advantage():
    assert gaps(party(2).do("check Ash,Bo roll=10/19,10/19")) == "medium medium"


def test_an_act_moves_each_of_the_actors_gaps_against_it():
    assert gaps(party(2).do("add hunter Sid ; act Ash")) == "close medium close medium"
    assert gaps(hunting().do("act Ash")) == "long"


@pytest.mark.parametrize("turn", ["act Ash", "skip Ash"])
def test_a_held_member_loses_one_band(turn):
    chase = fleeing().do("condition Ash grappled")
    assert "held" in chase.refuses("check Ash")
    assert gaps(chase.do(turn)) == "close"


def test_skipping_a_member_who_could_move_costs_nothing():
    assert gaps(fleeing().do("skip Ash")) == "medium"


def test_an_assist_is_an_act_that_gives_allies_advantage():
    chase = party(3).do("assist Ash Bo,Cy ; check Bo roll=10/12 ; check Cy roll=10/12")
    assert gaps(chase) == "close long long"


def test_an_assist_is_spent_by_one_check():
    chase = party(2).do("assist Ash Bo ; check Bo roll=10 ; skip ; check Bo roll=10/12")
    assert chase.gap("Rex", "Bo") == "medium"


def test_an_assist_waits_through_a_press_for_the_allys_own_check():
    chase = party(2, "gap=long").do("skip Bo ; assist Ash Bo ; press Rex roll=10,10/12")
    assert chase.gap("Rex", "Bo") == "medium"
    assert chase.do("check Bo roll=10/12").gap("Rex", "Bo") == "long"


def test_only_an_ally_can_be_assisted():
    party(2).refuses("assist Ash Ash")
    party(2).refuses("assist Ash Rex")


def test_only_the_party_checks_and_only_its_opponents_press():
    fleeing().refuses("press Ash")
    fleeing().do("skip").refuses("check Rex")


def test_the_gm_moves_gaps_at_no_cost_of_a_turn():
    chase = party(2).do("start ; gap Rex Bo lost ; move Ash -1")
    assert (gaps(chase), chase["Ash"]["acted"]) == ("close lost", False)
    chase.refuses("gap Ash Bo close")


def test_the_app_checks_the_better_of_athletics_and_acrobatics_for_a_member():
    assert gaps(fleeing("acrobatics=+5").do("auto Ash roll=n7")) == "long"
    assert gaps(fleeing("athletics=+5").do("auto Ash roll=n7")) == "long"
