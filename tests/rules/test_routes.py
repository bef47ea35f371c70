"""Routes: what every rule set shares, and then what each makes of one."""

import json
from itertools import islice

import pytest
from msgspec.structs import replace

from hotfoot.language import grammar
from hotfoot.library import scenes, trash
from hotfoot.odds.forecast import playouts
from hotfoot.rules import RULE_SETS
from tests.table import Chase

CAST = "add quarry Ash pc athletics=0 arcana=+5 ; add hunter Rex"
BUNDLED = ["city", "docks", "dungeon", "forest", "market", "mountain", "rooftops", "sewers"]
PASS = """
[[route]]
text = "Scree"
test = "athletics"
dc = 11

[[route]]
text = "An eagle watches."

[[route]]
text = "Bridge"
test = ["acrobatics", "dex_save"]
dc = 14
fail = "prone"
round = 5
at = "90 m"
"""


def write_scene(text=PASS, name="pass"):
    scenes.own_folder().mkdir(parents=True, exist_ok=True)
    (scenes.own_folder() / f"{name}.toml").write_text(text)


def coming(chase):
    return [(each["number"], each["text"]) for each in chase.data["route"]]


def seen_by_players(chase):
    return json.dumps(chase.snapshot(gm=False).as_data())


@pytest.fixture(params=RULE_SETS)
def rules(request):
    return request.param


def test_a_users_route_is_used_and_a_bundled_one_only_in_hurdles(rules):
    write_scene()
    assert coming(Chase(f"new {rules} scene=pass")) == [
        (1, "Scree"),
        (2, "An eagle watches."),
        (5, "Bridge"),
    ]
    assert coming(Chase(f"new {rules} scene=pass route=off")) == []
    assert len(coming(Chase(f"new {rules} scene=city"))) == (6 if rules == "hurdles" else 0)
    assert len(coming(Chase(f"new {rules} scene=city route=on"))) == 6


def test_the_gms_obstacle_takes_the_place_of_the_scenes(rules):
    write_scene()
    chase = Chase(f"new {rules} scene=pass ; obstacle Goats round=2")
    assert coming(chase) == [(1, "Scree"), (2, "Goats"), (5, "Bridge")]


def test_obstacles_can_be_moved_and_removed_even_if_they_are_the_scenes(rules):
    write_scene()
    chase = Chase(f"new {rules} scene=pass ; route move 5 to=1 ; route remove 2")
    assert coming(chase) == [(1, "Bridge"), (5, "Scree")]
    assert "Try 1 or 5" in chase.refuses("route remove 2")
    assert len(coming(chase.do("undo 2"))) == 3


def test_an_obstacle_is_an_act_or_on_the_route_but_not_both(rules):
    assert "not both" in Chase(f"new {rules} ; {CAST}").refuses("obstacle Cart by=Ash round=2")


def test_the_players_learn_nothing_of_an_obstacle_before_it_comes(rules):
    plain = Chase(f"new {rules} scene=none seed=1 ; {CAST} ; start")
    routed = Chase(f"new {rules} scene=none seed=1 ; {CAST} ; start")
    routed.do("obstacle Pit round=3 ; cue round=2 add hunter Troll ; note Key hidden pinned")
    plain.do("note Key hidden")
    assert seen_by_players(routed) == seen_by_players(plain)


def test_the_forecast_counts_the_route(rules):
    def escapes(chase):
        results = islice(playouts(chase.session.state, "best"), 200)
        return sum(each.outcome == "escaped" for each in results)

    chase = Chase(
        f"new {rules} scene=none rounds=5 ; add quarry Ash pc athletics=+8 ; add hunter Rex"
    )
    before = escapes(chase)
    for number in (1, 2, 3):
        terms = "test=history dc=30 fail=ground-,restrained turns=3 hits=quarry"
        chase.do(f"obstacle Tar {terms} round={number}")
    assert escapes(chase) < before - 20


def test_two_entries_for_one_round_are_a_fault_in_the_file():
    write_scene(PASS.replace("round = 5", "round = 2"))
    assert "Two of the route's entries are for round 2" in Chase().refuses("new steps scene=pass")


