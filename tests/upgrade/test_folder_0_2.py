"""What the user folder of 0.2.0 holds still means what it did."""

import pytest

from hotfoot.text.units import METRES
from hotfoot.tui.shell.app import gm_app
from tests.table import Chase, names
from tests.tui.seat import sitting

pytestmark = [pytest.mark.parametrize("release", ["0.2.0"]), pytest.mark.usefixtures("saves")]


def play_to(chase, round):
    while chase.data["round"] < round:
        chase.do("skip")
    return chase


def test_waiting_cues_run_on_whom_they_named(resume):
    chase = play_to(resume("steps").do("move quarry +2"), 3)
    assert (chase["Guard 1"]["status"], chase["Guard 10"]["status"]) == ("out", "running")
    assert chase["Mastiff 2"]["position"] == 1
    play_to(chase.do('edit "Guard 10" at=4'), 4)
    assert (chase["Mastiff 2"]["position"], chase["Lurker"]["hidden"]) == (2, False)
    assert [each["effect"] for each in chase["Guard 10"]["effects"]] == ["bonus:-d6"]
    assert any(line.startswith("Wren takes 3 damage.") for line in play_to(chase, 5).log[-4:])


def test_a_cue_can_still_name_whom_an_earlier_one_brings(resume):
    chase = play_to(resume("chain"), 3)
    assert (chase["Knight"]["side"], chase["Knight"]["speed"]) == ("watch", 35)


@pytest.mark.parametrize("name", ["feet", "steps", "prepared"])
def test_an_old_log_reads_in_metres_too(resume, name):
    chase = resume(name)
    in_metres = [str(line) for line in chase.snapshot(unit=METRES).log]
    assert " ft" in str(chase.log)
    assert [line for line in in_metres if " ft" in line] == []


def test_a_roll_that_was_amended_can_be_amended_again(resume):
    chase = resume("hurdles")
    assert chase.session.execute("amend Wren -1 back=2").message.startswith("Wren's 15 is now 14.")


def test_a_mount_keeps_its_own_exhaustion_and_conditions(resume):
    chase = resume("steps")
    orrin = chase["Orrin"]
    assert (orrin["speed"], orrin["exhaustion"], orrin["conditions"]) == (60, 1, ["frightened"])
    orrin = chase.do("mount Orrin off")["Orrin"]
    assert (orrin["speed"], orrin["exhaustion"], orrin["conditions"]) == (25, 0, [])


def test_a_spell_that_was_cast_still_ends_with_its_casters_concentration(resume):
    chase = resume("steps")
    assert chase["Zoë"]["speed"] == 60
    assert chase.do("clear Pip concentration")["Zoë"]["effects"] == []


def test_the_library_the_preset_and_the_scenes_start_a_chase():
    chase = Chase(
        'new our-table scene=mill-lane ; add quarry party=Tuesday ; add hunter "Bog Strider"'
    )
    assert names(chase) == ["Wren", "Orrin", "Zoë", "Bog Strider"]
    assert (chase.data["settings"]["gain"], chase["Bog Strider"]["speed"]) == (15, 45)
    assert [each["number"] for each in chase.data["route"]] == [1, 3, 4]
    chase.do("set scene=harvest-fair route=off ; start ; incident roll=1")
    assert "A pie stall tips over." in chase.data["incident"]


def test_the_gms_own_moves_play():
    chase = Chase("new steps scene=none lead=1 ; add quarry Spy ; add hunter Ash pc ; skip Spy")
    chase.do('use Ash "witch\'s knot" dc=13 save=5 ; use Ash bola save=11')
    assert chase["Spy"]["conditions"] == ["prone"]
    assert chase["Spy"]["speed"] == 15


async def test_the_app_takes_up_the_keys_the_theme_and_the_party():
    async with sitting("new steps scene=none ; add quarry Ash pc ; add hunter Guard") as gm:
        await gm.type("D16⏎15⏎")
        assert gm["Ash"]["position"] == 5
        assert "#10160f" in gm.app.export_screenshot()
        await gm.type("z")
        assert gm["Ash"]["position"] == 3
        await gm.type("Hn")
        assert "Orrin" in gm.screen


async def test_a_chase_that_was_kept_for_later_opens_in_set_up_as_it_was(saves):
    async with sitting(app=gm_app(saves / "guard-1-3-after-the-party.jsonl")) as gm:
        assert gm.says("New chase") and "Orrin" in gm.pane("cast")
        await gm.type("s")
        assert (gm.data["round"], gm.data["settings"]["lead"], gm.data["scene"]) == (1, 5, "city")
