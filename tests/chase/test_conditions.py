import pytest

from tests.table import Chase


def steps(script, stats=""):
    cast = f"add quarry Ash pc {stats} ; add quarry Bo pc ; add hunter Rex"
    return Chase(f"new steps scene=none seed=1 ; {cast} ; start ; {script}")


def bands(script):
    return Chase(f"new bands scene=none seed=1 ; add quarry Ash pc ; add hunter Rex ; {script}")


@pytest.mark.parametrize("condition", ["paralyzed", "petrified", "stunned", "unconscious"])
@pytest.mark.parametrize(("save", "position"), [("str_save", 2), ("dex_save", 2), ("wis_save", 3)])
def test_the_helpless_fail_strength_and_dexterity_saves(condition, save, position):
    chase = steps(f"condition Ash {condition} ; test Ash {save} dc=1 fail=ground- roll=20")
    assert chase["Ash"]["position"] == position


@pytest.mark.parametrize(("save", "position"), [("dex_save", 2), ("con_save", 3)])
def test_the_restrained_have_disadvantage_on_dexterity_saves(save, position):
    chase = steps(f"condition Ash restrained ; test Ash {save} dc=10 fail=ground- roll=15/5")
    assert chase["Ash"]["position"] == position


@pytest.mark.parametrize("turn", ["run Ash", "dash Ash", "check Ash", "assist Ash Bo"])
def test_the_incapacitated_are_held_and_can_do_nothing(turn):
    chase = steps("condition Ash incapacitated")
    assert "incapacitated" in chase.refuses(turn)
    assert chase.do("skip Ash")["Ash"]["position"] == 2


def test_the_grappled_can_still_assist():
    assert steps("condition Ash grappled ; assist Ash Bo ; run Bo roll=3/16")["Bo"]["position"] == 4


def test_standing_up_costs_a_step_once():
    chase = steps("condition Ash prone ; run Ash roll=10")
    assert (chase["Ash"]["position"], chase["Ash"]["conditions"]) == (2, [])


@pytest.mark.parametrize("condition", ["prone", "blinded"])
def test_prone_and_blinded_are_disadvantage_in_bands(condition):
    assert bands(f"condition Ash {condition} ; check Ash roll=15/9").gap("Rex", "Ash") == "medium"


def test_blinded_is_disadvantage_on_a_run():
    assert steps("condition Ash blinded ; run Ash roll=16/9")["Ash"]["position"] == 3


def test_invisible_is_advantage_in_bands():
    assert bands("condition Ash invisible ; check Ash roll=3/10").gap("Rex", "Ash") == "long"


def test_a_skeleton_never_tires_unless_the_gm_says_so():
    chase = steps("add hunter Skeleton ; skip ; dash Skeleton roll=8 save=1")
    assert chase["Skeleton"]["exhaustion"] == 0
    assert chase.do("exhaust Skeleton")["Skeleton"]["exhaustion"] == 1


def test_an_immunity_holds_against_the_rules_but_not_against_the_gm():
    chase = steps("test Ash con_save dc=10 fail=poisoned roll=1", "immune=poisoned")
    assert chase["Ash"]["conditions"] == []
    assert chase.do("condition Ash poisoned")["Ash"]["conditions"] == ["poisoned"]


def test_a_riders_exhaustion_hinders_the_rider_and_not_the_mount():
    chase = steps('mount Ash "Riding Horse" ; run Ash roll=16/3', "exhaustion=1")
    assert chase["Ash"]["position"] == 4
    assert chase.do("test Ash stealth dc=10 fail=ground- roll=16/3")["Ash"]["position"] == 3


def test_an_unconscious_rider_stays_so_and_the_horse_runs_on():
    chase = steps('mount Ash "Riding Horse"', "exhaustion=6")
    assert (chase["Ash"]["conditions"], chase["Ash"]["held"]) == (["unconscious"], False)


@pytest.mark.parametrize(("word", "condition"), [("paralysed", "paralyzed"), ("Stun", "stunned")])
def test_another_form_of_a_conditions_name_means_the_condition(word, condition):
    assert steps(f"condition Ash {word}")["Ash"]["conditions"] == [condition]


def test_any_other_word_is_a_label_and_the_reply_says_so():
    chase = steps("condition Ash Soaked")
    assert (chase["Ash"]["conditions"], chase["Ash"]["held"]) == (["Soaked"], False)
    assert "only a label" in chase.log[-1]
