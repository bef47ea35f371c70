import pytest

from tests.importers.examples import COURIER, DNDBEYOND, creature_in, found_in

PLATE = {"equipped": True, "definition": {"id": 1, "armorTypeId": 3}}


def modifier(type_, subject, value=None, **rest):
    return {"type": type_, "subType": subject, "value": value, **rest}


def character(*modifiers, group="feat", **changes):
    return DNDBEYOND | {"modifiers": DNDBEYOND["modifiers"] | {group: list(modifiers)}} | changes


@pytest.mark.parametrize("wrapper", ["data", "character"])
def test_a_character_may_come_wrapped(wrapper):
    assert creature_in({"success": True, wrapper: DNDBEYOND}) == COURIER


def test_bonuses_stop_at_20_a_set_score_only_raises_and_an_override_wins():
    sheet = character(
        modifier("bonus", "dexterity-score", 6),
        modifier("set", "strength-score", 19),
        modifier("set", "wisdom-score", 13),
        modifier("bonus", "charisma-score", 2),
        bonusStats=[{"id": 4, "value": 1}],
        overrideStats=[{"id": 6, "value": 7}],
    )
    assert list(creature_in(sheet).scores.values()) == [19, 20, 12, 11, 14, 7]


def test_a_feature_can_raise_the_maximum():
    tome = modifier("bonus", "dexterity-score", 8, restriction="+2 to score maximum")
    assert creature_in(character(tome)).score("dex") == 22


def test_a_2024_background_replaces_the_scores_of_the_race():
    background = {"definition": {"grantedFeats": [{"name": "Ability Scores"}]}}
    sheet = character(modifier("bonus", "wisdom-score", 2), group="race", background=background)
    assert creature_in(sheet).score("wis") == 14


def test_only_the_best_training_counts():
    sheet = character(
        modifier("expertise", "stealth"), modifier("half-proficiency", "ability-checks")
    )
    creature = creature_in(sheet)
    assert (creature.skill("stealth"), creature.skill("acrobatics")) == (3 + 6, 3 + 1)


@pytest.mark.parametrize(
    ("equipped", "attuned", "save"), [(True, True, 5), (True, False, 4), (False, True, 4)]
)
def test_an_item_works_only_when_equipped_and_attuned(equipped, attuned, save):
    ring = {"equipped": equipped, "isAttuned": attuned, "definition": {"id": 9}}
    bonus = modifier("bonus", "saving-throws", 1, componentId=9, requiresAttunement=True)
    assert creature_in(character(bonus, group="item", inventory=[ring])).save("con") == save


def test_an_aura_adds_its_ability_modifier():
    assert creature_in(character(modifier("bonus", "saving-throws", statId=5))).save("con") == 6


def test_a_second_class_gives_no_saves_and_future_levels_give_nothing():
    features = [
        {"definition": {"id": 1, "name": "Proficiencies", "requiredLevel": 1}},
        {"definition": {"id": 2, "name": "Cunning Action", "requiredLevel": 2}},
    ]
    sheet = character(
        modifier("proficiency", "dexterity-saving-throws", componentId=1),
        modifier("bonus", "speed", 10, componentId=2),
        group="class",
        classes=[{"level": 8}, {"level": 1, "isStartingClass": False, "classFeatures": features}],
        actions={},
    )
    creature = creature_in(sheet)
    assert (creature.prof, creature.save("dex"), creature.speed()) == (4, 3, 35)
    assert not creature.bonus_dash


@pytest.mark.parametrize(("inventory", "speed"), [([], 55), ([PLATE], 35)])
def test_armour_stops_the_bonuses_that_forbid_it(inventory, speed):
    sheet = character(
        modifier("bonus", "speed", 10, restriction="if not wearing heavy armor"),
        modifier("bonus", "unarmored-movement", 10),
        inventory=inventory,
    )
    assert creature_in(sheet).speed() == speed


def test_armour_too_heavy_for_its_wearer_costs_10_feet():
    heavy = PLATE | {"definition": PLATE["definition"] | {"strengthRequirement": 15}}
    assert creature_in(character(inventory=[heavy])).speed() == 25


def test_a_speed_can_follow_walking_or_be_set_by_hand():
    sheet = character(
        modifier("set", "innate-speed-climbing"), customSpeeds=[{"movementId": 4, "distance": 50}]
    )
    assert creature_in(sheet).speeds == {"walk": 35, "swim": 20, "climb": 35, "fly": 50}


def test_a_bonus_that_applies_only_at_times_is_left_out_and_doubted():
    found = found_in(character(modifier("bonus", "speed", 10, restriction="by moonlight")))
    assert found.creature.speed() == 35
    assert "“by moonlight”" in found.doubts[0]


def test_values_set_by_hand_apply():
    by_hand = [
        {"typeId": 26, "valueId": "2", "value": 4},
        {"typeId": 24, "valueId": 5, "value": 2},
        {"typeId": 38, "valueId": 3, "value": 0},
    ]
    creature = creature_in(character(characterValues=by_hand))
    assert (creature.skills, creature.saves) == ({"athletics": 5, "stealth": 8}, {"con": 0})


def wearing(*armours):
    pieces = ({"armorTypeId": kind, "armorClass": ac} for kind, ac in armours)
    return {"inventory": [{"definition": piece, "equipped": True} for piece in pieces]}


MONK = {"modifiers": {"class": [{"type": "set", "subType": "unarmored-armor-class", "statId": 5}]}}


@pytest.mark.parametrize(
    ("changes", "ac"),
    [
        (wearing((1, 11)), 14),
        (wearing((2, 14), (4, 2)), 18),
        (wearing((3, 16)), 16),
        (MONK, 15),
        (MONK | wearing((4, 1)), 14),
        ({"characterValues": [{"typeId": 1, "value": 21}]}, 21),
    ],
)
def test_armour_class_follows_what_is_worn(changes, ac):
    assert creature_in(DNDBEYOND | changes).ac == ac


def test_hit_points_grow_with_level_unless_set_by_hand():
    tough = {"type": "bonus", "subType": "hit-points-per-level", "value": 2}
    assert creature_in(DNDBEYOND | {"modifiers": {"feat": [tough]}}).hp == 40 + 5 * 1 + 5 * 2
    assert creature_in(DNDBEYOND | {"overrideHitPoints": 31}).hp == 31
