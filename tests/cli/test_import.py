import json

import pytest

from hotfoot.library import scenes, store
from tests.cli.program import hotfoot, run, snapshot
from tests.table import Chase

PARTY = "name,speed,str,dex,con,athletics\nAsh,25,8,14,12,-1\nBo,35,16,10,14,5\n"
TABLE = "| d4 | Trouble |\n|---|---|\n| 1-3 | A goose objects. |\n| 4 | A cart tips. |\n"
HOUND = """\
Gloom Hound
Medium beast, unaligned
Armor Class 12
Hit Points 11 (2d8 + 2)
Speed 45 ft.
STR DEX CON INT WIS CHA
14 (+2) 15 (+2) 12 (+1) 3 (-4) 12 (+1) 6 (-2)
Skills Athletics +4
Challenge 1/4 (50 XP)
Bonus Actions
Cunning Action. The hound takes the Dash, Disengage, or Hide action.
"""


@pytest.fixture
def file(tmp_path):
    def write(name, text):
        path = tmp_path / name
        path.write_text(text, "utf-8")
        return path

    return write


def parties():
    return {name: [each.name for each in party] for name, party in store.read().parties.items()}


def test_an_imported_creature_can_be_added_by_name(file):
    status, out, _ = hotfoot("import", file("hound.txt", HOUND))
    assert status == 0
    assert "1 creature in the library: 1 new, 0 updated." in out
    assert Chase('new steps ; add hunter "gloom hound"')["gloom hound"]["speed"] == 45


def test_a_party_sheet_becomes_a_party(file):
    hotfoot("import", file("Owls.csv", PARTY))
    chase = Chase("new steps ; add quarry party=owls")
    assert [(chase[name]["pc"], chase[name]["speed"]) for name in ("Ash", "Bo")] == [
        (True, 25),
        (True, 35),
    ]


def test_the_party_option_gathers_several_files(file):
    hotfoot("import", file("a.csv", PARTY), file("hound.txt", HOUND), "--party", "Night shift")
    assert parties() == {"Night shift": ["Ash", "Bo", "Gloom Hound"]}


def test_json_gives_every_whole_modifier(file):
    (hound,) = hotfoot("import", file("hound.txt", HOUND), "--json").json
    assert (hound["name"], hound["speed"], hound["prof"]) == ("Gloom Hound", 45, 2)
    assert hound["bonus_dash"] is True
    assert hound["abilities"] == {"str": 14, "dex": 15, "con": 12, "int": 3, "wis": 12, "cha": 6}
    assert hound["saves"] == {"str": 2, "dex": 2, "con": 1, "int": -4, "wis": 1, "cha": -2}
    assert len(hound["skills"]) == 18
    assert (hound["skills"]["athletics"], hound["skills"]["sleight_of_hand"]) == (4, 2)


def test_a_dry_run_shows_and_keeps_nothing(file, home):
    status, out, _ = hotfoot("import", file("a.csv", PARTY), file("b.md", TABLE), "--dry-run")
    assert status == 0
    assert "a.csv: 2 creatures read" in out
    assert "Bo  35 ft  Ath +5" in out
    assert "d4, 2 rows" in out
    assert not home.exists()


def test_ways_are_in_the_json_and_the_dry_run(file):
    path = file("t.md", "1. A wall. DC 15 Athletics to climb, DC 13 Reflex, or fall prone.\n2. Fog")
    wall, fog = hotfoot("import", path, "--dry-run", "--json").json[0]["rows"]
    assert wall["ways"] == [
        {"text": "Climb", "test": ["athletics"], "dc": 15, "fail": ["prone"], "success": []},
        {"text": "Dex save", "test": ["dex_save"], "dc": 13, "fail": ["prone"], "success": []},
    ]
    assert (wall["test"], wall["dc"], fog["ways"]) == (["dex_save"], 13, [])
    out = hotfoot("import", path, "--dry-run").out
    assert "[DC 15 Athletics or prone | DC 13 Dex save or prone]" in out


