"""What a forecast costs in processor time, and how soon a new chase has its difficulty."""

import os
import shutil
import subprocess
import sys
import time
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from statistics import geometric_mean, median

import psutil

from hotfoot.rules import RULE_SETS
from tests.benchmarks import chases, measures
from tests.benchmarks.programs import EARLIER, HOTFOOT, use_home
from tests.benchmarks.report import report

BATCHES = 7
SHARE_OF_THE_EARLIER = {"steps": 1, "bands": 1, "hurdles": 1, "feet": 0.67}
PLAIN = (
    "scene=rooftops rounds=5 ; add quarry Hero x4 pc dex=14 athletics=+2 ; add hunter Veteran x2",
    "scene=sewers rounds=6 ; add hunter Hero x4 pc con=12 athletics=+4 ; add quarry Noble",
    "scene=city rounds=8 ; add quarry Hero x5 pc ; add hunter Bandit x6 ; add hunter Berserker",
    "rounds=6 ; add hunter Hero x3 pc speed=35 ; add quarry Scout x2",
)
"""Nobody in them has a move that the app would choose, so every version plays the same chase."""
WITH_CASTERS = (
    "scene=city rounds=6 ; add quarry Hero x3 pc ; add quarry {Mage} pc ;"
    " add hunter {Druid} ; add hunter Guard x2",
    "scene=forest rounds=6 ; add hunter Hero x3 pc ; add hunter {Druid} pc ; add quarry {Mage}",
    "scene=docks rounds=5 ; add hunter Hero x2 pc ; add hunter {Mage} pc ; add hunter {Druid} pc ;"
    " add quarry {Dryad} ; add quarry Thug x2",
    "scene=sewers rounds=6 ; add quarry Hero x4 pc ; add quarry {Druid} pc ;"
    " add hunter {Mage} ; add hunter Bandit x3",
)
WITHOUT = {"Mage": "Commoner", "Dryad": "Noble", "Druid": "Scout"}
"""Who stands in for each caster in the plain cast that it is compared with."""
JOINING = ("Thug x2", "Worg", "Priest", "Mage")


@contextmanager
def _timer(checkout):
    """A function that times one more batch of a chase, in a process of that checkout."""
    command, pipe = [sys.executable, "-P", Path(__file__).with_name("playouts.py")], subprocess.PIPE
    env = os.environ | checkout.env
    with subprocess.Popen(command, stdin=pipe, stdout=pipe, text=True, env=env) as process:

        def time_a_batch(rules, cast):
            print(f"new {rules} {cast}", file=process.stdin, flush=True)
            return float(process.stdout.readline())

        yield time_a_batch


def _compare(what, pairs, against, most):
    """Report the geometric mean over some pairs of timers, and the range of their ratios."""
    times = [measures.in_turns(dict(enumerate(pair)), BATCHES).values() for pair in pairs]
    ratios = [ours / baseline for ours, baseline in times]
    ours, baseline = map(geometric_mean, zip(*times, strict=True))
    what += f" ({len(pairs)} casts, {min(ratios):.2f}× to {max(ratios):.2f}×)"
    report(what, ours, "µs", baseline, against, most)


def cost_of_a_chase(earlier):
    if earlier:
        _beside(earlier)
    _with_casters()


def _beside(earlier):
    with _timer(HOTFOOT) as ours, _timer(earlier) as theirs:
        for rules, most in SHARE_OF_THE_EARLIER.items():
            pairs = [[partial(each, rules, cast) for each in (ours, theirs)] for cast in PLAIN]
            _compare(f"a chase, {rules}", pairs, EARLIER, most)


def _with_casters():
    casters = {name: name for name in WITHOUT}
    with _timer(HOTFOOT) as timer:
        for rules in RULE_SETS:
            pairs = [
                [partial(timer, rules, cast.format_map(names)) for names in (casters, WITHOUT)]
                for cast in WITH_CASTERS
            ]
            _compare(f"a chase with casters on both sides, {rules}", pairs, "plain", 2)


def first_word(folder):
    """From a change on the new-chase screen: each opponent joins, and the rules go round."""
    use_home(folder / "new chase")
    chases.four_against_three("steps").execute("party save Owls")
    waits, costs = [], []
    with HOTFOOT.open(ready="New chase") as terminal:
        terminal.send("n")
        for opponent in JOINING:
            for typed, key in [(f"a{opponent}", "\r"), *[("", "r")] * len(RULE_SETS)]:
                terminal.send(typed)
                measures.wait_until_idle(terminal)
                before = measures.processor_time(terminal)
                waits.append(measures.key_to_words(terminal, key, "Party escapes"))
                costs.append(measures.processor_time(terminal) - before)
    for what, times in (("wait", waits), ("processor time", costs)):
        what = f"the difficulty after a change, {what} (slowest of {len(times)}"
        report(f"{what}; median {median(times):.0f} ms)", max(times), "ms", 300, "goal", 1)


def processes_on_one_core(folder):
    """The most that `hotfoot odds` has at once. Only Linux can keep a program to one core."""
    if not shutil.which("taskset"):
        return
    save = chases.write(chases.small("steps"), folder / "one core.jsonl")
    core, most = str(min(os.sched_getaffinity(0))), 1
    command = ["taskset", "--cpu-list", core, *HOTFOOT.command, "odds", save]
    with psutil.Popen(command, env=os.environ | HOTFOOT.env, stdout=subprocess.DEVNULL) as odds:
        while odds.poll() is None:
            most = max(most, 1 + len(odds.children(recursive=True)))
            time.sleep(measures.QUIET)
    assert odds.returncode == 0
    report("`hotfoot odds` on one core", most, "processes", 1, "goal", 1)
