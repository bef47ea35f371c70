import errno
from unittest.mock import patch

from hotfoot.storage import saves
from hotfoot.tui.shell.app import gm_app
from tests.table import positions
from tests.tui.seat import STEPS, sitting

DUEL = "new steps Duel scene=none lead=2 escape=4 ; add quarry Ash pc ; add hunter Bo pc ; start"


async def test_a_round_of_four_runs_and_the_guards_takes_twelve_keys():
    async with sitting(STEPS) as gm:
        await gm.pilot.press(*"14", "enter", "9", "enter", *"17", "enter", *"12", "enter", "g")
        assert positions(gm)[:4] == [3, 3, 4, 3]
        assert (gm.data["round"], gm.data["phase"]) == (2, "quarry")
        assert "Ash" in gm.selected


async def test_a_whole_chase_ends_in_an_escape():
    async with sitting(DUEL) as gm:
        await gm.pilot.press(*"16", "enter", *"10", "enter", "d", *"11", "enter", *"11", "enter")
        assert gm.data["outcome"] == "escaped"
        assert "Ash got away." in gm.pane("log")


async def test_the_ending_says_who_is_in_a_fight_with_whom():
    async with sitting(DUEL) as gm:
        await gm.type("5⏎16⏎")
        assert gm.data["outcome"] == "caught"
        assert "Ash is caught, and in a fight with Bo." in gm.pane("log")


async def test_the_ending_leads_to_the_story_and_keeps_it_as_a_file(home):
    async with sitting(DUEL) as gm:
        await gm.type("5⏎16⏎S")
        assert "How it ended" in gm.screen
        await gm.type("s")
        assert (home / "recaps" / "duel.md").read_text("utf-8").startswith("# Duel\n")


async def test_a_caught_quarry_rejoins_on_one_key():
    async with sitting(DUEL) as gm:
        await gm.type("5⏎16⏎<up>J")
        assert (gm.data["round"], gm.data["outcome"], positions(gm)) == (2, None, [2, 1])


async def test_a_dash_asks_for_its_save():
    async with sitting(STEPS) as gm:
        await gm.type("d16⏎")
        assert "Ash makes a Con save: d20+0" in gm.screen
        await gm.type("10⏎")
        assert (gm["Ash"]["position"], gm["Ash"]["exhaustion"]) == (5, 1)


async def test_the_prompt_says_what_to_roll_and_why_and_previews_the_result():
    async with sitting(STEPS + "exhaust Ash") as gm:
        await gm.type("dn13")
        assert "Ash dashes: d20−2 dis" in gm.screen
        assert "disadvantage (exhausted) · −1 Athletics −1 speed" in gm.screen
        assert "→ 11, gains a step" in gm.screen


async def test_escape_backs_out_with_nothing_changed():
    async with sitting(STEPS) as gm:
        before = gm.path.read_bytes()
        await gm.type("d16⏎1<escape>")
        assert gm.path.read_bytes() == before
        assert "Total?" not in gm.screen


async def test_enter_alone_lets_the_app_roll():
    async with sitting(STEPS) as gm:
        await gm.type("r⏎")
        assert gm["Ash"]["acted"]
        assert "−1 Athletics −1 speed =" in gm.pane("log")


async def test_up_in_the_prompt_gives_advantage():
    async with sitting(STEPS) as gm:
        await gm.type("r<up>4/16⏎")
        assert gm["Ash"]["position"] == 4


async def test_space_marks_a_team_which_shares_its_lowest_total():
    async with sitting(STEPS) as gm:
        await gm.type(" j d6/12⏎13/16⏎14⏎8⏎")
        assert positions(gm)[:2] == [4, 4]
        assert (gm["Ash"]["exhaustion"], gm["Bo"]["exhaustion"]) == (0, 1)
        assert "Cy" in gm.selected


async def test_act_and_skip_take_one_key_each():
    async with sitting(STEPS) as gm:
        await gm.type("a⏎s")
        assert [each["acted"] for each in gm.data["participants"][:3]] == [True, True, False]


