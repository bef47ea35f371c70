"""All that the GM types is on disk, and all that is deleted has a way back."""

import errno
import os
import signal
from unittest.mock import patch

import pytest

from hotfoot.library import scenes, store
from hotfoot.library.revisions import Revisions
from hotfoot.rules import RULE_SETS
from hotfoot.storage import saves
from tests.cli.program import hotfoot
from tests.table import Chase
from tests.terminal import HOTFOOT, Terminal
from tests.tui.seat import STEPS, on_disk, saved, sitting

in_a_terminal = pytest.mark.skipif(os.name != "posix", reason="needs a pseudo-terminal")

WREN = "npWren speed=35 athletics=4⏎aguard x3⏎"


def keep_party():
    Chase(STEPS + "party save Tuesday")


def names(data):
    return [each["name"] for each in data["participants"]]


def the_save():
    (only,) = saves.saved()
    return on_disk(only.path)


def party(name="Tuesday"):
    return [each.name for each in store.read().parties[name]]


# The library


async def test_undo_takes_back_an_import_and_nothing_before_it_and_redo_returns_it():
    rows = "".join(f"Extra {number},30\n" for number in range(300))
    async with sitting() as gm:
        await gm.type("laHound⏎<escape>")
        await gm.paste(f"Name,Speed\n{rows}")
        await gm.type("⏎u")
        assert "Undid the import." in gm.screen
        assert ([each.name for each in store.read().creatures], store.read().parties) == (
            ["Hound"],
            {},
        )
        await gm.type("U")
        assert [len(members) for members in store.read().parties.values()] == [300]


@pytest.mark.parametrize("keys", ["x", "jx", "kx"], ids=["party", "creature", "scene"])
async def test_whatever_is_deleted_comes_back_after_a_restart(keys):
    keep_party()
    scenes.own_folder().mkdir()
    (scene := scenes.own_folder() / "bog.toml").write_text('hooks = ["Mud."]')
    before = store.read(), True
    async with sitting() as gm:
        await gm.type(f"l{keys}")
    assert (store.read(), scene.exists()) != before
    async with sitting() as gm:
        await gm.type("lu")
    assert (store.read(), scene.exists()) == before


async def test_the_trash_brings_back_a_character_that_another_program_replaced():
    keep_party()
    Chase("new steps ; add quarry Ash pc speed=60 ; party save Tuesday")
    async with sitting() as gm:
        await gm.type("lt")
        assert "replaced in Tuesday" in gm.screen
        await gm.type("⏎")
    assert [each.speed() for each in store.read().parties["Tuesday"]] == [25, 30, 30, 30]


@pytest.mark.parametrize(
    ("keys", "left"), [("x", ["Bo", "Cy", "Dee"]), ("rAsher⏎", ["Asher", "Bo", "Cy", "Dee"])]
)
async def test_a_character_that_another_program_updated_is_still_the_one_selected(
    tmp_path, keys, left
):
    keep_party()
    (sheet := tmp_path / "Tuesday.csv").write_text("Name,Speed\nAsh,45\n")
    async with sitting() as gm:
        await gm.type("lj")
        assert hotfoot("import", sheet).status == 0
        await gm.type(keys)
    assert party() == left


async def test_a_damaged_library_is_named_where_it_would_be_used(home):
    home.mkdir()
    (home / "library.json").write_text("{")
    async with sitting() as gm:
        for keys in ("l", "<escape>n"):
            await gm.type(keys)
            assert gm.says("library.json is damaged")
        await gm.type("awolf⏎")
        assert "40 ft" in gm.pane("cast")


async def test_damaged_settings_are_named_at_the_start(home):
    home.mkdir()
    (home / "settings.json").write_text("{")
    async with sitting() as gm:
        assert "settings.json is damaged" in gm.screen


# Setting up


@in_a_terminal
@pytest.mark.parametrize("name", ["SIGHUP", "SIGTERM", "SIGKILL"])
def test_a_set_up_and_its_party_outlive_the_terminal(name):
    with Terminal(*HOTFOOT) as terminal:
        terminal.wait_for("New chase")
        terminal.send(WREN.replace("⏎", "\r"))
        terminal.wait_for("Guard 3")
        terminal.process.send_signal(getattr(signal, name))
        terminal.wait_for_exit()
    assert names(the_save()) == ["Wren", "Guard 1", "Guard 2", "Guard 3"]
    (wren,) = store.read().parties["Party"]
    assert (wren.speed(), wren.skill("athletics")) == (35, 4)


@in_a_terminal
def test_quitting_a_set_up_that_cant_be_written_warns_and_then_fails(home):
    home.mkdir()
    (home / "saves").touch()
    with Terminal(*HOTFOOT) as terminal:
        terminal.wait_for("New chase")
        terminal.send("naguard\r")
        terminal.wait_for("write failed")
        terminal.send("q")
        terminal.wait_for("This chase isn't saved")
        terminal.send("q")
        assert terminal.wait_for_exit() == 1
        assert b"isn't saved. Can't" in terminal.output.rpartition(b"\x1b[?1049l")[2]