class TestSavingAScene:
    def test_it_keeps_the_route_and_the_hooks(self, rules):
        chase = Chase(
            f"new {rules} scene=none ; {CAST} ; hook Bells ; obstacle Fog test=none round=1"
        )
        chase.do("obstacle Pit test=dex_save dc=13 fail=prone,damage:2d6 air hits=hunter round=3")
        assert chase.session.execute('scene save "The Pit"').message == "Kept the scene the-pit."
        again = Chase(f"new {rules} scene=the-pit ; {CAST}")
        assert list(again.session.state.route) == list(chase.session.state.route)
        assert again.snapshot().hooks == ("Bells",)

    @pytest.mark.parametrize("name", BUNDLED)
    def test_a_bundled_scene_reads_back_as_it_was(self, name):
        Chase(f"new steps scene={name} route=on ; scene save copy")
        original = scenes.find(name)
        assert scenes.find("copy") == replace(original, name="copy", title="copy", bundled=False)

    def test_the_scene_that_it_replaces_can_be_brought_back(self):
        write_scene()
        session = Chase("new steps scene=none ; obstacle Pit round=1").session
        assert "trash" in session.execute("scene save Pass").message
        session.catalogue.revisions.bring_back(trash.contents()[0])
        assert (scenes.own_folder() / "pass.toml").read_text() == PASS

    def test_there_must_be_something_to_keep_and_a_name_to_keep_it_by(self):
        assert "no route, hooks or tables" in Chase("new steps scene=none").refuses("scene save x")
        assert "means no scene" in Chase("new steps").refuses("scene save none")


class TestSteps:
    def test_entry_n_is_round_ns_incident_and_everyone_owes_it(self):
        chase = Chase(f"new steps scene=city ; {CAST} ; obstacle Pit round=1 ; start")
        assert chase.data["incident"] == "Pit"
        assert chase["Ash"]["owes"] == chase["Rex"]["owes"] == ["Pit"]
        assert [each.text for each in chase.snapshot().troubles] == ["Pit"]
        assert chase.do("face Ash roll=9")["Ash"]["position"] == 2

    def test_a_round_without_an_entry_has_a_random_incident(self):
        chase = Chase(f"new steps scene=city ; {CAST} ; obstacle Pit round=2 ; start")
        assert chase.snapshot().log[-1].text in [
            e.obstacle.text for e in scenes.find("city").incidents
        ]

    def test_one_for_a_side_hits_those_who_arrive_on_it(self):
        chase = Chase(f"new steps scene=none ; {CAST} ; obstacle Pit round=1 hits=hunter")
        chase.do("cue round=1 add hunter Sid ; add hunter Owl fly=60 mode=fly ; start")
        assert [each["name"] for each in chase.data["participants"] if each["owes"]] == [
            "Rex",
            "Sid",
        ]

    def test_a_round_that_has_begun_takes_no_entry(self):
        chase = Chase(f"new steps ; {CAST} ; start")
        assert "Round 1 has begun" in chase.refuses("obstacle Pit round=1")
        assert "Use round=" in chase.refuses("obstacle Pit at=4")


class TestBands:
    @pytest.fixture
    def chase(self):
        """Rex sets DC 10."""
        terms = "test=arcana,stealth,int dc=30 fail=prone round=1"
        return Chase(f"new bands scene=city clocks=0 ; {CAST} ; obstacle Runes {terms} ; start")

    @pytest.mark.parametrize(
        ("skill", "roll", "band"),
        [
            ("stealth", 10, "long"),
            ("stealth", 9, "medium"),
            ("intelligence", 10, "long"),
            ("athletics", 11, "medium"),
            ("athletics", 12, "long"),
            ("athletics dc=10", 10, "long"),
        ],
    )
    def test_its_tests_meet_the_opponents_dc_and_others_two_more(self, chase, skill, roll, band):
        assert chase.do(f"check Ash skill={skill} roll={roll}").gap("Rex", "Ash") == band

    def test_a_miss_brings_its_fail_in_place_of_a_complication(self, chase):
        chase.do("check Ash skill=stealth roll=3")
        assert (chase["Ash"]["conditions"], chase["Ash"]["complication"]) == (["prone"], None)

    def test_its_tests_come_first_in_the_picker_with_the_best_on_top(self, chase):
        state, question = chase.session.state, grammar.verbs("bands")["check"].questions[0]
        picks = question.picks(state, state.members("quarry"), {})[:4]
        assert [pick.label for pick in picks] == ["Arcana", "Stealth", "Intelligence", "Athletics"]
        assert [pick.detail for pick in picks[::3]] == ["+5  DC 10", "+0  DC 10 +2"]
        assert picks[3].odds == "gain 45%  trouble 55%"

    def test_it_lasts_for_its_round(self, chase):
        assert [each.kind for each in chase.snapshot(gm=False).troubles] == ["terrain"]
        chase.do("check Ash skill=arcana roll=15 ; press Rex roll=20 ; check Ash roll=10")
        assert (chase.gap("Rex", "Ash"), chase.snapshot().troubles) == ("extreme", ())


