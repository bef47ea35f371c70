import pytest

from tests.rules.feet.chases import column, end_round, feet

GRAB = "use Ash grapple on=Rex roll=30 save=1"
"""No check of Rex's can meet that, so he never breaks free by himself."""


def turning_on_the_hunter(script=""):
    """Ash has hold of Rex, and is not caught by him while he is held."""
    return feet("quarry Ash pc, hunter Rex", "lead=5", f"{GRAB} ; {script}")


def is_held(chase):
    return chase["Rex"]["conditions"] == ["grappled"]


def test_one_who_grapples_stays_with_the_held_one():
    chase = turning_on_the_hunter()
    assert (column(chase, "position"), is_held(chase)) == ({"Ash": 0, "Rex": 0}, True)


def test_one_who_misses_runs_on_as_after_any_act():
    chase = feet("quarry Ash pc, hunter Rex", "lead=5", "use Ash grapple roll=5 save=20")
    assert chase["Ash"]["position"] == 5 + 30


def test_a_hunter_runs_up_to_grab_a_quarry_who_has_already_moved_and_so_catches_it():
    chase = feet("quarry Rex, hunter Ash pc", "lead=5", f"run Rex ; {GRAB}")
    assert column(chase, "position") == {"Rex": 35, "Ash": 35}
    assert chase.data["outcome"] == "caught"


def test_a_hunter_catches_the_one_that_it_holds_and_no_other():
    chase = feet("quarry Sid, quarry Rex, hunter Bo pc, hunter Ash pc", "lead=5")
    chase.do(f"skip Sid ; skip Rex ; skip Bo ; {GRAB}")
    statuses = {"Sid": "running", "Rex": "caught", "Bo": "running", "Ash": "engaged"}
    assert column(chase, "status") == statuses


def test_an_act_keeps_the_hold_and_goes_nowhere():
    chase = turning_on_the_hunter("act Ash")
    assert (chase["Ash"]["position"], is_held(chase)) == (0, True)


@pytest.mark.parametrize(
    "parting",
    [
        "run Ash",
        'use Ash "misty step"',
        "effect Rex feet-10",
        "condition Ash incapacitated ; skip Ash",
    ],
)
def test_a_grapple_ends_when_its_holder_leaves_or_can_hold_no_more(parting):
    assert not is_held(turning_on_the_hunter(parting))


def test_once_the_other_is_free_an_act_moves_again():
    assert turning_on_the_hunter("clear Rex grappled ; act Ash")["Ash"]["position"] == 30


def test_of_two_who_hold_one_either_is_enough():
    chase = feet("quarry Ash pc, quarry Bo pc, hunter Rex", "lead=5", GRAB)
    chase.do(f"{GRAB.replace('Ash', 'Bo')} ; run Ash")
    assert is_held(chase)
    assert not is_held(end_round(chase.do("run Bo")))
