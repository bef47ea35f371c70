"""The opposition's turns and the round's end. Rex's Chase DC is 12."""

import pytest

from tests.table import Chase, gaps, statuses


def fleeing(script="", settings=""):
    return Chase(f"""
        new bands scene=none clocks=0 {settings}
        add quarry Ash pc ; add hunter Rex athletics=+2 ; {script}
    """)


def hunting(script="", settings=""):
    return Chase(f"""
        new bands scene=none clocks=0 {settings}
        add hunter Ash pc ; add quarry Rex athletics=+2 ; {script}
    """)


def test_a_press_that_the_party_fails_gains_a_band_on_every_member():
    trio = "add quarry Bo ; add quarry Cy ; skip ; press Rex roll=11,30,11"
    assert gaps(fleeing(trio)) == "close close close"
    assert gaps(hunting("skip ; press Rex roll=11")) == "long"


def test_a_press_that_half_the_party_meets_moves_nothing():
    assert gaps(fleeing("add quarry Bo ; skip ; press Rex roll=3,12")) == "medium medium"


def test_a_held_member_makes_no_roll_against_a_press_and_counts_as_a_failure():
    chase = fleeing("add quarry Bo ; add quarry Cy ; skip ; condition Ash grappled")
    chase.refuses("press Rex roll=12,12,12")
    assert gaps(chase.do("press Rex roll=12,11")) == "close close close"
    assert gaps(chase.do("undo ; press Rex roll=12,12")) == "medium medium medium"


def test_a_party_that_is_all_held_fails_a_press():
    assert gaps(fleeing("skip ; condition Ash stunned ; press Rex")) == "close"


@pytest.mark.parametrize("gone", ["away Cy", "status Cy out"])
def test_only_the_running_party_resists_a_press(gone):
    chase = fleeing(f"add quarry Bo ; add quarry Cy ; {gone} ; skip ; press Rex roll=12,3")
    assert gaps(chase) == "medium medium medium"


def test_a_natural_20_against_a_press_is_one_success():
    assert gaps(fleeing("skip ; press Rex dc=40 roll=n20")) == "medium"
    trio = "add quarry Bo ; add quarry Cy ; skip ; press Rex roll=n20,3,3"
    assert gaps(fleeing(trio)) == "close close close"


def test_several_press_on_one_set_of_rolls_each_with_its_own_dc():
    chase = fleeing("add hunter Sid athletics=+5 ; skip ; press Rex,Sid roll=14")
    assert (gaps(chase), chase.data["round"]) == ("medium close", 2)


def test_auto_is_one_joint_press():
    assert gaps(fleeing("add hunter Sid athletics=+5 ; skip ; auto roll=14")) == "medium close"


def test_the_gm_picks_both_skills_of_a_press():
    contest = "edit Ash stealth=+4 ; edit Rex wis=20 ; skip ; press Rex against=perc skill=stealth"
    assert gaps(fleeing(f"{contest} roll=n11")) == "medium"
    assert gaps(fleeing(f"{contest} roll=n10")) == "close"


def test_speed_and_a_bonus_dash_help_against_a_press():
    assert gaps(fleeing("edit Ash speed=40 bonus_dash ; skip ; press Rex roll=n2/n8")) == "medium"


def test_an_opponent_that_acts_loses_a_band():
    assert gaps(fleeing("skip ; act Rex")) == "long"
    assert gaps(hunting("skip ; act Rex")) == "close"


def test_a_held_opponent_loses_a_band_by_itself():
    chase = fleeing("condition Rex restrained ; skip")
    assert (gaps(chase), chase.data["round"]) == ("long", 2)


def test_an_engaged_quarry_is_caught_at_the_rounds_end():
    chase = hunting("add hunter Bo pc ; check Ash roll=12 ; skip", "gap=close")
    assert statuses(chase) == "running running running"
    assert statuses(chase.do("press Rex roll=12,12")) == "engaged caught running"


def test_the_opposition_can_always_answer():
    chase = hunting("check Ash roll=12 ; press Rex roll=3", "gap=close")
    assert (gaps(chase), chase.data["outcome"]) == ("close", None)
    chase = fleeing("check Ash roll=12 ; press Rex roll=3", "gap=extreme")
    assert (gaps(chase), chase.data["outcome"]) == ("extreme", None)


