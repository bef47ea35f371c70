"""Files that change or vanish behind the app's back."""

from contextlib import closing

import pytest

from hotfoot.library import store
from hotfoot.library.revisions import Revisions
from hotfoot.refusal import Refusal
from hotfoot.session import Session
from hotfoot.tui.shell.app import gm_app, players_app
from tests.table import Chase
from tests.tui.seat import STEPS, saved, sitting


def damage_the_library(home):
    (home / "library.json").write_text("{")


@pytest.mark.parametrize("keys", ["⏎", "rAnother⏎"])
async def test_a_save_that_vanished_since_it_was_listed_is_refused(keys):
    path = saved(STEPS)
    async with sitting() as gm:
        path.unlink()
        await gm.type(keys)
        assert gm.says("is gone or empty")
    assert not path.exists()


def test_an_empty_file_is_refused_and_left_unlocked(tmp_path):
    path = tmp_path / "empty.jsonl"
    path.touch()
    with pytest.raises(Refusal, match="is gone or empty"):
        gm_app(path)
    Session.open(path).close()


async def test_a_menu_of_creatures_outlives_the_library(home):
    async with sitting(STEPS) as gm:
        await gm.type(":add hunter wol")
        damage_the_library(home)
        await gm.type("<tab>")
        assert "Wolf" in gm.screen


async def test_a_damaged_library_costs_a_set_up_nothing(home):
    Chase(STEPS + "party save Tuesday")
    async with sitting() as gm:
        await gm.type("naguard⏎")
        damage_the_library(home)
        await gm.type("pZed⏎")
        assert gm.says("is damaged")
        await gm.type("<escape><escape>save⏎⏎")
        assert len(gm.data["participants"]) == 6


async def test_a_stat_goes_to_its_creature_whatever_another_window_adds():
    Chase(STEPS + "party save Tuesday")
    async with sitting() as gm:
        await gm.type("laZed⏎")
        with Revisions().editing("a change") as edit:
            edit.library.parties = {
                "Monday": edit.library.parties["Tuesday"][:2],
                **edit.library.parties,
            }
        await gm.type("40⏎+7⏎⏎⏎")
    zed = store.read().parties["Tuesday"][-1]
    assert (zed.name, zed.speed(), zed.skills) == ("Zed", 40, {"athletics": 7})


async def test_a_stat_is_refused_once_another_window_has_deleted_its_creature():
    Chase(STEPS + "party save Tuesday")
    async with sitting() as gm:
        await gm.type("ljespeed⏎")
        with Revisions().editing("a change") as edit:
            edit.library.parties.clear()
        await gm.type("40⏎")
        assert "Ash is no longer there" in gm.screen
    assert store.read().parties == {}


async def test_the_players_keep_the_last_good_picture_of_a_damaged_save():
    path = saved(STEPS)
    async with sitting(app=players_app(path)) as players:
        with closing(Session.open(path)) as session:
            Chase('hide Ash ; complicate Ash "A secret door"', session)
        path.write_bytes(path.read_bytes() + b"junk\n")
        assert not players.app.controller.page.poll()
        await players.pilot.resize_terminal(100, 40)
        await players.settle()
        assert "Watch house" in players.screen
        assert "secret door" not in players.screen
