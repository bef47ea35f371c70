import json

import pytest

from hotfoot.library import scenes
from tests.rules.hurdles.casts import fleeing, hunting, progress, script
from tests.table import Chase, statuses

GORGE = ["A rope bridge.", "A landslide.", "A long straight.", "A goat."]
BLANK = "Something is in the way."
OF_THE_MIND = {"arcana", "history", "investigation", "nature", "religion"}


def texts(chase, gm=True):
    return [card.text for card in chase.snapshot(gm).lane.cards]


def test_the_track_is_the_route_then_the_incidents_with_tests_then_blanks(gorge):
    assert texts(Chase(script("hunter", "scene=gorge"))) == [*GORGE, BLANK, BLANK]
    assert texts(Chase(script("hunter", "scene=gorge length=2"))) == GORGE[:2]


@pytest.mark.parametrize("lead", [1, 3, 5])
def test_a_gms_scene_begins_where_a_fleeing_party_does_and_the_track_grows_to_hold_it(gorge, lead):
    assert texts(fleeing(f"scene=gorge lead={lead} escape=9"))[lead : lead + 3] == GORGE[:3]


def test_a_route_entry_with_no_test_takes_any_skill_at_dc_12(gorge):
    obstacle = fleeing("scene=gorge").do("move Ash +2").data["obstacle"]
    assert obstacle == {"text": "A long straight.", "tests": [], "dc": 12}


def test_a_change_of_scene_before_the_start_lays_its_track(gorge):
    chase = Chase("new hurdles scene=city ; add quarry Ash pc ; add hunter Rex ; set scene=gorge")
    assert texts(chase.do("start"))[1:4] == GORGE[:3]


def test_a_change_of_scene_keeps_what_has_been_cleared(gorge):
    chase = fleeing("scene=gorge").do("move Ash +1 ; set scene=docks")
    assert texts(chase)[1:] == GORGE[:1] + [
        each.obstacle.text for each in scenes.find("docks").route[2:]
    ]


def test_no_setting_puts_anyone_past_the_end():
    assert "longer than 6" in Chase("new hurdles").refuses("set lead=6")
    assert "Ash has cleared 3" in fleeing("lead=3").refuses("set length=3")
    assert len(texts(fleeing("lead=3").do("set length=4"))) == 4


def test_the_quarry_starts_at_the_lead_and_moves_first():
    chase = hunting("lead=2")
    assert (chase["Ash"]["position"], chase["Rex"]["position"], chase.data["turn"]) == (
        0,
        2,
        ["Rex"],
    )


def test_it_takes_two_sides():
    chase = Chase(script("quarry")).do("side watch hunts=hunter")
    assert "two sides" in chase.refuses("add watch Sid")
    assert "two sides" in chase.do("start").refuses("add watch Sid")


def test_the_party_is_moved_as_one_however_many_are_named():
    chase = fleeing().do("point ; move Ash,Bo +1")
    assert [progress(chase, name) for name in ("Ash", "Dee")] == [(2, 0), (2, 0)]


def test_the_latest_mark_of_any_member_is_the_partys():
    chase = Chase(script("quarry")).do("edit Dee at=3 ; edit Ash at=2 ; add quarry Eve pc ; start")
    assert {chase[name]["position"] for name in ("Ash", "Dee", "Eve")} == {2}


def test_late_arrivals_join_their_side():
    chase = fleeing().do("move Ash +2 ; move Rex +1 ; add quarry Eve pc ; add hunter Sid")
    assert (chase["Eve"]["position"], chase["Sid"]["position"]) == (3, 1)


def test_a_member_who_drops_out_is_left_there_and_comes_back_to_the_rest():
    chase = fleeing().do("status Dee out ; move Ash +1")
    assert chase["Dee"]["position"] == 1
    assert chase.do("status Dee running")["Dee"]["position"] == 2


@pytest.mark.parametrize(("turn", "position"), [("auto", 2), ("run Rex", 2), ("act Rex", 1)])
def test_an_opponent_clears_an_obstacle_unless_it_acts(turn, position):
    assert hunting().do(turn)["Rex"]["position"] == position


def test_a_fleeing_party_is_caught_whole_by_all_who_arrive_together():
    chase = fleeing(others="Guard x2").do("skip ; auto")
    assert (chase.data["round"], statuses(chase)) == (1, "caught " * 4 + "engaged engaged")
    assert "Ash, Bo, Cy and Dee are caught!  at obstacle 2" in chase.log


def test_a_hunting_party_catches_at_once():
    chase = hunting("points=1").do("auto ; check Ash roll=12")
    assert chase.data["outcome"] is None
    assert statuses(chase.do("check Bo roll=12")) == "engaged " * 4 + "caught"


def test_a_hunting_party_goes_on_after_any_others():
    chase = hunting("points=1").do("add quarry Sid at=2 ; skip ; check Ash roll=12")
    assert statuses(chase) == "running " * 4 + "caught running"
    assert chase.do("check Bo roll=12").data["outcome"] == "caught"


def test_a_held_hunter_catches_nobody():
    chase = fleeing().do("condition Rex grappled ; move Rex +1")
    assert chase.data["outcome"] is None
    assert chase.do("clear Rex grappled").data["outcome"] == "caught"


def test_the_quarry_gets_away_as_soon_as_it_clears_the_last_obstacle():
    chase = fleeing("lead=5").do("condition Dee grappled ; check Ash roll=22")
    assert (chase.data["outcome"], chase["Dee"]["position"]) == ("escaped", 6)
    assert hunting("lead=5 escape=9").do("auto").data["outcome"] == "escaped"


