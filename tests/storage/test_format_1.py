"""Saves of format 1 must always open. Add fixtures freely, but never write these again."""

import json
from pathlib import Path

import pytest

from tests.cli.program import hotfoot, run

FIXTURES = Path(__file__).parent.parent / "fixtures"
STEPS, BANDS = (FIXTURES / f"format-1-{rules}.jsonl" for rules in ("steps", "bands"))


def table(rows, *keys):
    return [tuple(row[key] for key in keys) for row in rows]


def copy(fixture, folder):
    (path := folder / fixture.name).write_bytes(fixture.read_bytes())
    return path


def test_the_fixtures_use_every_kind_of_record_and_event():
    files = (path.read_bytes() for path in FIXTURES.glob("format-1*.jsonl"))
    lines = [line for data in files for line in data.splitlines()[1:]]
    tags = {tag for line in lines for each in json.loads(line).get("events", ()) for tag in each}
    assert len(tags) == 25
    assert {json.loads(line)["op"] for line in lines} == {"do", "reroll", "undo", "redo"}


def test_a_steps_chase_opens_in_mid_round():
    state = hotfoot("show", STEPS, "--json").json
    assert table([state], "title", "rules", "round", "phase", "outcome", "scene") == [
        ("Zoë’s flight 走", "steps", 2, "hunter", None, "orchard")
    ]
    keys = ("name", "side", "status", "acted", "position", "exhaustion", "speed", "conditions")
    assert table(state["participants"], *keys) == [
        ("Zoë", "quarry", "running", True, 8, 2, 17, []),
        ("Bo", "quarry", "escaped", True, 12, 0, 30, []),
        ("Pip", "quarry", "running", False, 4, 0, 30, []),
        ("Warden 1", "hunter", "running", False, 4, 0, 30, []),
        ("Warden 2", "hunter", "running", False, 2, 0, 30, ["grappled"]),
        ("Reeve", "Watch", "running", False, 0, 0, 40, []),
    ]
    assert table(state["clocks"], "name", "size", "filled", "hidden") == [
        ("Time", 6, 1, False),
        ("Gate closes", 4, 1, False),
        ("Doom", 6, 2, True),
    ]
    assert state["goals"] == {"Watch": "Arrest the wardens"}
    assert state["incident"] == "Windfalls roll underfoot."


def test_a_bands_chase_opens_at_its_end():
    state = hotfoot("show", BANDS, "--json").json
    assert table([state], "rules", "round", "phase", "outcome") == [("bands", 2, None, "split")]
    assert table(state["participants"], "name", "pc", "status", "speed", "complication") == [
        ("Ash", True, "engaged", 25, None),
        ("Bo", True, "engaged", 30, {"text": "A branch whips back.", "effect": "band-"}),
        ("Thief", False, "caught", 30, None),
        ("Fence", False, "escaped", 30, None),
    ]
    assert table(state["gaps"], "hunter", "quarry", "band") == [
        ("Ash", "Thief", "engaged"),
        ("Ash", "Fence", "close"),
        ("Bo", "Thief", "engaged"),
        ("Bo", "Fence", "extreme"),
    ]
    assert table(state["clocks"], "name", "filled") == [
        ("Quarry captured", 1),
        ("Quarry escapes", 2),
    ]


def test_the_story_and_its_secrets_are_kept():
    players, gm = hotfoot("recap", STEPS).out, hotfoot("recap", STEPS, "--gm").out
    assert "- Zoë and Bo dash and gain 2 steps." in players
    assert "Reeve runs, holds the pace. (d20 4 +2 Athletics" in gm
    assert all(secret in gm and secret not in players for secret in ("Shade", "Doom", "A secret"))


def test_what_was_undone_can_still_be_redone(tmp_path):
    assert run("redo", "--save", copy(STEPS, tmp_path)).out.startswith("Redid note Two")


@pytest.mark.parametrize("fixture", [STEPS, BANDS], ids=lambda path: path.stem)
def test_an_old_chase_can_be_played_on(tmp_path, fixture):
    assert run("undo 2 ; skip", "--save", copy(fixture, tmp_path)).status == 0
