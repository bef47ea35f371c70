"""From an empty user folder to the first roll."""

import pytest

from hotfoot.library import store
from tests.tui.seat import key_events, sitting

FIVE = "Ash, Bram, Cinder, Dara, Emeric"


def players(gm):
    return [(each["name"], each["side"]) for each in gm.data["participants"] if each["pc"]]


@pytest.mark.parametrize(
    ("keys", "side"),
    [(f"np{FIVE}⏎aguard x3⏎s14⏎", "quarry"), (f"np{FIVE}⏎waspy⏎sg14⏎", "hunter")],
    ids=["fleeing", "hunting"],
)
async def test_five_players_reach_the_first_roll_in_fifty_keys_names_included(keys, side):
    assert len(list(key_events(keys))) <= 50
    async with sitting() as gm:
        await gm.type(keys)
        assert players(gm) == [(name, side) for name in FIVE.split(", ")]
        assert (gm["Ash"]["acted"], gm["Bram"]["acted"]) == (True, False)


async def test_the_screen_asks_who_is_running_and_from_whom_until_it_knows():
    async with sitting() as gm:
        await gm.type("n")
        assert "▸ + Who is running?" in gm.screen
        assert "p Players" in gm.lines[-1]
        await gm.type("pAsh⏎")
        assert "▸ + From whom?" in gm.screen
        await gm.type("awolf⏎")
        assert "?" not in gm.pane("cast")


@pytest.mark.parametrize(
    ("typed", "names"),
    [
        ("Ash,Bo", ["Ash", "Bo"]),
        (" Ash ,, Bo , ", ["Ash", "Bo"]),
        ("Ash; Bo, and Sandy", ["Ash", "Bo", "Sandy"]),
        ("Malcolm X & O'Neil", ["Malcolm X", "O'Neil"]),
        ('"Bo, the Bold" speed=25, Cy "Fox" Lee', ["Bo, the Bold", 'Cy "Fox" Lee']),
    ],
)
async def test_names_are_listed_as_people_list_them(typed, names):
    async with sitting() as gm:
        await gm.type(f"np{typed}⏎")
    assert [each.name for each in store.read().parties["Party"]] == names


async def test_a_pasted_column_is_a_list_of_names():
    async with sitting() as gm:
        await gm.type("np")
        await gm.paste("Ash Vane\r\nBo\r\n")
        await gm.type("⏎awolf⏎s")
        assert players(gm) == [("Ash Vane", "quarry"), ("Bo", "quarry")]


async def test_a_fault_in_the_list_adds_nobody_and_keeps_the_line_to_be_fixed():
    async with sitting() as gm:
        await gm.type("npAsh, Bo, ash⏎")
        assert "Ash is already in the chase" in gm.screen
        assert "Bo" not in gm.pane("cast")
        await gm.type("a⏎")
        assert "asha" in gm.pane("cast")


async def test_one_undo_takes_back_the_whole_list():
    async with sitting() as gm:
        await gm.type(f"np{FIVE}⏎u")
        assert "Who is running?" in gm.screen


async def test_a_player_who_was_forgotten_joins_the_others():
    async with sitting() as gm:
        await gm.type("npAsh⏎pBo⏎awolf⏎s")
        assert players(gm) == [("Ash", "quarry"), ("Bo", "quarry")]


async def test_only_the_new_chase_screen_says_that_it_assumes_average_adventurers():
    async with sitting() as gm:
        await gm.type(f"np{FIVE}⏎aguard x3⏎")
        await gm.until("Assumes average adventurers")
        await gm.type("s")
        await gm.until("Party escapes")
        assert "Assumes" not in gm.screen


async def test_the_forecast_assumes_nothing_of_a_party_with_stats():
    async with sitting() as gm:
        await gm.type("npAsh athletics=0⏎aguard⏎")
        await gm.until("Party escapes")
        assert "average" not in gm.screen
