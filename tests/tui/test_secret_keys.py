"""Anything that can be secret can begin so."""

import pytest

from tests.cli.program import hotfoot
from tests.tui.seat import STEPS, sitting


@pytest.mark.parametrize(
    ("keys", "secret"),
    [
        ("C!Doom⏎4⏎⏎⏎", "Doom"),
        ("CTide⏎⏎⏎⏎<tab>a! Doom⏎⏎each round⏎⏎", "Doom"),
        ("Nhunter⏎!ogre⏎", "Ogre"),
        ("Nhunter⏎!ogre x2 hidden⏎", "Ogre"),
        ("Nhunter⏎! Xyzzy speed=40⏎", "Xyzzy"),
        ("L!The key is fake⏎", "The key is fake"),
    ],
)
async def test_a_leading_mark_keeps_it_from_the_players_from_the_first(keys, secret):
    async with sitting(STEPS) as gm:
        await gm.type(keys)
        assert secret in hotfoot("recap", gm.path, "--gm").out
        assert f"!{secret}" not in gm.screen
        # It came in one command, so there was no moment at which it showed.
        assert secret not in hotfoot("recap", gm.path).out
        await gm.type("u")
        assert secret not in hotfoot("recap", gm.path, "--gm").out


async def test_someone_can_begin_secret_on_the_new_chase_screen():
    async with sitting() as gm:
        await gm.type("np!Wren⏎aspy⏎ja!guard x2⏎s")
        secret = [each["name"] for each in gm.data["participants"] if each["hidden"]]
        assert secret == ["Wren", "Guard 1", "Guard 2"]


@pytest.mark.parametrize("keys", ["C", "L", "N⏎"])
async def test_each_prompt_says_how(keys):
    async with sitting(STEPS) as gm:
        await gm.type(keys)
        assert "Start with !" in gm.screen


async def test_the_key_is_called_secret_so_that_it_is_not_taken_for_hiding():
    async with sitting(STEPS) as gm:
        await gm.type(".secret⏎")
        assert gm["Ash"]["hidden"]
        await gm.type("CTide⏎⏎⏎⏎<tab>")
        assert "v Secret" in gm.screen
