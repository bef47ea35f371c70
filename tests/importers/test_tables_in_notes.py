"""A list is a roll table only on evidence, and one that is passed over is reported."""

import pytest

from tests.importers.examples import read, refusal_of

GRID = (
    "| d4 | Event |\n|-|-|\n| 1 | Mud. DC 12 Dex save or fall prone. |\n| 2-4 | No complication. |"
)
LIST = "d4 Event\n1 Mud. Make a DC 12 Dex save\nor fall prone.\n2-4 No complication."


def table_in(text):
    (table,) = read(text).tables
    return table


def assert_is_mud(table):
    mud, quiet = table.rows
    assert (mud.weight, mud.test, mud.dc, mud.fail) == (1, ("dex_save",), 12, ("prone",))
    assert (quiet.weight, quiet.quiet, quiet.text) == (3, True, "No complication.")
    assert table.all_doubts == []


@pytest.mark.parametrize(
    "matter",
    [
        '{\n  "title": "Roads",\n  "tags": ["a", "b"],\n  "menu": {\n    "main": 1\n  }\n}',
        '{"title": "Roads"}',
        '+++\ntitle = "Roads"\ntags = [\n  "a",\n]\n+++',
        "---\n# Mine\ntitle: Roads\ntags:\n- a\n- b\n---",
    ],
)
def test_front_matter_of_any_kind_gives_a_title_and_nothing_else(matter):
    table = table_in(f"{matter}\n\n{GRID}")
    assert table.title == "Roads"
    assert_is_mud(table)


@pytest.mark.parametrize(
    "save",
    [
        '<rule-link kind="save">Dex</rule-link> save',
        "<Ability>Dex</Ability> save",
        "<abbr title='Dexterity'>Dex</abbr> <icon name=\"die\"/>save",
        "{{< rule >}}Dex{{< /rule >}} {% tip %}save{% endtip %}",
        '[rule]Dex[/rule] <x:ref id="4">save</x:ref>',
        "{{color:red Dex}} save{.rule}",
    ],
)
def test_tags_of_any_name_are_not_words(save):
    table = table_in(GRID.replace("Dex save", save))
    assert table.rows[0].text == "Mud. Dex save or fall prone."
    assert_is_mud(table)


@pytest.mark.parametrize(
    "rule",
    [
        "Dex-\nterity save or fall prone",
        "Dex sav-\ning throw or fall pro‐\nne",
        "DEX-\nTERITY save or fall pr¬\none",
        "Dex- terity save or fall prone",
    ],
)
@pytest.mark.parametrize("gap", [" ", "\t"])
def test_a_word_broken_across_lines_is_whole(rule, gap):
    assert_is_mud(table_in(f"d4{gap}Event\n1{gap}Make a DC 12 {rule}.\n2-4{gap}No complication."))


PAGE = "The keeper lets nobody in after\ndark. She has a lamp and a dog.\n" * 40


@pytest.mark.parametrize(
    "page",
    [PAGE, f"PART TWO\n{PAGE}", f"\n{PAGE}", f"41\n{PAGE}", f"12 THE FEN\n{PAGE}", "So it ends."],
)
@pytest.mark.parametrize("table", [LIST, LIST.replace("1 ", "1\n").replace("4 ", "4\n")])
def test_the_page_after_a_table_is_no_part_of_its_last_row(table, page):
    assert_is_mud(table_in(f"{PAGE}{table}\n{page}"))


@pytest.mark.parametrize("page", [PAGE, "The keeper lets nobody in\nafter dark."])
def test_a_last_row_keeps_its_rules_before_the_rest_of_the_page(page):
    table = table_in(f"d2 Event\n1 Fog.\n2 Mud.\nDC 12 Dex save or\nfall prone.\n{page}")
    assert table.rows[1].text == "Mud. Dex save or fall prone."


@pytest.mark.parametrize(
    ("row", "rule"),
    [
        ("Apples | Slick", "## Slick\n\nMake a DC 12 Dex save.\n\nOn a failure you fall prone."),
        ("Apples | [[#Slick]]", "**Slick.** Make a DC 12 Dex save or fall prone."),
        ("Apples (slick) |", "## Hazards\n- Slick: DC 12 Dex save or fall prone\n- Dull: nothing"),
        ("Apples (see Slick below) |", "## Slick Complications\nDC 12 Dex save or fall prone."),
        ("Apples [slick] |", "Slick - Make a DC 12 Dex save or fall prone."),
        ("Apples | Hazard", "## Hazards\nDC 12 Dex save or fall prone."),
        ("Apples, see Slick |", "Slick: DC 12 Dex save or fall prone."),
        ("Apples | Slick", "| Type | Rule |\n|-|-|\n| Slick | DC 12 Dex save or fall prone |"),
    ],
)
def test_a_row_takes_the_rule_that_it_names(row, rule):
    table = f"| d4 | Event | Type |\n|-|-|-|\n| 1 | {row} |\n| 2-4 | No complication. | |"
    assert_is_mud(table_in(f"{table}\n\n{rule}"))


