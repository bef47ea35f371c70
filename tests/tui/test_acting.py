"""Everything but running, by keys. Counts are of the keys after `a`."""

from tests.tui.seat import STEPS, sitting

HUNT = """
new steps scene=none seed=1 lead=2 escape=20 ; add quarry Spy wis_save=+2 athletics=+1 hp=27 ac=12
add hunter Vex pc ; add hunter Bo pc ; start ; skip
"""
FLIGHT = """
new steps scene=city seed=1 ; add quarry Ash pc ; add quarry Bo pc ; add hunter Guard x2 ; start
"""
NEXT_ROUND = ":skip⏎:skip⏎"


async def test_enter_alone_is_a_plain_act_and_other_words_describe_one():
    async with sitting(FLIGHT) as gm:
        await gm.type("a⏎")
        assert gm["Ash"]["acted"]
        await gm.type("ayells for the watch⏎")
        assert "Bo acts: yells for the watch" in gm.screen


async def test_misty_step_takes_three_keys_and_then_one():
    async with sitting(FLIGHT) as gm:
        await gm.type("ami⏎")
        assert (gm["Ash"]["position"], gm["Ash"]["acted"]) == (4, False)
        await gm.type(f"{NEXT_ROUND}a1")
        assert gm["Ash"]["position"] == 5


async def test_hold_person_takes_seven_keys_and_then_one_and_says_its_chance_first():
    async with sitting(HUNT) as gm:
        await gm.type("o")
        await gm.type("ahol⏎22")
        assert gm.says("Wis save DC 22 or be paralyzed for 10 turns · In reach: Spy, 95% to work")
        await gm.type("⏎kk")
        assert gm.says("paralyzed (hold person, 10 turns)")
        await gm.type(":clear Spy hold⏎:skip⏎:skip⏎a")
        await gm.type("<down>")
        assert gm.says("In reach: Spy, 95% to work")
        await gm.type("1")
        assert gm["Spy"]["held"]


async def test_a_toppled_cart_takes_three_keys_and_its_words_and_then_one():
    async with sitting(FLIGHT) as gm:
        await gm.type("o")
        await gm.type("atopples a cart<down>⏎")
        assert gm.says("Athletics or Acrobatics DC 10 or lose a step")
        assert gm.says("Left in the way of Guard 1–2, 40% to work")
        await gm.type("⏎")
        assert gm["Guard 2"]["owes"] == ["topples a cart"]
        await gm.type(f"{NEXT_ROUND}a1")
        assert gm["Guard 2"]["owes"] == ["topples a cart"]


async def test_the_scenes_hooks_are_offered_in_their_own_words_to_make_obstacles_of():
    async with sitting(FLIGHT) as gm:
        await gm.type("ahook")
        assert gm.says("Prop: A watch bell hangs")
        await gm.type("<escape>adray⏎15<down>⏎")
        assert gm.says("Dex save DC 15 or fall prone")
        assert gm["Guard 1"]["owes"][0].startswith("A brewer's dray")


async def test_a_target_out_of_reach_is_shown_with_its_distance_and_can_be_allowed():
    async with sitting(HUNT + "move Spy +2 ; edit Vex spell_dc=30") as gm:
        await gm.type("acomm")
        assert gm.says("Spy is 120 ft away, and command reaches 60 ft.")
        await gm.type("⏎")
        assert not gm["Spy"]["held"]
        await gm.type("⏎")
        assert gm["Spy"]["held"]


async def test_the_picker_says_why_a_move_cannot_be_used():
    async with sitting(HUNT) as gm:
        await gm.type("asearch")
        assert gm.says("Nobody is hiding from Vex.")


async def test_an_attack_asks_for_damage_only_after_a_hit():
    async with sitting(HUNT) as gm:
        await gm.type("aatt⏎11⏎aatt⏎12⏎7⏎")
        assert gm["Spy"]["hp"] == 20


