import pytest

from hotfoot.dnd.abilities import modifier_of
from hotfoot.dnd.bodies import Ailments, Body
from hotfoot.dnd.creature import Creature
from hotfoot.dnd.current_stats import Basis, Company, current_stats
from hotfoot.dnd.effects import Effect
from hotfoot.dnd.stats import restat
from hotfoot.refusal import Refusal

ASH = Creature("Ash", speeds={"walk": 35, "fly": 60}, skills={"athletics": 3}, saves={"con": 2})
HORSE = Creature("Horse", speeds={"walk": 60}, scores={"str": 16, "dex": 4, "con": 12})


def form(exhaustion=0, edition="2014", conditions=(), mount=None, mode="walk", sheet=ASH):
    effects = tuple(Effect("condition", word=name) for name in conditions)
    ailments = Ailments(0 if mount else exhaustion, effects)
    company = Company(mount and Body(mount, exhaustion))
    return current_stats(Basis(sheet, edition, mode=mode), ailments, company)


@pytest.mark.parametrize(
    ("score", "modifier"), [(1, -5), (7, -2), (8, -1), (9, -1), (10, 0), (11, 0), (12, 1), (30, 10)]
)
def test_an_ability_modifier_rounds_down(score, modifier):
    assert modifier_of(score) == modifier


def test_unstated_stats_are_scores_of_10_speed_30_and_proficiency_2():
    nobody = Creature("Nobody")
    assert (nobody.score("dex"), nobody.speed(), nobody.prof) == (10, 30, 2)
    assert nobody.speed("fly") == 0


def test_an_unlisted_skill_or_save_uses_its_ability():
    assert (HORSE.skill("athletics"), HORSE.skill("stealth"), HORSE.save("con")) == (3, -3, 1)


def test_a_listed_skill_is_the_whole_modifier():
    assert restat(HORSE, {"athletics": 1}).skill("athletics") == 1


def test_restating_leaves_the_original_alone():
    assert restat(HORSE, {"speed": 10, "con_save": 5}).save("con") == 5
    assert (HORSE.speed(), HORSE.save("con")) == (60, 1)


@pytest.mark.parametrize(
    "stats", [{"scores": {"str": 31}}, {"speeds": {"walk": -5}}, {"skills": {"juggling": 1}}]
)
def test_impossible_stats_are_refused(stats):
    with pytest.raises(Refusal):
        Creature("Odd", **stats)


@pytest.mark.parametrize(
    ("level", "check_edge", "speed", "save_edge"),
    [
        (0, 0, 35, 0),
        (1, -1, 35, 0),
        (2, -1, 17, 0),
        (3, -1, 17, -1),
        (4, -1, 17, -1),
        (5, -1, 0, -1),
    ],
)
def test_exhaustion_in_2014_adds_up(level, check_edge, speed, save_edge):
    tired = form(level)
    check, save = tired.test("athletics"), tired.test("con_save")
    assert (check.net_advantage, tired.speed, save.net_advantage) == (check_edge, speed, save_edge)
    assert (check.bonus, save.bonus) == (3, 2)


@pytest.mark.parametrize("level", range(6))
def test_exhaustion_in_2024_costs_2_and_5_feet_a_level(level):
    tired = form(level, "2024")
    check, save = tired.test("athletics"), tired.test("con_save")
    assert (check.bonus, save.bonus, tired.speed) == (3 - 2 * level, 2 - 2 * level, 35 - 5 * level)
    assert (check.net_advantage, save.net_advantage, check.passive) == (0, 0, 13 - 2 * level)


def test_speed_in_2024_never_goes_below_0():
    slow = form(3, "2024", sheet=Creature("Slug", speeds={"walk": 10}))
    assert (slow.speed, slow.held_by) == (0, "speed 0")


@pytest.mark.parametrize("edition", ["2014", "2024"])
def test_level_6_is_unconscious(edition):
    assert form(6, edition).held_by == "unconscious"


@pytest.mark.parametrize(
    "name", ["grappled", "restrained", "paralyzed", "petrified", "stunned", "unconscious"]
)
def test_these_conditions_hold(name):
    assert form(conditions=(name,)).held_by == name


@pytest.mark.parametrize("name", ["poisoned", "frightened"])
def test_these_conditions_hinder_checks_but_not_saves(name):
    ill = form(conditions=(name,))
    assert (ill.test("stealth").net_advantage, ill.test("con_save").net_advantage, ill.held_by) == (
        -1,
        0,
        None,
    )


@pytest.mark.parametrize("name", ["prone", "blinded", "charmed"])
def test_other_conditions_are_left_to_the_rule_sets(name):
    labelled = form(conditions=(name,))
    assert (labelled.test("athletics").net_advantage, labelled.speed, labelled.held_by) == (
        0,
        35,
        None,
    )


def test_speed_follows_the_mode():
    assert (form().speed, form(mode="fly").speed, form(2, mode="fly").speed) == (35, 60, 30)


def test_a_mount_stands_in_for_speed_athletics_and_the_con_save_only():
    rider = form(mount=HORSE, sheet=restat(ASH, {"athletics": 0, "acrobatics": 5}))
    bonuses = [rider.test(each).bonus for each in ("athletics", "con_save", "acrobatics")]
    assert (rider.speed, bonuses) == (60, [3, 1, 5])
