import re

import pytest

from hotfoot.storage import chases, saves
from hotfoot.text.width import cells
from tests.rule_sets import except_in, in_every_rule_set
from tests.tui.seat import BANDS, STEPS, sitting

SIZES = [(80, 24), (140, 40)]
FIVE = ("Ash", "Bo", "Cinder", "Dara", "Ember")
GOALS = 'side quarry goal="Reach the gate" ; side hunter goal="Stop them"'
CROWD = "new {} scene=none ; add quarry Rat x20 pc ; add hunter Cat x20 ; start"


def nine(rules, guards=4, settings="seed=1"):
    party = " ; ".join(f"add quarry {each} pc" for each in FIVE)
    return f"""new {rules} {settings} rounds=6 ; {party} ; add hunter Guard x{guards} ; {GOALS}
    {"initiative quarry roll=30,29,28,27,26 ;" * (rules == "feet")} start"""


@pytest.mark.parametrize("size", SIZES)
@pytest.mark.parametrize("script", [STEPS, BANDS])
async def test_the_panes_and_the_goals_are_readable_with_seven(script, size):
    async with sitting(script + GOALS, size) as gm:
        for words in ("Roster", "Lane", "Complications and log", "Reach the gate"):
            assert words in gm.screen
        for each in gm.data["participants"]:
            assert each["name"] in gm.pane("roster")
            assert each["name"] in gm.pane("lane") or not each["pc"]


@except_in(feet="the roster goes by initiative", hurdles="a card shows a crowd as one token")
async def test_the_selection_stays_in_view_among_forty_and_through_a_resize(rules):
    async with sitting(CROWD.format(rules)) as gm:
        for name, short in (("Rat 14", "R14"), ("Cat 7", "C7"), ("Cat 20", "C20")):
            await gm.type("j" * 13)
            for size in (*SIZES[::-1], (100, 30), (80, 24)):
                await gm.pilot.resize_terminal(*size)
                await gm.settle()
                assert name in gm.selected or f"{name} is selected" in gm.pane("roster")
                series = re.findall(rf"{name[0]}\D*(\d+)–(\d+)", lane := gm.pane("lane"))
                is_among = any(int(a) <= int(name[4:]) <= int(b) for a, b in series)
                assert is_among or name in lane or short in lane


@pytest.mark.parametrize("move", ["+1", "+3", "+4", "-2"])
async def test_the_lane_shows_everyone_once_when_one_moves_onto_or_past_another(move):
    async with sitting(STEPS + f'move "Guard 2" {move} ; move Bo -3') as gm:
        assert [gm.pane("lane").count(each["name"]) for each in gm.data["participants"]] == [1] * 7


async def test_a_token_stands_under_its_step():
    async with sitting(STEPS + "move Cy +2", (140, 40)) as gm:
        _, head, *rows = gm.pane("lane").split("\n")
        row = next(row for row in rows if "Cy" in row)
        assert abs(row.index("Cy") - head.index("5")) <= 1


async def test_long_wide_and_far_flung_names_keep_the_lines_straight():
    long = "Sir Bartholomew Fitzwilliam-Smythe of the Eastern Marches"
    script = f"""new steps scene=none ; add quarry "{long}" x2 pc ; add quarry 李小龍李小龍李小龍 pc
    add quarry Zoë🐉 pc at=900 ; add hunter 追っ手 x3 at=-40"""
    async with sitting(script) as gm:
        assert {cells(line) for line in gm.lines} == {80}
        assert re.search(r"Sir Bar\S*…(1–)?2|SB2", gm.pane("lane"))
        assert "Zoë🐉" in gm.pane("lane")


async def test_a_long_lane_still_names_the_selection():
    adds = " ; ".join(f"add quarry Q{step} pc at={3 * step}" for step in range(1, 30))
    async with sitting(f"new steps scene=none escape=99 ; add hunter H ; {adds}") as gm:
        await gm.type("j" * 28)
        assert "Q29" in gm.pane("lane")


