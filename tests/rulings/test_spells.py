"""Spells, features and items, each against its text."""

import pytest

from hotfoot.library import scenes
from hotfoot.refusal import Refusal
from hotfoot.storage import files
from tests.rulings.tables import asked, effects, feet, steps

DUEL = "quarry Wiz spell_dc=13 hp=40, hunter Bo hp=200"


@pytest.mark.parametrize("spell", ["web", '"black tentacles"'])
def test_whoever_fails_in_a_web_is_stuck_until_an_action_and_a_check_free_them(spell):
    chase = feet(
        DUEL, f"use Wiz {spell} ; dash Bo roll=12 ; skip ; skip ; skip", "lead=30 sight=999"
    )
    assert (chase["Bo"]["position"], chase["Bo"]["conditions"]) == (30, ["restrained"])
    assert chase.do('use Bo "break free" roll=12 ; skip')["Bo"]["held"]
    chase.do('use Bo "break free" roll=13')
    assert (chase["Bo"]["position"], chase["Bo"]["conditions"]) == (60, [])


def test_a_non_player_always_tries_to_break_free():
    cast = "quarry Wiz spell_dc=13, hunter Ogre str=30 npc"
    chase = steps(cast, "use Wiz web save=1" + " ; skip" * 3)
    assert not chase["Ogre"]["held"]


def test_in_feet_a_web_is_difficult_ground_for_one_who_saves():
    assert feet(DUEL, "use Wiz web ; dash Bo roll=13", "lead=30")["Bo"]["position"] == 40


def test_entangle_tests_only_those_it_is_cast_on_within_its_range():
    cast = "quarry Wiz spell_dc=13, hunter Bo, hunter Cy at=-25, hunter Di at=-100"
    chase = feet(cast, "use Wiz entangle save=1")
    assert [chase[name]["held"] for name in ("Bo", "Cy", "Di")] == [True, False, False]
    assert not chase["Cy"]["owes"]


def test_in_feet_friends_and_latecomers_meet_a_zone_that_they_cross():
    chase = feet(f"{DUEL}, quarry Ash at=40", "use Wiz grease ; add hunter Cy pc")
    assert chase["Ash"]["owes"] == chase["Cy"]["owes"] == ["The ground is slick as butter."]
    assert not chase["Wiz"]["owes"]


def test_a_hunter_neednt_cross_the_web_that_holds_its_quarry():
    cast = "hunter Wiz spell_dc=13, quarry Ash, hunter Bo"
    chase = feet(cast, "use Wiz web ; face Ash roll=1 ; skip ; dash Bo")
    assert chase.data["outcome"] == "caught"


@pytest.mark.parametrize(("roll", "most_hp", "least_hp"), [(13, 200, 200), (12, 192, 168)])
def test_spike_growth_costs_ground_and_hurts_whoever_doesnt_go_round(roll, most_hp, least_hp):
    bo = feet(DUEL, f'use Wiz "spike growth" ; dash Bo roll={roll}', "lead=30")["Bo"]
    assert bo["position"] == 40 and least_hp <= bo["hp"] <= most_hp


def test_a_zone_without_a_test_waits_in_feet_for_those_who_cross_it():
    chase = feet(DUEL, 'use Wiz "plant growth" ; run Bo', "sight=999")
    assert chase["Bo"]["position"] == 30
    assert chase.do("skip ; dash Bo")["Bo"]["position"] == 60  # He gets as far as its edge.


@pytest.mark.parametrize(
    ("target", "move", "why"),
    [
        ("type=beast", '"hold person"', "humanoid"),
        ("size=large", "grapple", "too big"),
        ("size=huge", "levitate", "too big"),
        ("size=huge", "net", "too big"),
        ("immune=charmed", '"hypnotic pattern"', "immune"),
        ("type=undead", "sleep", "undead"),
        ("int=4", '"hideous laughter"', "Intelligence 4"),
        ("int=3", '"talk down" dc=10', "Intelligence 3"),
    ],
)
def test_type_size_mind_and_immunity_decide_whom_a_move_affects(target, move, why):
    chase = steps(f"quarry Wiz spell_dc=13 size=small, hunter Bo {target}", "", "lead=0")
    assert why in chase.refuses(f"use Wiz {move}")


