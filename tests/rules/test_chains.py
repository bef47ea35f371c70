"""Ida, an informant, flees from Kit, an assassin, who flees from Ash, of the party."""

import pytest

from tests.table import Chase, statuses

BOTH = pytest.mark.parametrize("rules", ["steps", "bands"])
"""Hurdles takes no chain. Feet has no phases, and its chains are in `feet/test_round_end.py`."""

ROUND = "skip ; skip ; skip"


def chain(rules, script="", player="Ash"):
    return Chase(f"""
        new {rules} scene=none
        side informant goal="Reach the temple" ; side assassin hunts=informant
        side party hunts=assassin
        add informant Ida ; add assassin Kit ; add party Ash ; edit {player} pc ; {script}
    """)


def outcomes(chase):
    return [pursuit["outcome"] for pursuit in chase.data["pursuits"]]


def phases(chase, count=3):
    return [chase.data["phase"]] + [chase.do("skip").data["phase"] for _ in range(count - 1)]


def gaps(chase):
    return chase.gap("Kit", "Ida"), chase.gap("Ash", "Kit")


@BOTH
def test_each_pursuit_is_listed_and_each_goal_kept(rules):
    data = chain(rules).data
    pairs = [(each["hunter"], each["quarry"]) for each in data["pursuits"]]
    assert pairs == [("assassin", "informant"), ("party", "assassin")]
    assert data["goals"] == {"informant": "Reach the temple"}


@BOTH
def test_a_chain_cannot_run_in_a_circle(rules):
    chain(rules).refuses("side informant hunts=party")
    chain(rules).refuses("side party hunts=party")


@BOTH
def test_a_side_that_is_not_linked_stops_the_start(rules):
    assert "not linked" in chain(rules, "side mob ; add mob Moe").refuses("start")


@BOTH
def test_a_new_side_joins_a_running_chase_at_an_end_of_the_chain(rules):
    chase = chain(rules, "start")
    chase.refuses("side watch hunts=assassin")
    chase.do("side watch hunts=party ; add watch Wat")
    assert phases(chase, 4)[-1] == "watch"


@BOTH
def test_escaping_its_hunters_does_not_end_a_runners_own_hunt(rules):
    chase = chain(rules, "start ; move Ash -3")
    while chase.data["round"] == 1:
        chase.do("skip")
    assert (outcomes(chase), chase["Kit"]["status"]) == ([None, "escaped"], "running")
    assert (chase.data["outcome"], phases(chase)) == (None, ["informant", "assassin", "informant"])
    assert chase.do("status Ida caught").data["outcome"] == "escaped"


@BOTH
def test_losing_its_quarry_does_not_shake_off_a_runners_hunters(rules):
    chase = chain(rules, f"start ; move Ida +3 ; {ROUND}")
    assert (outcomes(chase), statuses(chase)) == (["escaped", None], "escaped running running")


@BOTH
def test_being_caught_ends_all_of_a_runners_pursuits(rules):
    chase = chain(rules, f"start ; move Ash +3 ; {ROUND}")
    assert (outcomes(chase), statuses(chase)) == (["escaped", "caught"], "escaped caught engaged")
    assert chase.data["outcome"] == "caught"


@BOTH
def test_a_hunter_engaged_with_its_catch_is_still_hunted_and_stands_as_if_held(rules):
    chase = chain(rules, f"edit Kit pc=no ; start ; move Ida -3 ; {ROUND}")
    assert (outcomes(chase), statuses(chase)) == (["caught", None], "caught running running")
    assert chase["Kit"]["held"]
    while not chase.data["outcome"]:
        chase.do("skip")
    assert statuses(chase) == "caught caught engaged"


@BOTH
def test_a_middle_runner_who_collapses_stops_hunting_but_is_still_hunted(rules):
    chase = chain(rules, "start ; exhaust Kit +6")
    assert (outcomes(chase), statuses(chase)) == (["escaped", None], "escaped running running")


@BOTH
def test_a_clock_falls_by_default_on_the_quarry_of_the_partys_hunt(rules):
    chase = chain(rules, "clock Bell 2 ends=escaped ; start ; tick Bell +2")
    assert outcomes(chase) == [None, "escaped"]


@BOTH
def test_a_clock_falls_on_the_party_if_it_hunts_nobody(rules):
    chase = chain(rules, "clock Bell 2 ends=caught ; start ; tick Bell +2", player="Ida")
    assert outcomes(chase) == ["caught", None]


@BOTH
def test_a_clock_falls_on_the_side_that_it_names(rules):
    chase = chain(rules, "clock Bell 2 ends=escaped side=informant ; start ; tick Bell +2")
    assert outcomes(chase) == ["escaped", None]
    chase.refuses("clock Gong 2 ends=caught side=party")