async def test_markup_and_escape_codes_are_shown_or_dropped_but_never_obeyed():
    async with sitting(STEPS, (140, 40)) as gm:
        await gm.type(':edit Ash name="[bold]A[/]"⏎L')
        await gm.paste("\x1b[31m[red]x[/] {who}")
        await gm.type("⏎u")
        assert "[bold]A[/]" in gm.pane("roster")
        assert "Undid: [31m[red]x[/] {who}" in gm.screen
        assert "\x1b" not in gm.screen


async def test_each_example_opens_in_one_key_with_its_goals_on_screen():
    for index, example in enumerate(map(saves.of_chase_file, chases.examples())):
        async with sitting(size=(100, 30)) as gm:
            await gm.type("j" * (2 * index) + "⏎")
            if example.rules == "feet":
                await gm.type("⏎" * 4)  # The app rolls the party's initiative.
            assert (gm.data["title"], gm.data["round"]) == (example.title, 1)
            assert all(goal in gm.screen for goal in gm.data["goals"].values())
            assert gm.path.parent == saves.folder()


async def test_a_chains_ending_gives_each_pursuit():
    script = """new steps scene=none lead=1 ; side watch hunts=hunter
    add quarry Spy ; add hunter Knife ; add watch Ash pc
    status Spy escaped ; skip Knife ; move Ash +1 ; skip Ash"""
    async with sitting(script) as gm:
        assert re.search(r"Hunter after quarry:\s+Spy got away.\s+Watch after hunter:", gm.screen)
        assert "Knife is caught, and in a fight with Ash." in gm.screen


async def test_the_log_scrolls_back():
    notes = " ; ".join(f"note line{number}" for number in range(30))
    async with sitting(STEPS + notes) as gm:
        await gm.type("<pageup><pageup>")
        assert "line21" in gm.pane("log")
        assert "line29" not in gm.pane("log")


async def test_a_crowd_is_counted_so_that_no_side_leaves_the_lane():
    mob = " ; ".join(f"add hunter Mob{each}" for each in range(60))
    async with sitting(STEPS + mob) as gm:
        hunters = gm.pane("lane").partition("Hunter")[2]
        counted = sum(map(int, re.findall(r"\+(\d+)", hunters)))
        assert counted + len(re.findall(r"[GM]\w+", hunters)) == 63
        assert "Ash" in gm.pane("lane")


@except_in(bands="opponents press as one, in one line")
@pytest.mark.parametrize("guards", [4, 30])
async def test_a_small_log_still_tells_all_of_the_last_command(rules, guards):
    script = nine(rules, guards, "seed=1 scene=none lead=3" if rules == "hurdles" else "seed=1")
    async with sitting(script + "".join(f" ; skip {each}" for each in FIVE)) as gm:
        await gm.type("g")
        told = {line.text for line in gm.app.controller.page.snapshot.latest}
        moved = {int(each) for line in told for each in re.findall(r"^Guard (\d+) ", line)}
        ranges = re.findall(r"Guard (\d+)(?:–(\d+))?", " ".join(gm.pane("log").split()))
        assert {n for a, b in ranges for n in range(int(a), int(b or a) + 1)} >= moved
        assert ranges


@except_in(hurdles="its present card takes rows from the log")
async def test_nine_runners_are_all_listed_over_a_lane_and_a_log_of_three_lines(rules):
    async with sitting(nine(rules)) as gm:
        listed = gm.pane("roster").replace("Guard 1–2", "Guard 1 Guard 2")  # A squad, in Steps.
        listed = listed.replace("Guard 1–4", "Guard 1 Guard 2 Guard 3 Guard 4")  # And in Bands.
        assert all(each["name"] in listed for each in gm.data["participants"])
        rows = {name: gm.pane(name).count("\n") for name in ("lane", "log")}
        assert (rows["lane"] >= 3, rows["log"] >= 3) == (True, True)