def test_an_area_passes_over_those_whom_it_cant_affect():
    cast = "quarry Wiz spell_dc=30, hunter Bo immune=charmed, hunter Cy"
    chase = steps(cast, 'use Wiz "hypnotic pattern"')
    assert (chase["Bo"]["held"], chase["Cy"]["held"]) == (False, True)
    assert chase.do("damage Cy 1")["Cy"]["conditions"] == []


@pytest.mark.parametrize(
    ("cast", "pushed", "to"),
    [("hunter Wiz, quarry Bo", "Bo", 20), ("quarry Wiz, hunter Bo", "Bo", -10)],
)
def test_thunderwave_pushes_away_from_its_caster(cast, pushed, to):
    chase = feet(cast, "use Wiz thunderwave dc=13 save=1 still", "lead=10")
    assert chase[pushed]["position"] == to


def test_haste_and_its_potion_dont_stack():
    chase = steps(DUEL, 'use Wiz haste ; skip ; use Wiz "potion of speed"')
    assert chase["Wiz"]["speed"] == 60
    assert asked(chase, "test Wiz dex_save dc=10")[0].net_advantage == 1


@pytest.mark.parametrize("edition", ["2014", "2024"])
def test_haste_costs_a_turn_when_it_ends(edition):
    cast = "quarry Wiz, quarry Ash, hunter Bo"
    chase = steps(cast, "use Wiz haste on=Ash ; clear Wiz concentration", f"edition={edition}")
    assert chase["Ash"]["held"] and "nothing" in chase.refuses("use Ash attack")
    assert not chase.do("skip")["Ash"]["held"]


@pytest.mark.parametrize("spell", ['"wall of fire"', "fireball"])
def test_a_save_for_half_takes_half_rounded_down(spell):
    assert steps(DUEL, f"use Wiz {spell} damage=21 save=13")["Bo"]["hp"] == 190


def test_an_areas_damage_is_rolled_once_for_all():
    chase = steps(f"{DUEL}, hunter Cy hp=200, hunter Di hp=200", "use Wiz fireball save=1,1,20")
    full = 200 - chase["Bo"]["hp"]
    assert (200 - chase["Cy"]["hp"], 200 - chase["Di"]["hp"]) == (
        full,
        full // 2,
    ) and 8 <= full <= 48


def test_a_row_of_a_scene_can_halve_its_damage():
    row = """[[route]]
    text = "Flame."
    test = "dex_save"
    dc = 10
    fail = "damage:9"
    success = "damage:half"
    """
    files.write_whole(scenes.own_folder() / "forge.toml", row.encode())
    assert steps(DUEL, "face Wiz roll=10", "scene=forge")["Wiz"]["hp"] == 36


def test_half_is_only_for_a_success():
    assert "for a success" in steps(DUEL).refuses("test Bo dex_save dc=10 fail=damage:half")


def test_a_critical_hit_doubles_the_dice_and_not_the_rest():
    hp = steps(DUEL, "use Wiz attack roll=n20 damage=3d1+2")["Bo"]["hp"]
    assert hp == 200 - 8


def test_slow_halves_speed_and_leaves_an_action_or_a_bonus_action():
    chase = steps(DUEL, "use Wiz slow save=1 ; use Bo misty")
    assert chase["Bo"]["speed"] == 15 and asked(chase, "test Bo dex_save dc=9")[0].bonus == -2
    assert "slowed" in chase.refuses("use Bo attack")
    assert "no reaction" in chase.refuses('use Bo "cutting words"')


def test_faerie_fire_helps_attacks_and_hinders_no_check():
    chase = steps(DUEL, 'use Wiz "faerie fire" save=1', "lead=2")
    assert asked(chase, "run Bo")[0].net_advantage == 0
    assert asked(chase.do("skip"), "use Wiz attack")[0].net_advantage == 1


def test_enhance_ability_helps_the_checks_of_one_ability():
    chase = steps(DUEL, 'use Wiz "enhance ability"')
    edges = [
        asked(chase, f"test Wiz {each} dc=9")[0].net_advantage
        for each in ("athletics", "stealth", "str_save")
    ]
    assert edges == [1, 0, 0]


def test_fog_hides_those_in_it_and_blinds_those_who_cross_it():
    chase = steps(f"{DUEL}, quarry Ash, quarry Cy at=9", 'use Wiz "fog cloud"')
    assert [effects(chase, name) for name in ("Ash", "Cy", "Bo")] == [["unseen"], [], ["blinded"]]


