"""A fault in Hotfoot itself leaves the chase as it was, and the app running."""

import os
import sys

import psutil
import pytest

from hotfoot.odds import forecaster
from hotfoot.tui.drawing.spans import Span
from tests.table import Chase
from tests.terminal import Terminal
from tests.tui.seat import STEPS, saved, sitting

PAGES = "hotfoot.tui.pages"
FAULTY_WORKER = [
    sys.executable,
    "-c",
    "from hotfoot.odds import worker; worker._work = lambda job: {}['injected']; worker.main()",
]


def fault(*arguments, **options):
    raise KeyError("injected")


@pytest.fixture
def is_told(take_reports):
    """Whether the screen names the one report that was kept, which has these words."""

    def check(gm, words="KeyError: 'injected'"):
        [(path, report)] = take_reports().items()
        return gm.says(f"The report is in {path}") and words in report

    return check


@pytest.mark.parametrize(
    ("broken", "keys"),
    [
        ("hotfoot.session.playing.play_command", ":skip⏎"),
        ("hotfoot.saving.encoding.encode", "s"),
        (f"{PAGES}.chase.page.take_snapshot", "17⏎"),
        (f"{PAGES}.chase.page.take_snapshot", "u"),
        ("hotfoot.chase.engine.history.History.present", "u"),
        (f"{PAGES}.chase.selection.Selection.move", "j"),
        ("hotfoot.tui.prompts.prompt.Prompt.press", "Lx"),
    ],
)
async def test_a_fault_in_a_key_or_a_command_changes_nothing(broken, keys, monkeypatch, is_told):
    async with sitting(STEPS + "note Thunder") as gm:
        with monkeypatch.context() as patch:
            patch.setattr(broken, fault)
            await gm.type(keys)
        assert is_told(gm)
        assert gm.data == Chase(STEPS + "note Thunder").data
        await gm.type("<escape>14⏎")
        assert gm.data == Chase(STEPS + "note Thunder ; run Ash roll=14").data


@pytest.mark.parametrize(
    ("broken", "instead", "keys"),
    [
        ("hotfoot.tui.panes.log.Drawing", fault, "s"),
        (f"{PAGES}.chase.layout.share_rows", fault, "s"),
        (f"{PAGES}.chase.page.hint_lines", fault, "j"),
        (f"{PAGES}.chase.page.hint_lines", lambda page: [[Span("Odds", "injected")]], "j"),
        (f"{PAGES}.chase.page.ChasePage.heading", fault, "j"),
        (f"{PAGES}.chase.page.ChasePage.help_sections", fault, "?"),
        (f"{PAGES}.reading.page.ReadingPage.layout", fault, "?"),
        (f"{PAGES}.chase.recap.chapters", fault, "S"),
    ],
)
async def test_a_fault_in_drawing_is_told_and_the_keys_go_on(
    broken, instead, keys, monkeypatch, take_reports
):
    async with sitting(STEPS + "set title=Drawn") as gm:
        with monkeypatch.context() as patch:
            patch.setattr(broken, instead)
            await gm.type(keys)
            await gm.until("The report is in")
        await gm.type("<escape>LThunder⏎")
        assert "Thunder" in gm.pane("log") and "can't be drawn" not in gm.screen
    assert all("injected" in report for report in take_reports().values())


async def test_a_prompt_that_cannot_be_drawn_still_takes_what_is_typed(monkeypatch, is_told):
    monkeypatch.setattr("hotfoot.tui.prompts.prompt.Prompt.menu", fault)
    async with sitting(STEPS) as gm:
        await gm.type("L")
        await gm.type("squall")
        assert is_told(gm) and "Note: squall" in gm.screen
        await gm.type("⏎")
        assert gm.data == Chase(STEPS + "note squall").data


async def test_a_fault_in_a_chore_costs_only_that_chore(is_told):
    done = []
    async with sitting(STEPS) as gm:
        gm.app.controller.chores.add(map(done.append, [1]))
        gm.app.controller.chores.add(map(fault, [1, 2]))
        await gm.type("j")
        await gm.until("The report is in")
        while not done:
            await gm.settle()
        assert is_told(gm)


async def test_a_fault_on_the_way_out_puts_off_only_the_first_quit(monkeypatch, take_reports):
    monkeypatch.setattr(f"{PAGES}.chase.page.ChasePage.before_quitting", fault)
    async with sitting(STEPS) as gm:
        await gm.type("q")
        assert gm.says("The report is in") and not gm.app.controller.finished
        await gm.type("q")
        assert gm.app.controller.finished
    assert len(take_reports()) == 1


async def test_a_worker_that_is_killed_is_told_of_and_started_again(is_told):
    async with sitting(STEPS) as gm:
        await gm.until("Party escapes")
        psutil.Process(gm.app._forecaster._process.pid).kill()
        await gm.until("The forecast stopped")
        assert is_told(gm, "Exit status")
        await gm.type("17⏎")
        await gm.until("Party escapes")


@pytest.mark.parametrize(
    ("worker", "words"), [(FAULTY_WORKER, "injected"), (["no such program"], "FileNotFoundError")]
)
async def test_forecasting_ends_if_the_worker_keeps_failing(worker, words, monkeypatch, is_told):
    with monkeypatch.context() as patch:
        patch.setattr(forecaster, "WORKER", worker)
        async with sitting(STEPS) as gm:
            await gm.until("No forecast")
            assert is_told(gm, words)
            patch.undo()
            await gm.type("17⏎")
            await gm.until("Party escapes")


async def test_a_wait_for_an_even_chase_ends_if_the_worker_fails(monkeypatch, take_reports):
    monkeypatch.setattr(forecaster, "WORKER", FAULTY_WORKER)
    Chase("new steps ; add quarry Wren pc ; party save Tuesday")
    async with sitting() as gm:
        await gm.type("naguard⏎sLThunder⏎")
        assert gm.says("couldn't be balanced") and gm.says("The report is in")
        assert "Looking for an even chase" not in gm.screen
        await gm.settle()
        await gm.type("s")
        assert gm.data["round"] == 1 and "Thunder" not in gm.screen
    assert take_reports()


@pytest.mark.skipif(os.name != "posix", reason="needs a pseudo-terminal")
def test_a_fault_that_textual_cannot_outlive_ends_in_a_report_too(take_reports):
    program = (
        "from hotfoot import cli; from hotfoot.tui.shell.app import HotfootApp;"
        "HotfootApp.on_ready = lambda app: {}['injected']; cli.launch()"
    )
    with Terminal(sys.executable, "-c", program, saved(STEPS)) as terminal:
        assert terminal.wait_for_exit() == 1
    [report] = take_reports().values()
    assert b"Hotfoot hit a fault" in terminal.output and b"Traceback" not in terminal.output
    assert "injected" in report
