import pytest

from tests.importers.examples import FIGHT_CLUB, found_in, read, refusal_of

SCORES = "<str>8</str><dex>16</dex><con>12</con><int>10</int><wis>14</wis><cha>9</cha>"
PLAYER = f"<pc><label>Wren</label><name>Elf Monk 3, Rogue 2</name><hp>4/31</hp>{SCORES}</pc>"


def test_a_player_goes_by_their_label_and_their_name_gives_their_level():
    found = found_in(f"<characters>{PLAYER}</characters>")
    assert (found.pc, found.creature.name, found.creature.prof) == (True, "Wren", 3)
    assert found.creature.hp == 31


def test_a_campaigns_encounters_add_no_creatures():
    encounter = "<encounter><combatant><monster><name>Eel</name></monster></combatant></encounter>"
    found = read(f"<campaign><name>Fens</name>{PLAYER}{encounter}</campaign>")
    assert (len(found.creatures), found.failures) == (1, [])


def test_a_character_sheet_names_its_proficiencies_by_number_and_holds_no_totals():
    found = found_in(
        '<pc version="5"><character><name>Wren</name><abilities>8,16,12,10,14,9,</abilities>'
        "<race><speed>35</speed></race><hpMax>31</hpMax><class><level>5</level>"
        "<proficiency>1</proficiency><proficiency>116</proficiency>"
        "<feat><name>Cunning Action</name></feat></class></character></pc>"
    )
    wren = found.creature
    assert (wren.speed(), wren.hp, wren.bonus_dash) == (35, 31, True)
    assert (wren.saves, wren.skills) == ({"dex": 6}, {"stealth": 6})
    assert "no totals" in found.doubts[0]


def test_the_encoding_that_a_decoded_file_declares_is_passed_over():
    text = FIGHT_CLUB.replace("UTF-8", "UTF-16").replace("Fen Courier", "Zoë")
    assert found_in(text).creature.name == "Zoë"


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ('<!DOCTYPE c [<!ENTITY a "&b;&b;">]><compendium>&a;</compendium>', "entities"),
        ("<compendium>" + "<a>" * 100_000, "nested more than 30"),
        (FIGHT_CLUB[:300], "cut short"),
        (FIGHT_CLUB.replace("thick coat", "hat & coat"), "damaged on line 5"),
        ("<compendium><spell><name>Fog</name></spell></compendium>", "no monster or character"),
    ],
    ids=lambda value: value[:20],
)
def test_xml_that_cant_be_read_is_refused_with_its_cause(text, cause):
    assert cause in refusal_of(text)


@pytest.mark.parametrize("before", ["<monster>", "</compendium>"])
@pytest.mark.parametrize("length", [70_000, 300_000, 1_100_000])
def test_a_long_comment_near_the_end_hides_nothing(before, length):
    text = FIGHT_CLUB.replace(before, f"<!-- {'x' * length} -->{before}")
    assert found_in(text) == found_in(FIGHT_CLUB)
