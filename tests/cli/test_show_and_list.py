import os

import pytest

from tests.cli.program import WATCH_HOUSE, hotfoot, run, save, snapshot

OVER = "new bands Finished ; add quarry Ash pc ; add hunter Gil ; start ; status Ash escaped"


def test_show_says_where_things_stand():
    status, out, _ = hotfoot("show", save(f'{WATCH_HOUSE}clock "Gate closes" 6 ; tick Gate +2'))
    assert status == 0
    assert out.startswith("Out of the watch house · Steps · Round 2 · Quarry to move\n")
    assert "exhausted 1" in out
    assert "Gate closes ●●○○○○ 2/6" in out


def test_show_tells_the_gm_which_clocks_are_hidden():
    assert "Doom ○○ 0/2 hidden" in hotfoot("show", save("new steps ; clock Doom 2 hidden")).out


def test_show_gives_the_state_that_the_script_reached():
    assert hotfoot("show", save(), "--json").json == run(WATCH_HOUSE, "--json").json


@pytest.mark.parametrize("call", [["show"], ["show", "--json"], ["recap"], ["odds", "--runs=2"]])
def test_looking_never_writes_even_to_a_torn_save(tmp_path, call):
    path = tmp_path / "copy.jsonl"
    path.write_bytes(save().read_bytes()[:-9])
    before = snapshot(tmp_path)
    status, _, err = hotfoot(*call, path)
    assert (status, snapshot(tmp_path)) == (0, before)
    assert "cut off" in err


@pytest.mark.parametrize(
    ("wanted", "title"),
    [
        ("Rooftops", "Rooftops"),
        ("ROOFTOPS", "Rooftops"),
        ("again", "Rooftops again"),
        ("cafe d'or", "Café d’Or"),
        ("b.jsonl", "Rooftops again"),
    ],
)
def test_a_chase_is_found_by_its_title_or_a_unique_part(wanted, title):
    for name, each in zip("abc", ["Rooftops", "Rooftops again", "Café d’Or"], strict=True):
        save(f'new steps "{each}" scene=none', name)
    assert hotfoot("show", wanted, "--json").json["title"] == title


def test_a_title_that_fits_two_chases_names_both_files():
    save(name="monday")
    save(name="friday")
    status, _, err = hotfoot("show", "Out of the watch house")
    assert status == 1
    assert "monday.jsonl" in err
    assert "friday.jsonl" in err


@pytest.mark.parametrize("wanted", ["", " ", "sewers", "x" * 5000], ids=len)
def test_a_title_that_fits_no_chase_is_refused(wanted):
    save()
    status, out, err = hotfoot("show", wanted)
    assert (status, out) == (1, "")
    assert "hotfoot list" in err


def test_an_empty_list_says_so_and_makes_no_folder(home):
    assert "No chases" in hotfoot("list").out
    assert hotfoot("list", "--json").json == []
    assert not home.exists()


def test_the_list_is_newest_first_with_each_standing():
    paths = [save(OVER, "a"), save(name="b"), save("new steps Fresh", "c")]
    for age, path in zip([2, 1, 3], paths, strict=True):
        os.utime(path, (2e9 - age * 60,) * 2)
    listed = hotfoot("list", "--json").json
    assert [(e["title"], e["rules"], e["round"], e["outcome"]) for e in listed] == [
        ("Out of the watch house", "steps", 2, None),
        ("Finished", "bands", 1, "escaped"),
        ("Fresh", "steps", 0, None),
    ]
    assert listed[0]["file"] == str(paths[1])
    assert "escaped in round 1" in hotfoot("list").out


def test_the_list_follows_renaming_and_undo():
    save(f"{WATCH_HOUSE}set title=Renamed")
    assert hotfoot("list", "--json").json[0]["title"] == "Renamed"
    save("undo 2")
    (listed,) = hotfoot("list", "--json").json
    assert (listed["title"], listed["round"]) == ("Out of the watch house", 1)


def test_one_bad_file_hides_no_other_chase():
    folder = save().parent
    (folder / "junk.jsonl").write_bytes(b"\xff\0junk")
    (folder / "empty.jsonl").touch()
    (folder / "folder.jsonl").mkdir()
    (folder / "._chase.jsonl").write_bytes(b"\0\5\x16\7")
    result = hotfoot("list", "--json")
    assert result.status == 0
    assert {each["title"]: bool(each["error"]) for each in result.json} == {
        "Out of the watch house": False,
        "junk.jsonl": True,
        "empty.jsonl": True,
        "folder.jsonl": True,
    }


def test_wide_letters_keep_the_columns_straight():
    out = hotfoot("show", save("new steps ; add quarry 李小龍 ; add quarry Ashley")).out
    assert "李小龍  d20" in out
    assert "Ashley  d20" in out