async def test_a_change_that_couldnt_be_written_goes_to_disk_with_the_next():
    async with sitting() as gm:
        with patch("os.fsync", side_effect=OSError(errno.ENOSPC, "No space left")):
            await gm.type("nawolf⏎")
        assert "write failed" in gm.screen
        await gm.type("aboar⏎")
        assert "write failed" not in gm.screen
    assert names(the_save()) == ["Wolf", "Boar"]


async def test_a_goal_alone_is_worth_saving():
    keep_party()
    async with sitting() as gm:
        await gm.type("ngTake them alive⏎q")
    assert "Take them alive" in str(the_save())


async def test_a_set_up_with_nothing_of_the_gms_leaves_no_save():
    keep_party()
    async with sitting() as gm:
        await gm.type("n<escape>nawolf⏎uq")
    assert saves.saved() == []


async def test_a_set_up_is_one_save_named_by_its_title_from_first_key_to_round_one():
    async with sitting() as gm:
        await gm.type(f"{WREN}<tab>⏎Vault⏎s")
        assert [each.path for each in saves.saved()] == [gm.path]
        assert (gm.path.name, gm.data["round"]) == ("vault.jsonl", 1)


async def test_a_set_up_is_not_shown_to_the_players():
    async with sitting() as gm:
        await gm.type(WREN)
        assert (len(saves.saved()), saves.current()) == (1, None)


async def test_a_set_up_that_is_thrown_away_is_in_the_trash():
    async with sitting() as gm:
        await gm.type("nawolf⏎<escape>throw⏎")
        assert saves.saved() == []
        await gm.type("u")
    assert names(the_save()) == ["Wolf"]


async def test_a_set_up_never_overwrites_what_another_program_made_of_its_save():
    async with sitting() as gm:
        await gm.type("nawolf⏎")
        (first,) = saves.saved()
        assert hotfoot("run", "-", "--save", first.path, stdin="add hunter Gil").status == 0
        await gm.type("aboar⏎")
    casts = sorted(names(on_disk(each.path)) for each in saves.saved())
    assert casts == [["Wolf", "Boar"], ["Wolf", "Gil"]]


async def test_the_first_party_follows_corrections_and_takes_the_name_it_is_given():
    async with sitting() as gm:
        await gm.type("npWrne⏎upWren⏎")
        assert party("Party") == ["Wren"]
        await gm.type("KOwls⏎")
    assert list(store.read().parties) == ["Owls"]


async def test_other_rules_keep_everyone_and_name_what_they_cant_use():
    keep_party()
    async with sitting() as gm:
        await gm.type("naGuard at=2⏎r")
        assert "Bands goes without Guard's place." in gm.screen
        assert "Guard" in gm.pane("cast")
        await gm.type("r" * (len(RULE_SETS) - 1) + "s")
        assert gm["Guard"]["position"] == 2


def rename_the_party():
    with Revisions().editing("renaming") as edit:
        edit.library.parties["Friday"] = edit.library.parties.pop("Tuesday")


@pytest.mark.parametrize("mishap", [rename_the_party, lambda: store.path().write_text("{")])
async def test_other_rules_keep_the_party_whatever_became_of_the_library(mishap):
    keep_party()
    async with sitting() as gm:
        await gm.type("naguard⏎")
        mishap()
        await gm.type("rs")
        assert (gm.data["rules"], gm["Ash"]["speed"]) == ("bands", 25)
        assert names(gm.data) == ["Ash", "Bo", "Cy", "Dee", "Guard"]


# An open chase


async def test_play_goes_on_when_the_save_is_deleted_and_the_players_follow():
    async with sitting(STEPS) as gm:
        gm.path.unlink()
        await gm.type("17⏎")
        assert gm.says("The whole chase is now in")
        await gm.type("12⏎")
        assert "saved in a new file" in gm.lines[0]
        assert (gm["Ash"]["position"], saves.current()) == (4, gm.path.resolve())


async def test_a_chase_that_is_only_in_memory_isnt_left_for_the_home_screen():
    async with sitting(STEPS) as gm:
        gm.path.unlink()
        with patch("os.fsync", side_effect=OSError(errno.ENOSPC, "No space left")):
            await gm.type("H")
        assert "Round 1" in gm.lines[0]
        await gm.type("H")
    assert the_save()["title"] == "Watch house"


@in_a_terminal
def test_quitting_after_the_save_is_deleted_keeps_the_chase_and_says_where():
    path = saved(STEPS)
    before = on_disk(path)
    with Terminal(*HOTFOOT, path) as terminal:
        terminal.wait_for("Round 1")
        path.unlink()
        terminal.send("q")
        assert terminal.wait_for_exit() == 0
        assert b"watch-house-continued.jsonl" in terminal.output
    assert the_save() == before
