"""An obstacle with a DC for each skill has ways past it."""

import pytest

from hotfoot.importers.found import Way
from hotfoot.importers.scene_file import scene_text
from hotfoot.library import scenes
from hotfoot.storage import files
from tests.importers.examples import read
from tests.table import Chase


def table_of(rules):
    (table,) = read(f"## Run (d2)\n1. {rules}\n2. No complication.").tables
    return table


def row_of(rules):
    return table_of(rules).rows[0]


@pytest.mark.parametrize(
    ("rule", "test"),
    [
        ("DC 14 Fortitude", "con_save"),
        ("DC 14 Fort save", "con_save"),
        ("DC 14 basic Reflex save", "dex_save"),
        ("Reflex (DC 14)", "dex_save"),
        ("DC 14 Will", "wis_save"),
        ("Will save (DC 14)", "wis_save"),
        ("Will DC 14", "wis_save"),
        ("DC 14 Reflex or Will", "dex_save wis_save"),
        ("@Check[type:reflex|dc:14]", "dex_save"),
        ("DC 14 Thievery or Diplomacy", "sleight_of_hand persuasion"),
    ],
)
def test_pathfinders_saves_and_skills_are_fifth_editions(rule, test):
    row = row_of(f"The fort will fall, and nothing will save it. {rule} or fall prone.")
    assert (row.test, row.dc, row.doubts) == (tuple(test.split()), 14, ())


@pytest.mark.parametrize("skill", ["Society", "Sailing Lore"])
def test_a_skill_that_fifth_edition_lacks_is_doubted(skill):
    assert skill.split()[-1] in row_of(f"A crowd. DC 14 {skill} or fall prone.").doubts[0]


@pytest.mark.parametrize(
    "rules",
    [
        "A wall. DC 15 Athletics to climb it, DC 13 Stealth to slip by. Failure: prone.",
        "A wall. DC 15 Athletics to climb it or DC 13 Stealth to slip by, or fall prone.",
        "A wall. Athletics (DC 15) to climb it; Stealth (DC 13) to slip by. Fail: prone.",
        "A wall. Climb it (DC 15 Athletics) or slip by (DC 13 Stealth). On a failure, prone.",
        "A wall\n   - Climb it: DC 15 Athletics\n   - Slip by: DC 13 Stealth\n   - Failure: prone",
        "A wall.\n- DC 15 Athletics to climb it.\n- DC 13 Stealth to slip by.\n- Failure: prone.",
    ],
)
def test_each_skill_with_a_dc_of_its_own_is_a_way(rules):
    row = row_of(rules)
    assert row.ways == (
        Way("Climb it", ("athletics",), 15, ("prone",)),
        Way("Slip by", ("stealth",), 13, ("prone",)),
    )
    assert (row.doubts, "15" in row.text or "13" in row.text) == ((), False)


@pytest.mark.parametrize(
    "text",
    [
        "1. Wall: DC 15 Athletics or Acrobatics, DC 13 Stealth\n2. Fog",
        "1. Wall: Athletics or Acrobatics DC 15 / Stealth DC 13\n2. Fog",
        "1. Wall: Athletics 15, Acrobatics 15, Stealth 13\n2. Fog",
        "d2,Obstacle,Athletics DC,Acrobatics DC,Stealth DC\n1,Wall,15,15,13\n2,Fog,,,",
        "|d2|Obstacle|Option A|Option B|\n|-|-|-|-|\n"
        "|1|Wall|DC 15 Athletics/Acrobatics|DC 13 Stealth|",
    ],
)
def test_skills_that_share_a_dc_share_a_way_which_goes_by_their_names(text):
    ways = read(text).tables[0].rows[0].ways
    assert [(way.text, way.dc) for way in ways] == [
        ("Athletics or Acrobatics", 15),
        ("Stealth", 13),
    ]


def test_a_way_may_have_effects_of_its_own():
    row = row_of("A wall. DC 15 Athletics or fall prone; or DC 10 Stealth or lose 10 feet.")
    assert [way.fail for way in row.ways] == [("prone",), ("feet-10",)]


@pytest.mark.parametrize(
    "rules",
    [
        "DC 15 Athletics, then a DC 12 Acrobatics check or fall prone.",
        "DC 15 Athletics and DC 12 Con save, or fall prone.",
        "DC 15 Dex save or be restrained; DC 12 Athletics to escape.",
        "DC 15 Perception to spot it. DC 12 Dex save or fall prone.",
    ],
)
def test_tests_that_come_one_after_another_are_no_ways(rules):
    row = row_of(rules)
    assert (row.ways, "second test" in row.doubts[0]) == ((), True)


def test_of_five_ways_the_hardest_is_left_out_and_reported():
    row = row_of("Wall: DC 11 Arcana, DC 19 Nature, DC 12 Insight, DC 13 Stealth, DC 14 Athletics")
    assert [way.dc for way in row.ways] == [11, 12, 13, 14]
    assert any("5 ways" in doubt for doubt in row.doubts)


@pytest.mark.parametrize(("way", "position"), [(1, 3), (2, 4)])
def test_an_imported_scene_plays_each_way_at_its_own_dc(way, position):
    table = table_of("A wall. DC 15 Athletics or DC 13 Stealth, or lose ground.")
    files.write_whole(scenes.own_folder() / "run.toml", scene_text(table).encode())
    chase = Chase("new steps scene=run lead=4 ; add quarry Ash pc ; add hunter Rex ; start")
    chase.do(f"incident roll=1 ; face Ash way={way} roll=14")
    assert chase["Ash"]["position"] == position


def test_ways_with_a_price_that_cant_be_read_are_doubted_and_given_none():
    row = row_of("A wall. DC 15 Athletics or DC 13 Stealth, or the goose follows you home.")
    assert ([way.fail for way in row.ways], "no effect" in row.doubts[0]) == ([(), ()], True)
