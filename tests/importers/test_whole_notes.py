"""Whole notes, in the ways that game masters type them, each with what it says."""

import tomllib
from pathlib import Path

import pytest

from hotfoot.importers import read_file
from hotfoot.library.importing import cautions, keep
from tests.table import Chase

NOTES = Path(__file__).with_name("notes")
EXPECTED = tomllib.loads((NOTES / "expected.toml").read_text("utf-8"))


def assert_creature_is(creature, expected):
    by_name = {
        "scores": creature.score,
        "speeds": creature.speed,
        "skills": creature.skill,
        "saves": creature.save,
    }
    for stat, value in expected.items():
        if stat in by_name:
            assert {name: by_name[stat](name) for name in value} == value
        else:
            assert getattr(creature, stat) == value


def assert_row_is(row, expected):
    for part, value in expected.items():
        if part in ("has", "lacks"):
            assert all((words in row.text) == (part == "has") for words in value), row.text
        elif part == "ways":
            assert {test: way.dc for way in row.ways for test in way.test} == value
        else:
            assert getattr(row, part) == (tuple(value) if isinstance(value, list) else value)


@pytest.mark.parametrize("name", EXPECTED)
def test_a_note_is_read_as_it_was_meant_and_raises_no_false_doubt(name):
    found, expected = read_file(NOTES / name), EXPECTED[name]
    for each, creature in zip(found.creatures, expected.get("creatures", []), strict=True):
        assert_creature_is(each.creature, creature)
    for each, table in zip(found.tables, expected.get("tables", []), strict=True):
        assert each.title == table["title"]
        for row, expected_row in zip(each.rows, table["rows"], strict=True):
            assert_row_is(row, expected_row)
    doubt = expected.get("doubt")
    assert [each for each in cautions(found) if not (doubt and doubt in each)] == []


def test_each_way_goes_by_what_it_is_for():
    blocks, bullets = (
        read_file(NOTES / name).tables[0].rows[0]
        for name in ("pathfinder-ways-blocks.txt", "pathfinder-ways-bullets.md")
    )
    assert [way.text for way in blocks.ways] == ["Weave through", "Clear a path"]
    assert [way.text for way in bullets.ways] == [
        "Run along the ridge",
        "Haul yourself up the tiles",
    ]
    assert bullets.text.startswith("Steep roof. ")


@pytest.mark.parametrize(("way", "position"), [(1, 4), (2, 3)])
def test_a_runner_who_fails_a_pathfinder_obstacle_loses_ground(way, position):
    keep(read_file(NOTES / "pathfinder-ways-blocks.txt"))
    chase = Chase("new steps scene=dockside-chase lead=4 ; add quarry Ash pc ; add hunter Rex")
    chase.do(f"start ; incident roll=1 ; face Ash way={way} roll=16")  # The DCs are 15 and 17.
    assert chase["Ash"]["position"] == position
