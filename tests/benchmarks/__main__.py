"""Drives the real program in a pseudo-terminal, and prints each figure beside its baseline.

Run it with `python -m tests.benchmarks`. Posting and Harlequin are timed if they are on the PATH.
"""

import compileall
import os
import shutil
import sys
import tempfile
import time
from collections import defaultdict
from functools import partial
from itertools import islice
from pathlib import Path
from statistics import median

import hotfoot
from hotfoot.odds.forecast import playouts
from hotfoot.rules import RULE_SETS
from tests.benchmarks import chases, measures
from tests.benchmarks.measures import key_to_paint, key_to_words, settle, started

HOTFOOT = str(Path(sys.executable).with_name("hotfoot"))
BARE = ([sys.executable, Path(__file__).with_name("bare.py")], "Bare and ready")
RIVALS = {"posting": "Collection", "harlequin": "Data Catalog"}
SIZES = {"small": chases.small, "70 participants": chases.crowded, "5,000 commands": chases.long}
READY = "Complications and log"
STARTS, KEYS = 9, 31
STAT_BLOCK = """{"name": "Marsh Runner", "source": "Home", "speed": {"walk": 40}, "cr": "1",
"str": 12, "dex": 16, "con": 12, "int": 8, "wis": 12, "cha": 8, "skill": {"athletics": "+3"}}"""


def report(what, figure, unit, baseline=None, against="", most=None):
    ratio = f"{figure / baseline:.2f}×" if baseline else ""
    goal = f"{most}×" if most else ""
    verdict = ("met" if figure <= most * baseline else "MISSED") if most else ""
    base = f"{against} {baseline:,.1f}" if baseline else ""
    print(f"| {what} | {figure:,.1f} {unit} | {base} | {ratio} | {goal} | {verdict} |", flush=True)


def starts(saves, folder):
    opening = {key: ([HOTFOOT, path], READY) for key, path in saves.items()}
    opening["home"] = ([HOTFOOT], "New chase")
    opening |= {name: ([name], marker) for name, marker in RIVALS.items() if shutil.which(name)}
    away = {name: str(folder) for name in ("XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_CACHE_HOME")}
    timers = {key: partial(measures.start_time, *how, away) for key, how in opening.items()}
    times = measures.in_turns({"bare": partial(measures.start_time, *BARE), **timers}, STARTS)
    rival = min(RIVALS.keys() & times, key=times.get, default=None)
    for rules in RULE_SETS:
        small = times[rules, "small"]
        report(f"start, {rules}", small, "ms", times["bare"], "bare", 2)
        if rival:
            report(f"start, {rules}", small, "ms", times[rival], rival.title(), 0.5)
        for size in list(SIZES)[1:]:
            report(f"start, {rules}, {size}", times[rules, size], "ms", small, "small", 2)
    report("start, home with 500 saves", times["home"], "ms", times["bare"], "bare")


def looking(terminal):
    select, digit = key_to_paint(terminal, "j"), key_to_paint(terminal, "1")
    key_to_paint(terminal, "\x1b")
    key_to_paint(terminal, "k")
    return {"select": select, "digit": digit}


def turn_keys(rules):
    """Nobody rolls to move in Feet."""
    return "r" if rules == "feet" else "17\r"


def playing(terminal, keys):
    if keys[:-1]:
        key_to_paint(terminal, keys[:-1])
    return {"turn": key_to_paint(terminal, keys[-1]), "undo": key_to_paint(terminal, "u")}


def key_figures(path, rules):
    """With a bare app open beside it, which takes a key after each few of ours."""
    terminal, bare = started([HOTFOOT, path], READY)[0], started(*BARE)[0]
    samples = defaultdict(list)
    with terminal, bare:
        for exercise in (looking, partial(playing, keys=turn_keys(rules))):
            measures.wait_until_idle(terminal)
            for _ in range(KEYS):
                for name, spent in {"bare": key_to_paint(bare, "x"), **exercise(terminal)}.items():
                    samples[name].append(spent)
        memory = {
            "memory": measures.megabytes(terminal),
            "bare memory": measures.megabytes(bare),
            "shared once": measures.megabytes_shared_once(terminal),
        }
    return {name: median(each) for name, each in samples.items()} | memory