async def test_a_time_limit_is_on_the_top_line_and_takes_no_pane_until_tab():
    async with sitting(STEPS + "set rounds=6") as gm:
        assert "Round 1 of 6" in gm.lines[0]
        assert "Clocks" not in gm.screen
        await gm.type("<tab>+")
        assert ("Time ●○○○○○" in gm.screen, "Round 1 of 5" in gm.lines[0]) == (True, True)
        await gm.type("x")
        assert "None. C starts one." in gm.screen


@in_every_rule_set
async def test_it_comes_back_whole_from_a_window_too_small_for_it(rules):
    async with sitting(nine(rules) + " ; condition Bo poisoned") as gm:
        for size in ((40, 12), (9, 3), (200, 6), (20, 50), (80, 24)):
            await gm.pilot.resize_terminal(*size)
            await gm.type("j")
        assert all(title in gm.screen for title in ("Roster", "Lane", "Complications and log"))


async def test_moving_the_selection_moves_no_pane():
    async with sitting(nine("steps") + " ; condition Bo poisoned,blinded turns=3") as gm:
        titles = set()
        for _ in range(9):
            await gm.type("j")
            titles.add(tuple(y for y, line in enumerate(gm.lines) if line.startswith("─")))
        assert len(titles) == 1


async def test_what_an_amendment_changed_can_be_read():
    async with sitting(nine("steps") + " ; run Ash roll=12 ; run Bo,Cinder roll=12,12") as gm:
        await gm.type(":amend Ash 17⏎")
        assert "Ash runs, gains a step." in gm.pane("log")


async def test_a_mended_roll_keeps_its_place_in_the_log():
    async with sitting(STEPS + "run Ash roll=5 ; run Bo roll=12") as gm:
        await gm.type(":amend Ash 17⏎")
        assert gm.pane("log").index("Ash runs, gains a step.") < gm.pane("log").index("Bo runs")


async def test_the_gm_is_warned_of_lines_that_name_the_hidden():
    async with sitting(STEPS + "add hunter Lurker hidden", (140, 40)) as gm:
        assert "(hidden) Lurker joins" in gm.pane("log")
        assert "(Lurker)" in gm.pane("lane")


async def test_keys_typed_before_the_help_is_drawn_scroll_it():
    async with sitting(STEPS) as gm:
        await gm.type("?")
        top = [line[:70] for line in gm.lines]
        await gm.type("<escape>?kjjjk")
        assert gm.lines[2][:70] == top[4]
        await gm.type(" " * 30)
        assert "preset save NAME" in gm.screen


@pytest.mark.parametrize("width", [50, 80])
async def test_a_long_title_leaves_a_gap_before_the_word_saved(width):
    async with sitting(STEPS + f'set title="{"Run" * 20}"', (width, 24)) as gm:
        assert gm.lines[0].endswith("  saved ")


async def test_the_helps_title_is_spaced_like_any_other():
    async with sitting(STEPS) as gm:
        await gm.type("?")
        assert gm.lines[1].startswith("─ Keys and rules ─")
        await gm.pilot.resize_terminal(140, 40)
        await gm.settle()
        assert gm.lines[1].startswith("╭─ Keys and rules ─")


async def test_the_help_keeps_its_place_when_the_units_change():
    async with sitting(STEPS) as gm:
        await gm.type("?jjj")
        top = gm.lines[2][:70]
        await gm.type("<ctrl+t>")
        assert gm.lines[2][:70] == top


async def test_speeds_in_metres_keep_the_stats_in_a_column():
    async with sitting() as gm:
        await gm.type("npAsh, Bo speed=25, Wren speed=35⏎<ctrl+t>")
        columns = [line.index("no stats") for line in gm.lines if " m  " in line]
        assert columns == columns[:1] * 3


async def test_dashes_that_just_fit_the_roster_are_shown_whole():
    script = """new feet scene=none seed=1 lead=60 ; add quarry Rat x3 pc
    add hunter Mastiff x2 ; initiative quarry roll=30,29,28 ; start"""
    async with sitting(script) as gm:
        assert gm.pane("roster").count(" Dashes") == 5
        assert "…" not in gm.pane("roster")
