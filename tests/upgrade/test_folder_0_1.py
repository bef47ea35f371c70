"""What the user folder of 0.1.0 holds still means what it did."""

import json

import pytest

from tests.cli.program import hotfoot, run
from tests.table import Chase
from tests.tui.seat import sitting
from tests.upgrade.releases import assert_agrees

pytestmark = [pytest.mark.parametrize("release", ["0.1.0"]), pytest.mark.usefixtures("saves")]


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
