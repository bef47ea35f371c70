import re

import pytest

from tests.importers.examples import read


def table_of(text):
    (table,) = read(f"| d1 | Complication |\n|-|-|\n| 1 | {text} |").tables
    return table


def row_of(text):
    return table_of(text).rows[0]


@pytest.mark.parametrize(
    ("demand", "tests"),
    [
        ("DC 12 Dexterity (Acrobatics) check", "acrobatics"),
        ("DC 12 Strength (Athletics) or Intelligence check (your choice)", "athletics int"),
        ("DC 12 Charisma (Deception or Persuasion) check", "deception persuasion"),
        ("DC 12 Strength, Dexterity, or Charisma saving throw", "str_save dex_save cha_save"),
        ("DC 12 Dex save or Strength check", "dex_save str"),
        ("DC 12 Athletics check to climb or a DC 12 Stealth check", "athletics stealth"),
        ("DC12 Animal Handling/Athletics (Str)", "animal_handling athletics"),
        ("Dex. save (DC 12)", "dex_save"),
        ("Wisdom check against DC 12", "wis"),
        ("Constitution saving throw to hold your breath (DC: 12)", "con_save"),
        ("Survival 12", "survival"),
        ("DEX 12", "dex"),
        ("D.C. 12 Dexterity save", "dex_save"),
        ("Dexterity save vs. 12", "dex_save"),
        ("leap, and roll 12 or higher on an Athletics check", "athletics"),
        ("[[/save con 12]]", "con_save"),
        ("[[/check skill=prc dc=12]]", "perception"),
        ("[[/skill strength intimidation 12]]{stare}", "intimidation"),
        ("{@dc 12} {@skill Sleight of Hand}", "sleight_of_hand"),
    ],
)
def test_a_row_asks_for_its_choice_of_tests_and_hides_their_dc(demand, tests):
    table = table_of(f"Nature bars the way. Make a {demand} or fall prone.")
    (row,) = table.rows
    assert (row.test, row.dc, row.fail) == (tuple(tests.split()), 12, ("prone",))
    assert (re.search("DC|12", row.text), table.all_doubts) == (None, [])


@pytest.mark.parametrize(
    ("rules", "fail"),
    [
        (
            "{}. On a failed save, you take 7 (2d4 + 2) cold damage and are Prone.",
            "damage:2d4+2 prone",
        ),
        ("{} to cross the difficult terrain. If you fail, you are paralysed.", "paralyzed"),
        ("{}. On a failure, the reeds count as 15 feet of difficult terrain.", "feet-15"),
        ("{}, or lose 3 m.", "feet-10"),
        ("{} to avoid being knocked down.", "prone"),
        ("{} or be blinded. Until then your speed is halved.", "blinded speed/2"),
        ("{} or take 1d4 acid damage and 1d4 cold damage.", "damage:1d4 damage:1d4"),
        ("{} or 1d4 cold (effect: 1d4 cold on a fail)", "damage:1d4"),
        ("{}, taking d6 damage on a failed save, or half as much on a success.", "damage:1d6"),
        ("{} or fall 20 feet.", "damage:2d6 prone"),
        ("{} or fall 20 feet behind.", "feet-20"),
        ("{} or lose ground, but you are not restrained.", "ground-"),
        ("{} or use 10 feet of movement (your choice). On a failed save, be stunned.", "stunned"),
        ("You are grappled unless you make {}.", "grappled"),
        ("Those who fail {} have disadvantage.", "disadvantage"),
        ("{} or the next twenty feet are difficult terrain.", "feet-20"),
        ("{} or lose 1d3 × 5 feet.", "feet-10"),
        ("{} or your speed becomes 0.", "speed*0"),
        ("{} or a frightened mule kicks you for 1d4 damage.", "damage:1d4"),
        ("{}. Those in armour have disadvantage. On a failure, trip and fall.", "prone"),
        ("{} or be stunned. Dwarves have advantage on the save.", "stunned"),
        ("{} or be stunned. (Type: Hazard; Examples: difficult terrain)", "stunned"),
        ("A wire (DC 14 Perception to spot). {} or be restrained.", "restrained"),
    ],
)
def test_failing_does_what_the_row_says(rules, fail):
    assert row_of(rules.format("a DC 13 Dexterity saving throw")).fail == tuple(fail.split())


def test_succeeding_and_lasting_are_read_too():
    row = row_of("DC 10 Athletics. Success: gain 10 ft. Failure: poisoned for 2 rounds.")
    assert (row.success, row.fail, row.turns) == (("feet+10",), ("poisoned",), 2)


@pytest.mark.parametrize(
    ("span", "turns"), [("three rounds", 3), ("1 minute", 10), ("2d4 turns", 5)]
)
def test_an_effect_lasts_as_long_as_the_row_says(span, turns):
    assert row_of(f"DC 10 Con save or be poisoned for {span}.").turns == turns


