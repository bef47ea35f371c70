"""The GM's own creatures and parties."""

import errno
import json
from unittest.mock import patch

import pytest

from hotfoot import limits
from hotfoot.dnd.creature import Creature
from hotfoot.importers.found import Found, FoundCreature
from hotfoot.library import importing, store
from hotfoot.library.catalogue import Catalogue
from hotfoot.library.revisions import Revisions
from hotfoot.refusal import Refusal
from tests.cli.program import hotfoot, run, save
from tests.table import Chase

OWLS = """new steps ; add quarry Ash pc speed=25 ; add quarry Bo pc ; add quarry Mule
party save Owls"""


def keep(name, speed, party=None):
    with Revisions().editing("a change") as edit:
        edit.library.put(party, [Creature(name, {"walk": speed})])


def speeds(chase):
    return {each["name"]: each["speed"] for each in chase.data["participants"]}


def test_a_saved_party_is_its_player_characters():
    Chase(OWLS)
    chase = Chase("new bands ; add hunter party=ow")
    assert speeds(chase) == {"Ash": 25, "Bo": 30}
    assert (chase["Ash"]["side"], chase["Ash"]["pc"]) == ("hunter", True)


@pytest.mark.parametrize("extra", ["x2", "from=Spy"])
def test_a_party_is_neither_multiplied_nor_given_other_stats(extra):
    chase = Chase("new steps ; add quarry Ash pc ; party save Ours")
    assert "as it was saved" in chase.refuses(f"add hunter party=Ours {extra}")


def test_a_party_added_twice_doubles_nobody():
    Chase(OWLS)
    chase = Chase("new steps ; add quarry BO speed=40" + " ; add quarry party=Owls" * 2)
    assert speeds(chase) == {"BO": 40, "Ash": 25}


def test_saving_again_updates_a_party_and_keeps_whoever_is_absent():
    Chase(OWLS).do("remove Bo ; edit Ash speed=35 ; add quarry Cy pc ; party save OWLS")
    assert list(store.read().parties) == ["Owls"]
    assert speeds(Chase("new steps ; add quarry party=Owls")) == {"Ash": 35, "Bo": 30, "Cy": 30}


def test_a_party_keeps_stats_but_not_the_state_of_the_chase():
    Chase("new steps ; add quarry Ash pc from=Wolf ; exhaust Ash +2 ; mount Ash Pony").do(
        "condition Ash prone ; party save Owls"
    )
    ash = Chase("new steps ; add quarry party=Owls")["Ash"]
    assert (ash["speed"], ash["exhaustion"], ash["conditions"], ash["mount"]) == (40, 0, [], None)


def test_saving_a_party_is_no_step_to_undo():
    assert speeds(Chase(OWLS).do("undo")) == {"Ash": 25, "Bo": 30}
    assert list(store.read().parties) == ["Owls"]


def test_a_party_needs_player_characters(home):
    assert "no player characters" in Chase("new steps ; add quarry Ash").refuses("party save Owls")
    assert not home.exists()


def test_an_unknown_party_gets_the_nearest():
    assert "Did you mean Owls?" in Chase(OWLS).refuses("add quarry party=Owsl")


def test_the_gms_creature_comes_before_the_bestiarys():
    keep("WOLF", 55)
    assert speeds(Chase("new steps ; add hunter Wolf")) == {"Wolf": 55}


def test_changing_one_copy_changes_neither_the_others_nor_the_library():
    keep("Hound", 40)
    chase = Chase(
        'new steps ; add hunter Hound x3 ; edit "Hound 1" speed=10 ; exhaust "Hound 2" +2'
    )
    assert list(speeds(chase.do("add hunter Hound x1")).values()) == [10, 20, 40, 40]
    assert store.read().creatures == [Creature("Hound", {"walk": 40})]


def test_editing_the_library_never_changes_a_saved_chase(home):
    keep("Hound", 40)
    keep("Ash", 25, "Owls")
    path = save("new steps ; add quarry party=Owls ; add hunter Hound ; mount Ash Hound ; undo")
    before = hotfoot("show", path)
    keep("Hound", 5)
    assert hotfoot("show", path) == before
    (home / "library.json").unlink()
    assert hotfoot("show", save("redo"), "--json").json["participants"][0]["speed"] == 40