def test_a_held_hunter_catches_nobody():
    chase = fleeing("add hunter Sid ; skip ; skip Rex ; gap Rex Ash engaged")
    assert statuses(chase.do("condition Rex grappled ; skip")) == "running running running"


def test_a_quarry_escapes_when_lost_to_every_running_hunter():
    chase = fleeing("add quarry Bo ; add hunter Sid ; gap Rex Ash lost ; skip ; skip")
    assert chase["Ash"]["status"] == "running"
    assert statuses(chase.do("gap Sid Ash lost ; skip ; skip")) == "escaped running running running"


def test_a_hunter_that_has_lost_every_running_quarry_is_out():
    assert statuses(fleeing("add hunter Sid at=lost ; skip ; skip")) == "running running out"


def test_escapes_and_lost_trails_are_judged_on_the_same_state():
    chase = fleeing("skip ; skip", "gap=lost")
    assert (statuses(chase), chase.data["outcome"]) == ("escaped out", "escaped")


def test_captures_are_judged_before_escapes():
    chase = fleeing("""
        add quarry Bo ; add quarry Cy ; add hunter Sid
        gap Rex Ash engaged ; gap Sid Bo lost ; skip ; skip
    """)
    assert statuses(chase) == "caught engaged escaped running running"


def test_a_hunter_loses_the_trail_when_the_only_quarry_in_sight_is_caught():
    chase = fleeing("""
        add quarry Bo ; add hunter Sid ; add hunter Tam
        gap Rex Ash engaged ; gap Sid Bo lost ; skip ; skip
    """)
    assert statuses(chase) == "caught engaged running out running"


@pytest.mark.parametrize("anchor", ["condition Ash grappled", "stay Ash"])
def test_a_quarry_that_is_held_or_stays_neither_escapes_nor_is_lost(anchor):
    assert statuses(fleeing(f"skip ; {anchor} ; skip", "gap=lost")) == "running running"


def test_stay_recalls_an_escape_during_the_next_round_only():
    chase = fleeing("add quarry Bo at=lost ; skip ; skip ; stay Bo")
    assert chase["Bo"]["status"] == "running"
    chase.do("undo ; skip ; skip").refuses("stay Bo")


def test_a_late_arrival_is_at_the_starting_gap_from_everyone():
    chase = fleeing("add quarry Bo ; check Ash roll=n20 ; add hunter Sid ; add hunter Tam at=close")
    assert gaps(chase) == "extreme medium medium medium close close"


def test_someone_back_from_away_is_at_the_starting_gap():
    assert gaps(fleeing("add quarry Bo pc at=lost ; start ; away Bo ; away Bo off")) == (
        "medium medium"
    )


def test_those_who_rejoin_are_between_close_and_extreme():
    assert gaps(fleeing("skip ; skip ; rejoin Ash", "gap=engaged")) == "close"
    assert gaps(fleeing("skip ; skip ; rejoin Ash,Rex", "gap=lost")) == "extreme"
    assert gaps(fleeing("start ; status Ash out ; rejoin Ash", "gap=long")) == "long"
    assert gaps(fleeing("skip ; skip ; rejoin Ash at=long", "gap=engaged")) == "long"


@pytest.mark.parametrize("when", ["", "start"])
def test_someone_who_changes_sides_keeps_no_gaps_from_the_old_one(when):
    chase = fleeing(f"add hunter Sid ; {when} ; gap Sid Ash long ; edit Sid side=quarry")
    pairs = [(gap["hunter"], gap["quarry"]) for gap in chase.data["gaps"]]
    assert pairs == [("Rex", "Ash"), ("Rex", "Sid")]
    assert gaps(chase.do("edit Sid side=hunter")) == "medium medium"


def test_editing_a_starting_band_overrides_one_set_before():
    assert gaps(fleeing("gap Rex Ash long ; edit Rex at=close")) == "close"
    assert gaps(fleeing("edit Rex at=close ; edit Ash at=long ; set crit=1")) == "long"


def test_when_time_runs_out_a_quarry_gets_away_from_however_near():
    chase = fleeing("add hunter Sid at=close ; skip ; skip ; skip ; skip", "rounds=2 gap=extreme")
    assert chase.data["outcome"] == "escaped"
