import pytest

from hotfoot.dnd.effects import effects_text
from hotfoot.library import scenes, store
from tests.tui.seat import sitting

PARTY = "Name,Speed,Dex,HP,AC,Immune\nWren,35,17,24,15,charmed\nOrrin,25,10,31,18,"
TABLE = """# Fens
| d6 | Complication |
|-|-|
| 1 | Eels writhe. DC 12 Acrobatics or fall prone. |
| 2 | A sluice is shut (DC 15). |
| 3-6 | No complication. |
"""


def kept():
    (party,) = store.read().parties.values()
    return {each.name: each for each in party}


async def test_a_creature_is_shown_in_full_and_kept_as_corrected():
    async with sitting() as gm:
        await gm.paste(PARTY)
        assert gm.says("Hit points 24 · Armour class 15") and gm.says("Immunities charmed")
        await gm.type("jespeed⏎40⏎earmour⏎16⏎rOrrin Vale⏎⏎")
    assert (kept()["Orrin Vale"].speed(), kept()["Orrin Vale"].ac) == (40, 16)
    assert kept()["Wren"].speed() == 35


async def test_a_row_in_doubt_is_given_its_test_and_keeps_its_dc():
    async with sitting() as gm:
        await gm.paste(TABLE)
        assert gm.says("DC 12 Acrobatics or prone")
        assert gm.says("1 to check")
        await gm.type("ne⏎athletics, stealth⏎efail⏎feet-10⏎")
        assert gm.says("DC 15 Athletics/Stealth or feet-10")
        assert not gm.says("to check")
        await gm.type("⏎")
    sluice = scenes.find("fens").incidents[1]
    assert (sluice.obstacle.tests, sluice.obstacle.dc) == (("athletics", "stealth"), 15)
    assert effects_text(sluice.obstacle.fail) == "feet-10"


@pytest.mark.parametrize(
    ("keys", "shown"),
    [
        ("edc⏎14⏎", "DC 14 Acrobatics or prone"),
        ("eturns⏎2⏎", "DC 12 Acrobatics or prone (2 turns)"),
        ("esuccess⏎ground+⏎", "DC 12 Acrobatics or prone; success: ground+"),
        ("e⏎none⏎", "Plays as: prone"),
        ("equiet⏎", "Plays as: quiet"),
        ("eweight⏎3⏎", "d8, 3 rows"),
        ("rEels.⏎", "Players see: Eels."),
        ("edc⏎14⏎u", "Plays as: DC 12"),
        ("edc⏎high⏎", "“high”"),
        ("efail⏎prown⏎", "Did you mean prone?"),
        ("jjedc⏎9⏎", "Give the row a test first."),
    ],
)
async def test_each_part_of_a_row_can_be_corrected(keys, shown):
    async with sitting() as gm:
        await gm.paste(TABLE)
        await gm.type(f"j{keys}")
        assert gm.says(shown)


async def test_what_is_left_out_is_not_kept_and_something_must_remain():
    async with sitting() as gm:
        await gm.paste(PARTY)
        await gm.type("xx")
        assert gm.says("nothing to import")
        await gm.type("⏎")
    assert list(kept()) == ["Orrin"]


async def test_two_creatures_cant_be_given_one_name():
    async with sitting() as gm:
        await gm.paste(PARTY)
        await gm.type("rorrin⏎")
        assert gm.says("orrin is already there")


async def test_one_slip_loses_no_correction():
    async with sitting() as gm:
        await gm.paste(TABLE)
        await gm.type("jedc⏎14⏎q")
        assert gm.says("This import isn't saved.")
        await gm.type("<escape>")
        assert gm.says("Press Esc again to lose 1 correction.")
        await gm.type("<escape>")
        assert not gm.says("As understood")
    assert "fens" not in scenes.paths()


NOTE = """# Pell
**AC** 15
**Speed** 35 ft.
STR 12 DEX 17 CON 13 INT 8 WIS 14 CHA 10
Level 3
AC 19
"""
WAYS = "1. A wall. DC 15 Athletics to climb, or DC 13 Stealth to slip by, or fall prone.\n2. Fog."


async def test_the_source_stands_beside_the_reading_with_its_doubtful_line_marked():
    async with sitting() as gm:
        await gm.paste(NOTE)
        assert any("2 AC 15" in line and "Armour class 15" in line for line in gm.lines)
        assert gm.says("6!AC 19")
        assert gm.says("Line 6, “AC 19”, looks like a stat")


async def test_a_long_source_is_turned_a_page_at_a_time():
    async with sitting() as gm:
        await gm.paste(NOTE.replace("AC 19", "Senses keen\n" * 15 + "Stealth +7"))
        assert not gm.says("21 Stealth +7")
        await gm.type("<right>")
        assert gm.says("21 Stealth +7")
        await gm.type("<left>")
        assert gm.says("1 # Pell")


@pytest.mark.parametrize(
    ("keys", "shown"),
    [
        ("", "Climb: DC 15 Athletics or prone"),
        ("efail⏎blinded⏎", "Climb: DC 15 Athletics or blinded"),
        ("edc⏎9⏎", "1. A wall. DC 15"),
    ],
)
async def test_a_rows_ways_are_shown_until_it_is_given_one_test(keys, shown):
    async with sitting() as gm:
        await gm.paste(WAYS)
        await gm.type(f"j{keys}")
        assert (gm.says(shown), gm.says("Slip by:")) == (True, "dc" not in keys)
