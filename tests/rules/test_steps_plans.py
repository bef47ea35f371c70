import pytest

from hotfoot.rules.steps import plans
from tests.table import Chase


def choice_of(name, script="", plan="best"):
    state = Chase(f"new steps ; add quarry Ash ; add hunter Rex ; start ; {script}").session.state
    who = [runner for runner in state.runners.values() if runner.name == name]
    return "dash" if plans.dashes(state, who, plan) == [True] else "run"


@pytest.mark.parametrize("plan", ["run", "dash"])
def test_a_fixed_plan_always_does_the_same(plan):
    assert choice_of("Ash", "edit Ash con_save=+20", plan) == plan
    assert choice_of("Ash", "edit Ash con_save=-20", plan) == plan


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


def test_best_spends_its_breath_more_freely_in_a_pack():
    def dashes(script):
        return sum(
            choice_of("Rex", f"edit Rex con_save={n} ; {script}") == "dash" for n in range(9)
        )

    assert dashes("add hunter Sid") > dashes("")


def test_auto_plays_best():
    chase = Chase("new steps ; add quarry Ash con_save=+20 ; add hunter Rex ; auto roll=16")
    assert chase["Ash"]["position"] == 5
