import pytest

from tests.importers.examples import (
    COURIER,
    PARTY,
    creature_in,
    doubts_in,
    found_in,
    read,
    refusal_of,
)

HEADER, ROW = PARTY.splitlines()
TURNED = "\n".join(map("\t".join, zip(HEADER.split(","), ROW.split(","), strict=True)))


@pytest.mark.parametrize(
    "text",
    [
        PARTY.replace(",", ";"),
        PARTY.replace(",", "\t"),
        PARTY.replace(",", " , "),
        "sep=;\n" + PARTY.replace(",", ";"),
        PARTY.replace(HEADER, HEADER.upper()),
        f"Our party, spring\n\n{HEADER}\n,,,\n{ROW}\n{HEADER}\nTotal,5\n",
        f",{HEADER},Notes\n,{ROW}\n",
        f"|{HEADER}|\n|---|---|\n|{ROW}|".replace(",", "|"),
        f"```csv\n{PARTY}```",
        PARTY.replace("Name,", "Player,Character name,").replace("Fen", "Sam,Fen"),
        PARTY.replace("Swim", "Speed (swim)"),
        PARTY.replace(",35,", ",35 ft.,").replace(",16,", ",16 (+3),"),
        PARTY.replace("Speed", "Speed (m)").replace(",35,", ',"10,5",'),
        PARTY.replace(",-1,6,4", ",−1,'+6,4.0"),
        PARTY.replace(",5,", ",Rogue 3 / Monk 2,"),
        PARTY.replace("Stealth,Con save", "Skills,Saves").replace("6,4", "Stealth +6,Con +4"),
        TURNED,
    ],
)
def test_a_sheet_reads_the_same_however_it_was_saved(text):
    found = found_in(text)
    assert (found.creature, found.pc, found.doubts) == (COURIER, True, ())


def test_what_a_sheet_leaves_out_is_doubted():
    found = found_in("Name,Dex\nBo,14")
    assert found.creature.scores == {"dex": 14}
    assert [doubt.rpartition("; ")[2] for doubt in found.doubts] == [
        "30 ft. stands in.",
        "10 stands in.",
        "+2 stands in.",
    ]


def test_a_misspelt_skill_is_pointed_out():
    assert "Did you mean “stealth”?" in doubts_in(PARTY.replace("Stealth", "Stelth"))


def test_passive_perception_gives_the_modifier():
    assert creature_in("Name,Passive Perception\nBo,15").skill("perception") == 5


def test_a_column_of_modifiers_gives_a_score_with_that_modifier():
    found = found_in("Name,Dex mod\nBo,+3")
    assert found.creature.score("dex") == 16
    assert "Only the Dexterity modifier" in found.doubts[0]


@pytest.mark.parametrize(
    ("row", "cause"),
    [
        ("Bo,5,fast,,8,16,12,10,14,9,,,,", "“fast”"),
        ("Bo,5,-30,,8,16,12,10,14,9,,,,", "-30"),
        ("Bo,5,30,,8,+3,12,10,14,9,,,,", "not the modifier “+3”"),
        ("Bo,5,30,,1,3,1,2,2,1,,,,", "look like modifiers"),
        ("Bo,5,30,,8,16.5,12,10,14,9,,,,", "whole number"),
        ("Bo,5,30,,8,16,12,10,14,9,,,,maybe", "yes or no"),
        ("Bo, the Bold,5,30,,8,16,12,10,14,9,0,0,0,no,9,12,M,prone", "more cells than the header"),
        ("Bo,5,30,,8,1", "cut short before “Con”"),
    ],
)
def test_a_bad_row_is_named_and_the_rest_kept(row, cause):
    found = read(PARTY + row)
    (failure,) = found.failures
    assert (len(found.creatures), failure.name) == (1, "Bo")
    assert cause in failure.reason


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (HEADER, "no characters"),
        (f"{ROW}\n{ROW}\n{ROW}", "no header row"),
        (f"{HEADER}\n{ROW}\n{ROW}".replace("Name", "Who"), "Name column"),
        (
            "Level;Speed;Str;Dex;Con;Int;Wis;Cha\n3;30;8;16;12;10;14;9\n4;25;16;9;14;12;10;8",
            "Name column",
        ),
        ("|Str|Dex|Con|Int|Wis|Cha|\n|8|16|12|10|14|9|\n|16|9|14|12|10|8|", "Name column"),
        ("Name,Class\nBo,Bard\nCy,Monk", "a stat"),
        (f'{HEADER}\n"{ROW}\n{ROW}', "quotation mark on line 2"),
        ("Name,Dex,Dexterity\nBo,12,14", "Two columns disagree"),
    ],
)
def test_a_broken_sheet_is_refused_and_becomes_no_table(text, cause):
    assert cause in refusal_of(text)


@pytest.mark.parametrize("sheet", ["Name,Dex\nBo,17 (+1)", "Name,Dex,Dex mod\nBo,17,+1"])
def test_a_score_is_checked_against_its_modifier(sheet):
    (bo,) = read(sheet).creatures
    assert bo.creature.score("dex") == 17
    assert "Dexterity 17 is printed with +1" in bo.doubts[0]


def test_a_sheet_with_a_blank_corner_has_its_names_along_an_edge():
    found = read(",Speed,Con\nIvo,25,12\nMarl,40,16")
    assert [(each.creature.name, each.creature.speed()) for each in found.creatures] == [
        ("Ivo", 25),
        ("Marl", 40),
    ]
