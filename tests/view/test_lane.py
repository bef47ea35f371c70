"""The lane as data: its scale, and who has just moved."""

import pytest

from hotfoot.rules import RULE_SETS
from tests.table import Chase

CAST = "scene=none seed=1 ; add quarry Ash pc ; add quarry Bo pc ; add hunter Rex x2 ; start"
SWIFT = CAST.replace("x2", "x2 athletics=+20")
THIEF = "new bands scene=none ; add quarry Thief ; add hunter Ash pc ; add hunter Bo pc ; start"


def moves(chase, gm=True):
    """From which post to which each runner has just gone."""
    snapshot = chase.snapshot(gm)
    labels = [column.label for column in snapshot.lane.columns]
    return {
        snapshot.by_id[runner].name: (labels[int(came_from)], labels[int(at)])
        for track in snapshot.lane.tracks
        for runner, at, came_from in track.spots
        if came_from is not None
    }


def roads(chase):
    """For each track, from left to right."""
    snapshot = chase.snapshot()
    return [
        [snapshot.by_id[spot.runner].name for spot in sorted(track.spots, key=lambda e: e.at)]
        for track in snapshot.lane.tracks
    ]


@pytest.mark.parametrize("place", [4, 13, 14, 57, 900, -31])
def test_the_steps_scale_is_even_however_far_apart_they_are(place):
    lane = Chase(f"new steps {CAST} ; add quarry Far at={place}").snapshot().lane
    first, second, *_ = labels = [int(each.label.replace("−", "-")) for each in lane.columns]
    assert labels == list(range(first, labels[-1] + 1, second - first))
    assert first + lane.tracks[0].spots[-1].at * (second - first) == pytest.approx(place)


def test_those_left_far_off_stand_at_the_ends_and_squeeze_nobody():
    others = "add quarry Far at=60 ; add quarry Slow at=-40 ; status Far out ; status Slow caught"
    lane = Chase(f"new steps {CAST} ; {others}").snapshot().lane
    # The hunters are at 0, and the quarry gets away at 6.
    assert [each.label for each in lane.columns] == ["…", *"0123456", "…"]
    assert [spot.at for spot in lane.tracks[0].spots] == [4, 4, 8, 0]


def test_it_shows_only_whom_the_last_command_moved():
    chase = Chase(f"new steps {CAST}")
    assert moves(chase) == {}
    assert moves(chase.do("dash Ash roll=20 save=20")) == {"Ash": ("3", "5")}
    assert moves(chase.do("run Bo roll=2")) == {"Bo": ("3", "2")}
    assert moves(chase.do("note Rain.")) == {}


def test_all_who_move_at_one_command_are_shown():
    chase = Chase(f"new steps {SWIFT} ; skip ; auto")
    assert moves(chase) == {"Rex 1": ("0", "1"), "Rex 2": ("0", "1")}


@pytest.mark.parametrize("rules", RULE_SETS)
def test_undo_brings_back_the_lane_as_it_was(rules):
    chase = Chase(f"new {rules} {CAST} ; move Ash +{'300ft' if rules == 'feet' else 1}")
    before = chase.snapshot().lane
    assert "Ash" in moves(chase)
    assert chase.do("move Ash -1 ; undo").snapshot().lane == before


def test_setting_up_moves_nobody():
    assert moves(Chase("new steps ; add quarry Ash ; add hunter Rex ; move Ash +2")) == {}


def test_the_players_see_no_trail_of_the_hidden_and_no_scale_stretched_by_one():
    chase = Chase(f"new steps {CAST} ; add hunter Lurker hidden at=-20")
    before = chase.snapshot(gm=False).lane
    assert chase.do("move Lurker +5").snapshot(gm=False).lane == before
    assert moves(chase.do("reveal Lurker"), gm=False) == {}


def test_in_bands_a_lone_quarry_is_one_token_with_the_party_closing_on_it():
    chase = Chase(f"{THIEF} ; check Ash roll=19")
    assert roads(chase) == [["Bo", "Ash", "Thief"]]
    assert moves(chase) == {"Ash": ("medium", "close")}


def test_in_bands_a_fleeing_party_draws_away_from_hunters_who_share_a_road_while_level():
    chase = Chase(f"new bands {CAST} ; check Ash roll=19")
    assert roads(chase) == [["Rex 1", "Rex 2", "Bo", "Ash"]]
    assert moves(chase) == {"Ash": ("medium", "long")}
    chase.do('gap "Rex 2" Ash close')
    assert roads(chase) == [["Rex 1", "Bo", "Ash"], ["Rex 2", "Ash", "Bo"]]
    assert moves(chase) == {"Ash": ("long", "close")}


def test_the_gist_has_one_line_for_all_who_did_the_same():
    chase = Chase(f"new steps {SWIFT} ; skip ; auto")
    assert str(chase.snapshot().gist[0]) == "Rex 1–2 run, gain a step."


def test_a_route_obstacle_is_on_the_players_lane_once_announced_though_nobody_owes_its_test():
    chase = Chase("""new feet scene=none lead=40 ; add quarry Ash pc ; add hunter Rex
    obstacle "A canal." test=athletics dc=10 at=70 round=1 hits=quarry
    initiative Ash roll=20 ; initiative Rex roll=1 ; start""")

    def obstacles():
        lane = chase.snapshot(gm=False).lane
        marks = (each for track in lane.tracks for each in track.marks if each.kind == "obstacle")
        return [(each.text, lane.columns[int(each.at)].label) for each in marks]

    assert obstacles() == []
    chase.do("dash Ash roll=20")
    assert obstacles() == [("A canal.", "70")]