def test_jump_in_2024_adds_20_feet_once_a_turn():
    assert feet(DUEL, "use Wiz jump ; dash Wiz", "edition=2024")["Wiz"]["position"] == 60 + 80


def test_caltrops_in_2014_lame_until_healed():
    chase = feet(DUEL, "use Wiz caltrops ; dash Bo roll=14 ; skip ; skip", "lead=30")
    assert (chase["Bo"]["position"], chase["Bo"]["speed"], chase["Bo"]["hp"]) == (30, 20, 199)
    assert chase.do("heal Bo 1")["Bo"]["speed"] == 30


def test_aggressive_is_only_toward_a_foe():
    assert "Only a hunter" in feet("quarry Orc, hunter Bo").refuses("use Orc aggressive")


def test_in_steps_cunning_action_is_a_run_beside_an_act():
    chase = steps(DUEL, 'use Wiz "cunning action" ; use Wiz attack roll=1,16')
    assert chase["Wiz"]["position"] == 4


def test_one_who_is_healed_from_0_is_prone():
    chase = steps(f"{DUEL}, quarry Ash hp=9", 'damage Ash 9 ; use Wiz "healing word" on=Ash')
    assert (
        chase["Ash"]["conditions"] == ["prone"] and 4 <= chase["Ash"]["hp"] <= 7
    )  # d4, and 13 − 8 − 2.


def test_sleep_in_2014_takes_the_weakest_first_while_its_pool_lasts():
    cast = "quarry Wiz, hunter A hp=11, hunter B hp=5, hunter C hp=9"
    chase = steps(cast, "use Wiz sleep damage=24")
    assert [chase[name]["held"] for name in "ABC"] == [False, True, True]
    assert not chase.do("damage B 1")["B"]["held"]


@pytest.mark.parametrize(("second", "conditions"), [(12, ["unconscious"]), (13, [])])
def test_sleep_in_2024_takes_a_second_failure(second, conditions):
    chase = steps(DUEL, "use Wiz sleep save=1", "lead=2 edition=2024")
    assert chase["Bo"]["conditions"] == ["incapacitated"]
    assert chase.do(f"skip ; face Bo roll={second}")["Bo"]["conditions"] == conditions


def test_magic_missile_never_misses():
    assert 200 - 15 <= steps(DUEL, 'use Wiz "magic missile"')["Bo"]["hp"] <= 200 - 6


def test_wild_shape_has_the_beasts_speed_and_hit_points_but_no_spells():
    chase = steps(DUEL, 'use Wiz "wild shape" into=wolf ; skip')
    assert (chase["Wiz"]["speed"], chase["Wiz"]["temp_hp"]) == (40, 11)
    assert "can't cast" in chase.refuses("use Wiz haste")
    chase.do("damage Wiz 14")
    assert (chase["Wiz"]["speed"], chase["Wiz"]["hp"]) == (30, 37)


def test_polymorph_is_resisted_only_by_an_opponent():
    assert steps(DUEL, 'use Wiz polymorph on=Wiz into="giant eagle"')["Wiz"]["aloft"]
    assert steps(DUEL, "use Wiz polymorph on=Bo into=rat save=12", "lead=2")["Bo"]["speed"] == 20


def test_rage_helps_strength_and_ends_concentration():
    chase = steps(DUEL, "use Wiz invisibility ; skip ; use Wiz rage")
    assert (asked(chase, "run Wiz")[0].net_advantage, chase["Wiz"]["conditions"]) == (1, [])


def test_dodge_hinders_attacks_and_helps_dexterity_saves():
    chase = steps(DUEL, "use Wiz dodge")
    assert (
        asked(chase, "use Bo attack")[0].net_advantage,
        asked(chase, "test Wiz dex_save dc=9")[0].net_advantage,
    ) == (-1, 1)


@pytest.mark.parametrize(
    ("move", "field", "value"),
    [
        ('"slow mastery"', "speed", 20),
        ("topple save=9", "conditions", ["prone"]),
        ("topple save=10", "conditions", []),
        ("push", "position", -10),
        ('"cunning strike" save=9', "conditions", ["prone"]),
        ('"ensnaring strike" save=12', "conditions", ["restrained"]),
    ],
)
def test_what_rides_on_a_hit_in_2024(move, field, value):
    assert feet(DUEL, f"use Wiz {move} roll=10", "lead=5 edition=2024")["Bo"][field] == value


