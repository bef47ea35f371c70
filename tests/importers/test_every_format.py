import json
import subprocess
import sys

import pytest

from hotfoot import limits
from hotfoot.importers import read_file
from hotfoot.refusal import Refusal
from tests.importers.examples import (
    COURIER,
    CREATURE_FILES,
    FIVETOOLS,
    FOUNDRY,
    PARTY,
    RECORDS,
    creature_in,
    doubts_in,
    found_in,
    read,
    refusal_of,
)


@pytest.mark.parametrize("format_", CREATURE_FILES)
def test_every_format_yields_the_same_creature_without_a_doubt(format_):
    is_pc = format_ in ("party", "d&d beyond")
    found = found_in(CREATURE_FILES[format_])
    assert (found.creature, found.pc, found.doubts) == (COURIER, is_pc, ())


@pytest.mark.parametrize("format_", CREATURE_FILES)
def test_a_paste_from_windows_or_a_web_page_reads_the_same(format_):
    text = "\ufeff" + CREATURE_FILES[format_].replace("\n", "\r\n").replace(" ", "\xa0")
    assert creature_in(text) == COURIER


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_a_file_is_known_by_its_content_and_a_party_is_named_after_it(tmp_path, encoding):
    path = tmp_path / "Night Owls.json"
    path.write_text(PARTY.replace("Fen Courier", "Zoë"), encoding)
    found = read_file(path)
    assert (found.party, found.creatures[0].creature.name) == ("Night Owls", "Zoë")


@pytest.mark.parametrize("format_", RECORDS)
def test_json_that_ends_early_is_refused_wherever_it_ends(format_):
    text = CREATURE_FILES[format_]
    for end in range(1, len(text), 7):
        assert "cut short" in refusal_of(text[:end])


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (" \n", "empty"),
        ('{"theme": "dark"}', "no creature or roll table"),
        ('{"count": 0, "results": []}', "no creature or roll table"),
        ('{"name": "Imp",\n}', "no comma before a closing bracket"),
        ('// Mine\n{"name": "Imp"}', "no comments"),
        ("[" * 100_000, "nested too deeply"),
        ('{"str": ' + "9" * 5_000 + "}", "endless number"),
        ("a" * (limits.FILE_BYTES + 1), "20 MB"),
        ("a\n" * 300_001, "300,000 lines"),
    ],
    ids=lambda value: value[:20],
)
def test_a_refusal_names_its_cause(text, cause):
    assert cause in refusal_of(text)


def test_bad_entries_are_named_and_the_good_ones_kept():
    weak = FIVETOOLS | {"name": "Wisp", "str": 0}
    vague = FIVETOOLS | {"name": "Haze", "dex": "quick"}
    found = read({"monster": [weak, FIVETOOLS, 7, vague, FIVETOOLS]})
    assert [each.creature for each in found.creatures] == [COURIER]
    assert [(each.name, each.reason) for each in found.failures] == [
        ("Wisp", "The str score must be from 1 to 30, not 0."),
        ("Entry 3", "It has no ability scores or table results."),
        ("Haze", "Dexterity should be a whole number, not “quick”."),
        ("Fen Courier", "An earlier entry has the same name."),
    ]


def test_a_file_with_no_good_entry_is_refused():
    refusal = refusal_of([FIVETOOLS | {"cha": None}, FIVETOOLS | {"trait": 4}])
    assert refusal.startswith("None of the 2 entries can be read.")
    assert "no Charisma score" in refusal
    assert "“trait” should be a list" in refusal


def test_records_may_follow_one_another_a_line_each():
    lines = [json.dumps(FOUNDRY | {"name": name}) for name in ("Ash", "Birch")]
    assert len(read("\n".join(lines)).creatures) == 2


def test_what_a_record_leaves_out_is_doubted():
    doubts = doubts_in(
        FIVETOOLS | {"speed": None, "cr": "Unknown", "skill": {"stealth": "+2 + PB"}}
    )
    assert "30 ft. stands in" in doubts
    assert "+2 stands in" in doubts
    assert "“stealth +2 + PB” can't be read" in doubts


def test_a_party_sheet_loads_neither_yaml_nor_pydantic():
    script = (
        "import sys; from hotfoot.importers import read_text;"
        f"read_text({PARTY!r}, 'Party'); assert not {{'yaml', 'pydantic'}} & set(sys.modules)"
    )
    subprocess.run([sys.executable, "-c", script], check=True)


@pytest.mark.parametrize(
    ("text", "name"),
    [
        ("%PDF-1.7\n1 0 obj\n2 0 obj", "PDF"),
        ("{\\rtf1 Mud}", "RTF"),
        ("<!DOCTYPE html>\n<p>Not found</p>", "web page"),
        (
            '<?xml version="1.0"?>\n<root release="8|CoreRPG:4"><character/></root>',
            "Fantasy Grounds",
        ),
        ('{"schema_version": 3, "character": {"name": "Bo", "attribs": []}}', "Roll20"),
        ('{"name": "Imp", "strPoints": 6}', "Tetra-cube"),
        ("\\begin{DndMonster}{Imp}", "LaTeX"),
        ("Imp\nAC 16; Fort +5, Ref +7, Will +3\nHP 6", "Pathfinder"),
        ("name: Bo\ntype: character\nsystem:\n  size: med", "Foundry's YAML"),
        ('{"name": "Notes", "pages": []}', "Foundry journal"),
        (json.dumps(FOUNDRY | {"_stats": {"systemId": "pf2e"}}), "pf2e"),
    ],
)
def test_a_format_that_isnt_read_is_refused_by_its_name(text, name):
    assert name in refusal_of(text)


def test_a_file_that_isnt_text_is_named_by_its_suffix(tmp_path):
    (path := tmp_path / "Party.XLSX").write_bytes(b"PK\3\4\0\0")
    with pytest.raises(Refusal, match=r"Excel workbook.*as CSV"):
        read_file(path)
