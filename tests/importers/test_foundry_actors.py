import pytest

from tests.importers.examples import COURIER, FOUNDRY, creature_in, found_in, refusal_of

WALK = "system.attributes.movement.walk"


def actor(*items, effects=(), type_="npc", **system):
    changes = {"items": list(items), "effects": list(effects), "type": type_}
    return FOUNDRY | changes | {"system": FOUNDRY["system"] | system}


def effect(key, value, mode=2, **rest):
    return {"name": "Charm", "changes": [{"key": key, "mode": mode, "value": value}], **rest}


def item(type_, *effects, **system):
    return {"_id": "i1", "name": "Strider", "type": type_, "system": system, "effects": effects}


def test_the_oldest_actors_keep_their_speed_as_text_under_data():
    speed = {"speed": {"value": "35 ft", "special": "Swim 20 ft"}}
    oldest = {"name": "Old", "type": "npc", "data": FOUNDRY["system"] | {"attributes": speed}}
    assert creature_in(oldest).speeds == COURIER.speeds


def test_the_newest_actors_keep_speeds_bonuses_and_changes_elsewhere():
    change = {"key": "system.attributes.movement.speeds.walk", "type": "add", "value": 5}
    newest = actor(
        effects=[{"system": {"changes": [change]}}],
        attributes={"movement": {"speeds": {"walk": "30"}, "bonus": "10"}},
        rolls={"ability": {"save": {"bonus": "1"}}},
    )
    creature = creature_in(newest)
    assert (creature.speeds, creature.save("con")) == ({"walk": 45}, 5)


def test_a_character_takes_its_level_from_its_classes_and_a_blank_speed_from_its_race():
    race = item("race", movement={"walk": 7.5, "units": "m"})
    classes = item("class", levels=6), item("class", levels=3)
    found = found_in(
        actor(race, *classes, type_="character", attributes={"movement": {"walk": None}})
    )
    assert (found.pc, found.creature.prof, found.creature.speed()) == (True, 4, 25)


@pytest.mark.parametrize(
    ("mode", "value", "speed"),
    [(1, "2", 70), (2, "+10", 45), (3, "20", 20), (4, "20", 35), (5, "floor(@prof * 5.5)", 16)],
)
def test_an_effect_changes_a_value_by_its_mode(mode, value, speed):
    assert creature_in(actor(effects=[effect(WALK, value, mode)])).speed() == speed


@pytest.mark.parametrize(
    ("system", "extra", "speed"),
    [
        ({"equipped": True}, {}, 45),
        ({"equipped": False}, {}, 35),
        ({"attunement": "required"}, {}, 35),
        ({"attunement": "required", "attuned": True}, {}, 45),
        ({"attunement": 1}, {}, 35),
        ({"attunement": 2}, {}, 45),
        ({}, {"disabled": True}, 35),
        ({}, {"transfer": False}, 35),
    ],
)
def test_an_item_lends_its_effect_only_while_in_use(system, extra, speed):
    boots = item("equipment", effect(WALK, "10", **extra), **system)
    assert creature_in(actor(boots)).speed() == speed


def test_an_effect_copied_onto_the_actor_counts_once():
    copy = effect(WALK, "10", origin="Actor.a1.Item.i1")
    assert creature_in(actor(item("feat", effect(WALK, "10")), effects=[copy])).speed() == 45


@pytest.mark.parametrize("pack", [lambda each: [each], lambda each: {"a1": each}])
def test_a_scale_value_is_that_of_the_level_reached(pack):
    steps = {"2": {"value": 10}, "6": {"value": 15}, "10": {"value": 20}}
    scale = {"title": "Long Stride", "configuration": {"scale": steps}}
    stride = effect(WALK, "@scale.strider.long-stride")
    assert (
        creature_in(actor(item("class", stride, levels=7, advancement=pack(scale)))).speed() == 50
    )


def test_a_changed_score_flows_into_its_skills():
    belt = effect("system.abilities.dex.value", "20", mode=4)
    assert creature_in(actor(effects=[belt])).skill("stealth") == 5 + 3


def test_jack_of_all_trades_adds_half_to_untrained_skills():
    creature = creature_in(FOUNDRY | {"flags": {"dnd5e": {"jackOfAllTrades": True}}})
    assert (creature.skill("acrobatics"), creature.skill("stealth")) == (4, 6)