def test_pass_without_trace_and_hunters_mark_sway_the_checks_that_hide_and_find():
    chase = steps(DUEL, """use Wiz "pass without trace" ; use Bo "hunter's mark" """)
    assert asked(chase, "test Wiz stealth dc=9")[0].bonus == 10
    assert asked(chase, "test Bo perception dc=9")[0].net_advantage == 1


def test_spider_climb_needs_no_test_at_a_wall():
    chase = steps(DUEL, 'skip ; use Bo "spider climb" ; use Wiz "wall of stone"')
    assert not chase["Bo"]["owes"]


def test_freedom_of_movement_shrugs_off_webs_and_difficult_ground():
    script = 'skip ; use Bo "freedom of movement" still ; use Wiz web ; dash Bo roll=1'
    assert feet(DUEL, script, "lead=40")["Bo"]["position"] == 60


@pytest.mark.parametrize(
    ("spell", "roll", "ends"),
    [
        ("fly", "", True),
        ('"greater invisibility"', "roll=13", False),
        ('"greater invisibility"', "roll=14", True),
    ],
)
def test_dispel_magic_ends_a_spell_above_level_3_only_with_a_check(spell, roll, ends):
    chase = steps(DUEL, f'use Wiz {spell} ; use Bo "dispel magic" on=Wiz {roll}')
    assert (effects(chase, "Wiz") in ([], ["prone"])) == ends  # One who was flying falls.


def test_a_hunting_trap_holds_until_a_strength_check():
    chase = steps(DUEL, 'use Wiz "hunting trap" ; face Bo roll=12 ; skip ; skip')
    assert chase["Bo"]["held"] and not chase.do('use Bo "break free" roll=13')["Bo"]["held"]


def test_temporary_hit_points_go_first_and_dont_add_up():
    chase = steps(DUEL, "effect Wiz temp_hp:8 ; effect Wiz temp_hp:5 ; damage Wiz 10")
    assert (chase["Wiz"]["hp"], chase["Wiz"]["temp_hp"]) == (38, 0)


@pytest.mark.parametrize(
    ("word", "logged"),
    [("longbow", "attacks"), ("longsword", "attacks"), ("tackle", "grabs at")],
)
def test_a_move_is_found_by_its_other_names(word, logged):
    assert any(logged in line for line in steps(DUEL, f"use Wiz {word}", "lead=0").log)


@pytest.mark.parametrize(("roll", "position"), [(15, 5), (14, 2)])
def test_a_shortcut_is_one_test_for_ground(roll, position):
    chase = steps(DUEL, f"use Wiz shortcut roll={roll} ; skip")
    assert chase["Wiz"]["position"] == position and "one try" in chase.refuses("use Wiz shortcut")


def test_talking_down_puts_one_hunter_out_and_each_hears_one_try():
    chase = steps(f"{DUEL}, hunter Cy", "", "lead=2")
    assert "dc=" in chase.refuses("use Wiz bribe on=Bo")
    assert chase.do("use Wiz bribe on=Bo dc=15 roll=14 ; skip")["Bo"]["status"] == "running"
    assert "one try" in chase.refuses('use Wiz "talk down" on=Bo dc=15')
    assert chase.do("use Wiz lie on=Cy dc=15 roll=15")["Cy"]["status"] == "out"
    assert chase.sheet("Wiz").spell_dc == 13


def test_talking_down_reaches_60_feet_and_is_for_a_quarry():
    assert "90 ft away" in steps(DUEL).refuses("use Wiz bribe dc=10")
    assert "Only a quarry" in steps(DUEL, "skip", "lead=1").refuses("use Bo bribe dc=10")


def test_what_lies_on_the_ground_sends_nobody_backwards():
    chase = feet("hunter Wiz, quarry Bo", 'use Wiz "plant growth" ; run Bo')
    assert (chase["Bo"]["position"], chase.data["outcome"]) == (60, None)


def test_a_horse_saves_against_what_is_underfoot_and_is_the_one_hurt():
    chase = feet(
        "hunter Wiz spell_dc=13, quarry Pal hp=50", "mount Pal Warhorse ; use Wiz caltrops anyway"
    )
    assert asked(chase, "face Pal")[0].bonus == 1  # The warhorse's Dexterity.
    assert chase.do("face Pal roll=1")["Pal"]["hp"] == 50


