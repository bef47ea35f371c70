"""Drives the real program in a pseudo-terminal, and prints each figure beside its baseline.

Run it with `python -m tests.benchmarks`. Posting and Harlequin are timed if they are on the PATH.
"""

import shutil
from argparse import ArgumentParser
from collections import defaultdict
from contextlib import ExitStack
from functools import cached_property, partial
from statistics import median

from hotfoot.rules import RULE_SETS
from tests.benchmarks import actions, chases, forecasts, measures
from tests.benchmarks.hard_keys import casters_turn, hard_keys
from tests.benchmarks.measures import key_to_paint, key_to_words, settle, started
from tests.benchmarks.programs import BARE, EARLIER, HOTFOOT, Checkout, scratch, use_home
from tests.benchmarks.report import HEAD, NO_WORSE, report

RIVALS = {"posting": "Collection", "harlequin": "Data Catalog"}
SIZES = {"small": chases.small, "70 participants": chases.crowded, "5,000 commands": chases.long}
STARTS, BOUTS, KEYS_A_BOUT = 5, 5, 7
FEW_RUNS, MANY_RUNS = 100, 1600
STAT_BLOCK = """{"name": "Marsh Runner", "source": "Home", "speed": {"walk": 40}, "cr": "1",
"str": 12, "dex": 16, "con": 12, "int": 8, "wis": 12, "cha": 8, "skill": {"athletics": "+3"}}"""


class Bench:
    def __init__(self, folder, earlier):
        self.folder, self.earlier = folder, earlier

    @cached_property
    def saves(self):
        """By rule set and size. The earlier version's small chase counts as a size."""
        usual, saves = chases.long("steps", 40), {}
        for number in range(500):
            chases.write(usual, self.folder / "home" / "saves" / f"chase-{number}.jsonl")
        for rules in RULE_SETS:
            for size, make in SIZES.items():
                saves[rules, size] = chases.write(
                    make(rules), self.folder / f"{rules} {size}.jsonl"
                )
        for rules in RULE_SETS if self.earlier else ():
            path = self.folder / f"{rules} earlier.jsonl"
            saves[rules, EARLIER] = self.earlier.save(chases.small_script(rules), path)
        return saves

    def program(self, size):
        return self.earlier if size == EARLIER else HOTFOOT

    def open(self, rules, size):
        return self.program(size).open(self.saves[rules, size])

    def versions(self, rules):
        return [size for size in ("small", EARLIER) if (rules, size) in self.saves]


def starts(bench):
    opening = {key: bench.program(key[1]).opening(path) for key, path in bench.saves.items()}
    opening |= {"bare": BARE, "home": HOTFOOT.opening(ready="New chase")}
    away = {f"XDG_{each}_HOME": str(bench.folder) for each in ("CONFIG", "DATA", "CACHE")}
    opening |= {name: ([name], ready, away) for name, ready in RIVALS.items() if shutil.which(name)}
    timers = {key: partial(measures.start_time, *how) for key, how in opening.items()}
    times = measures.in_turns(timers, STARTS)
    rival = min(RIVALS.keys() & times, key=times.get, default=None)
    for rules in RULE_SETS:
        small = times[rules, "small"]
        report(f"start, {rules}", small, "ms", times["bare"], "bare", 1.6)
        if earlier := times.get((rules, EARLIER)):
            report(f"start, {rules}", small, "ms", earlier, EARLIER, NO_WORSE)
        if rival:
            report(f"start, {rules}", small, "ms", times[rival], rival.title(), 0.5)
        for size in list(SIZES)[1:]:
            report(f"start, {rules}, {size}", times[rules, size], "ms", small, "small", 2)
    report("start, home with 500 saves", times["home"], "ms", times["bare"], "bare", 1.6)


def looking(terminal):
    select, digit = key_to_paint(terminal, "j"), key_to_paint(terminal, "1")
    key_to_paint(terminal, "\x1b[27uk")
    return {"select": select, "digit": digit}


def turn_keys(rules):
    """Nobody rolls to move in Feet."""
    return "r" if rules == "feet" else "17\r"


def playing(terminal, keys):
    if keys[:-1]:
        key_to_paint(terminal, keys[:-1])
    return {"turn": key_to_paint(terminal, keys[-1]), "undo": key_to_paint(terminal, "u")}


def key_samples(terminal, bare, rules, samples):
    """With a bare app open beside it, which takes a key after each few of ours."""
    for exercise in (looking, partial(playing, keys=turn_keys(rules))):
        for _ in range(KEYS_A_BOUT):
            for name, spent in {"bare": key_to_paint(bare, "x"), **exercise(terminal)}.items():
                samples[name].append(spent)
    samples["memory"].append(measures.megabytes(terminal))
    samples["bare memory"].append(measures.megabytes(bare))


def key_figures(bench, rules):
    """By size. The versions take turns, so that a drifting machine favours neither."""
    samples = {size: defaultdict(list) for each, size in bench.saves if each == rules}
    with started(*BARE)[0] as bare:
        with ExitStack() as stack:
            versions = {e: stack.enter_context(bench.open(rules, e)) for e in bench.versions(rules)}
            for size in list(versions) * BOUTS:
                for terminal in versions.values():
                    measures.wait_until_idle(terminal)
                key_samples(versions[size], bare, rules, samples[size])
        for size in list(SIZES)[1:]:
            with bench.open(rules, size) as terminal:
                settle(terminal, 0.5)  # A large chase's forecast goes on for seconds.
                key_samples(terminal, bare, rules, samples[size])
    return {
        size: {name: median(each) for name, each in by_name.items()}
        for size, by_name in samples.items()
    }


