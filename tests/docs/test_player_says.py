"""Each row of "A player says…" is pressed in the first example, and does what the page says."""

import pytest

from tests.docs.examples import as_typed, keys_in_tables
from tests.docs.reference import DOCS
from tests.tui.seat import sitting

PRESSED = keys_in_tables(DOCS / "player-says.md")


def gained(gm, name="Ash"):
    return gm[name]["position"] - gm.data["settings"]["lead"]


def effects(gm, name):
    return [each["effect"] for each in gm[name]["effects"]]


def spent_turn(gm, words):
    return gm["Ash"]["acted"] and gm.says(words)


# Ash has Athletics −1 and a speed of 25, so runs at −2. A guard has 11 hit points.
WHAT_FOLLOWS = {
    "17⏎": lambda gm: gained(gm) == 1,
    "n17⏎": lambda gm: gained(gm) == 0 and gm.says("= 15"),
    "r⏎": lambda gm: spent_turn(gm, "−1 Athletics"),
    "r↑⏎": lambda gm: spent_turn(gm, "(adv"),
    "d16⏎8⏎": lambda gm: (gained(gm), gm["Ash"]["exhaustion"]) == (2, 1),
    "␣↓␣r17⏎16⏎": lambda gm: gained(gm) == gained(gm, "Bo") == 1 and gm.says("lowest 16"),
    "A⏎": lambda gm: effects(gm, "Bo") == ["advantage"],
    "mriding⏎": lambda gm: (gm["Ash"]["speed"], gm["Ash"]["acted"]) == (60, False),
    "mBo⏎": lambda gm: (gm["Ash"]["mount"], gm["Bo"]["speed"]) == ("Bo", 15),
    "mcart⏎⏎": lambda gm: gm["Ash"]["mount"] == gm["Dara"]["mount"] == "Cart",
    "amisty⏎": lambda gm: (gained(gm), gm["Ash"]["acted"]) == (1, False),
    "aweb⏎13⏎": lambda gm: gm["Guard 3"]["owes"] and gm.says("Dex save DC 13"),
    "aball⏎": lambda gm: gm["Guard 3"]["owes"] and gm.says("or fall prone"),
    "abardic⏎⏎": lambda gm: effects(gm, "Bo") == ["bonus:d6"],
    "aattack⏎⏎17⏎6⏎": lambda gm: gm["Guard 1"]["hp"] == 5,
    "aA stall topples↓⏎12⏎": lambda gm: gm["Guard 3"]["owes"] and gm.says("DC 12"),
    "adray⏎⏎": lambda gm: "dray" in gm["Guard 3"]["owes"][0],
    "ahide⏎17⏎": lambda gm: spent_turn(gm, "Ash goes to ground"),
    "cpersu⏎15⏎": lambda gm: spent_turn(gm, "Persuasion. total 15"),
    "aShouts for the ferry⏎": lambda gm: spent_turn(gm, "Ash acts: Shouts for the ferry"),
    "s": lambda gm: spent_turn(gm, "Ash is skipped"),
    "12⏎R+4⏎": lambda gm: gained(gm) == 1,
    "3⏎R18⏎": lambda gm: gained(gm) == 1,
    "12⏎ud12⏎15⏎": lambda gm: (gained(gm), gm["Ash"]["exhaustion"]) == (1, 0),
    ":stay Ash⏎": lambda gm: gm.says("Ash stays in it"),
    ".go back⏎↓⏎": lambda gm: gm.says("They stand and fight"),
    ":status Ash caught⏎": lambda gm: (gm["Ash"]["status"], gm.data["outcome"]) == ("caught", None),
    "X": lambda gm: gm["Ash"]["away"],
    "+": lambda gm: gained(gm) == 1,
    "xprone⏎⏎": lambda gm: gm["Ash"]["conditions"] == ["prone"],
    "atest⏎⏎dex s⏎13⏎prone⏎⏎9⏎": lambda gm: gm["Ash"]["conditions"] and not gm["Ash"]["acted"],
    "N↓⏎mastiff x2⏎": lambda gm: gm["Mastiff 2"]["position"] == gm["Guard 3"]["position"],
    "↑Y⏎": lambda gm: gm["Guard 3"]["follows"] == ["Ash"],
    "CAlarm⏎4⏎⏎⏎": lambda gm: gm.clocks["Alarm"] == (0, 4),
    "L!The gate is a trap⏎": lambda gm: gm.says("(hidden) The gate is a trap"),
}


def test_every_row_is_tried():
    assert list(WHAT_FOLLOWS) == PRESSED


@pytest.mark.parametrize("keys", PRESSED)
async def test_the_keys_do_what_their_row_says(keys):
    async with sitting(size=(140, 40)) as gm:
        await gm.type("⏎" + as_typed(keys))
        assert WHAT_FOLLOWS[keys](gm), gm.screen