async def test_a_player_is_asked_for_a_save_against_a_non_players_spell():
    async with sitting(FLIGHT + "move quarry -1 ; skip") as gm:
        await gm.type("acomm⏎13⏎bo⏎")
        assert gm.says("Bo resists with Wis save")
        await gm.type("12⏎")
        assert gm["Bo"]["held"]


async def test_an_owed_test_is_asked_for_just_before_the_turn():
    async with sitting(FLIGHT + "obstacle Mud dc=12 hits=quarry") as gm:
        await gm.type("d11⏎16⏎20⏎")
        assert (gm["Ash"]["position"], gm["Ash"]["acted"]) == (4, True)
        await gm.type("w16⏎")
        assert (gm["Bo"]["position"], gm["Bo"]["owes"]) == (4, [])


async def test_a_test_is_improvised_for_anyone():
    async with sitting(FLIGHT) as gm:
        await gm.type("atest⏎⏎steal⏎15⏎ground-⏎ground+⏎27⏎")
        assert (gm["Ash"]["position"], gm["Ash"]["acted"]) == (4, False)


async def test_effects_damage_and_healing_are_given_by_hand():
    async with sitting(FLIGHT + "edit Ash hp=20") as gm:
        await gm.type("xspeed*2⏎3⏎xdamage⏎9⏎xheal⏎2⏎xfeet+60⏎")
        assert [gm["Ash"][each] for each in ("speed", "hp", "position")] == [60, 13, 5]
        assert gm.says("double speed (3), 13/20 hp")


async def test_the_footer_offers_what_the_moment_calls_for():
    async with sitting(STEPS) as gm:
        keys = "r Run  d Dash  a Act  {}  . Find  ? Help".format
        assert gm.lines[-1].strip() == keys("space Team  W Show players")
        await gm.type("12⏎")
        assert gm.lines[-1].strip() == keys("space Team  u Undo  R Fix roll")
        await gm.type("sss")
        assert gm.lines[-1].strip() == keys("g NPCs go  u Undo")


async def test_a_spell_that_outlasts_the_chase_shows_no_count_of_turns():
    script = "new steps scene=none ; add quarry Ash pc ; add hunter Rex ; use Ash invisibility"
    async with sitting(script) as gm:
        assert gm.says("Ash: invisible (invisibility)")


async def test_a_creatures_own_moves_come_first_with_what_is_left():
    async with sitting(FLIGHT + 'edit Ash moves="misty step:2,web"') as gm:
        await gm.type("a")
        assert gm.says("1 misty step") and gm.says("2 left") and gm.says("2 web")
        await gm.type("2" + "13⏎" + NEXT_ROUND + "a")
        assert gm.says("2nd time")


async def test_a_move_with_no_use_left_can_be_allowed():
    async with sitting(FLIGHT + "edit Ash moves=misty:0") as gm:
        await gm.type("a1")
        assert gm.says("Ash has no misty step left.")
        await gm.type("⏎")
        assert gm["Ash"]["position"] == 4


async def test_the_gm_is_told_what_g_will_do_and_the_player_rolls_the_save():
    script = """new steps scene=none seed=1 lead=2 ; add quarry Ash pc athletics=+9
    add hunter Hag spell_dc=20 moves="hold person" ; skip"""
    async with sitting(script) as gm:
        assert gm.says("Hag will use hold person on Ash")
        await gm.type("g19⏎")
        assert gm["Ash"]["held"]
        await gm.type("u")
        assert not gm["Ash"]["held"]


async def test_a_typed_roll_breaks_free():
    script = "new steps scene=none lead=1 ; add quarry Ash pc ; add hunter Rex ; skip"
    async with sitting(script + " ; use Rex net roll=20") as gm:
        await gm.type("10⏎")
        assert not gm["Ash"]["held"]


async def test_a_rider_has_the_horse_dash_while_she_shoots():
    script = "new feet scene=none ; add quarry Pal pc ; add hunter Bo pc ; mount Pal Warhorse"
    async with sitting(script + " ; initiative Pal,Bo roll=20,1 ; start") as gm:
        await gm.type("adash⏎longbow⏎1⏎")
        assert gm["Pal"]["position"] == 180
