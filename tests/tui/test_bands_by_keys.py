import re

from tests.tui.seat import BANDS, sitting


async def test_four_checks_and_a_joint_press_take_twenty_five_keys():
    keys = [*"12", "enter"] * 4 + ["g"] + [*"12", "enter"] * 4
    async with sitting(BANDS) as gm:
        await gm.pilot.press(*keys)
        assert len(keys) == 25
        # 12 meets the thugs' DC 10 both times, and the boss's DC 16 neither time.
        assert (gm.gap("Thug 1", "Dee"), gm.gap("Boss", "Dee")) == ("long", "close")
        assert gm.data["round"] == 2


async def test_a_whole_hunt_ends_in_a_capture():
    script = "new bands scene=none ; add quarry Thief ; add hunter Ash pc"
    async with sitting(script) as gm:
        await gm.pilot.press(*"n20", "enter", "g", *"15", "enter")
        assert gm.data["outcome"] == "caught"
        assert "Thief is caught, and in a fight with Ash." in gm.screen


async def test_the_prompt_shows_each_chase_dc_and_where_it_comes_from():
    async with sitting(BANDS, size=(140, 40)) as gm:
        await gm.type("12")
        assert "DC 10 Thug 1–2 (passive Athletics) · DC 16 Boss (passive Acrobatics)" in gm.screen
        assert "→ gains on Thug 1–2, gains nothing on Boss" in gm.screen
        assert "n20 and n1" in gm.screen


async def test_the_skill_picker_shows_modifiers_and_remembers_the_choice():
    async with sitting(BANDS) as gm:
        await gm.type("o")
        await gm.type("cacr")
        assert re.search(r"Acrobatics +\+5 +DC 10–16 +gain 50%–80% +complication 20%", gm.screen)
        await gm.type("⏎12⏎sss:skip⏎1")
        assert "Ash tries Acrobatics: d20+5" in gm.screen


async def test_perception_is_offered_against_stealth():
    async with sitting(BANDS) as gm:
        await gm.type("cperc14⏎")
        assert gm.gap("Boss", "Ash") == "long"


async def test_tab_reaches_the_opposing_skill_and_then_the_dc():
    async with sitting(BANDS) as gm:
        await gm.type("c<tab>insight⏎10⏎")
        assert gm.gap("Boss", "Ash") == "long"
        await gm.type("c<tab><tab>25⏎24⏎")
        assert gm.gap("Thug 1", "Bo") == "medium"


async def test_marked_members_make_a_group_check():
    async with sitting(BANDS) as gm:
        await gm.type(" j 16⏎11⏎")
        assert (gm.gap("Boss", "Ash"), gm.gap("Boss", "Bo")) == ("long", "long")


async def test_a_digit_on_an_opponent_is_its_own_press():
    async with sitting(BANDS + "skip") as gm:
        await gm.type("9⏎9⏎9⏎9⏎")
        assert (gm.gap("Thug 1", "Ash"), gm.gap("Thug 2", "Ash")) == ("close", "medium")


async def test_p_picks_the_opponents_skill():
    async with sitting(BANDS + 'skip ; skip "Thug 1","Thug 2"') as gm:
        await gm.type("pstealth⏎")
        assert "DC 14 Boss (passive Stealth)" in gm.screen
        assert "Ash resists with Perception" in gm.screen


async def test_assist_gives_an_ally_advantage():
    async with sitting(BANDS) as gm:
        await gm.type("Abo⏎1")
        assert "advantage (assisted)" in gm.screen
        assert gm.gap("Boss", "Ash") == "close"


async def test_a_complication_is_beside_its_bearer_pinned_and_named_when_it_bites():
    async with sitting(BANDS, size=(140, 40)) as gm:
        await gm.type("9⏎")
        assert re.search(r"Ash .*! DC \+2", gm.pane("roster"))
        assert "! Ash: DC +2 on the next roll." in gm.pane("log").split("\n")[1]
        await gm.type("sss:skip⏎1")
        assert "! A stumble breaks the stride. · DC 12 Thug" in gm.screen
        await gm.type("5⏎")
        assert "! Ash" not in gm.pane("log")


async def test_a_fresh_complication_is_swapped_reworded_and_waived_from_the_next_seat():
    async with sitting(BANDS + "complicate Bo") as gm:
        await gm.type("9⏎e3")
        assert gm["Ash"]["complication"]["effect"] == "disadvantage"
        await gm.type('EA "loose" cobble⏎')
        assert gm["Ash"]["complication"] == {"text": 'A "loose" cobble', "effect": "disadvantage"}
        await gm.type("w")
        assert gm["Ash"]["complication"] is None
        assert gm["Bo"]["complication"] is not None


async def test_clocks_are_added_ticked_and_removed_from_their_pane():
    async with sitting(BANDS) as gm:
        await gm.type("<tab>aTide⏎4⏎⏎⏎jj+++-")
        assert gm.clocks["Tide"] == (2, 4)
        assert "●●○○" in gm.pane("clocks")
        await gm.type("x")
        assert "Tide" not in gm.clocks


async def test_the_lane_gives_every_pair_of_six_a_side_at_once():
    heroes = ("Ash", "Bo", "Cinder", "Dara", "Ember", "Fen")
    party = " ; ".join(f"add hunter {each} pc" for each in heroes)
    gaps = " ; ".join(f'gap {each} "Rat {at}" extreme' for at, each in enumerate(heroes, 1))
    script = f"""new bands scene=none clocks=0 ; {party} ; add quarry Rat x6 ; {gaps}
    start ; gap Ash "Rat 2" close"""
    async with sitting(script) as gm:
        lane = gm.pane("lane")
        rows = {
            row[:5]: re.findall(r"[a-z]+\S?", row[5:])
            for row in map(str.strip, lane.split("\n")[3:])
        }
        assert rows["Rat 6"] == ["medium"] * 5 + ["extreme"]
        assert rows["Rat 2"] == ["close↓", "extreme"] + ["medium"] * 4
        assert "extreme 300 ft│long 120 ft│medium 60 ft│close 30 ft" in lane
