"""A user folder written by 0.1.0 opens whole and plays on."""

import json
import shutil
from contextlib import ExitStack, closing
from itertools import accumulate
from pathlib import Path

import pytest

from hotfoot.session import Session
from tests.cli.program import hotfoot, run, snapshot
from tests.table import Chase
from tests.tui.seat import sitting

OLD = Path(__file__).parent.parent / "fixtures" / "0.1.0"
SAVES = sorted(path.stem for path in (OLD / "shown").iterdir())
each_save = pytest.mark.parametrize("name", SAVES)


@pytest.fixture(autouse=True)
def saves(home):
    shutil.copytree(OLD / "home", home)
    return home / "saves"


@pytest.fixture
def resume(saves):
    with ExitStack() as opened:
        yield lambda name: Chase(
            session=opened.enter_context(closing(Session.open(saves / f"{name}.jsonl")))
        )


class Shown:
    """What 0.1.0 showed of a save: `states` has one for each command, undone ones included."""

    def __init__(self, name):
        head, *commands = map(
            json.loads, (OLD / "shown" / f"{name}.jsonl").read_bytes().splitlines()
        )
        self.done, self.log = head["done"], head["log"]
        self.states = list(accumulate((each["changed"] for each in commands), patched))
        self.present = self.states[self.done - 1]


def patched(old, changes):
    if isinstance(changes, dict) and isinstance(old, list):
        return list(patched({str(at): each for at, each in enumerate(old)}, changes).values())
    if isinstance(changes, dict) and isinstance(old, dict):
        return old | {key: patched(old.get(key), each) for key, each in changes.items()}
    return changes


def fields_of(old, new):
    """`new` without the fields that have been added since `old`."""
    if isinstance(old, dict) and isinstance(new, dict):
        return {key: fields_of(old[key], each) for key, each in new.items() if key in old}
    if isinstance(old, list) and isinstance(new, list) and len(old) == len(new):
        return list(map(fields_of, old, new))
    return new


def assert_agrees(new, old):
    assert fields_of(old, new) == old


def test_every_save_is_listed_as_it_stood():
    listed = {Path(each["file"]).stem: each for each in hotfoot("list", "--json").json}
    assert sorted(listed) == SAVES
    for name, row in listed.items():
        present = Shown(name).present
        standing = {key: present[key] for key in ("title", "rules", "round", "outcome")}
        assert_agrees(row, standing | {"error": None})


@each_save
def test_a_save_opens_as_it_was_left(saves, name):
    assert_agrees(hotfoot("show", saves / f"{name}.jsonl", "--json").json, Shown(name).present)


@each_save
def test_its_log_is_kept_word_for_word(resume, name):
    assert resume(name).log == Shown(name).log


@each_save
def test_reading_a_save_never_rewrites_it(saves, name):
    path = saves / f"{name}.jsonl"
    before = snapshot(saves)[path]
    for call in ("show", "recap", "recap --gm", "odds --runs 5"):
        assert hotfoot(*call.split(), path).status == 0
    assert hotfoot("list").status == 0
    Session.open(path).close()
    assert snapshot(saves)[path] == before


@each_save
def test_it_undoes_to_the_start_and_redoes_to_the_end(resume, name):
    shown, chase = Shown(name), resume(name)
    for state in reversed(shown.states[: shown.done - 1]):
        assert_agrees(chase.do("undo").data, state)
    assert "nothing to undo" in chase.refuses("undo")
    for state in shown.states[1:]:
        assert_agrees(chase.do("redo").data, state)
    assert "nothing to redo" in chase.refuses("redo")


@each_save
def test_its_whole_history_outlives_a_write_and_a_restart(saves, name):
    shown, path = Shown(name), saves / f"{name}.jsonl"
    for line, state in (
        (f"undo {shown.done - 1}", shown.states[0]),
        (f"redo {len(shown.states) - 1}", shown.states[-1]),
    ):
        assert run(line, "--save", path).status == 0
        assert_agrees(hotfoot("show", path, "--json").json, state)


@each_save
def test_it_plays_on_to_an_ending_and_back(saves, resume, name):
    chase, commands = resume(name), 0
    if chase.data["outcome"]:
        chase.do("rejoin Bo")
        commands += 1
    chase.do('clock "Last orders" 2 on=round ends=escaped')
    commands += 1
    while not chase.data["outcome"]:
        chase.do("skip" if chase.data["round"] else "start")
        commands += 1
        assert commands < 20
    assert hotfoot("show", saves / f"{name}.jsonl", "--json").json == chase.data
    assert_agrees(chase.do(f"undo {commands}").data, Shown(name).present)


def test_a_torn_save_says_so_until_it_is_played_on(saves):
    assert "cut off" in hotfoot("show", "Cut short").err
    assert run("run Guard roll=16", "--save", saves / "torn.jsonl").status == 0
    after = hotfoot("show", "Cut short", "--json")
    assert (after.err, after.json["round"]) == ("", 2)


def test_secrets_stay_secret():
    players, gm = hotfoot("recap", "crossing").out, hotfoot("recap", "crossing", "--gm").out
    assert all(each in gm and each not in players for each in ("Stranger", "Doom", "rigged"))


