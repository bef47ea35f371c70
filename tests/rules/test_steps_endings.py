import pytest

from tests.table import Chase, positions, statuses


def steps(script, settings=""):
    return Chase(f"new steps scene=none {settings} ; add quarry Ash pc ; add hunter Rex ; {script}")


def test_hunters_start_at_0_and_the_quarry_at_lead():
    assert positions(steps("")) == [3, 0]
    assert positions(steps("", "lead=5")) == [5, 0]
    assert positions(steps("set lead=1")) == [1, 0]


def test_a_starting_step_outlasts_a_change_of_lead():
    assert positions(steps("add quarry Bo at=7 ; move Rex -1 ; set lead=4")) == [4, -1, 7]


def test_changing_lead_after_the_start_moves_nobody():
    assert positions(steps("start ; set lead=1")) == [3, 0]


def test_the_quarry_move_first_even_when_the_players_hunt():
    assert steps("edit Ash pc=no ; edit Rex pc ; start").data["phase"] == "quarry"


def test_a_quarry_escapes_at_a_lead_of_escape():
    assert steps("dash Ash roll=16 save=20").data["outcome"] is None
    assert steps("dash Ash roll=16 save=20", "lead=4").data["outcome"] == "escaped"
    assert steps("run Ash roll=16", "escape=4").data["outcome"] == "escaped"


def test_escapes_wait_for_the_end_of_the_quarrys_phase():
    chase = steps("add quarry Bo ; move Ash +2 ; run Ash roll=16")
    assert statuses(chase) == "running running running"
    assert statuses(chase.do("skip")) == "escaped running running"


def test_a_hunter_falling_back_frees_nobody_until_the_quarry_has_moved_again():
    chase = steps("skip ; run Rex roll=1", "lead=5")
    assert chase.data["outcome"] is None
    assert chase.do("skip").data["outcome"] == "escaped"


def test_a_lead_is_measured_from_the_foremost_running_hunter():
    assert steps("add hunter Sid at=-5 ; skip").data["outcome"] is None
    assert steps("add hunter Sid at=-5 ; status Rex out ; skip").data["outcome"] == "escaped"


def test_a_held_hunter_still_counts_for_the_lead():
    assert steps("add hunter Sid at=-5 ; condition Rex stunned ; skip").data["outcome"] is None


@pytest.mark.parametrize("anchor", ["condition Ash grappled", "stay Ash"])
def test_the_held_and_those_who_stay_do_not_escape_by_distance(anchor):
    assert steps(f"{anchor} ; skip", "lead=9").data["outcome"] is None


def test_stay_off_lets_a_quarry_go():
    assert steps("stay Ash ; stay Ash off ; skip", "lead=9").data["outcome"] == "escaped"


def test_stay_recalls_a_quarry_only_in_the_round_of_its_escape():
    chase = steps("add quarry Bo at=6 ; skip")
    assert chase["Bo"]["status"] == "escaped"
    assert chase.do("stay Bo")["Bo"]["status"] == "running"
    assert "rejoin" in chase.do("undo ; skip").refuses("stay Bo")


def test_stay_does_not_reopen_a_finished_chase():
    assert "rejoin" in steps("skip", "lead=6").refuses("stay Ash")


def test_a_quarry_level_with_a_hunter_is_caught_after_the_hunters_phase():
    chase = steps("add hunter Sid ; skip ; run Rex roll=16", "lead=1")
    assert statuses(chase) == "running running running"
    assert statuses(chase.do("skip")) == "caught engaged running"
    assert chase.data["outcome"] == "caught"


def test_a_quarry_that_falls_level_is_saved_if_the_hunter_stumbles():
    chase = steps("run Ash roll=1 ; run Rex roll=1", "lead=1")
    assert (statuses(chase), chase.data["round"]) == ("running running", 2)


def test_moving_someone_by_hand_settles_nothing_at_once():
    chase = steps("start ; move Rex +5")
    assert (statuses(chase), chase["Ash"]["acted"]) == ("running running", False)
    assert statuses(chase.do("skip ; skip")) == "caught engaged"