async def test_undo_says_what_it_took_back_and_redo_brings_it_again():
    async with sitting(STEPS) as gm:
        await gm.type("17⏎u")
        assert "Undid: Ash runs, gains a step." in gm.screen
        assert gm["Ash"]["position"] == 3
        assert "Ash" in gm.selected
        await gm.type("<ctrl+y>")
        assert gm["Ash"]["position"] == 4


async def test_a_chase_resumes_on_enter_with_its_undo_history():
    async with sitting(STEPS) as gm:
        await gm.type("17⏎")
        await gm.pilot.press("q")
    async with sitting() as gm:
        assert "Ash runs, gains a step." in gm.pane("preview")
        await gm.type("⏎u")
        assert gm["Ash"]["position"] == 3


async def test_an_impossible_die_keeps_its_text_to_be_fixed():
    async with sitting(STEPS) as gm:
        await gm.type("n27⏎")
        assert "A d20 shows 1 to 20, not 27." in gm.screen
        assert not gm["Ash"]["acted"]
        await gm.type("<backspace>0⏎")
        assert gm["Ash"]["position"] == 4


async def test_an_impossible_turn_gets_its_reason():
    async with sitting(STEPS + "condition Bo grappled") as gm:
        await gm.type("9⏎r")
        assert "Bo is held (grappled)" in gm.screen
        await gm.type("kr")
        assert "Ash has already moved this round." in gm.screen
        await gm.type("kr")
        assert "It isn't Guard 3's turn." in gm.screen


async def test_the_rest_of_a_refused_burst_is_nobody_elses_turn():
    async with sitting(STEPS + "condition Ash grappled") as gm:
        await gm.type("d9⏎12⏎j17⏎a⏎")
        assert not any(each["acted"] for each in gm.data["participants"])


async def test_pasted_prose_runs_no_keys():
    async with sitting(STEPS) as gm:
        before = gm.path.read_bytes()
        await gm.paste("as guards run\n14\nquit")
        assert gm.path.read_bytes() == before
        assert "never run as keys" in gm.screen


async def test_the_gms_own_hooks_show_at_the_start_and_the_scenes_on_h():
    async with sitting(
        "new steps scene=docks ; add quarry Ash pc ; add hunter Bo ; hook Rope"
    ) as gm:
        await gm.type("⏎")
        assert gm.pane("log").count("❧") == 1
        await gm.type("j")
        assert "❧" not in gm.screen
        await gm.type("h")
        assert gm.pane("log").count("❧") == 6


async def test_f_takes_the_incidents_test_for_those_whom_it_hits(home):
    (home / "scenes").mkdir(parents=True)
    incident = 'text = "Ice."\ntest = "acrobatics"\ndc = 12\nhits = "quarry"\nfail = "step-"'
    (home / "scenes" / "pond.toml").write_text(f"[[incidents]]\n{incident}")
    async with sitting(STEPS.replace("scene=none", "scene=pond")) as gm:
        assert "Acrobatics DC 12 or lose a step. Ice." in gm.pane("log")
        await gm.type("f12⏎11⏎20⏎3⏎")
        assert positions(gm) == [3, 2, 3, 2, 0, 0, 0]
        assert "f Face" not in gm.screen


async def test_a_failed_write_is_never_called_saved():
    async with sitting(STEPS) as gm:
        assert "saved" in gm.lines[0]
        with patch("os.fsync", side_effect=OSError(errno.ENOSPC, "No space left")):
            await gm.type("17⏎")
        assert "saved" not in gm.lines[0].lower()
        assert "Can't save" in gm.screen
        assert "lead 4" not in gm.pane("roster")


async def test_a_torn_last_line_is_mentioned():
    async with sitting(STEPS) as gm:
        await gm.type("17⏎")
    path = saves.saved()[0].path
    path.write_bytes(path.read_bytes()[:-20])
    async with sitting(app=gm_app(path)) as gm:
        assert "cut off" in gm.screen
        assert not gm["Ash"]["acted"]