def test_an_open_chase_sees_what_another_window_adds():
    chase = Chase("new steps ; add hunter Gil")
    keep("Hound", 45)
    assert speeds(chase.do("add hunter Hound"))["Hound"] == 45


def test_a_character_imported_again_is_the_one_that_add_finds():
    keep("Ash", 25, "Owls")
    keep("Ash", 25, "Larks")
    importing.keep(Found([FoundCreature(Creature("Ash", {"walk": 35}), pc=True)]))
    assert Catalogue().namesake("Ash", "2014").speed() == 35


def test_a_first_imported_character_starts_a_party():
    importing.keep(Found([FoundCreature(Creature("Ash"), pc=True), FoundCreature(Creature("Orc"))]))
    assert store.read() == store.Library([Creature("Orc")], {"Party": [Creature("Ash")]})


@pytest.mark.parametrize(
    ("data", "reason"),
    [
        (b"", "isn't valid JSON"),
        (b"\xff\0", "isn't valid JSON"),
        (b"[]", "one object"),
        (b'{"creatures": [{"name": "Hound"', "line 1"),
        (b'{"creatures": [{"name": "A"}, {"name": "B", "prof": -1}]}', "creatures 2"),
        (b'{"creatures": [{"name": "A", "sped": 40}]}', "creatures 1 sped: There is no such key"),
        (b'{"partys": {"Owls": [{"name": "Ash"}]}}', "partys: There is no such key"),
        (b'{"parties": [], "creatures": {}, "version": "one"}', "damaged"),
        (b'{"parties": {"Owls": [{"name": "Ash"}], "Owls": []}}', "“Owls” twice"),
        (b'{"version": 2}', "format 2"),
    ],
)
def test_a_damaged_library_is_named_never_overwritten_and_costs_nothing_else(home, data, reason):
    home.mkdir()
    (home / "library.json").write_bytes(data)
    status, out, err = run("new steps ; add quarry Ash pc ; add hunter Wolf", "--json")
    assert (status, err.count("library.json")) == (0, 1)
    assert reason in err
    assert [each["speed"] for each in json.loads(out)["participants"]] == [30, 40]
    assert reason in Chase("new steps ; add quarry Ash pc").refuses("party save Owls")
    with pytest.raises(Refusal, match=r"library\.json"):
        importing.keep(Found([FoundCreature(Creature("Orc"))]))
    assert (home / "library.json").read_bytes() == data


def test_a_wrong_entry_costs_only_itself(home):
    bad, hound = {"name": "Bad", "prof": -1}, {"name": "Hound"}
    written = {"creatures": [bad, hound, 3, bad], "parties": {"Owls": [bad, hound], "Larks": 3}}
    home.mkdir()
    (home / "library.json").write_text(json.dumps(written))
    library = store.read()
    assert library.creatures == [Creature("Hound")]
    assert library.parties == {"Owls": [Creature("Hound")]}


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_library_saved_by_a_windows_editor_is_the_same_library(home, encoding):
    keep("Éowyn", 40)
    path = home / "library.json"
    path.write_text(path.read_text("utf-8"), encoding)
    assert store.read() == store.Library([Creature("Éowyn", {"walk": 40})])


def test_a_failed_write_leaves_the_library_as_it_was():
    keep("Hound", 40)
    full = OSError(errno.ENOSPC, "No space left")
    with patch("os.fsync", side_effect=full), pytest.raises(Refusal, match="No space"):
        keep("Hound", 5)
    assert store.read().creatures[0].speed() == 40


def test_the_library_never_grows_too_big_to_read(monkeypatch):
    keep("Hound", 40)
    monkeypatch.setattr(limits, "FILE_BYTES", store.path().stat().st_size + 20)
    with pytest.raises(Refusal, match="20 MB"):
        keep("Another hound", 40)
    assert len(store.read().creatures) == 1
