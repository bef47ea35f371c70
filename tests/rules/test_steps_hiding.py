import pytest

from tests.table import Chase


def steps(script="", settings="lead=2"):
    cast = "add quarry Ash pc ; add hunter Rex perception=+3 ; add hunter Sid survival=+5"
    return Chase(f"new steps scene=none seed=1 {settings} ; {cast} ; start ; {script}")


@pytest.mark.parametrize(("total", "position", "outcome"), [(12, 1, None), (13, 2, "escaped")])
def test_stealth_meets_the_best_passive_perception_or_loses_a_step(total, position, outcome):
    chase = steps(f"use Ash hide roll={total} ; skip")
    assert (chase["Ash"]["position"], chase.data["outcome"]) == (position, outcome)


def test_hiding_needs_a_lead_of_2_and_is_once_in_a_chase():
    assert "lead of 2" in steps(settings="lead=1").refuses("use Ash hide")
    assert "hidden once" in steps("use Ash hide roll=1 ; skip", "lead=4").refuses("use Ash hide")


def test_the_unseen_hide_at_any_lead_again_and_with_advantage():
    chase = steps("use Ash hide roll=1 ; skip ; effect Ash unseen ; use Ash hide roll=2/13 ; skip")
    assert chase.data["outcome"] == "escaped"


def test_one_who_has_gone_to_ground_cannot_be_caught():
    assert steps("use Ash hide roll=20 ; move Rex +2 ; skip").data["outcome"] == "escaped"


@pytest.mark.parametrize(("face", "outcome"), [("n14", "escaped"), ("n15", "caught")])
def test_a_search_in_the_best_of_three_skills_finds_and_the_found_lose_a_step(face, outcome):
    chase = steps(f"use Ash hide roll=20 ; run Rex roll=16 ; use Sid search roll={face}")
    assert chase.data["outcome"] == outcome


def test_only_a_quarry_hides_and_only_the_hidden_are_searched_for():
    chase = steps("skip")
    assert "Only a quarry" in chase.refuses("use Rex hide")
    assert "Nobody is hiding" in chase.refuses("use Rex search")


def searchers(chase):
    return [line.split(" searches")[0] for line in chase.log if " searches" in line]


def test_auto_has_everyone_search_when_all_are_hiding():
    assert searchers(steps("use Ash hide roll=99 ; auto")) == ["Rex", "Sid"]


def test_otherwise_it_sends_one_hunter_in_three_rounded_up():
    chase = steps("add quarry Bo pc ; add hunter Tam x2 ; use Ash hide roll=99 ; skip ; auto")
    assert searchers(chase) == ["Rex", "Sid"]
    assert searchers(chase.do('undo ; remove "Tam 2" ; auto')) == ["Sid"]
