"""Hunters who are after only some of the quarry."""

import json

import pytest

from hotfoot.odds.forecast import playouts
from tests.table import Chase

CAST = "add quarry Ida ; add quarry Jo ; add hunter Ash pc ; add hunter Bo pc"
LEVEL = {"steps": "+3", "bands": "+2", "feet": "+6"}
"""What takes a hunter from its start to the quarry."""


def split(rules, settings=""):
    return Chase(
        f"new {rules} scene=none seed=1 {settings} ; {CAST} ; follow Ash Ida ; follow Bo Jo"
    )


@pytest.fixture(params=LEVEL)
def chase(request):
    return split(request.param)


def statuses(chase):
    return [each["status"] for each in chase.data["participants"]]


def test_a_hunter_catches_only_its_own_quarry(chase):
    chase.do(f"move Ash {LEVEL[chase.data['rules']]}").stand_still()
    assert statuses(chase) == ["caught", "running", "engaged", "running"]


def test_a_lead_counts_only_the_hunters_who_are_after_that_runner(chase):
    before = chase["Jo"]["distance"]
    chase.do("move Ash +1")
    assert chase["Ida"]["distance"] < chase["Jo"]["distance"] == before
    chase.do("move Bo -900ft").stand_still()
    assert statuses(chase) == ["running", "escaped", "running", "out"]


def test_all_undoes_it(chase):
    assert chase["Ash"]["follows"] == ["Ida"]
    chase.do(f"follow hunter all ; move Ash {LEVEL[chase.data['rules']]}").stand_still()
    assert (chase["Ash"]["follows"], chase["Ida"]["status"]) == (None, "caught")
    assert {track.group for track in chase.snapshot().lane.tracks} == {""}


def test_a_quarry_whom_nobody_follows_gets_away_when_escapes_are_next_judged(chase):
    assert chase.do("start ; follow Bo Ida")["Jo"]["status"] == "running"
    chase.stand_still()
    assert statuses(chase) == ["running", "escaped", "running", "running"]


def test_a_quarry_whom_nobody_follows_can_take_its_turn(chase):
    chase.do("follow Bo Ida ; start")
    while chase["Jo"]["status"] == "running":
        chase.do(f"auto {chase.data['turn'][0]}")
    assert chase["Jo"]["status"] == "escaped"


@pytest.mark.parametrize("gone", ["status Ida caught", "status Ida escaped", "remove Ida"])
def test_a_hunter_whose_own_quarry_are_all_gone_is_out(chase, gone):
    chase.do(f"start ; {gone}")
    assert (chase["Ash"]["status"], chase["Bo"]["status"]) == ("out", "running")


def test_a_hunter_who_rejoins_with_nobody_to_follow_goes_after_the_rest(chase):
    chase.do("start ; status Ida escaped ; rejoin Ash")
    assert (chase["Ash"]["status"], chase["Ash"]["follows"]) == ("running", None)


def test_following_a_passenger_is_following_its_carrier(chase):
    chase.do("add quarry Cart ; mount Ida Cart ; start ; status Cart escaped")
    assert chase["Ash"]["status"] == "out"


def test_a_move_reaches_only_ones_own_opponents(chase):
    chase.do("initiative Ida roll=30" if chase.data["rules"] == "feet" else "")
    chase.do("start ; skip" if chase.data["rules"] == "bands" else "start")
    chase.do("obstacle Crates by=Ida")
    assert (chase["Ash"]["owes"], chase["Bo"]["owes"]) == (["Crates"], [])


def test_in_bands_dcs_and_presses_are_each_groups_own():
    chase = split("bands").do("edit Jo athletics=+9 ; check Ash roll=12 ; check Bo roll=12")
    assert (chase.gap("Ash", "Ida"), chase.gap("Ash", "Jo"), chase.gap("Bo", "Jo")) == (
        *("close", "medium", "medium"),
    )
    chase.do("press quarry roll=5,25")  # Together they would hold off both.
    assert (chase.gap("Ash", "Ida"), chase.gap("Bo", "Jo")) == ("medium", "medium")


def test_the_lane_has_each_group_apart(chase):
    snapshot = chase.snapshot()
    groups = {}
    for track in snapshot.lane.tracks:
        ids = {spot.runner for spot in track.spots}
        groups.setdefault(track.group, set()).update(snapshot.by_id[key].name for key in ids)
    assert groups == {"A": {"Ida", "Ash"}, "B": {"Jo", "Bo"}}


def test_the_players_learn_nothing_of_a_hidden_quarry(chase):
    seen = chase.do("hide Ida ; start").snapshot(gm=False)
    assert "Ida" not in json.dumps(seen.as_data())
    assert {track.group for track in seen.lane.tracks} == {""}


def test_the_forecast_counts_it(chase):
    chases = playouts(chase.do("follow Bo Ida").session.state, "best")
    assert "caught" not in {next(chases).outcome for _ in range(50)}


def test_only_a_hunter_follows_and_only_its_sides_quarry(chase):
    assert chase.refuses("follow Ida Ash") == "Only a hunter can follow, and Ida is after nobody."
    assert chase.refuses("follow Ash Bo") == "Ash can't follow Bo, who isn't hunter's quarry."
    assert "no longer running" in chase.do("start ; status Jo out").refuses("follow Ash Jo")


def test_nobody_splits_up_in_hurdles():
    assert "one track" in Chase(f"new hurdles ; {CAST}").refuses("follow Ash Ida")


@pytest.mark.parametrize(
    ("leg", "follows"), [("leg", ["Ida"]), ("leg swap", None), ("leg hurdles", None)]
)
def test_a_next_leg_keeps_who_follows_whom_where_it_can(chase, leg, follows):
    assert chase.do(leg)["Ash"]["follows"] == follows
