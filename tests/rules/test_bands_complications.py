"""Ash and Bo flee from Rex, whose Chase DC is 12."""

import pytest

from tests.table import Chase


def bands(script, ash=""):
    return Chase(f"""
        new bands scene=none clocks=0
        add quarry Ash pc {ash} ; add quarry Bo pc ; add hunter Rex athletics=+2 ; {script}
    """)


def effect(chase, name="Ash"):
    return (chase[name]["complication"] or {}).get("effect")


NEXT_ROUND = "skip ; skip"


@pytest.mark.parametrize(
    ("roll", "stats", "drawn"),
    [
        ("10", "", None),
        ("9", "", "dc+2"),
        ("1", "", "dc+2"),
        ("n1", "", "dc+5"),
        ("n1", "athletics=+15", "dc+5"),
        ("n20", "athletics=-15", None),
        ("n1/n15", "bonus_dash", None),
    ],
)
def test_a_total_under_10_or_a_natural_1_draws_a_complication(roll, stats, drawn):
    assert effect(bands(f"check Ash roll={roll}", stats)) == drawn


def test_a_complication_costs_nothing_on_the_turn_that_caused_it():
    chase = bands("check Ash dc=9 roll=9")
    assert (chase.gap("Rex", "Ash"), effect(chase)) == ("long", "dc+2")


def test_in_a_group_each_draws_by_their_own_roll():
    chase = bands("check Ash,Bo roll=15,9")
    assert (effect(chase), effect(chase, "Bo")) == (None, "dc+2")


@pytest.mark.parametrize(
    "turn", ["skip ; press Rex roll=n1,2", "act Ash", "condition Ash grappled ; skip Ash"]
)
def test_none_comes_from_a_press_or_an_automatic_failure(turn):
    assert effect(bands(turn)) is None


@pytest.mark.parametrize(("weight", "needed"), [("dc+2", 14), ("dc+5", 17)])
def test_a_dc_penalty_weighs_on_the_next_check_and_is_spent(weight, needed):
    chase = bands(f"complicate Ash effect={weight} ; check Ash roll={needed - 1}")
    assert (chase.gap("Rex", "Ash"), effect(chase)) == ("medium", None)
    assert chase.do(f"undo ; check Ash roll={needed}").gap("Rex", "Ash") == "long"


def test_disadvantage_weighs_on_the_next_check_and_is_spent():
    chase = bands("complicate Ash effect=disadvantage ; check Ash roll=18/11")
    assert (chase.gap("Rex", "Ash"), effect(chase)) == ("medium", None)


def test_in_a_group_a_penalty_weighs_on_its_bearer_only():
    burdened = "complicate Ash effect=dc+5 ; check Ash,Bo"
    assert bands(f"{burdened} roll=10,12").gap("Rex", "Ash") == "long"
    assert bands(f"{burdened} roll=16,10").gap("Rex", "Ash") == "medium"


@pytest.mark.parametrize("weight", ["dc+5", "disadvantage"])
def test_a_press_neither_feels_nor_spends_a_complication(weight):
    chase = bands(f"complicate Ash effect={weight} ; skip ; press Rex roll=12/3,3")
    assert (chase.gap("Rex", "Ash"), effect(chase)) == ("medium", weight)


def test_a_penalty_waits_through_an_act():
    assert effect(bands(f"complicate Ash effect=dc+2 ; act Ash ; {NEXT_ROUND}")) == "dc+2"


@pytest.mark.parametrize(("shift", "band"), [("band-", "close"), ("band+", "long")])
def test_a_band_lands_when_the_bearers_next_phase_begins(shift, band):
    chase = bands(f"check Ash roll=9 ; complicate Ash effect={shift} ; skip")
    assert chase.gap("Rex", "Ash") == "medium"
    chase.do("skip")
    assert (chase.gap("Rex", "Ash"), chase.gap("Rex", "Bo"), effect(chase)) == (
        band,
        "medium",
        None,
    )


def test_a_condition_lands_with_the_next_phase_and_lasts_one_turn():
    chase = bands("check Ash roll=9 ; complicate Ash effect=restrained ; skip")
    assert chase["Ash"]["conditions"] == []
    assert chase.do("skip")["Ash"]["conditions"] == ["restrained"]
    chase.do("skip Ash")
    assert (chase["Ash"]["conditions"], chase.gap("Rex", "Ash")) == ([], "close")


def test_a_passing_condition_does_not_cut_short_a_lasting_one():
    chase = bands("start ; condition Ash poisoned ; complicate Ash effect=poisoned")
    assert chase.do(f"{NEXT_ROUND} ; skip")["Ash"]["conditions"] == ["poisoned"]


def test_none_is_only_words():
    chase = bands(f"start ; complicate Ash effect=none ; {NEXT_ROUND} ; check Ash roll=12")
    assert (chase.gap("Rex", "Ash"), effect(chase)) == ("long", None)


def test_the_gm_can_reword_swap_or_waive_a_complication():
    chase = bands('check Ash roll=n1 ; complicate Ash "A goat"')
    assert chase["Ash"]["complication"] == {"text": "A goat", "effect": "dc+5"}
    chase.do("complicate Ash effect=band+")
    assert chase["Ash"]["complication"] == {"text": "A goat", "effect": "band+"}
    assert effect(chase.do("waive Ash")) is None
    chase.refuses("waive Ash")


def test_a_new_complication_replaces_an_old_one():
    chase = bands(f"start ; complicate Ash effect=band- ; check Ash roll=9 ; {NEXT_ROUND}")
    assert (effect(chase), chase.gap("Rex", "Ash")) == ("dc+2", "medium")


def test_a_live_complication_is_pinned_and_counted_in_the_prompt():
    chase = bands('complicate Ash "A goat" effect=dc+2')
    assert [(each.names, each.text) for each in chase.snapshot().troubles] == [("Ash", "A goat")]
    (ask,) = chase.session.rehearse("check Ash").requests
    assert "DC 14" in ask.needs
