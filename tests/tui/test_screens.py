"""Each screen at 80×24. `UPDATE_SCREENS=1 pytest tests/tui/test_screens.py` redraws them."""

import os
import re
from pathlib import Path

import pytest

from hotfoot import __version__
from hotfoot.rules import RULE_SETS
from hotfoot.storage.preferences import Preferences
from hotfoot.tui.shell.app import players_app
from tests.tui.seat import saved, sitting

SCREENS = Path(__file__).with_name("screens")
CHASE = """
new {rules} "River gate" scene=none seed=1 rounds=6 ; side quarry goal="Reach the river"
add quarry Ash pc athletics=+3 ; add quarry Bo pc speed=25 ; add hunter Guard x2
add hunter Lurker hidden ; clock Tide 4 on=round ; party save Heroes ; start
condition Bo poisoned turns=2 ; move Ash +1 ; note "A bell rings."
"""
USUAL = CHASE.format(rules="steps")
NOTES = """
# Marsh Ogre
Large giant, unaligned
AC 11 HP 59 Speed 40 ft.
Str 19 Dex 8 Con 16 Int 5 Wis 7 Cha 7
Challenge 2

# Fens
| d6 | Complication |
|-|-|
| 1 | Eels writhe underfoot. DC 12 Acrobatics or fall prone. |
| 2 | A sluice gate is shut (DC 15). |
| 3-6 | No complication. |
"""


@pytest.fixture(autouse=True)
def without_odds():
    """A forecast is a race between processes, so no picture of one stays the same."""
    Preferences(odds=False).save()


def assert_looks_as_before(seat, name):
    text = "".join(f"{line.rstrip()}\n" for line in seat.lines)
    # The time and the date change from run to run, and the version from release to release.
    text = re.sub(r"\b\d\d:\d\d\b", "HH:MM", text).replace(__version__, "X.Y.Z")
    path = SCREENS / f"{name}.txt"
    if os.environ.get("UPDATE_SCREENS"):
        path.write_text(text, "utf-8", newline="\n")
    assert text == path.read_text("utf-8")


@pytest.mark.parametrize("rules", RULE_SETS)
@pytest.mark.parametrize(
    ("name", "keys"),
    [("chase", ""), ("roll", "14"), ("help", "?"), ("ending", ":status Ash,Bo escaped⏎")],
)
async def test_the_screens_of_each_rule_set(rules, name, keys):
    async with sitting(CHASE.format(rules=rules)) as gm:
        await gm.type(keys)
        assert_looks_as_before(gm, f"{name}-{rules}")


@pytest.mark.parametrize("rules", RULE_SETS)
async def test_the_players_view(rules):
    async with sitting(app=players_app(saved(CHASE.format(rules=rules)))) as players:
        assert_looks_as_before(players, f"watch-{rules}")


@pytest.mark.parametrize(
    ("name", "keys"),
    [
        ("clocks", "<tab>"),
        ("command-line", ":condition "),
        ("palette", "."),
        ("recap", "S"),
        ("route-and-cues", "PaA cart overturns.⏎⏎c3⏎1⏎wolf x2⏎nThe gate key is in the ditch.⏎"),
        ("home", "H"),
        ("library", "Hlj"),
        ("new-chase", "Hnaguard x2⏎<tab>⏎Dusk⏎<down><down><down><right><up><up><up>"),
    ],
)
async def test_the_screens_that_rule_sets_share(name, keys):
    async with sitting(USUAL) as gm:
        await gm.type(keys)
        assert_looks_as_before(gm, name)


async def test_the_preview_of_an_import():
    async with sitting() as gm:
        await gm.paste(NOTES)
        await gm.type("n")
        assert_looks_as_before(gm, "import")


async def test_a_new_chase_with_nobody_in_it():
    async with sitting() as gm:
        await gm.type("n")
        assert_looks_as_before(gm, "new-chase-empty")
