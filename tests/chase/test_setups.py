"""A set-up is taken from any chase, and begins a new one with nothing lost."""

from contextlib import closing

import pytest

from hotfoot.chase.model.setup import SetUp
from hotfoot.saving.journal import Reader
from hotfoot.session import Session
from hotfoot.session.preparing import Preparation
from tests.rule_sets import in_every_rule_set
from tests.table import Chase, names
from tests.test_properties import accepts, wander


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("opening", ["fleeing", "aboard", "split"])
@in_every_rule_set
def test_the_set_up_of_any_chase_begins_one_whose_runners_are_the_same(
    rules, opening, seed, tmp_path
):
    for number, (chase, line) in enumerate(wander(rules, opening, seed)):
        if accepts(chase, line) and number % 4 == 0:
            old, path = chase.session.state, tmp_path / f"{number}.jsonl"
            with closing(Session.open(path)) as new:
                new.begin(SetUp.of(old), "again")
            saved = Reader(path)
            saved.read()
            for state in (new.state, saved.state):
                assert (state.runners, state.aboard) == (old.runners, old.aboard), line
                assert (state.cues, state.own_route) == (old.cues, old.own_route), line


CAST = "scene=none ; add quarry Ash pc ; add quarry Bo pc hp=20 ; add hunter Rex"


@in_every_rule_set
def test_a_spell_that_is_carried_into_a_leg_is_still_its_casters(rules):
    chase = Chase(f"new steps {CAST} ; use Bo haste on=Ash ; leg {rules}")
    assert chase["Ash"]["speed"] == 60
    assert chase.do("clear Ash haste")["Ash"]["speed"] == 30
    assert chase.do("undo ; damage Bo 99")["Ash"]["speed"] == 30


def test_a_second_haste_in_the_next_leg_takes_the_place_of_the_first():
    chase = Chase(f"new steps {CAST} ; use Bo haste on=Ash ; leg ; use Bo haste on=Ash")
    assert chase["Ash"]["speed"] == 60


def test_someone_who_is_away_is_still_in_the_next_leg():
    chase = Chase(f"new steps {CAST} ; damage Bo 5 ; away Bo ; leg")
    assert (chase["Bo"]["away"], chase.do("away Bo off")["Bo"]["hp"]) == (True, 15)


@pytest.mark.parametrize("is_saved", [False, True])
def test_one_undo_takes_back_a_leg_and_redo_returns_to_it(is_saved, tmp_path):
    with closing(Session.open(tmp_path / "a.jsonl") if is_saved else Session()) as session:
        chase = Chase(f"new steps {CAST} ; run Ash roll=17", session)
        before = chase.data
        after = chase.do("leg feet swap").data
        assert (chase.do("undo").data, chase.do("redo").data) == (before, after)
        assert "nothing to redo" in chase.do("undo ; run Bo").refuses("redo")


def test_a_title_that_names_a_secret_does_not_go_on_to_the_next_leg():
    chase = Chase(f'new steps "Ghoul night" {CAST} ; cue round=9 add hunter Ghoul ; leg')
    assert chase.snapshot(gm=False).title == "Rex after Ash and Bo, leg 2"


def prepared(*lines):
    preparation = Preparation.new(Session().catalogue)
    preparation.do("set scene=none", "add quarry Ash pc", "add hunter Rex", *lines)
    return preparation, Chase(session=preparation.session)


def cues(chase):
    return [each["command"] for each in chase.data["cues"]]


def test_swapping_the_sides_takes_cued_arrivals_along():
    preparation, chase = prepared("cue round=1 add hunter Ogre", "cue round=1 damage hunter 1")
    preparation.swap_sides()
    chase.do("start")
    assert [chase[name]["side"] for name in names(chase)] == ["hunter", "quarry", "quarry"]
    assert chase["Ogre"]["hp"] == 58


@pytest.mark.parametrize(("rules", "place"), [("feet", 60 + 60), ("hurdles", 1 + 1)])
def test_a_cued_move_keeps_its_distance_under_other_rules(rules, place):
    preparation, chase = prepared("cue round=1 move Ash +2")
    preparation.set_rules(rules)
    assert chase.do("start")["Ash"]["position"] == place


def test_a_cue_that_other_rules_cannot_take_comes_back_with_its_own():
    lines = ["cue round=2 add hunter Ogre at=1", "cue round=2 incident", "cue round=3 set escape=9"]
    preparation, chase = prepared(*lines)
    preparation.set_rules("bands")
    assert cues(chase) == ["add hunter Ogre"]
    for rules in ("feet", "hurdles", "steps"):
        preparation.set_rules(rules)
    assert cues(chase) == [line.split(" ", 2)[2] for line in lines]


def test_an_automatic_title_is_made_from_whoever_is_in_view():
    _, chase = prepared("add hunter Ghoul")
    assert chase.snapshot(gm=False).title == "Rex and Ghoul after Ash"
    chase.do("start ; hide Ghoul ; edit Ghoul name=Shade")
    assert chase.snapshot(gm=False).title == "Rex after Ash"