@pytest.mark.parametrize(
    ("text", "effects"),
    [
        ("Smoke: you are blinded.", ("blinded",)),
        ("The next 15 feet are difficult terrain.", ("feet-15",)),
        ("A guard attacks you for 1d6 damage on a hit.", ()),
        ("Two frightened geese pass you.", ()),
    ],
)
def test_without_a_test_a_row_does_only_what_it_plainly_says(text, effects):
    assert (row_of(text).test, row_of(text).fail) == ((), effects)


@pytest.mark.parametrize(
    ("written", "shown"),
    [
        ("Make a DC 10 Intelligence check.", "Make an Intelligence check."),
        ("Leap (Athletics, DC 10) or fall.", "Leap (Athletics) or fall."),
        ("Leap. Athletics (DC 10).", "Leap. Athletics."),
    ],
)
def test_the_text_keeps_every_word_but_the_dc(written, shown):
    assert row_of(written).text == shown


@pytest.mark.parametrize(
    ("text", "quiet"),
    [
        ("No complication.", True),
        ("There is no complication", True),
        ("Open street — nothing happens!", True),
        ("*All clear*", True),
        ("—", True),
        ("Nothing gets in your way.", True),
        ("No obstacles in your path", True),
        ("Nothing happens, but a bell begins to ring.", False),
        ("No obstacle is worse than this goose.", False),
    ],
)
def test_a_row_that_says_nothing_happens_is_quiet(text, quiet):
    assert row_of(text).quiet is quiet


@pytest.mark.parametrize(
    ("text", "doubt"),
    [
        ("A lock (DC 15).", "Row 1 has DC 15 but no skill"),
        ("A save against the caster's DC.", "DC that can't be read"),
        ("Make a Dex save or fall prone.", "no DC; 10 stands in"),
        ("DC 10-15 Athletics, or fall prone.", "more than one DC; 10 stands in"),
        ("DC 10 Dex save or be restrained. DC 14 Athletics frees you.", "second test"),
        ("DC 10 Athletics, or the goose follows you home.", "no effect"),
        ("DC 10 Athletics or lose 5 ft. If you fail by 5 or more, fall prone.", "margin"),
    ],
)
def test_what_cant_be_made_a_test_is_doubted(text, doubt):
    table = table_of(text)
    assert doubt in table.all_doubts[0]
    assert not re.search(r"\d\d", table.rows[0].text)


@pytest.mark.parametrize(
    ("header", "cells", "test"),
    [
        ("Obstacle,Check,DC,On a failure", "Eels,Athletics,13,Prone", "athletics"),
        ("Effect,DC,Save,Event", "Prone,13,Dex,Eels", "dex_save"),
        ("Name,Skill / Save,Consequence", "Eels,Stealth 13 or Con save,Prone", "stealth con_save"),
        ("Event,Athletics DC,Acrobatics DC,Fail", "Eels,13,13,Prone", "athletics acrobatics"),
        ("Event,Save DC,Ability,Fail", "Eels,13,Wisdom,Prone", "wis_save"),
        ("Obstacle,Roll,DC,Result", "Eels,Dex save,1.3E+01,Prone", "dex_save"),
        ("Name,Effect", "Eels,DC 13 Athletics or fall prone", "athletics"),
    ],
)
def test_a_rows_rules_may_be_in_columns(header, cells, test):
    (table,) = read(f"d2,{header}\n1,{cells}\n2,{cells}").tables
    row = table.rows[0]
    assert (row.test, row.dc, row.fail) == (tuple(test.split()), 13, ("prone",))
    assert (row.text[:4], "13" in row.text, table.all_doubts) == ("Eels", False, [])


def test_a_difficulty_may_go_by_its_name():
    (table,) = read("d2,Event,Check,Difficulty\n1,Eels,Athletics,Hard\n2,Nets,Stealth,Easy").tables
    assert [row.dc for row in table.rows] == [20, 10]


def test_a_row_that_leaves_the_test_columns_empty_is_quiet():
    (table,) = read("d2,Event,Check,DC\n1,Eels,Athletics,13\n2,Open water,—,").tables
    assert [row.quiet for row in table.rows] == [False, True]


@pytest.mark.parametrize(
    ("rules", "success"),
    [
        ("{}, taking 2d6 damage on a failed save, or half as much on a success.", ["damage:half"]),
        ("{}, taking 2d6 damage on a failure, or half as much damage on a pass.", ["damage:half"]),
        ("{}. Failure: 7 (2d6) fire damage. Success: Half damage.", ["damage:half"]),
        ("2d6 fire damage, {} for half.", ["damage:half"]),
        ("{} or take 2d6 damage (half on a save).", ["damage:half"]),
        ("{} or take 2d6 damage and move at half your speed.", []),
        ("{} or fall prone, and half as much of the crowd laughs.", []),
    ],
)
def test_a_success_takes_half_damage_where_the_row_says_so(rules, success):
    assert list(row_of(rules.format("DC 12 Dexterity save")).success) == success