def keys(bench):
    report("one append and fsync, alone", measures.fsync_time(bench.folder / "probe"), "ms")
    for rules in RULE_SETS:
        by_size = key_figures(bench, rules)
        for key, most in {"select": 2, "digit": 2, "turn": 3, "undo": 4, "memory": 2.3}.items():
            unit, bare = ("MB", "bare memory") if key == "memory" else ("ms", "bare")
            what, small = f"{key}, {rules}", by_size["small"][key]
            report(what, small, unit, by_size["small"][bare], "bare", most)
            if EARLIER in by_size:
                report(what, small, unit, by_size[EARLIER][key], EARLIER, NO_WORSE)
            for size in list(SIZES)[1:]:
                report(f"{what}, {size}", by_size[size][key], unit, small, "small", 2)


def odds(bench):
    """What `hotfoot odds` takes for many chases, less what it takes for a few."""
    for rules in RULE_SETS:
        call = partial(HOTFOOT.run_time, "odds", bench.saves[rules, "small"], "--runs")
        times = measures.in_turns({n: partial(call, str(n)) for n in (FEW_RUNS, MANY_RUNS)}, 2)
        rate = 1000 * (MANY_RUNS - FEW_RUNS) / (times[MANY_RUNS] - times[FEW_RUNS])
        report(f"forecast, {rules}", rate, "chases/s")
        with bench.open(rules, "small") as terminal:
            forecast_in_the_app(terminal, rules)


def forecast_in_the_app(terminal, rules):
    waits, busy, calm = [], [], []
    for number in range(3):
        terminal.send(f":edit Ash hp={20 + number}\r")  # Or the last turn's forecast would be kept.
        measures.wait_until_idle(terminal)
        calm += [key_to_paint(terminal, key) for key in "jkjkjk"]
        waits.append(key_to_words(terminal, turn_keys(rules), "%"))
        busy += [key_to_paint(terminal, key) for key in "jkjkjk"]
        key_to_paint(terminal, "u")
    report(f"command to forecast, {rules}", median(waits), "ms")
    report(f"select during a forecast, {rules}", median(busy), "ms", median(calm), "idle", 1.25)
    measures.wait_until_idle(terminal)
    report(f"processor time in an idle second, {rules}", measures.idle_cpu(terminal, 1), "ms")


def watching(bench):
    for size in ("small", "5,000 commands"):
        path = bench.saves["steps", size]
        with HOTFOOT.open(path) as gm, HOTFOOT.open("watch", path, ready="Lane") as players:
            waits = []
            for number in range(9):
                settle(gm, 0.1 + number / 100)
                waits.append(key_to_words(gm, f":note mark{number}\r", f"mark{number}", players))
            report(f"watch follows, {size} (slowest of 9)", max(waits), "ms")


def command_line(bench):
    script, creature = bench.folder / "script.txt", bench.folder / "creature.json"
    lines = [step.command for step in chases.long("steps", 40).history.done]
    script.write_text("\n".join(lines), encoding="utf-8")
    creature.write_text(STAT_BLOCK, encoding="utf-8")
    calls = {
        "show": ["show", bench.saves["steps", "small"]],
        "list, 500 saves": ["list"],
        "run, 40 commands": ["run", script],
        "import, a JSON creature": ["import", creature],
        "recap": ["recap", bench.saves["steps", "small"]],
    }
    timers = {name: partial(HOTFOOT.run_time, *words) for name, words in calls.items()}
    times = measures.in_turns({"bare": partial(measures.start_time, *BARE), **timers}, STARTS)
    for name in calls:
        report(name, times[name], "ms", times["bare"], "bare start", 1.5)


PARTS = {
    "start": starts,
    "keys": keys,
    "hard": lambda bench: hard_keys(bench.folder),
    "actions": lambda bench: actions.slowest(bench.folder),
    "forecast": odds,
    "chases": lambda bench: forecasts.cost_of_a_chase(bench.earlier),
    "difficulty": lambda bench: forecasts.first_word(bench.folder),
    "one-core": lambda bench: forecasts.processes_on_one_core(bench.folder),
    "casters": lambda bench: casters_turn(bench.folder),
    "watch": watching,
    "commands": command_line,
}


def main():
    parser = ArgumentParser(prog="python -m tests.benchmarks")
    parser.add_argument("parts", nargs="*", metavar="PART", help=", ".join(PARTS))
    parser.add_argument("--beside", type=Checkout, metavar="PATH", help=f"a checkout of {EARLIER}")
    arguments = parser.parse_args()
    if unknown := set(arguments.parts) - set(PARTS):
        parser.error(f"there is no part {unknown.pop()}")
    if earlier := arguments.beside:
        if not earlier.app.is_dir():
            parser.error(f"{earlier.app.parent} is no checkout of Hotfoot")
        earlier.compile()
    with scratch() as folder:
        bench = Bench(folder, earlier)
        print(HEAD)
        for name in arguments.parts or PARTS:
            use_home(folder / "home")
            PARTS[name](bench)


if __name__ == "__main__":
    main()
