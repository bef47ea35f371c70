import pytest

from hotfoot.library import scenes
from hotfoot.storage import files
from tests.table import Chase
from tests.tui.seat import STEPS, sitting


def duel(script, settings=""):
    cast = "add quarry Ash pc athletics=+2 ; add hunter Rex"
    return Chase(f"new steps scene=none seed=1 {settings} ; {cast} ; {script}")


def last_total(chase):
    return [roll.total for played in chase.session.history.done for roll in played.rolls][-1]


@pytest.mark.parametrize(
    ("value", "position"), [("16", 4), ("+2", 4), ("+1", 3), ("-9", 2), ("n14", 4), ("n13", 3)]
)
def test_a_number_replaces_the_roll_and_a_sign_adds_to_it(value, position):
    assert duel(f"run Ash roll=14 ; amend Ash {value}")["Ash"]["position"] == position


def test_a_bonus_keeps_the_die_that_the_app_rolled_and_earlier_bonuses():
    chase = duel("run Ash")
    rolled = last_total(chase)
    inspired = last_total(chase.do("amend Ash +d8"))
    assert 1 <= inspired - rolled <= 8
    assert last_total(chase.do("amend Ash +2")) == inspired + 2


def test_with_no_value_it_is_rolled_again_each_time():
    chase = duel("run Ash roll=99")
    totals = {last_total(chase.do("amend Ash")) for _ in range(8)}
    assert len(totals) > 2 and max(totals) <= 22


def test_save_picks_the_save_and_back_an_earlier_roll():
    chase = duel("dash Ash roll=11 save=3 ; skip ; run Ash roll=8")
    assert (chase["Ash"]["position"], chase["Ash"]["exhaustion"]) == (4, 1)
    chase.do("amend Ash 11 save ; amend Ash 16 back=2")
    assert (chase["Ash"]["position"], chase["Ash"]["exhaustion"]) == (5, 0)


def test_later_commands_keep_the_apps_dice():
    chase = duel("run Ash roll=8 ; dash Rex ; run Ash ; dash Rex", "lead=9 escape=30")
    before = [played.rolls for played in chase.session.history.done[-3:]]
    assert [
        each.rolls for each in chase.do("amend Ash 16 back=2").session.history.done[-3:]
    ] == before


def test_the_reply_says_what_changed_and_names_what_was_dropped():
    chase = duel("run Ash roll=15 ; run Rex roll=8", "lead=5")
    message = chase.session.execute("amend Ash +1").message
    assert message.startswith("Ash's 15 is now 16. Now: Ash runs, gains a step. Ash gets away!")
    assert message.endswith("Dropped: run Rex roll=8.")
    assert chase.data["outcome"] == "escaped"
    assert (chase.do("undo").data["round"], chase["Ash"]["position"]) == (2, 5)


def test_a_change_that_alters_nothing_says_so():
    assert duel("run Ash roll=8").session.execute("amend Ash 9").message.endswith("else changes.")


def test_a_finished_chase_can_be_amended_back_into_play():
    chase = duel("run Ash roll=8 ; run Rex roll=16", "lead=1")
    assert (chase.data["outcome"], chase.do("amend Rex 15").data["outcome"]) == ("caught", None)


def test_a_command_is_played_again_with_what_it_took_from_the_library():
    files.write_whole(path := scenes.own_folder() / "yard.toml", b'hooks = ["A rope."]')
    chase = duel("run Ash roll=8 ; set scene=yard")
    path.unlink()
    assert chase.do("amend Ash 16").data["scene"] == "yard"


def test_commands_are_kept_in_full():
    chase = duel("add hunter Rat x2 ; d a r=12 ADV ; exh rat")
    assert [each.command for each in chase.session.history.done[-2:]] == [
        "dash Ash roll=12 adv",
        "exhaust Rat",
    ]


@pytest.mark.parametrize(
    ("line", "reason"),
    [
        ("amend Rex 3", "Rex has made no roll"),
        ("amend Ash 3 save", "Ash has made no save"),
        ("amend Ash 3 back=2", "only 1 roll"),
        ("amend Ash lots", "isn't a roll"),
    ],
)
def test_a_wrong_amendment_changes_nothing(line, reason):
    assert reason in duel("run Ash roll=8").refuses(line)


async def test_a_forgotten_inspiration_takes_one_key_a_choice_and_the_die():
    async with sitting(STEPS) as gm:
        await gm.type("15⏎8⏎8⏎")
        await gm.type("R<down><down>+d8⏎")
        assert gm.says("Ash's 15 is now")
        assert [gm[name]["position"] for name in ("Ash", "Bo", "Cy")] == [4, 3, 3]
        await gm.type("u")
        assert (gm["Ash"]["position"], gm["Cy"]["acted"]) == (3, True)


async def test_a_slip_of_shift_changes_no_roll():
    async with sitting(STEPS) as gm:
        await gm.type("15⏎")
        before = gm.data
        await gm.type("R<escape>")
        assert gm.data == before
