import pytest

from hotfoot.storage.preferences import Preferences
from hotfoot.tui.shell.app import players_app
from tests.rules.hurdles.casts import script
from tests.tui.seat import key_events, saved, sitting
from tests.tui.test_screens import assert_looks_as_before

FLEEING = script("quarry", "scene=dungeon", others="Guard x3") + " ; edit Cy arcana=+5 ; start"
HUNTING = script("hunter") + " ; start"


async def test_a_round_of_four_players_takes_13_keys():
    keys = "15⏎11⏎14⏎18⏎g"
    async with sitting(FLEEING) as gm:
        await gm.type(keys)
        assert len(list(key_events(keys))) == 13
        assert (gm.data["round"], gm["Ash"]["position"], gm.data["points"]) == (2, 2, 1)
        assert (gm["Guard 3"]["position"], "Ash" in gm.selected) == (1, True)


async def test_a_whole_flight_over_the_last_obstacle():
    async with sitting(FLEEING) as gm:
        await gm.type("15⏎15⏎15⏎15⏎g" + "15⏎15⏎15⏎15⏎g" + "15⏎15⏎1⏎15⏎g")
        assert (gm.data["outcome"], gm["Ash"]["position"]) == (None, 5)
        await gm.type("15⏎")
        assert gm.says("Ash, Bo, Cy and Dee got away.")


async def test_a_whole_hunt_with_a_slip_undone_and_a_point_by_hand():
    async with sitting(HUNTING) as gm:
        await gm.type("r" + "1⏎un20⏎12⏎12⏎5⏎")
        assert (gm["Ash"]["position"], gm.data["points"], gm.data["round"]) == (1, 1, 2)
        await gm.type("g" + "p22⏎12⏎")
        assert gm.says("Rex is caught, and in a fight with Ash, Bo, Cy and Dee.")


async def test_the_picker_has_the_obstacles_skills_first_and_any_other_2_harder():
    async with sitting(FLEEING) as gm:
        await gm.type("o")
        await gm.type("c")
        rows = [line for line in gm.lines if "scores " in line]
        assert [row.partition("DC ")[2][:2] for row in rows[:4]] == ["12", "12", "15", "17"]
        assert "Acrobatics: Dive through" in rows[2]
        await gm.type("ath16⏎cath17⏎")
        assert gm.data["points"] == 1


async def test_the_chances_go_with_the_rest_of_the_odds():
    async with sitting(FLEEING) as gm:
        await gm.type("o")
        assert "45%" in gm.pane("lane")
        await gm.type("o")
        assert ("%" in gm.pane("lane"), "Religion DC 12" in gm.pane("lane")) == (False, True)


@pytest.mark.parametrize("size", [(80, 24), (140, 40)])
async def test_a_long_track_and_a_crowd_keep_the_party_and_the_mover_in_view(size):
    crowd = script("quarry", "length=30 lead=20 scene=city", party=["Pilgrim x40"])
    async with sitting(f"{crowd} ; move Rex +19 ; start", size) as gm:
        await gm.type("o")
        lane = gm.pane("lane")
        assert all(words in lane for words in ("┏ 21", "Party", "Rex", "0/27", "%"))


@pytest.mark.parametrize(("name", "size"), [("cards", (80, 24)), ("cards-wide", (140, 40))])
async def test_the_cards(name, size):
    Preferences(odds=False).save()
    async with sitting(FLEEING, size) as gm:
        await gm.type("15⏎15⏎15⏎")
        assert_looks_as_before(gm, name)


async def test_the_players_cards():
    app = players_app(saved(f"{FLEEING} ; point +2 ; point"))
    async with sitting(app=app, size=(140, 40)) as players:
        assert_looks_as_before(players, "cards-watch")


async def test_the_picker_says_what_a_move_does_to_an_opponent_here():
    async with sitting(FLEEING, (140, 40)) as gm:
        await gm.type("agrease")
        assert gm.says("or else give the party a point")