def test_a_held_hunter_catches_nobody():
    assert statuses(steps("move Rex +5 ; condition Rex grappled ; skip")) == "running running"


def test_every_free_hunter_level_with_or_past_a_catch_is_engaged():
    chase = steps("""
        add hunter Sid at=3 ; add hunter Tam at=4 ; add hunter Una at=4 ; add quarry Bo at=5
        condition Una grappled ; skip ; skip
    """)
    assert statuses(chase) == "caught running engaged engaged running running"
    assert chase.data["round"] == 2


def test_one_hunter_catches_every_quarry_that_it_has_reached():
    assert statuses(steps("add quarry Bo at=2 ; move Rex +3 ; skip ; skip")) == (
        "caught engaged caught"
    )


def test_the_rest_escape_when_every_hunter_is_engaged():
    chase = steps("add quarry Bo at=0 ; skip ; skip")
    assert (statuses(chase), chase.data["outcome"]) == ("escaped engaged caught", "split")


def test_a_hunter_who_collapses_on_reaching_the_quarry_catches_nobody():
    chase = steps(
        "edit Rex exhaustion=5 speed=60 ; skip ; dash Rex roll=20 save=1", "edition=2024 lead=1"
    )
    assert statuses(chase) == "escaped out"


def test_when_time_runs_out_every_quarry_still_running_gets_away():
    chase = steps("add quarry Bo at=2 ; skip ; skip ; skip", "rounds=2")
    assert (chase.data["outcome"], chase.ticks("Time")) == (None, 1)
    assert statuses(chase.do("skip")) == "escaped running escaped"


def test_when_time_runs_out_a_held_quarry_is_caught_whatever_its_lead():
    chase = steps("move Ash +9 ; condition Ash grappled ; skip ; skip ; skip ; skip", "rounds=2")
    assert chase.data["outcome"] == "caught"


def test_a_late_arrival_starts_beside_its_sides_rearmost_runner():
    chase = steps("add hunter Sid at=-2 ; add quarry Bo at=5 ; start ; add hunter Tam x2")
    assert positions(chase.do("add quarry Cy"))[-3:] == [-2, -2, 3]


def test_a_late_arrival_passes_over_those_who_have_dropped_out():
    chase = steps("add hunter Sid at=-2 ; start ; status Sid out ; add hunter Tam")
    assert chase["Tam"]["position"] == 0


def test_someone_back_from_away_starts_beside_the_rearmost():
    chase = steps("add quarry Bo pc at=9 ; away Bo ; run Ash roll=16 ; away Bo off")
    assert chase["Bo"]["position"] == 4


def test_a_quarry_that_breaks_away_rejoins_one_step_ahead_of_its_captor():
    chase = steps("move Rex +3 ; skip ; skip ; rejoin Ash")
    assert (statuses(chase), positions(chase)) == ("running running", [4, 3])


def test_a_quarry_that_escaped_rejoins_one_step_short_of_escaping():
    assert positions(steps("skip ; rejoin Ash", "lead=9")) == [5, 0]


def test_a_quarry_at_a_fair_lead_rejoins_where_it_was():
    assert positions(steps("start ; status Ash out ; rejoin Ash")) == [3, 0]


def test_a_hunter_rejoins_within_reach_of_the_quarry():
    assert positions(steps("start ; move Rex -9 ; status Rex out ; rejoin Rex")) == [3, -2]


def test_rejoin_takes_a_place():
    assert positions(steps("skip ; rejoin Ash at=2", "lead=9")) == [2, 0]


def test_the_lane_shows_everyone_once_when_they_meet_or_pass():
    chase = steps("add hunter Sid ; add quarry Bo ; start ; move Rex +3 ; move Sid +40")
    snapshot = chase.snapshot()
    shown = [spot.runner for track in snapshot.lane.tracks for spot in track.spots]
    assert sorted(snapshot.by_id[key].name for key in shown) == ["Ash", "Bo", "Rex", "Sid"]