class TestFeet:
    @pytest.fixture
    def chase(self):
        order = "initiative Ash roll=20 ; initiative Rex roll=1"
        return Chase(f"new feet scene=none sight=900 ; {CAST} ; {order}")

    def test_entries_lie_60_ft_apart_from_60_ft_beyond_the_quarry(self, chase):
        chase.do("obstacle A round=1 ; obstacle B round=2 ; obstacle C at=250 ; obstacle D round=4")
        places = ["120 ft", "180 ft", "250 ft", "310 ft"]
        assert [each["when"] for each in chase.data["route"]] == places
        assert [each["when"] for each in chase.do("run Ash").data["route"]] == places

    def test_it_is_a_secret_until_someone_comes_to_it(self, chase):
        chase.do("obstacle Pit at=125 ; dash Ash")
        assert "Pit" in json.dumps(chase.snapshot().as_data()["lane"])
        assert "Pit" not in seen_by_players(chase)
        assert "Pit" in seen_by_players(chase.do("run Rex ; run Ash roll=10"))

    def test_whoever_it_holds_stops_there_and_sees_no_further(self, chase):
        chase.do("obstacle Net at=80 fail=restrained ; obstacle Pit at=100 ; dash Ash roll=2")
        assert chase["Ash"]["position"] == 80
        assert "Pit" not in seen_by_players(chase)

    def test_each_tests_it_once_and_so_does_a_late_arrival(self, chase):
        chase.do("set lead=200 ; obstacle Pit at=210 ; run Ash roll=5 ; add hunter Sid at=190")
        chase.do("initiative Sid roll=10 ; run Sid roll=5 ; run Rex")
        assert (chase["Ash"]["position"], chase["Sid"]["position"]) == (220, 210)
        assert sum("Pit: " in line for line in chase.log) == 2

    def test_one_who_is_carried_to_safety_meets_no_more(self, chase):
        chase.do("set finish=75 ; obstacle Slide at=70 success=feet+20 ; obstacle Pit at=100")
        assert chase.do("dash Ash roll=15").data["outcome"] == "escaped"
        assert "Pit" not in seen_by_players(chase)

    def test_a_place_that_everyone_has_passed_is_refused(self, chase):
        assert "Nobody has still to come" in chase.do("run Ash ; run Rex").refuses(
            "obstacle A at=20"
        )


class TestHurdles:
    def track(self, chase):
        return [card.text for card in chase.snapshot().lane.cards]

    def test_the_route_is_the_track_which_grows_to_take_it(self):
        chase = Chase(f"new hurdles scene=none length=2 ; {CAST} ; obstacle Wall round=3 points=4")
        assert self.track(chase)[3:] == ["Wall"]  # The party starts with one behind it.
        assert chase.snapshot().lane.cards[3].size == 4

    def test_without_its_route_a_scene_gives_its_incidents(self):
        tested = [
            each.obstacle.text for each in scenes.find("city").incidents if each.obstacle.tests
        ]
        chase = Chase("new hurdles scene=city route=off length=3 ; obstacle Wall round=2")
        assert self.track(chase) == [tested[0], "Wall", tested[1]]

    def test_what_the_party_has_cleared_stays(self):
        chase = Chase(f"new hurdles ; {CAST} ; start")
        assert "already cleared obstacle 1" in chase.refuses("obstacle Wall round=1")


def test_an_incidents_effect_with_no_test_happens_as_the_round_opens():
    write_scene('[[incidents]]\ntext = "Deep mud."\neffect = "feet-10"\nhits = "quarry"')
    chase = Chase(f"new steps scene=pass lead=3 ; {CAST} ; start")
    assert (chase["Ash"]["position"], chase["Rex"]["position"], chase["Ash"]["owes"]) == (2, 0, [])
