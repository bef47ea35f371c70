"""Every action of the key tables, in each rule set and at two sizes, to find the slowest.

One program takes them all in turn. A single press is noisy, so the slowest are then timed again,
each as the first press in a fresh program, which is when a key has the most to load.
"""

import shutil
import sys
from functools import cache
from pathlib import Path
from statistics import median
from typing import NamedTuple

from hotfoot.rules import RULE_SETS
from hotfoot.tui.keys.keymap import default_bindings
from tests.benchmarks import chases, measures
from tests.benchmarks.measures import key_to_paint, key_to_paints
from tests.benchmarks.programs import BARE, CHASE_READY, HOTFOOT, use_home
from tests.benchmarks.report import FRAME, report

SKIPPED = ("everywhere.serve_lan", "everywhere.quit")
SIZES = {"usual": 1, "ten times": 10}
LISTED, RETAKEN, RETAKES = 10, 12, 3

_RESETTING = [sys.executable, Path(__file__).with_name("resetting.py")]
_BYTES = {
    "enter": "\r",
    "tab": "\t",
    "escape": "\x1b[27u",
    "f12": "\x1b[24~",
    "up": "\x1b[A",
    "down": "\x1b[B",
    "right": "\x1b[C",
    "left": "\x1b[D",
    "pageup": "\x1b[5~",
    "pagedown": "\x1b[6~",
    "ctrl+p": "\x10",
    "ctrl+t": "\x14",
}
_SAME_IN_EVERY_RULE_SET = ("lists", "library", "preview")


class Press(NamedTuple):
    rules: str
    size: str
    action: str
    then_enter: bool
    """The Enter that follows the action's key, which takes the first choice of a prompt."""

    def __str__(self):
        return f"`{self.action}`{', then Enter' * self.then_enter}, {self.rules}, {self.size}"


@cache
def _key(action):
    key = default_bindings()[action][0]
    return _BYTES.get(key, key)


def _way_to(action, table):
    """The keys from a chase to the page that has this action."""
    home = _key("chase.home")
    return {
        "clocks": _key("chase.clocks"),
        "reading": _key("chase.recap"),
        "recap": _key("chase.recap"),
        "home": home,
        "lists": home,
        "setup": _key("chase.next_leg"),
        "set_piece": _key("chase.next_leg") + _key("setup.set_piece"),
        "library": home + _key("home.library"),
        "preview": f"{_key('chase.import')}{table}\r",
    }.get(action.partition(".")[0], "")


def _actions(rules):
    others = RULE_SETS.keys() - {rules}
    if rules != next(iter(RULE_SETS)):
        others |= set(_SAME_IN_EVERY_RULE_SET)
    ids = (each for each in default_bindings() if each not in SKIPPED)
    return [each for each in ids if each.partition(".")[0] not in others]


class UserFolder:
    """A GM's folder at one size, from which each program gets a fresh copy."""

    def __init__(self, folder, rules, size):
        self._kept, self._home = folder / f"{rules} {size}", folder / "in use"
        use_home(self._kept)
        self._save = chases.furnish(self._kept, rules, SIZES[size]).relative_to(self._kept)
        self.to_import = chases.write_creatures(self._kept / "band.csv", 4 * SIZES[size])

    def fresh_save(self):
        shutil.rmtree(self._home, ignore_errors=True)
        use_home(shutil.copytree(self._kept, self._home))
        return self._home / self._save


def _open(save):
    return measures.started([*_RESETTING, save], CHASE_READY, HOTFOOT.env)[0]


def _sweep(table, rules, size):
    with _open(table.fresh_save()) as terminal:
        measures.wait_until_idle(terminal)
        for action in _actions(rules):
            key_to_paints(terminal, _BYTES["f12"] + _way_to(action, table.to_import))
            yield Press(rules, size, action, False), key_to_paints(terminal, _key(action))
            yield Press(rules, size, action, True), key_to_paints(terminal, "\r")


class Timing(NamedTuple):
    first: float
    last: float
    bare: float

    def report(self, what):
        what = f"{what} (done in {self.last:.0f} ms)" if self.last > self.first + 1 else what
        report(what, self.first, "ms", self.bare, "bare", FRAME)


def _first_press(save, before, key, bare):
    """In a fresh program, after some other keys."""
    with _open(save) as terminal:
        for keys in before:
            measures.wait_until_idle(terminal)
            terminal.send(keys)
        measures.wait_until_idle(terminal)
        return *key_to_paints(terminal, key), median(key_to_paint(bare, "x") for _ in range(3))


def timed_afresh(fresh_save, before, key):
    with measures.started(*BARE)[0] as bare:
        samples = [_first_press(fresh_save(), before, key, bare) for _ in range(RETAKES)]
    return Timing(*map(median, zip(*samples, strict=True)))


def _retake(table, press):
    before, key = [_way_to(press.action, table.to_import)], _key(press.action)
    if press.then_enter:
        before, key = [*before, key], "\r"
    return timed_afresh(table.fresh_save, list(filter(None, before)), key)


def _list_slowest(tables, times, paint):
    """Each action counts once, in its slowest case."""
    by_time = sorted(times, key=lambda press: times[press][paint])
    worst_cases = {(press.action, press.then_enter): press for press in by_time}
    suspects = sorted(worst_cases.values(), key=by_time.index)[-RETAKEN:]
    retaken = {press: _retake(tables[press.rules, press.size], press) for press in suspects}
    for press in sorted(retaken, key=lambda press: -retaken[press][paint])[:LISTED]:
        retaken[press].report(press)


def slowest(folder):
    tables = {
        (rules, size): UserFolder(folder, rules, size) for rules in RULE_SETS for size in SIZES
    }
    times = {press: spent for case in tables for press, spent in _sweep(tables[case], *case)}
    finished = [last for _, last in times.values() if last]
    report(f"the median of {len(times):,} presses", median(finished), "ms")
    for paint, name in enumerate(("first", "last")):
        print(f"| **The slowest to their {name} paint** |")
        _list_slowest(tables, times, paint)
