"""A fault in Hotfoot itself is one line and a report, never a traceback."""

import multiprocessing
import os
import signal
import subprocess
import sys

import pytest

from hotfoot.cli import run as running
from hotfoot.odds import batches
from hotfoot.session import playing
from tests.cli.program import hotfoot, run, save
from tests.table import Chase
from tests.web.serving import until

SCRIPT = "new steps seed=1 ; add quarry Ash pc ; note Boom ; add hunter Guard"


def break_on_boom(monkeypatch, module, name):
    usual = getattr(module, name)

    def faulty(*arguments):
        return {}["injected"] if "Boom" in repr(arguments[:2]) else usual(*arguments)

    monkeypatch.setattr(module, name, faulty)


def test_a_fault_is_one_line_that_names_its_report(monkeypatch, take_reports):
    monkeypatch.setattr("hotfoot.cli.show.take_snapshot", lambda *_: {}["injected"])
    status, out, err = hotfoot("show", save())
    [(path, report)] = take_reports().items()
    assert (status, out, err.count("\n")) == (1, "", 1)
    assert err.endswith(f"The report is in {path}\n")
    assert "hotfoot show" in report and "KeyError: 'injected'" in report


def test_a_report_that_cannot_be_kept_is_no_second_fault(monkeypatch, home):
    monkeypatch.setattr("hotfoot.cli.show.take_snapshot", lambda *_: {}["injected"])
    path = save()
    (home / "faults").touch()
    assert "no report could be kept" in hotfoot("show", path).err


@pytest.mark.parametrize(
    "where", [(playing, "play_command"), (running, "_log")], ids=lambda e: e[1]
)
def test_a_script_keeps_going_without_the_command_that_faulted(
    where, monkeypatch, take_reports, tmp_path
):
    break_on_boom(monkeypatch, *where)
    result = run(SCRIPT, "--keep-going", "--save", tmp_path / "night.jsonl")
    [report] = take_reports().values()
    assert result.status == 1 and result.err.startswith("-:3: Hotfoot hit a fault")
    assert "note Boom" in report
    expected = Chase(SCRIPT.replace("note Boom ; ", "")).data
    assert hotfoot("show", tmp_path / "night.jsonl", "--json").json == expected


def test_a_fault_is_traced_as_a_refusal_is_and_stops_the_script(monkeypatch, take_reports):
    break_on_boom(monkeypatch, playing, "play_command")
    *_, before, last = run(SCRIPT, "--trace").trace
    assert (last["line"], last["ok"], last["state"]) == (3, False, before["state"])
    assert str(*take_reports()) in last["error"]


@pytest.mark.skipif(not hasattr(os, "sched_setaffinity"), reason="needs affinity")
def test_odds_starts_no_process_when_it_may_use_only_one_core(monkeypatch):
    monkeypatch.delattr(multiprocessing, "Pool")
    cores = os.sched_getaffinity(0)
    os.sched_setaffinity(0, [min(cores)])
    try:
        assert hotfoot("odds", save(), "--runs", 600, "--json").json["runs"] == 600
    finally:
        os.sched_setaffinity(0, cores)


def test_odds_ends_if_one_of_its_processes_dies(monkeypatch):
    monkeypatch.setattr(batches, "usable_cores", lambda: 2)
    state = Chase("new steps ; add quarry Ash ; add hunter Guard").session.state
    forecasts = batches.forecast_of(state, "best", 1_000_000)
    next(forecasts)
    multiprocessing.active_children()[0].kill()
    with pytest.raises(RuntimeError, match="has died"):
        list(forecasts)


SLOW_TO_START = """
import multiprocessing, pathlib, signal, sys, time
from hotfoot import cli
from hotfoot.odds import batches

if __name__ == "__main__":
    signal.signal(signal.SIGINT, signal.default_int_handler)
    multiprocessing.set_start_method(sys.argv.pop(1))
    batches.usable_cores = lambda: 2
    cli.launch()
else:
    pathlib.Path(__file__).with_name("starting").touch()
    time.sleep(60)
"""


@pytest.mark.skipif(os.name != "posix", reason="signals a process group")
@pytest.mark.parametrize("start", ["spawn", "forkserver"])
def test_ctrl_c_is_quiet_while_the_processes_of_odds_are_still_starting(start, tmp_path):
    (program := tmp_path / "program.py").write_text(SLOW_TO_START)
    command = [sys.executable, program, start, "odds", save()]
    with subprocess.Popen(command, stderr=subprocess.PIPE, start_new_session=True) as odds:
        until((tmp_path / "starting").exists)
        os.killpg(odds.pid, signal.SIGINT)
        assert (odds.communicate(timeout=60)[1], odds.returncode) == (b"", 130)
