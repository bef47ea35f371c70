import pytest

from tests.rule_sets import in_phases
from tests.table import Chase

ROUND = "skip ; skip"


def test_a_clock_has_2_to_24_segments_and_a_name_of_its_own(chase):
    chase.do("clock Bell 2 ; clock Gate 24")
    for command in ("clock Din 1", "clock Din 25", "clock bell 4"):
        chase.refuses(command)


def test_ticks_stop_at_empty_and_at_full(chase):
    assert chase.do("clock Bell 4 ; tick Bell +9").ticks("Bell") == 4
    assert chase.do("tick Bell -9 ; tick Bell").ticks("Bell") == 1


@in_phases
def test_a_full_clock_without_an_ending_ends_nothing(chase):
    assert chase.do(f"clock Bell 2 ; start ; tick Bell +2 ; {ROUND}").data["round"] == 2


@pytest.mark.parametrize("ending", ["caught", "escaped"])
def test_a_clock_filled_by_hand_ends_the_chase_at_once(chase, ending):
    assert chase.do(f"clock Bell 2 ends={ending} ; start ; tick Bell").data["outcome"] is None
    assert chase.do("tick Bell").data["outcome"] == ending


def test_a_clock_cannot_end_a_chase_that_has_not_started(chase):
    chase.do("clock Bell 2 ends=caught").refuses("tick Bell +2")


def test_a_held_quarry_is_caught_by_a_clock_that_frees_the_rest(chase):
    chase.do("clock Bell 2 ends=escaped ; start ; condition Ash grappled ; stay Bo ; tick Bell +2")
    assert (chase["Ash"]["status"], chase["Bo"]["status"]) == ("caught", "escaped")


def test_an_ending_falls_only_on_those_still_running(chase):
    chase.do("clock Bell 2 ends=caught ; start ; status Ash escaped ; tick Bell +2")
    assert chase.data["outcome"] == "split"


@in_phases
def test_a_round_clock_ticks_at_each_rounds_end(chase):
    assert chase.do("clock Bell 2 on=round ends=caught ; skip").ticks("Bell") == 0
    assert chase.do("skip").ticks("Bell") == 1
    assert (chase.do(ROUND).data["outcome"], chase.data["round"]) == ("caught", 2)


def test_a_removed_clock_ends_nothing(chase):
    chase.do(f"clock Bell 2 on=round ends=caught ; {ROUND} ; unclock Bell ; {ROUND}")
    assert chase.data["outcome"] is None


@in_phases
def test_a_time_limit_is_shown_as_a_clock(chase):
    assert chase.do(f"set rounds=3 ; {ROUND}").ticks("Time") == 1
    assert "Time" not in [clock["name"] for clock in chase.do("set rounds=0").data["clocks"]]
    chase.refuses("set rounds=1")
    chase.refuses("set rounds=25")


@in_phases
def test_a_time_limit_set_mid_chase_counts_the_rounds_already_played(chase):
    assert chase.do(f"{ROUND} ; {ROUND} ; set rounds=4").ticks("Time") == 2
    assert chase.do(f"set rounds=2 ; {ROUND}").data["phase"] is None


@in_phases
def test_a_round_clock_comes_before_the_time_limit(chase):
    chase.do(f"set rounds=2 ; clock Bell 2 on=round ends=caught ; {ROUND} ; {ROUND}")
    assert chase.data["outcome"] == "caught"


@in_phases
def test_reopening_after_the_time_limit_gives_one_more_round(chase):
    chase.do(f"set rounds=2 ; {ROUND} ; {ROUND} ; rejoin Ash,Bo ; {ROUND}")
    assert (chase.data["round"], chase.data["outcome"]) == (3, "escaped")


def watched(rules, script):
    return Chase(f"""
        new {rules} scene=none
        add quarry Ash pc ; add quarry Bo pc ; add quarry Cy ; add hunter Rex
        clock Good 2 on=success ends=escaped ; clock Bad 2 on=failure ends=caught ; start ; {script}
    """)


@pytest.mark.parametrize(
    ("rules", "turn", "ticks"),
    [
        ("steps", "run Ash roll=16", (1, 0)),
        ("steps", "run Ash roll=15", (0, 0)),
        ("steps", "run Ash roll=5", (0, 1)),
        ("steps", "dash Ash roll=16 save=1", (1, 0)),
        ("steps", "run Ash,Bo,Cy roll=16,16,16", (2, 0)),
        ("steps", "run Cy roll=5", (0, 0)),
        ("steps act_cost=1", "act Ash", (0, 0)),
        ("bands", "check Ash roll=10", (1, 0)),
        ("bands", "check Ash roll=n20", (1, 0)),
        ("bands", "check Ash roll=9", (0, 1)),
        ("bands", "check Ash,Bo,Cy roll=10,9,10", (1, 1)),
        ("bands", "act Ash", (0, 0)),
        ("bands", "skip ; press Rex roll=1,1,1", (0, 0)),
    ],
)
def test_a_clock_ticks_once_for_each_players_own_roll(rules, turn, ticks):
    chase = watched(rules, turn)
    assert (chase.ticks("Good"), chase.ticks("Bad")) == ticks


@pytest.mark.parametrize(("first", "second", "outcome"), [(16, 5, "escaped"), (5, 16, "caught")])
def test_the_first_clock_to_fill_wins_at_the_rounds_end(first, second, outcome):
    chase = watched("steps", "tick Good ; tick Bad")
    chase.do(f"run Ash roll={first} ; run Bo roll={second} ; skip")
    assert chase.data["outcome"] is None
    assert chase.do("skip").data["outcome"] == outcome


def test_a_clock_that_filled_in_the_round_comes_before_round_clocks():
    chase = watched("steps", "clock Bell 2 on=round ends=caught ; tick Bell ; tick Good")
    assert chase.do(f"run Ash roll=16 ; {ROUND}").data["outcome"] == "escaped"
    assert chase.ticks("Bell") == 1


def test_steps_are_judged_before_any_clock():
    chase = watched("steps", f"tick Good ; run Ash roll=16 ; move Rex +9 ; {ROUND}")
    assert chase.data["outcome"] == "caught"


def test_a_full_clock_ticked_back_before_the_rounds_end_ends_nothing():
    chase = watched("steps", f"tick Good ; run Ash roll=16 ; tick Good -1 ; {ROUND}")
    assert chase.data["outcome"] is None
