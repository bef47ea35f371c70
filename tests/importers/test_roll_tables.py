import tracemalloc

import pytest
from msgspec.structs import replace

from hotfoot.importers import RollTable, TableRow
from hotfoot.importers.found import Place
from tests.importers.examples import (
    FOUNDRY_TABLE,
    MARKDOWN_2014,
    TABLE_FILES,
    read,
    refusal_of,
)


def table_in(source):
    """Without the file's own wording of each row, or its place."""
    (table,) = read(source).tables
    rows = tuple(replace(row, written="", place=Place()) for row in table.rows)
    return replace(table, rows=rows, place=Place())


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
    assert rows_in("Depth,d2,Event\n12,1,Mud\n,2,Fog") == [("Mud (Depth: 12)", 1), ("Fog", 1)]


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


def markdown(die, *rolls):
    return f"| {die} | Event |\n|-|-|\n" + "".join(f"| {roll} | Mud |\n" for roll in rolls)


@pytest.mark.parametrize(
    ("die", "rolls", "weights"),
    [
        ("dice: 1d8", ["1-3", "4,5", "6 or 7", "8"], [3, 2, 2, 1]),
        ("d6", ["1, 3, 5", "2/4", "6 or higher"], [3, 2, 1]),
        ("d66", ["11-16", "21-46", "51-65", "66"], [6, 18, 11, 1]),
        ("d4 + d6", ["2", "3-9", "10"], [1, 22, 1]),
    ],
)
def test_a_row_weighs_as_much_as_the_throws_that_give_it(die, rolls, weights):
    table = table_in(markdown(die, *rolls))
    assert ([row.weight for row in table.rows], table.doubts) == (weights, ())


def test_a_row_that_its_dice_cant_throw_is_doubted():
    assert "can't be weighed by d66" in table_in(markdown("d66", "11-18", "19-66")).doubts[0]


@pytest.mark.parametrize("gap", ["\n", ""])
@pytest.mark.parametrize("separator", [" ", "\t", ","])
def test_each_table_in_plain_text_takes_the_title_above_it(gap, separator):
    rows = "d4|Complication\n1|Mud\n2-4|Fog\n".replace("|", separator)
    found = read(f"Mine Chase\n{rows}{gap}Ferry Chase\n{rows}")
    assert [(table.title, [row.text for row in table.rows]) for table in found.tables] == [
        ("Mine Chase", ["Mud", "Fog"]),
        ("Ferry Chase", ["Mud", "Fog"]),
    ]


@pytest.mark.parametrize("separator", [" ", "\t"])
@pytest.mark.parametrize(
    "wrapped",
    ["Mud costs\n2 hours of toil.", "Mud. Roll\n1 d4 for depth.", "Mud at DC\n12 Athletics."],
)
def test_a_wrapped_line_that_begins_with_a_number_is_no_row(separator, wrapped):
    table = table_in(f"d4{separator}Event\n1{separator}{wrapped}\n2-4{separator}Fog")
    assert ([row.weight for row in table.rows], table.doubts) == ([1, 3], ())


def test_a_table_is_found_in_a_quotation_under_an_underlined_heading():
    quoted = "".join(f"> {line}\n" for line in TABLE_FILES["markdown"].splitlines())
    table = table_in(f"Deep *Fens*\n===\n\n{quoted}> ^block-id\n")
    assert (table.title, table.die) == ("Deep Fens", 6)


def test_a_row_with_a_stray_bar_is_refused_rather_than_cut():
    assert "Row 2 has more cells" in refusal_of(markdown("d2", "1", "2 | Fog"))


@pytest.mark.parametrize(
    ("written", "shown"),
    [
        ("[[skills#Stealth|Stealth]] or [[skills#Arcana]]", "Stealth or Arcana"),
        ("[Mud](fen/mud.md#Deep%20(very))", "Mud"),
        ("`dice: 1d6\\|avg` (`1d6`) eels, `dice: 2d4\\|noform` pike", "1d6 eels, 2d4 pike"),
        ("`dice: [](Fens.md#^eels)`", "Roll on eels"),
        ("Mud %%a trap%%![[mud.png]]", "Mud"),
        ("{@b {@condition prone|XPHB}} at {@hit 3}", "prone at +3"),
        (
            "&amp;Reference[DifficultTerrain] or &Reference[prone apply=false]",
            "Difficult Terrain or prone",
        ),
        ("[[/damage 1d6 type=fire average=true]] damage", "1d6 fire damage"),
        ("1d4*5 feet of <Boss>", "1d4*5 feet of <Boss>"),
    ],
)
def test_markup_reads_as_the_words_that_it_shows(written, shown):
    assert rows_in(f"| d1 | Event |\n|-|-|\n| 1 | {written} |") == [(shown, 1)]