@pytest.mark.parametrize(
    ("rest", "quote"),
    [
        ("## Slick\nMake a DC 13 Dex save or slip.", "Make a DC 13 Dex save"),
        ("## Advice\n- Be quick\n- Be fair", "under “Advice”"),
        ("## Setup\n1. Sit\n2. Roll", "under “Setup”"),
        ("## Hire\n| Boat | Price |\n|-|-|\n| Punt | 2 gp |", "Line 7, “Boat | Price”"),
    ],
)
def test_what_is_passed_over_beside_a_table_is_quoted(rest, quote):
    assert quote in table_in(f"{GRID}\n\n{rest}").doubts[0]


@pytest.mark.parametrize(
    "rows",
    [
        "| Creels | DC 14 Athletics |\n| Slipway | DC 16 Acrobatics |",
        "| Creels | DC 14 Athletics |\n|-|-|\n| Slipway | DC 16 Acrobatics |",
        "|What|Skill|DC|\n|-|-|-|\n| Creels | Athletics | 14 |\n| Slipway | Acrobatics | 16 |",
        "|Name|DC|Skill|\n|-|-|-|\n| Creels | 14 | Athletics |\n| Slipway | 16 | Acrobatics |",
        "- Creels: Athletics DC 14\n- Slipway: Acrobatics DC 16",
        "- Creels\n  - DC 14 Athletics\n- Slipway\n  - DC 16 Acrobatics",
        "### Creels\nThey reek.\n- DC 14 Athletics\n### Slipway\n**Overcome** DC 16 Acrobatics",
        "CREELS\nOvercome DC 14 Athletics\n\nSLIPWAY\nOvercome DC 16 Acrobatics",
        "**Creels.** DC 14 Athletics.\n\n**Slipway.** DC 16 Acrobatics.",
    ],
)
def test_obstacles_with_tests_need_no_rolls(rows):
    table = table_in(f"## Harbour Obstacles\n\n{rows}")
    assert (table.title, table.doubts) == ("Harbour Obstacles", ())
    assert [(row.text[:6].title(), row.test, row.dc, row.weight) for row in table.rows] == [
        ("Creels", ("athletics",), 14, 1),
        ("Slipwa", ("acrobatics",), 16, 1),
    ]


@pytest.mark.parametrize("title", ["**{}:**", "{}:", "#### {}", "{}", "*{}*", "- {}"])
@pytest.mark.parametrize("gap", ["\n", ""])
def test_two_lists_are_never_one_table(title, gap):
    bullet = "  - " if title.startswith("-") else "- "
    first, second = (
        f"{title.format(name)}\n{bullet}Rope\n{bullet}Goat\n" for name in ("Mishaps", "Advice")
    )
    refusal = refusal_of(f"### Fair\n\n{first}{gap}{second}")
    assert "no dice" in refusal
    assert "“Advice”" in refusal or title.startswith("-")


def test_a_numbered_list_of_the_rules_that_rows_name_is_no_table():
    rules = "1. **Slick**: DC 12 Dex save or fall prone\n2. **Snag**: DC 9 Athletics or fall prone"
    table = table_in(f"| d2 | Event |\n|-|-|\n| 1 | Nets (snag) |\n| 2 | Slick |\n\n{rules}")
    assert ([row.dc for row in table.rows], table.all_doubts) == ([9, 12], [])


def test_a_lead_in_of_any_case_ends_a_list():
    table = table_in("Mishaps (d2):\n- Rope\n- Goat\ntips:\n- Be quick\n- Be fair")
    assert [row.text for row in table.rows] == ["Rope", "Goat"]


@pytest.mark.parametrize("test", ["DC 14 basic Will", "Will 14"])
def test_will_is_a_save_beside_its_dc(test):
    ghost, _ = table_in(f"d2 Event\n1 A ghost: {test}\n2 Fog").rows
    assert (ghost.test, ghost.dc) == (("wis_save",), 14)


def test_of_two_lists_the_one_with_a_die_is_the_table():
    table = table_in("**Mishaps (d2):**\n- Rope\n- Goat\n\n**Advice:**\n- Be quick\n- Be fair")
    assert ([row.text for row in table.rows], "“Advice”" in table.doubts[0]) == (
        ["Rope", "Goat"],
        True,
    )


def test_a_second_column_of_rolls_is_doubted():
    assert "second column" in table_in("1\t1-2\tMud\n2\t3\tFog\n3-4\t4\tEels").doubts[0]


def test_each_row_knows_its_lines():
    assert [row.place.read for row in table_in(LIST).rows] == [(2, 3), (4,)]


def test_a_capital_that_the_rules_give_a_word_begins_no_sentence():
    _, mud = table_in("d2 Event\n1 Fog\n2 Mud. DC 12 Dex save or you become\nProne at once").rows
    assert mud.text == "Mud. Dex save or you become Prone at once"


def test_a_few_tests_in_a_story_are_no_table():
    tests = "".join(f"**{name}.** DC 12 Athletics.\n\n" for name in ("Gate", "Well", "Roof"))
    assert "no dice" in refusal_of(f"# Inn\nIt is old.\n\n{tests}## Cook\nShe naps.")
