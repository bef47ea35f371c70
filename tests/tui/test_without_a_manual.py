"""What a GM with no manual tries, by keys: steering, passing, assisting, and reading why."""

import pytest

from tests.table import column
from tests.tui.seat import STEPS, sitting

FLEEING = "new steps scene=none seed=1 lead=4 escape=9 ; add quarry Ash pc ; add quarry Bo pc"
ABOARD = f"{FLEEING} ; add quarry Rowboat speed=30 ; mount Ash,Bo Rowboat ; add hunter Rex ; start"
WITH_AN_EGG = f'{FLEEING} ; add hunter Rex ; prize "The egg" Ash ; start'
AFTER_A_THIEF = "new hurdles seed=1 ; add quarry Thief ; add hunter Ash pc ; start"

TWO_AND_A_GUARD = (
    "new steps scene=none ; add quarry Ash pc ; add quarry Bo pc ; add hunter Guard ; start"
)


async def test_a_round_aboard_is_the_drivers_total_and_one_key():
    async with sitting(ABOARD) as gm:
        assert gm.says("Ash drives Rowboat: type the total")
        await gm.type("17⏎")
        assert gm["Rowboat"]["position"] == 5
        assert gm.says("g ends the passengers' turns")
        await gm.type("g")
        assert gm.data["round"] == 2
        assert not gm.says("skipped")


async def test_a_passenger_assists_the_vehicle_before_it_dashes():
    async with sitting(ABOARD) as gm:
        await gm.type("aassist⏎⏎d")
        assert gm.says("Rowboat dashes") and gm.says("adv")


async def test_in_feet_one_key_ends_the_turns_of_passengers_who_come_in_a_row():
    order = "initiative Ash,Bo,Rowboat,Rex roll=20,19,5,10 ; start"
    script = ABOARD.replace("steps", "feet").replace("lead=4 escape=9", "lead=100")
    async with sitting(script.replace("start", order)) as gm:
        await gm.type("g")
        assert gm.data["turn"] == ["Rowboat"]
        assert gm["Rex"]["position"] > 0


@pytest.mark.parametrize("keys", ["athrow⏎", "apass⏎", "athrow the egg⏎", ".pass⏎"])
async def test_throwing_the_prize_asks_to_whom(keys):
    async with sitting(WITH_AN_EGG) as gm:
        await gm.type(keys)
        assert gm.says("Ash passes the egg to whom?")
        await gm.type("⏎")
        assert gm.says("Ash passes the egg to Bo.")
        assert gm.data["turn"] == ["Ash", "Bo"]


async def test_a_pass_waits_for_no_owed_test():
    async with sitting(f"{WITH_AN_EGG} ; obstacle Geese hits=Ash") as gm:
        await gm.type("athrow⏎⏎")
        assert gm.says("Ash passes the egg to Bo.") and gm["Ash"]["owes"]


async def test_a_prize_that_nobody_can_catch_says_why():
    async with sitting(f"{WITH_AN_EGG} ; move Bo +3") as gm:
        await gm.type("athrow⏎")
        assert gm.says("Bo is too far from Ash.")


async def test_with_no_prize_a_throw_is_an_attack():
    async with sitting(STEPS) as gm:
        await gm.type("athrow⏎")
        assert gm.says("Attack on whom?")


async def test_a_new_prize_goes_to_the_quarry_whoever_is_selected():
    async with sitting() as gm:
        await gm.type("npAsh⏎aMagpie⏎w<tab>$the gem⏎")
        assert gm.says("Magpie has the gem")
    async with sitting(AFTER_A_THIEF + " ; auto") as gm:
        await gm.type(".stolen⏎the gem⏎")
        assert gm.says("Thief has the gem.")


async def test_a_deed_in_the_gms_words_says_which_row_hinders():
    async with sitting(STEPS) as gm:
        await gm.type("atopple a cart")
        assert gm.says("spends the turn, and hinders nobody")
        assert gm.says("an obstacle that hinders the others")


async def test_what_is_left_behind_is_not_said_to_be_in_reach():
    async with sitting(WITH_AN_EGG) as gm:
        await gm.type("aweb")
        assert gm.says("Left in the way of Rex")
        assert not gm.says("60 ft")


async def test_an_act_is_chosen_before_an_owed_test_is_asked_for():
    owing = f"{WITH_AN_EGG} ; obstacle Geese test=animal_handling dc=10 hits=Ash"
    async with sitting(owing) as gm:
        await gm.type("ahide⏎")
        assert gm.says("Ash tries Animal Handling")
        await gm.type("15⏎")
        assert gm.says("Stealth") and gm.says("Total?")


async def test_an_incidents_test_is_said_to_be_optional():
    async with sitting(STEPS.replace("scene=none", "scene=city")) as gm:
        for _ in range(20):
            if not gm.says("is optional"):
                await gm.type("i")  # Not every incident has a test for the party.
        assert gm.says("test is optional: f has it rolled.")


async def test_the_next_leg_says_what_it_follows_and_how_to_go_on():
    async with sitting(f"{STEPS} status quarry escaped") as gm:
        await gm.type("O")
        assert "Leg 2, after Watch house" in gm.lines[0]
        assert gm.says("All go on as they are. Press s to start.")
        await gm.type("s")
        assert column(gm, "name")[0] == "Ash"


async def test_a_chase_that_a_spell_makes_hopeless_says_so_and_balance_changes_nothing():
    async with sitting() as gm:
        await gm.type("nrpAsh, Bo, Cy, Dee, Eve⏎amage⏎w")
        await gm.until("Mage uses fly")
        assert "only run." in gm.pane("forecast")
        await gm.type("beasy⏎")
        assert gm.says("It can't be made easy.") and gm.says("Nothing is changed.")


async def test_a_chase_that_a_flyer_makes_hopeless_names_it():
    async with sitting() as gm:
        await gm.type("nrrpAsh, Bo, Cy, Dee, Eve⏎a3 wolves⏎agiant eagle⏎")
        await gm.until("Giant Eagle can fly.")
        await gm.type("beasy⏎")
        assert gm.says("Nothing is changed.")


@pytest.mark.parametrize(
    ("phrase", "asks"),
    [("casts web", "spell save DC"), ("shoots his bow", "attacks"), ("helps Bo", "Bo")],
)
async def test_a_phrase_finds_the_move_that_it_names(phrase, asks):
    async with sitting(TWO_AND_A_GUARD) as gm:
        await gm.type(f"a{phrase}⏎")
        assert gm.says(asks) and not gm.says("acts:")


async def test_a_player_rolls_the_damage_of_their_own_fireball():
    async with sitting(f"{TWO_AND_A_GUARD} ; edit Guard hp=50 dex_save=-20") as gm:
        await gm.type("afireball⏎14⏎27⏎")
        assert gm["Guard"]["hp"] == 23


async def test_the_party_can_stop_and_fight():
    async with sitting(TWO_AND_A_GUARD) as gm:
        await gm.type(".rescue⏎<down>⏎")
        assert (gm["Ash"]["status"], gm["Bo"]["status"]) == ("engaged", "engaged")
        assert gm.says("They stand and fight") and gm.says("Ash and Bo stopped to fight.")


async def test_a_driver_is_offered_a_dash_and_owes_no_save_for_a_ship():
    ship = 'add quarry Gull from="Sailing Ship" ; mount Ash,Bo Gull ; start'
    async with sitting(TWO_AND_A_GUARD.replace("start", ship)) as gm:
        assert gm.says("d Dash")
        await gm.type("d14⏎")
        assert gm.says("never tires")