@pytest.mark.parametrize(
    ("text", "shown", "doubt"),
    [
        ("See @UUID[Actor.abcdefghijklmnop]", "See (link)", "names of some links"),
        ('Mud<section class="secret"><p>and a troll</p></section>', "Mud", "secret sections"),
    ],
)
def test_what_foundry_alone_may_show_is_left_out_and_doubted(text, shown, doubt):
    table = table_in({"name": "Fens", "results": [{"range": [1, 1], "text": text}]})
    assert (table.rows[0].text, doubt in table.doubts[0]) == (shown, True)


def test_a_chase_table_beside_a_stat_block_is_read_and_a_table_of_lore_is_not():
    chase = "| d2 | Event |\n|-|-|\n| 1 | DC 9 Athletics or fall prone. |\n| 2 | All clear. |\n"
    found = read(f"{MARKDOWN_2014}\n## Moods\n{markdown('d2', 1, 2)}\n## Chase\n{chase}")
    assert (len(found.creatures), [table.title for table in found.tables]) == (1, ["Chase"])


GRID = "| d4 | Event |\n|-|-|\n| 1 | Mud |\n| 2-4 | Fog |"


@pytest.mark.parametrize(
    "text",
    [
        f"Roof Chase\n\n{GRID}",
        f"Table: Roof Chase\n\n{GRID}",
        f"# Roof Chase\n\nRoll each round\n\n{GRID}",
        "> [!note] Roof Chase\n> " + GRID.replace("\n", "\n> "),
        "Roof Chase d4 \tEvent\n1 \tMud\n2-4 \tFog",
    ],
)
def test_a_table_goes_by_its_caption(text):
    assert table_in(text).title == "Roof Chase"


def test_a_title_with_a_die_ends_the_row_above_it():
    first, second = read("Mine (d4)\n1. Mud\n2-4. Fog\nFerry (d4)\n1. Eels\n2-4. Nets").tables
    assert (first.rows[-1].text, second.title) == ("Fog", "Ferry (d4)")


def test_a_wrapped_line_that_is_out_of_step_is_no_row():
    rows = rows_in("d4 Event\n1 A cart tips.\n10 feet of mud follow.\n2-4 Fog.")
    assert rows == [("A cart tips. 10 feet of mud follow.", 1), ("Fog.", 3)]


@pytest.mark.parametrize(
    ("die", "rolls", "weights"),
    [
        ("d20", ("5 or less", "6 or more"), [5, 15]),
        ("d20", ("≤5", "≥6"), [5, 15]),
        ("d6", ("1, 2 and 6", "3-5"), [3, 3]),
        ("Roll", ("11-26", "31-66"), [12, 24]),
    ],
)
def test_rolls_are_weighed_however_they_are_written(die, rolls, weights):
    table = table_in("| {} | Event |\n|-|-|\n| {} | Mud |\n| {} | Fog |".format(die, *rolls))
    assert ([row.weight for row in table.rows], table.doubts) == (weights, ())


def test_a_roll_that_a_spreadsheet_made_a_date_is_named_as_one():
    assert "the date “2-Apr”" in refusal_of("d4,Event\n1,Mud\n2-Apr,Fog")


def test_an_encounter_table_of_5etools_goes_by_its_place():
    rows = [{"min": 1, "max": 3, "result": "{@creature eel|MM|Eels}"}, {"min": 4, "result": "Fog"}]
    place = {"name": "Fens", "tables": [{"diceExpression": "d4", "table": rows}]}
    assert table_in({"encounter": [place]}) == RollTable(
        "Fens", (TableRow("Eels", 3), TableRow("Fog"))
    )


@pytest.mark.parametrize(
    "text",
    [
        "d4 Event\n\n1 Tiles slide.\n\nMake a DC 12 Dex save or fall prone.\n\n2-4 Fog.",
        "d4\tEvent\n1\tTiles slide. Make a DC 12\n\tDex save or fall prone.\n2-4\tFog.",
        "|d4|Event|\n|-|-|\n|1|Tiles slide. Make a DC|\n| |12 Dex save or fall prone.|\n|2-4|Fog.|",
    ],
)
def test_a_rows_rules_may_run_on_below_it(text):
    tiles, _ = table_in(text).rows
    assert (tiles.test, tiles.dc, tiles.fail) == (("dex_save",), 12, ("prone",))


def test_a_list_under_a_die_is_read_beside_a_table_in_columns():
    found = read(f"# Roofs\n{GRID}\n\n# Fens (d2)\n1. Eels\n2. Nets\n\n# Setup\n1. Sit\n2. Roll")
    assert [table.title for table in found.tables] == ["Roofs", "Fens (d2)"]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (markdown("d4", *[1] * 250_000), "1,000 rows"),
        (f"{GRID}\n\n" * 25_000, "20,000"),
        ("- Mud\n" * 250_000, "1,000 rows"),
        ("1,Mud\n" * 250_000, "1,000 rows"),
    ],
    ids=["one long table", "many small ones", "a list", "a spreadsheet"],
)
def test_too_much_table_is_refused_in_little_memory(text, cause):
    tracemalloc.start()
    try:
        assert cause in refusal_of(text)
        assert tracemalloc.get_traced_memory()[1] < 10 * len(text)
    finally:
        tracemalloc.stop()
