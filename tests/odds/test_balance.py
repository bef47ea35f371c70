from itertools import islice
from statistics import mean

import pytest

from hotfoot.odds import balance
from hotfoot.odds.difficulty import difficulty
from hotfoot.odds.forecast import playouts
from hotfoot.rules import RULE_SETS
from tests.table import Chase

HEROES = "Hero x4 pc athletics=+3 con_save=+2"
CASTS = {
    "four hunt one": f"add hunter {HEROES} ; add quarry Thief acrobatics=+4 str=12",
    "four flee three": f"add quarry {HEROES} ; add hunter Guard x3",
    "four hunt four": f"add hunter {HEROES} ; add quarry Bandit x4",
}


def chase_of(rules, cast="four flee three"):
    return Chase(f"new {rules} seed=1 ; {CASTS[cast]}")


def assert_even(chase, wanted=0.5):
    """Counted from the fates, on dice that the search hasn't seen."""
    state = chase.session.state
    results = list(islice(playouts(state, "best", seed="afresh"), 400))
    if state.party == "quarry":
        chance = mean(each.escapes == each.quarry for each in results)
    else:
        chance = mean(1 - each.escapes / each.quarry for each in results)
    assert chance == pytest.approx(wanted, abs=0.1 + 0.04)  # And the error of this count.
    assert 2 <= mean(each.rounds for each in results) <= 7


@pytest.mark.parametrize("cast", CASTS)
@pytest.mark.parametrize("rules", RULE_SETS)
def test_balance_makes_the_partys_chance_even_in_a_few_rounds(rules, cast):
    assert_even(chase_of(rules, cast).do("balance"))


def test_an_edge_is_given_only_where_no_distance_will_do():
    assert chase_of("steps edge=4").do("balance").data["settings"]["edge"] == 0
    chase = Chase(f"new bands seed=1 ; add quarry {HEROES} ; add hunter Fiend athletics=+11")
    assert chase.do("balance").data["settings"]["edge"] < 0
    assert_even(chase)


EQUALS = "add quarry Thief speed=30 ; add hunter Hero x4 pc speed=30 con=12"


def test_between_equal_speeds_feet_gives_a_full_move_of_head_start_and_lets_runners_tire():
    """With no scene and Dashes to spare, nobody would gain a foot before time ran out."""
    chase = Chase(f"new feet scene=none seed=1 ; {EQUALS}").do("balance")
    assert chase.data["settings"]["lead"] >= 30
    assert chase.data["settings"]["free_dashes"] < 3
    assert_even(chase)


def test_a_house_rule_is_neither_named_nor_changed_where_a_distance_will_do():
    chase = Chase(f"new feet scene=city seed=1 ; {CASTS['four flee three']}").do("balance")
    assert [each.partition("=")[0] for each in chase.session.history.done[-1].command.split()] == [
        *("set", "lead", "sight", "rounds")
    ]


def test_the_gms_own_house_rules_stand():
    chase = Chase(f"new feet scene=none seed=1 free_dashes=5 save_dc=12 ; {EQUALS}").do("balance")
    settings = chase.data["settings"]
    assert (settings["free_dashes"], settings["save_dc"]) == (5, 12)


def test_it_is_saved_as_one_ordinary_set_which_follows_from_the_seed():
    first, second = chase_of("steps").do("balance"), chase_of("steps lead=9").do("balance")
    command = first.session.history.done[-1].command
    assert command.startswith("set lead=")
    assert second.session.history.done[-1].command == command
    assert second.do("undo").data["settings"]["lead"] == 9


@pytest.mark.parametrize(("aim", "wanted"), [("easy", 0.75), ("hard", 0.25)])
@pytest.mark.parametrize("rules", RULE_SETS)
def test_easy_is_three_chances_in_four_and_hard_is_one(rules, aim, wanted):
    assert_even(chase_of(rules).do(f"balance {aim}"), wanted)


@pytest.mark.parametrize(
    ("chance", "word"),
    [
        (0.96, "sure"),
        (0.94, "easy"),
        (0.66, "easy"),
        (0.64, "even"),
        (0.36, "even"),
        (0.34, "hard"),
        (0.06, "hard"),
        (0.04, "hopeless"),
        (0, "hopeless"),
    ],
)
def test_the_words_for_difficulty_part_at_95_65_35_and_5_percent(chance, word):
    assert difficulty(chance) == word


@pytest.mark.parametrize(
    "prepared",
    [
        "obstacle Gate test=athletics dc=10 round=9",
        "cue round=9 note Bells",
        "clock Tide 9 on=round ; cue clock=Tide note Bells",
    ],
)
def test_no_time_limit_comes_before_what_is_prepared(prepared):
    assert chase_of("steps").do(prepared).do("balance").data["settings"]["rounds"] == 9


@pytest.mark.parametrize("rules", ["feet", "hurdles"])
def test_a_prepared_obstacle_stays_where_it_is(rules):
    chase = chase_of(rules).do("obstacle Gate test=athletics dc=10 round=3")
    before = chase.data["route"]
    assert [each["when"] for each in chase.do("balance easy").data["route"]] == [
        each["when"] for each in before
    ]


def test_a_search_leaves_the_chase_alone():
    state = chase_of("steps").session.state
    before = state.copy()
    *working, _ = balance.search(state, "even")
    assert (set(working), state) == ({None}, before)


def test_a_hopeless_chase_is_not_called_even():
    chase = Chase("new steps ; add quarry Ash pc speed=0 ; add hunter Rex")
    assert chase.session.execute("balance").message.startswith("It can't be made even")


def test_a_chase_that_nothing_brings_near_the_aim_is_left_alone():
    chase = Chase("new steps ; add quarry Ash pc speed=0 ; add hunter Rex")
    before = chase.data["settings"]
    assert chase.do("balance").data["settings"] == before


def test_a_chase_that_is_on_target_already_is_left_alone():
    state = chase_of("steps").do("balance").session.state
    assert balance.find(state, "even").settings == {}


def test_it_needs_two_sides_and_a_chase_that_has_not_started():
    assert "at least one quarry" in Chase("new steps ; add quarry Ash").refuses("balance")
    assert "hasn't started" in chase_of("steps").do("start").refuses("balance")