def test_importing_again_updates_and_makes_no_twin(file):
    hotfoot("import", file("Owls.csv", PARTY))
    again = PARTY.replace("Ash,25", "ASH,40") + "Cy,30,10,10,10,0\n"
    assert "1 new, 2 updated" in hotfoot("import", file("Owls.csv", again)).out
    assert parties() == {"Owls": ["ASH", "Bo", "Cy"]}
    assert Chase("new steps ; add quarry Ash")["Ash"]["speed"] == 40


def test_good_and_bad_entries_are_counted_truly(file):
    status, out, err = hotfoot("import", file("Owls.csv", f"{PARTY}Cy,fast,10,10,10,0\n"))
    assert status == 1
    assert "2 creatures read, 1 failed" in out
    assert "Cy failed" in err
    assert run("new steps ; add quarry Ash ; add quarry Bo", "--json").status == 0
    assert parties() == {"Owls": ["Ash", "Bo"]}


@pytest.mark.parametrize("text", ["", '{"name": "Half a cre', '{"colour": "red"}', "\0\1\2"])
def test_a_bad_file_is_named_and_leaves_the_library_as_it_was(file, home, text):
    hotfoot("import", file("Owls.csv", PARTY))
    before = snapshot(home)
    status, out, err = hotfoot("import", file("wreck.json", text))
    assert (status, out, snapshot(home)) == (1, "", before)
    assert "wreck.json" in err


def test_a_bad_file_doesnt_stop_the_others(file, tmp_path):
    result = hotfoot("import", tmp_path / "absent.csv", file("hound.txt", HOUND), "--json")
    assert result.status == 1
    assert [each["name"] for each in result.json] == ["Gloom Hound"]
    assert [each.name for each in store.read().creatures] == ["Gloom Hound"]


def table(title, *weights):
    rows = [{"text": f"{title} {n}", "weight": weight} for n, weight in enumerate(weights, 1)]
    return json.dumps({"name": title, "formula": "1d6", "results": rows})


def test_a_roll_table_becomes_a_scene_for_both_rule_sets(file):
    assert "scene=farm-yard" in hotfoot("import", file("t.json", table("Farm yard", 3, 1))).out
    scene = scenes.find("farm")
    for rows in (scene.incidents, scene.complications):
        assert [(row.obstacle.text, row.weight) for row in rows] == [
            ("Farm yard 1", 3),
            ("Farm yard 2", 1),
        ]
    chase = Chase("new steps scene=farm ; add quarry Ash ; add hunter Gil ; start")
    assert any(line.startswith("Farm yard") for line in chase.log)


def test_importing_a_table_again_updates_its_scene(file):
    hotfoot("import", file("t.json", table("Farm", 1)), file("u.json", table("FARM", 1, 1)))
    assert [path.name for path in scenes.own_folder().iterdir()] == ["farm.toml"]
    assert len(scenes.find("farm").incidents) == 2


def test_tables_whose_titles_make_one_file_name_are_both_kept(file):
    hotfoot("import", file("t.json", table("Run!", 1)), file("u.json", table("Run?", 1)))
    assert [scenes.find(name).title for name in ("run", "run-2")] == ["Run!", "Run?"]


@pytest.mark.parametrize("title", ["City", "None", "Mine"])
def test_a_table_never_takes_the_place_of_another_kind_of_scene(file, title):
    scenes.own_folder().mkdir(parents=True)
    (scenes.own_folder() / "mine.toml").write_text('hooks = ["A seam of tin."]')
    before = scenes.find(title)
    assert f"scene={title.lower()}-2" in hotfoot("import", file("t.json", table(title, 1))).out
    assert scenes.find(title) == before


def test_a_table_that_no_scene_can_hold_fails(file):
    status, _, err = hotfoot("import", file("t.json", table("Farm", 1, 20_000)))
    assert status == 1
    assert "Farm" in err
    assert not scenes.own_folder().exists()