@pytest.mark.parametrize("formula", ["1d4", "@moon.phase", "9**9**9", "1/0", "open('x')"])
def test_a_formula_without_a_fixed_worth_is_left_out_and_doubted(formula):
    found = found_in(actor(effects=[effect("system.bonuses.abilities.save", formula)]))
    assert found.creature.save("con") == 4
    assert "“Charm”" in found.doubts[0]


def test_a_dash_with_limited_uses_or_only_the_name_is_no_bonus_dash():
    limited = item("feat", **FOUNDRY["items"][0]["system"], uses={"max": "@prof"})
    assert not creature_in(actor(limited, item("feat") | {"name": "Dash"})).bonus_dash


def test_a_vehicle_is_refused():
    assert "“vehicle”" in refusal_of(actor(type_="vehicle"))


def character(*items, **system):
    return actor(*items, type_="character", **system)


@pytest.mark.parametrize(("rules", "athletics"), [("2014", 1), ("2024", -1)])
def test_remarkable_athlete_adds_half_proficiency_only_under_the_2014_rules(rules, athletics):
    flag = effect("flags.dnd5e.remarkableAthlete", "1", mode=5)
    feature = item("feat", flag, source={"rules": rules}) | {"name": "Remarkable Athlete"}
    assert creature_in(character(item("class", levels=7), feature)).skill("athletics") == athletics


def test_a_formulas_speed_is_the_walking_speed():
    roving = effect("system.attributes.movement.climb", "@attributes.movement.speed", mode=4)
    found = found_in(actor(effects=[roving, effect(WALK, "10")]))
    assert (found.creature.speed("climb"), found.doubts) == (45, ())


def test_a_monks_focus_has_uses_but_its_dash_is_free():
    focus = item("feat", uses={"max": "3"}) | {"name": "Monk’s Focus"}
    assert creature_in(character(focus)).bonus_dash


@pytest.mark.parametrize(("levels", "prof"), [(2, 3), (9, 4)])
def test_a_non_players_proficiency_follows_the_higher_of_challenge_and_levels(levels, prof):
    assert creature_in(actor(item("class", levels=levels))).prof == prof


def test_a_characters_hit_points_come_from_its_levels_constitution_and_bonuses():
    gains = {"type": "HitPoints", "value": {"1": "max", "2": "avg", "3": 2, "4": "avg"}}
    rogue = item("class", levels=3, hd={"denomination": "d8"}, advancement=[gains])
    tough = effect("system.attributes.hp.bonuses.level", "2")
    sheet = character(rogue, effects=[tough], attributes={"hp": {"value": 1, "max": None}})
    assert creature_in(sheet).hp == (8 + 5 + 2) + 3 * 1 + 3 * 2


def armour(kind, value, dex=None, **system):
    return item("equipment", type={"value": kind}, armor={"value": value, "dex": dex}, **system)


@pytest.mark.parametrize(
    ("ac", "items", "total"),
    [
        ({"calc": "default"}, [armour("light", 11), armour("shield", 2)], 16),
        ({"calc": "default"}, [armour("medium", 14, dex=2)], 16),
        ({"calc": "default"}, [armour("heavy", 18), armour("shield", 2, equipped=False)], 18),
        ({"calc": "flat", "flat": 9}, [armour("shield", 2)], 9),
        ({"calc": "natural", "flat": 15}, [armour("shield", 2)], 17),
        ({"calc": "custom", "formula": "12 + @attributes.ac.dex"}, [], 15),
        (
            {"calc": "default"},
            [item("feat", effect("system.attributes.ac.calc", "unarmoredMonk", 5))],
            15,
        ),
        ({"calc": "default"}, [item("feat", effect("system.attributes.ac.bonus", "1"))], 14),
        ({"calcs": ["unarmored", "unarmoredBarb"]}, [], 14),
    ],
)
def test_armour_class_is_worked_out_in_the_actors_own_way(ac, items, total):
    assert creature_in(character(*items, attributes={"ac": ac})).ac == total


def test_armour_too_heavy_for_its_wearer_costs_ten_feet():
    plate = armour("heavy", 18, strength=15, source={"rules": "2024"})
    assert creature_in(character(plate)).speed() == 25


def test_an_effect_can_grant_an_immunity():
    courage = effect("system.traits.ci.value", "frightened")
    assert creature_in(actor(effects=[courage])).immune == ("charmed", "frightened", "prone")
