import pytest

from hotfoot.library.importers import RollTable, TableRow
from tests.library.importers.examples import FOUNDRY_TABLE, TABLE_FILES, read, refusal_of


def table_in(source):
    (table,) = read(source).tables
    return table


def rows_in(source):
    return [(row.text, row.weight) for row in table_in(source).rows]


@pytest.mark.parametrize("format_", TABLE_FILES)
def test_every_format_yields_the_same_table(format_):
    rows = (TableRow("Mud, knee deep", 2), TableRow("Eels"), TableRow("Fog", 3))
    assert table_in(TABLE_FILES[format_]) == RollTable("Fens", rows)


@pytest.mark.parametrize(
    "text",
    [
        "- Mud\n- 3 eels\n- Fog",
        "1. Mud\n1. 3 eels\n1. Fog",
        "Mud\n3 eels\nFog",
        "# Fens\n\nMud\n\n3 eels\n\nFog",
        "Complication\nMud\n3 eels\nFog",
    ],
)
def test_entries_without_rolls_are_equally_likely(text):
    assert rows_in(text) == [("Mud", 1), ("3 eels", 1), ("Fog", 1)]


def test_bare_lines_never_become_a_table_silently():
    assert "no numbers" in table_in("Mud\nEels\nFog").doubts[0]


def test_double_zero_is_a_hundred():
    assert rows_in("01–95 Mud\n96–00 Eels") == [("Mud", 95), ("Eels", 5)]


def test_two_dice_favour_the_middle():
    text = "| 2d6 | Event |\n|-|-|\n| 2–6 | Mud |\n| 7 | Eels |\n| 8–12 | Fog |"
    assert rows_in(text) == [("Mud", 15), ("Eels", 6), ("Fog", 15)]


def test_a_table_set_in_halves_is_one_table():
    text = "| d3 | Event | d3 | Event |\n|-|-|-|-|\n| 1 | Mud | 3 | Fog |\n| 2 | Eels | | |"
    assert rows_in(text) == [("Mud", 1), ("Eels", 1), ("Fog", 1)]


def test_further_columns_are_kept_under_their_headings():
    assert rows_in("DC,d2,Event\n12,1,Mud\n,2,Fog") == [("Mud (DC: 12)", 1), ("Fog", 1)]


def test_each_table_of_a_file_takes_its_heading_and_a_broken_one_is_named():
    table = TABLE_FILES["markdown"]
    prices = "| Boat | Price |\n|-|-|\n| Punt | 2 gp |\n"
    broken = table.replace("| 3 |", "| 3-Jan |")
    found = read(f"# Day\n{table}\n{table}\n## Hire\n{prices}\n**Night**\n\n{broken}")
    assert [table.title for table in found.tables] == ["Day", "Day (2)"]
    assert [(each.name, "“3-Jan”" in each.reason) for each in found.failures] == [("Night", True)]


@pytest.mark.parametrize(
    ("source", "doubt"),
    [
        (FOUNDRY_TABLE | {"formula": "1d8"}, "from 1 to 6, which is not 1d8"),
        ("1 Mud\n3 Fog", "No row has the roll 2"),
        ("1-2 Mud\n2-3 Fog", "Two rows share the roll 2"),
    ],
)
def test_rolls_that_do_not_add_up_are_doubted(source, doubt):
    assert doubt in table_in(source).doubts[0]


@pytest.mark.parametrize(
    "text",
    [
        "Just one line.",
        "This is my diary.\nIt rained all day.\nNobody came.",
        "Dear Bo,\nThe punt is ready.\nYours, Cy",
        "The fen lay still under the moon and\nnobody stirred. Far off a bittern\nboomed twice.",
        "It was late. We ran.\n\nThe bridge was out. We swam.\n\nNobody followed.",
        "# Notes\n\nWe met.\n\nWe argued.\n\n- Buy rope\n- Sell eels\n\nWe left.",
        "depth = 4\nwidth = 9\ncolour = green",
        "<html>\n<p>Not found</p>\n</html>",
        "date,amount,shop\nMay,4.50,baker\nJune,2.25,smith",
    ],
)
def test_prose_and_other_files_are_no_tables(text):
    assert "no stat block, party sheet or roll table" in refusal_of(text)


def test_numbering_that_starts_again_begins_another_table():
    found = read("1. Mud\n2. Eels\n\n1. Fog\n2. Reeds\n3. Herons")
    assert [(table.title, table.die) for table in found.tables] == [("Fens", 2), ("Fens (2)", 3)]


def test_foundrys_inline_rolls_read_as_their_dice_or_their_label():
    text = "[[/r 1d4]] eels, or [[/roll 2d6 # pike]]{a shoal}"
    table = {"name": "Fens", "results": [{"range": [1, 1], "text": text}]}
    assert rows_in(table) == [("1d4 eels, or a shoal", 1)]