@pytest.mark.parametrize(
    "line",
    ["use Wiz levitate save=1", "use Wiz polymorph on=Pal mount into=frog save=1", "damage Pal 50"],
)
def test_a_rider_who_is_lifted_felled_or_left_on_a_frog_is_on_foot(line):
    chase = feet("hunter Wiz spell_dc=13, quarry Pal hp=50", f"mount Pal Warhorse ; {line}")
    assert chase["Pal"]["mount"] is None


@pytest.mark.parametrize("move", ['"dimension door"', "web"])
def test_a_teleport_or_a_zone_isnt_aimed_at_a_mount(move):
    chase = feet("quarry Pal spell_dc=13, hunter Bo", "mount Pal Warhorse")
    assert "mount" in chase.refuses(f"use Pal {move} on=Pal mount")


def test_a_long_reach_holds_from_where_it_is():
    chase = feet("hunter Roper npc, quarry Bo", "use Roper tendril roll=20 still ; skip", "lead=50")
    assert (chase["Roper"]["position"], chase["Bo"]["held"]) == (0, True)


def test_fear_routs_a_hunter_and_doesnt_speed_a_quarry():
    assert feet(DUEL, "use Wiz fear save=1", "lead=20")["Bo"]["position"] == -60
    assert (
        feet("hunter Wiz spell_dc=13, quarry Bo", "use Wiz fear save=1", "lead=20")["Bo"][
            "position"
        ]
        == 20
    )


def test_haste_on_oneself_gives_its_dash_at_once():
    assert feet(DUEL, "use Wiz haste dash")["Wiz"]["position"] == 60 + 120


def test_the_invisible_stalker_is_invisible():
    assert steps('quarry "Invisible Stalker", hunter Bo')["Invisible Stalker"]["conditions"] == [
        "invisible"
    ]


@pytest.mark.parametrize(
    ("hunter", "spell", "why"),
    [
        ("Grimlock", '"hypnotic pattern"', "can't see"),
        ("Doppelganger", "polymorph on=Dopp into=Frog", "shapechanger"),
    ],
)
def test_a_spell_spares_those_whom_its_text_does(hunter, spell, why):
    chase = steps(f"quarry Wiz spell_dc=13, hunter {hunter}", settings="lead=1")
    with pytest.raises(Refusal, match=why):
        chase.do(f"use Wiz {spell}")


@pytest.mark.parametrize(("lead", "hindrances"), [(180, ()), (185, ("long range",))])
def test_a_shot_beyond_its_normal_range_has_disadvantage(lead, hindrances):
    # A longbow's range is 150/600 ft, and a scout moves 30 ft first.
    chase = feet("hunter Scout, quarry Bo", settings=f"lead={lead} sight=999")
    assert asked(chase, "use Scout longbow")[0].disadvantages == hindrances


def test_nothing_is_shot_beyond_its_long_range():
    chase = feet("hunter Scout, quarry Bo", settings="lead=635 sight=999")
    with pytest.raises(Refusal, match="reaches 600"):
        chase.do("use Scout longbow")


def test_a_fallen_flyer_takes_off_again_once_it_is_up():
    # It Dashes at 80 ft, less half of that for getting up.
    chase = feet('quarry Eagle from="Giant Eagle", hunter Bo', "condition Eagle prone ; dash Eagle")
    assert chase["Eagle"]["position"] == 60 + 160 - 40


def test_what_aggressive_adds_is_no_dash():
    chase = feet("hunter Orc, quarry Bo", "dash Orc twice", "lead=200 sight=999")
    assert (chase["Orc"]["position"], chase["Orc"]["dashes"]) == (90, 1)


def test_freedom_of_movement_loses_no_ground_to_thorns():
    script = 'use Bo "freedom of movement" still ; use Wiz "spike growth"'
    chase = feet("hunter Bo hp=200, quarry Wiz spell_dc=30", script, "lead=10")
    assert chase.do("dash Bo")["Bo"]["position"] == 60


@pytest.mark.parametrize(("tactics", "helps"), [("tricks", ("bonus Dash",)), ("run", ())])
def test_in_steps_the_app_has_a_spy_use_its_cunning_action(tactics, helps):
    chase = steps("quarry Spy con_save=20 npc, hunter Bo", settings=f"tactics={tactics}")
    assert asked(chase, "auto")[0].advantages == helps


def test_a_save_that_still_costs_ground_says_that_it_was_passed():
    assert "Bo resists, but loses 20 ft." in " ".join(feet(DUEL, "use Wiz entangle save=20").log)