@BOTH
def test_the_time_limit_judges_every_pursuit(rules):
    chase = chain(rules, f"set rounds=2 ; start ; move Ida -1 ; {ROUND} ; {ROUND}")
    assert (outcomes(chase), chase.data["outcome"]) == (["escaped", "escaped"], "escaped")


@BOTH
def test_a_middle_runner_who_breaks_away_takes_up_both_pursuits_again(rules):
    chase = chain(rules, f"start ; move Ash +3 ; {ROUND} ; rejoin Kit")
    assert (outcomes(chase), statuses(chase)) == ([None, None], "running running running")


@BOTH
def test_a_captive_cannot_go_back_to_its_hunt_and_stay_caught(rules):
    chase = chain(rules, "start ; status Kit caught ; status Ash out")
    chase.refuses("rejoin Kit")
    assert statuses(chase.do("rejoin Kit,Ash")) == "running running running"


@BOTH
def test_nobody_changes_to_a_side_whose_chase_is_over(rules):
    chase = chain(rules, "add party Bo ; start ; status Ida escaped")
    chase.refuses("add informant Ivy")
    chase.refuses("edit Bo side=informant")


def test_in_steps_each_side_starts_lead_ahead_of_its_hunters():
    assert [each["position"] for each in chain("steps lead=2").data["participants"]] == [4, 2, 0]


def test_in_steps_sides_move_from_front_to_back():
    assert phases(chain("steps", "start")) == ["informant", "assassin", "party"]


def test_in_steps_a_middle_runner_rejoins_clear_of_both_its_quarry_and_its_captor():
    chase = chain("steps", f"start ; move Ida -2 ; move Ash +3 ; {ROUND} ; rejoin Kit")
    assert [each["position"] for each in chase.data["participants"]] == [4, 3, 2]


def test_in_steps_a_sides_captures_are_judged_before_its_escapes():
    chase = chain("steps", "start ; move Kit +3 ; skip ; skip")
    assert outcomes(chase) == ["caught", None]


@pytest.mark.parametrize(
    ("player", "order"),
    [
        ("Ash", ["party", "informant", "assassin"]),
        ("Kit", ["assassin", "informant", "party"]),
        ("Ida", ["informant", "assassin", "party"]),
    ],
)
def test_in_bands_the_party_moves_first_then_the_rest_from_front_to_back(player, order):
    assert phases(chain("bands", "start", player)) == order


def test_in_bands_a_pursuit_that_is_called_off_before_the_start_leaves_no_gaps():
    chase = chain("bands", "side mob ; side assassin hunts=mob ; side party hunts=informant")
    assert [(gap["hunter"], gap["quarry"]) for gap in chase.data["gaps"]] == [("Ash", "Ida")]


def test_in_bands_one_turn_counts_against_opponents_ahead_and_behind():
    assert gaps(chain("bands", "check Kit roll=10", player="Kit")) == ("close", "long")
    assert gaps(chain("bands", "act Kit", player="Kit")) == ("long", "close")
    assert gaps(chain("bands", "check Kit vs=Ash roll=10", player="Kit")) == ("medium", "long")


def test_in_bands_a_mover_between_two_other_sides_checks_with_no_complications_or_ticks():
    chase = chain("bands", "edit Ida athletics=+30 ; set crit=1 ; skip ; auto")
    assert gaps(chase) == ("long", "medium")
    chase.do("undo ; edit Ida athletics=-30 ; check Ida roll=n1")
    assert chase["Ida"]["complication"] is None
    assert [clock["filled"] for clock in chase.data["clocks"]] == [0, 0]


def test_in_bands_a_middle_opponent_presses_the_party_and_checks_against_the_rest():
    chase = chain("bands crit=1", "edit Kit athletics=+30 ; skip ; skip ; press Kit roll=5")
    assert gaps(chase) == ("close", "long")
    assert gaps(chase.do("undo ; press Kit vs=Ash roll=5")) == ("medium", "long")


def test_in_bands_the_racing_clocks_belong_to_the_partys_own_hunt():
    chase = chain("bands clocks=2 crit=1", "check Kit roll=n20 ; skip ; skip", player="Kit")
    assert (chase.ticks("Quarry captured"), outcomes(chase)) == (2, ["caught", None])


def test_in_bands_a_third_sides_typed_roll_is_used():
    def gap_after(total):
        chase = chain("bands", "start ; skip")
        return chase.do(f"check Ida roll={total}").data["gaps"]

    assert gap_after(1) != gap_after(30)
