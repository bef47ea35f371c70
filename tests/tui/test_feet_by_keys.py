from tests.table import column
from tests.tui.seat import key_events, sitting

CAST = """
new feet "Rooftops" scene=none seed=1 {}
add quarry Ash pc ; add quarry Bo pc ; add quarry Cy pc ; add quarry Dee pc bonus_dash
add hunter Guard x3
"""
# The costliest order, with a non-player between each two players.
ORDERED = CAST + "initiative Ash,Bo,Cy,Dee,Guard roll=20,18,16,14,19,17,15 ; start"
DUEL = """
new feet scene=none seed=1 {} ; add quarry Ash pc ; add hunter Rex con=30
initiative Ash,Rex roll=20,1 ; start
"""


def presses(keys):
    return len(list(key_events(keys)))


async def test_a_round_of_four_players_and_three_others_takes_at_most_eight_keys():
    keys = "dgrgdgbd"
    async with sitting(ORDERED.format("sight=200")) as gm:
        await gm.type(keys)
        assert (gm.data["round"], column(gm, "position")) == (2, [120, 90, 120, 150, 60, 60, 60])
        assert presses(keys) <= 8


async def test_each_typed_roll_takes_three_more():
    keys = "12⏎r" + "gdg" + "dgd" + "14⏎"  # An owed test, and Stealth.
    script = ORDERED.format("") + ' ; obstacle "Slates" hits=Ash ; move Dee +4'
    async with sitting(script) as gm:
        await gm.type(keys)
        assert (gm.data["round"], gm["Ash"]["position"], gm["Dee"]["status"]) == (2, 90, "escaped")
        assert presses(keys) <= 7 + 3 * 2


async def test_the_app_asks_for_the_players_initiative_and_rolls_the_rest():
    async with sitting(CAST.format("")) as gm:
        await gm.type("⏎")
        assert gm.says("Ash rolls initiative")
        await gm.type("25⏎30⏎24⏎⏎")
        assert (gm.data["round"], gm.data["turn"]) == (1, ["Bo"])
        assert column(gm, "initiative")[:3] == [25, 30, 24]
        assert None not in column(gm, "initiative")
        assert "Bo" in gm.selected


async def test_the_new_chase_screen_leads_on_to_initiative():
    async with sitting(CAST.format("") + "party save Heroes") as gm:
        await gm.type("Hnaguard⏎rrs")
        await gm.until("rolls initiative")
        await gm.type("30⏎⏎⏎⏎")
        assert (gm.data["rules"], gm.data["turn"]) == ("feet", ["Ash"])


async def test_a_turns_key_before_the_start_asks_for_initiative_too():
    async with sitting(CAST.format("")) as gm:
        await gm.type("d")
        assert gm.says("Ash rolls initiative")
        await gm.type("<escape>")
        assert gm.data["round"] == 0


async def test_a_number_with_no_roll_to_fill_takes_no_turn():
    async with sitting(DUEL.format("")) as gm:
        before = gm.data
        await gm.type("14⏎")
        assert gm.data == before


async def test_only_one_with_a_bonus_dash_is_offered_it():
    async with sitting(ORDERED.format("")) as gm:
        assert not gm.says("b Bonus")
        await gm.type("dgdgdg")
        assert gm.says("b Bonus")


async def test_a_whole_chase_in_which_the_quarry_tires_and_is_caught():
    async with sitting(DUEL.format("lead=30")) as gm:
        await gm.type("dgdgdgd")
        assert gm.says("Ash makes a Con check")
        await gm.type("9⏎g" + "d4⏎g" + "d10⏎g")
        assert (gm.data["outcome"], gm.data["round"], gm["Ash"]["exhaustion"]) == ("caught", 6, 2)


async def test_a_whole_chase_in_which_the_quarry_is_seen_once_and_then_hides():
    async with sitting(DUEL.format("lead=100")) as gm:
        await gm.type("dg")
        assert gm.says("Ash owes this first")
        await gm.type("10⏎dg11⏎")
        assert (gm.data["outcome"], gm.data["round"]) == ("escaped", 2)
        await gm.type("u")
        assert gm["Ash"]["owes"] == ["To get away unseen"]


async def test_a_player_is_asked_for_an_obstacles_test_only_on_coming_to_it():
    script = """
        new feet scene=none seed=1 ; add quarry Spy ; add hunter Ash pc
        initiative Spy,Ash roll=20,1 ; start ; obstacle "A net" by=Spy fail=restrained
    """
    async with sitting(script) as gm:
        assert "▲" in gm.pane("lane")
        await gm.type("r" + "r" + "d")
        assert gm.says("Ash tries") or gm.says("Ash makes a")
        await gm.type("3⏎")
        assert (gm.data["round"], gm["Ash"]["position"]) == (3, 60)