def test_an_open_incident_is_still_owed_by_those_who_have_not_faced_it(resume):
    chase = resume("steps")
    chase.refuses("face Wren roll=15")
    before = chase["Pip"]["position"]
    assert chase.do("face Pip roll=11")["Pip"]["position"] == before - 1


def test_an_assist_still_cancels_disadvantage(resume):
    chase = resume("steps")
    before = chase["Orrin"]["position"]
    # His tired horse would keep the 1. Helped, he keeps the first die: 10 + 9 gains a step.
    assert chase.do("run Orrin roll=n10/n1")["Orrin"]["position"] == before + 1


def test_a_mounts_exhaustion_stays_with_the_mount(resume):
    chase = resume("steps")
    assert (chase["Orrin"]["exhaustion"], chase["Orrin"]["speed"]) == (1, 60)
    chase.do("mount Orrin off")
    assert (chase["Orrin"]["exhaustion"], chase["Orrin"]["speed"]) == (0, 25)


def test_rest_still_spares_the_exhaustion_that_someone_came_with(resume):
    chase = resume("steps").do("rest")
    assert (chase["Pip"]["exhaustion"], chase["Orrin"]["exhaustion"]) == (1, 0)


def test_a_timed_condition_runs_out_when_it_would_have(resume):
    chase = resume("steps").do("skip ; skip ; skip")
    assert chase["Wren"]["conditions"] == ["poisoned"]
    assert chase.do("skip ; skip Wren")["Wren"]["conditions"] == []


def test_a_quarry_who_stays_still_does_not_escape(resume):
    chase = resume("steps").do("move Zoë,Wren +9 ; skip")
    assert (chase["Zoë"]["status"], chase["Wren"]["status"]) == ("running", "escaped")


def test_pending_complications_land_as_their_bearers_phase_begins(resume):
    chase = resume("bands").do("skip")
    assert (chase.gap("Shade", "Dee"), chase.gap("Shade", "Eve")) == ("long", "lost")
    assert chase["Fay"]["conditions"] == ["restrained"]


@pytest.mark.parametrize(
    ("check", "band"),
    [
        ("Ash roll=t11", "long"),
        ("Ash roll=t12", "extreme"),
        ("Bo roll=t14", "long"),
        ("Bo roll=t15", "extreme"),
        ("Cy roll=15/9", "long"),
        ("Hal roll=3/15", "long"),  # Assisted, and so up from medium.
    ],
)
def test_what_was_pending_counts_on_the_next_check_against_dc_10(resume, check, band):
    chase = resume("bands").do(f"skip ; check {check} skill=athletics vs=Shade")
    assert chase.gap("Shade", check.split()[0]) == band


def test_the_librarys_parties_and_creatures_keep_their_stats():
    chase = Chase(
        'new steps scene=none ; add quarry party=Tuesday ; add hunter party="Old hands"\n'
        'add hunter "Bog Strider" ; edit Zoë mode=fly'
    )
    assert [(each["name"], each["speed"]) for each in chase.data["participants"]] == [
        *[("Wren", 35), ("Orrin", 25), ("Zoë", 50)],
        *[("Ash", 30), ("Bo", 30), ("Cy", 30), ("Bog Strider", 45)],
    ]
    # 12, +5 for Athletics and -1 for speed, is the 16 that gains a step.
    assert chase.do("run Orrin roll=n12")["Orrin"]["position"] == 4


def test_the_library_loses_nothing_when_it_is_added_to():
    Chase("new steps ; add quarry Newt pc ; party save Tuesday")
    chase = Chase('new steps ; add quarry party=Tuesday ; add hunter party="Old hands"')
    assert len(chase.data["participants"]) == 7
    assert chase.do('add hunter "Bog Strider"')["Bog Strider"]["speed"] == 45


def test_a_scene_written_by_hand_plays():
    chase = Chase("new steps scene=glacier ; add quarry Ash pc ; add hunter Guard ; start")
    assert chase.do("incident roll=1").data["incident"] == "Meltwater glazes the slope."
    chase.do("face Ash roll=12 ; face Guard roll=11")
    assert (chase["Ash"]["position"], chase["Guard"]["position"]) == (4, -1)


def test_an_imported_scene_plays():
    chase = Chase("new steps scene=harvest-fair ; add quarry Ash pc ; add hunter Guard ; start")
    assert "A pie stall tips over." in chase.do("incident roll=3").log[-1]


async def test_the_app_takes_up_the_theme_the_odds_and_the_party(home):
    async with sitting() as gm:
        await gm.type("n")
        assert "Orrin" in gm.screen
        assert "#10160f" in gm.app.export_screenshot()
        await gm.type("o")
    settings = json.loads((home / "settings.json").read_bytes())
    assert_agrees(settings, {"theme": "moss", "odds": True, "party": "Tuesday"})


async def test_a_chase_in_the_trash_can_be_brought_back():
    async with sitting() as gm:
        await gm.type("u")
    assert hotfoot("show", "Thrown away", "--json").json["participants"][0]["position"] == 4