@pytest.mark.parametrize(("lead", "outcome"), [(3, None), (4, "escaped")])
def test_a_lead_counts_only_at_the_rounds_end(lead, outcome):
    chase = fleeing(f"lead={lead}").do("skip")
    assert chase.data["outcome"] is None
    assert chase.do("auto").data["outcome"] == outcome


def test_a_party_takes_its_held_along_but_leaves_one_who_stays():
    chase = fleeing("lead=4").do("condition Bo grappled ; stay Dee ; skip ; auto")
    assert statuses(chase) == "escaped escaped escaped running running"


def test_a_held_opponent_does_not_get_away_by_its_lead():
    assert hunting("lead=3").do("condition Rex grappled ; skip").data["outcome"] is None


@pytest.mark.parametrize(
    ("ending", "who", "positions"),
    [
        ("skip ; auto", "Ash", (2, 1)),
        ("move Ash +9", "Ash,Rex", (5, 4)),
        ("move Ash +4 ; move Rex +5", "Ash", (5, 4)),
    ],
)
def test_those_who_rejoin_are_apart_and_short_of_the_finish(ending, who, positions):
    chase = fleeing().do(f"{ending} ; rejoin {who}")
    assert (chase["Ash"]["position"], chase["Rex"]["position"]) == positions
    assert chase.data["outcome"] is None


def test_players_see_an_obstacle_only_when_the_party_reaches_it(gorge):
    chase = Chase(script("hunter", "scene=gorge"))

    def sent():
        return json.dumps(chase.snapshot(gm=False).as_data())

    assert not any(text in sent() for text in GORGE)
    chase.do("start ; auto")
    assert [text in sent() for text in GORGE] == [True, False, False, False]
    assert ("Dex save" in sent(), chase.snapshot(gm=False).lane.cards[2].size) == (False, 0)
    chase.do("point +3")
    assert texts(chase, gm=False) == [*GORGE[:2], "", "", "", ""]
    assert [word in sent() for word in ("Dex save", "DC", "poisoned", '"chance"')] == [True] + [
        False
    ] * 3


def test_a_hidden_member_adds_nothing_to_the_points_that_an_obstacle_takes():
    def seen(chase):
        card = chase.snapshot(gm=False).lane.present_card
        return card.filled, card.size

    chase = fleeing().do("check Ash roll=12")
    assert seen(chase) == seen(chase.do("add quarry Shade x3 hidden")) == (1, 2)


def test_under_other_rules_its_fields_are_null():
    data = Chase("new steps").data
    assert (data["points"], data["needed"], data["obstacle"]) == (None, None, None)


@pytest.mark.parametrize("name", scenes.paths())
def test_a_bundled_route_is_six_with_a_finale_and_always_a_choice_of_skills(name):
    route = scenes.find(name).route
    assert len({each.obstacle.text for each in route}) == 6
    easiest = [min(way.dc for way in each.obstacle.ways or [each.obstacle]) for each in route]
    assert easiest[-1] > max(easiest[:-1])
    forks = [each.obstacle.ways for each in route if each.obstacle.ways]
    assert len(forks) == 3
    assert all(safe.dc < quick.dc and quick.success for safe, quick in forks)
    for each in route:
        assert 0 < len(OF_THE_MIND.intersection(each.obstacle.tests)) < len(each.obstacle.tests)
        *_, riskiest = each.obstacle, *each.obstacle.ways
        assert {effect.kind for effect in riskiest.fail} > {"ground"}


@pytest.mark.parametrize("length", [3, 6, 9])
def test_a_finale_comes_last_on_a_track_of_any_length(length):
    *earlier, finale = [each.obstacle.text for each in scenes.find("docks").route]
    track = texts(fleeing(f"scene=docks length={length}"))
    assert (track.index(finale), len(track)) == (length - 1, length)
    assert track[:-1][:5] == earlier[: length - 1]


def test_an_obstacle_put_beyond_the_finale_leaves_it_where_it_was():
    route = [each.obstacle.text for each in scenes.find("docks").route]
    assert texts(fleeing("scene=docks").do('obstacle "Encore" round=7')) == [*route, "Encore"]


def test_an_obstacles_effects_fall_only_on_those_whom_it_hits():
    chase = fleeing().do('obstacle "A low beam" round=2 fail=deafened hits=Bo')
    chase.do("check Ash roll=0 ; check Bo roll=0")
    assert (chase["Ash"]["conditions"], chase["Bo"]["conditions"]) == ([], ["deafened"])


@pytest.mark.parametrize(("hits", "position"), [("", 2), ("hits=Rex", 1), ("hits=quarry", 1)])
def test_an_opponent_tests_only_at_an_obstacle_that_singles_it_out(hits, position):
    chase = hunting().do(f'obstacle "A snare" round=2 dc=40 fail=restrained {hits} ; auto')
    assert chase["Rex"]["position"] == position
    assert "snare" not in json.dumps(chase.snapshot(gm=False).as_data())


def test_an_incident_for_the_other_side_is_not_on_the_track():
    scenes.own_folder().mkdir(parents=True)
    entry = '[[incidents]]\ntext = "{0}"\nhits = "{0}"\ntest = "athletics"\ndc = 10\n'
    (scenes.own_folder() / "fen.toml").write_text(entry.format("quarry") + entry.format("hunters"))
    assert texts(fleeing("scene=fen"))[:2] == ["quarry", BLANK]
    assert texts(hunting("scene=fen"))[:2] == ["hunters", BLANK]
