"""A script or a habit that follows the manual of an earlier release keeps working."""

import pytest

from tests.cli.program import hotfoot
from tests.docs.examples import follow, has_calls, key_sequences
from tests.tui.seat import sitting
from tests.upgrade.releases import FIXTURES

MANUAL = FIXTURES / "0.1.0" / "manual"

# What each script's typed rolls lead to, whatever the app's own dice do.
RESULTS = {
    "commands.md": ("chase.txt", "position", {"Ash": 4, "Bo": 4, "Guard 1": 1, "Stranger": 0}),
    "steps.md": ("steps.txt", "exhaustion", {"Ash": 0, "Bo": 1}),
    "bands.md": ("bands.txt", "status", {"Spy": "caught", "Ash": "engaged"}),
    "rules.md": ("chain.txt", "side", {"Spy": "informant", "Stranger": "assassin", "Ash": "party"}),
    "creatures.md": ("tonight.txt", "speed", {"Wren": 35, "Goblin Warrior 4": 30, "Skarn": 50}),
    "scenes.md": ("glacier.txt", "position", {"Ash": 2, "Winter Wolf": 0}),
}


@pytest.mark.parametrize(
    "page", sorted(filter(has_calls, MANUAL.iterdir())), ids=lambda path: path.name
)
def test_every_script_and_call_gives_what_it_did(page, home, monkeypatch):
    follow(page, home, monkeypatch)
    script, field, expected = RESULTS[page.name]
    everyone = hotfoot("run", script, "--json").json["participants"]
    assert {each["name"]: each[field] for each in everyone if each["name"] in expected} == expected


async def test_the_keys_of_the_first_chase_do_what_they_did():
    one, two, own = key_sequences(MANUAL / "first-chase.md")
    async with sitting() as gm:
        await gm.type("⏎" + one)
        assert (gm.data["title"], gm.data["round"]) == ("Out of the watch house", 2)
        start = gm["Ash"]["position"]
        await gm.type(two.replace("au", "a⏎u"))  # The changelog's step: `a` asks what they do.
        assert (gm["Ash"]["position"], gm["Ash"]["exhaustion"]) == (start + 2, 1)
        assert [gm[name]["acted"] for name in ("Bo", "Cinder", "Dara")] == [True, True, False]
        # The changelog's upgrade step: `p` asks for no stats, which now follow the name.
        await gm.type(own.replace("⏎35⏎4⏎⏎⏎", " speed=35 athletics=4⏎"))
        assert (gm["Wren"]["speed"], gm["Guard 3"]["side"], gm.data["round"]) == (35, "hunter", 1)


@pytest.mark.parametrize(
    "page",
    sorted(filter(has_calls, (FIXTURES / "0.2.0" / "manual").iterdir())),
    ids=lambda path: path.name,
)
def test_every_script_and_call_of_the_second_manual_works(page, home, monkeypatch):
    follow(page, home, monkeypatch)