def keys(saves, folder):
    report("one append and fsync, alone", measures.fsync_time(folder / "probe"), "ms")
    for rules in RULE_SETS:
        small = key_figures(saves[rules, "small"], rules)
        for key, most in {"select": 2, "digit": 2, "turn": 4, "undo": 4}.items():
            report(f"{key}, {rules}", small[key], "ms", small["bare"], "bare", most)
        report(f"memory, {rules}", small["memory"], "MB", small["bare memory"], "bare", 2)
        once, bare = small["shared once"], small["bare memory"]
        report(f"memory, {rules}, shared pages counted once", once, "MB", bare, "bare", 2)
        for size in list(SIZES)[1:]:
            large = key_figures(saves[rules, size], rules)
            for key in ("select", "digit", "turn", "undo", "memory"):
                unit = "MB" if key == "memory" else "ms"
                report(f"{key}, {rules}, {size}", large[key], unit, small[key], "small", 2)


def forecasts(saves):
    for rules in RULE_SETS:
        for limit in ("rounds=6", "rounds=0"):
            endless = playouts(chases.four_against_three(rules, limit).state, "best")
            began = time.perf_counter()
            rate = sum(1 for _ in islice(endless, 3000)) / (time.perf_counter() - began)
            report(f"forecast, {rules}, {limit}", rate, "chases/s")
        with started([HOTFOOT, saves[rules, "small"]], READY)[0] as terminal:
            forecast_in_the_app(terminal, rules)


def forecast_in_the_app(terminal, rules):
    waits, busy, calm = [], [], []
    for _ in range(12):
        measures.wait_until_idle(terminal)
        calm += [key_to_paint(terminal, key) for key in "jkjkjk"]
        waits.append(key_to_words(terminal, turn_keys(rules), "Party "))
        busy += [key_to_paint(terminal, key) for key in "jkjkjk"]
        key_to_paint(terminal, "u")
    report(f"command to first forecast, {rules}", median(waits), "ms")
    report(f"select during a forecast, {rules}", median(busy), "ms", median(calm), "idle", 1.25)
    measures.wait_until_idle(terminal)
    report(f"processor time in 3 idle seconds, {rules}", measures.idle_cpu(terminal), "ms")


def watching(saves):
    for size in ("small", "5,000 commands"):
        path = saves["steps", size]
        gm, players = (
            started([HOTFOOT, path], READY)[0],
            started([HOTFOOT, "watch", path], "Lane")[0],
        )
        with gm, players:
            waits = []
            for number in range(9):
                settle(gm, 0.1 + number / 100)
                waits.append(key_to_words(gm, f":note mark{number}\r", f"mark{number}", players))
            report(f"watch follows, {size} (slowest of 9)", max(waits), "ms")


def command_line(saves, folder):
    script, creature = folder / "script.txt", folder / "creature.json"
    lines = [step.command for step in chases.long("steps", 40).history.done]
    script.write_text("\n".join(lines), encoding="utf-8")
    creature.write_text(STAT_BLOCK, encoding="utf-8")
    calls = {
        "show": ["show", saves["steps", "small"]],
        "list, 500 saves": ["list"],
        "run, 40 commands": ["run", script],
        "import, a JSON creature": ["import", creature],
        "recap": ["recap", saves["steps", "small"]],
    }
    timers = {name: partial(measures.run_time, [HOTFOOT, *words]) for name, words in calls.items()}
    times = measures.in_turns({"bare": partial(measures.start_time, *BARE), **timers}, STARTS)
    for name in calls:
        report(name, times[name], "ms", times["bare"], "bare start", 1.5)


def main(wanted):
    # As installing does, and as the baselines have had done.
    compileall.compile_dir(Path(hotfoot.__file__).parent, quiet=1)
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        os.environ["HOTFOOT_HOME"] = str(folder / "home")
        saves = {
            (rules, size): chases.write(make(rules), folder / f"{rules}-{make.__name__}.jsonl")
            for rules in RULE_SETS
            for size, make in SIZES.items()
        }
        usual = chases.long("steps", 40)
        for number in range(500):
            chases.write(usual, folder / "home" / "saves" / f"chase-{number}.jsonl")
        parts = {
            "start": partial(starts, saves, folder),
            "keys": partial(keys, saves, folder),
            "forecast": partial(forecasts, saves),
            "watch": partial(watching, saves),
            "commands": partial(command_line, saves, folder),
        }
        print("| What | Measured | Baseline | Ratio | Goal | |\n|---|--:|--:|--:|--:|---|")
        for name in wanted or parts:
            parts[name]()


if __name__ == "__main__":
    main(sys.argv[1:])
