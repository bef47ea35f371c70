"""The racing clocks. The party is Ash, Bo and Cy, and Rex's Chase DC is 12."""

import pytest

from tests.table import Chase


def bands(script, settings="", party="quarry"):
    other = "hunter" if party == "quarry" else "quarry"
    return Chase(f"""
        new bands scene=none {settings}
        add {party} Ash pc ; add {party} Bo pc ; add {party} Cy pc ; add {other} Rex athletics=+2
        {script}
    """)


def race(chase):
    return chase.ticks("Quarry escapes"), chase.ticks("Quarry captured")


def sizes(chase):
    return [clock["size"] for clock in chase.data["clocks"]]


@pytest.mark.parametrize(("members", "size"), [(1, 4), (2, 6), (4, 12), (8, 24), (9, 24)])
def test_the_clocks_have_three_segments_a_member_from_4_to_24(members, size):
    chase = Chase(f"new bands ; add hunter Hero x{members} pc ; add quarry Rex x3 ; start")
    assert sizes(chase) == [size, size]


def test_their_size_is_settled_at_the_start_by_those_present():
    assert sizes(bands("away Cy ; start ; add quarry Di pc")) == [6, 6]


def test_the_clocks_setting_sizes_them_or_leaves_them_out():
    assert sizes(bands("start", "clocks=5")) == [5, 5]
    assert sizes(bands("start", "clocks=0")) == []
    assert sizes(bands("start ; set clocks=0")) == []
    assert race(bands("check Ash roll=12 ; set clocks=20")) == (1, 0)


@pytest.mark.parametrize(
    ("turn", "ticks"),
    [
        ("check Ash roll=12", (1, 0)),
        ("check Ash roll=11", (0, 1)),
        ("check Ash roll=n20", (2, 0)),
        ("add hunter Sid athletics=+9 ; check Ash roll=12", (1, 0)),
        ("add hunter Sid athletics=+9 ; check Ash vs=Sid roll=12", (0, 1)),
        ("complicate Ash effect=dc+2 ; check Ash roll=13", (0, 1)),
        ("check Ash,Bo,Cy roll=12,11,11", (1, 2)),
        ("check Ash,Bo roll=n20,11", (1, 1)),
        ("act Ash", (0, 1)),
        ("assist Ash Bo", (0, 0)),
        ("condition Ash grappled ; skip Ash", (0, 1)),
        ("skip Ash", (0, 0)),
        ("skip ; press Rex roll=3,3,3", (0, 0)),
        ("skip ; press Rex roll=n20,15,15", (0, 0)),
        ("skip ; act Rex", (0, 0)),
    ],
)
def test_each_members_own_turn_ticks_one_clock(turn, ticks):
    assert race(bands(turn)) == ticks


def test_a_hunting_partys_clock_is_the_capture():
    assert race(bands("check Ash roll=n20 ; act Bo", party="hunter")) == (1, 2)


def test_once_one_is_full_neither_ticks_and_the_ending_waits_for_the_round():
    chase = bands("check Ash roll=n20 ; act Bo ; act Cy", "clocks=2")
    assert (race(chase), chase.data["outcome"]) == ((2, 0), None)
    assert chase.do("skip").data["outcome"] == "escaped"


@pytest.mark.parametrize(("order", "outcome"), [("Ash,Bo", "escaped"), ("Bo,Ash", "caught")])
def test_a_group_ticks_in_the_order_named(order, outcome):
    rolls = ",".join({"Ash": "15", "Bo": "10"}[name] for name in order.split(","))
    chase = bands('start ; tick "Quarry escapes" ; tick "Quarry captured"', "clocks=2")
    assert chase.do(f"check {order} roll={rolls} ; skip ; skip").data["outcome"] == outcome


def test_the_gaps_are_judged_before_a_full_clock():
    chase = bands("check Ash roll=n20 ; skip ; gap Rex Ash,Bo,Cy engaged ; skip", "clocks=2")
    assert chase.data["outcome"] == "caught"


def test_when_time_runs_out_the_racing_clocks_do_not_count():
    chase = bands("check Ash roll=11 ; skip ; skip ; skip ; skip", "rounds=2 gap=close")
    assert (race(chase), chase.data["outcome"]) == ((0, 1), "escaped")


@pytest.mark.parametrize(("others", "ticks"), [("", (1, 0)), ("add hunter Sid ;", (0, 1))])
def test_the_held_count_for_the_clocks_only_when_all_are_held(others, ticks):
    assert race(bands(f"{others} condition Rex paralyzed ; check Ash roll=2")) == ticks
