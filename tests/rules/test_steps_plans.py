import pytest

from hotfoot.rules.steps import plans
from tests.table import Chase


def choice_of(name, script=""):
    chase = Chase(f"new steps scene=none ; add quarry Ash ; add hunter Rex ; start ; {script}")
    runner = chase.session.scope.runners[name]
    return "dash" if plans.dashers(chase.session.state, [runner], "best") else "run"


@pytest.mark.parametrize("name", ["Ash", "Rex"])
def test_best_saves_its_breath_in_a_long_even_race(name):
    assert choice_of(name) == "run"


def test_best_dashes_when_the_save_is_easy():
    assert choice_of("Ash", "edit Ash con_save=+8") == "dash"


def test_best_dashes_in_the_last_round_whatever_it_costs():
    assert choice_of("Ash", "edit Ash con_save=-20 ; set rounds=2 ; skip ; skip") == "dash"


def test_best_gambles_when_it_is_the_slower_and_waits_when_it_is_the_faster():
    assert choice_of("Rex", "edit Ash speed=60") == "dash"
    assert choice_of("Ash", "edit Ash speed=60") == "run"


def test_best_dashes_from_a_faster_pack_when_its_breath_is_good():
    script = "set escape=9 ; move Ash +2 ; edit Ash con_save=+5 ; edit Rex athletics=+3"
    assert choice_of("Ash", f"{script} ; add hunter Sid athletics=+3") == "dash"


def test_best_risks_no_exhaustion_in_a_last_round_that_is_already_won():
    # From a lead of 6, losing one step while the hunter gains two still leaves the quarry clear.
    assert choice_of("Ash", "set rounds=2 escape=20 ; skip ; skip ; move Ash +3") == "run"


def test_auto_plays_best():
    chase = Chase("new steps scene=none ; add quarry Ash con_save=+20 ; add hunter Rex")
    chase.do("auto roll=16")
    assert chase["Ash"]["position"] == 5
