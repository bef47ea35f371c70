"""Timing a real program from outside. Times are in milliseconds."""

import os
import random
import subprocess
import time
from statistics import median

import psutil

from tests.terminal import PATIENCE, Terminal

SIZE = (120, 30)
QUIET = 0.03
_BUSY = (psutil.STATUS_RUNNING, psutil.STATUS_DISK_SLEEP)
_pauses = random.Random(0)


def started(command, marker, env=()):
    """A terminal, once its first screen has been written, and how long that took."""
    terminal = Terminal(*command, size=SIZE, env=env)
    while marker.encode() not in terminal.output:
        assert terminal.read(PATIENCE), f"{command} never showed {marker!r}:\n{terminal.text}"
    return terminal, 1000 * (time.perf_counter() - terminal.started)


def start_time(command, marker, env=()):
    terminal, spent = started(command, marker, env)
    with terminal:
        return spent


def run_time(command, env):
    began = time.perf_counter()
    subprocess.run(command, env=os.environ | env, check=True, stdout=subprocess.DEVNULL)
    return 1000 * (time.perf_counter() - began)


def fsync_time(path):
    """What the disk alone costs a command."""
    samples = []
    with path.open("ab", buffering=0) as file:
        for _ in range(21):
            time.sleep(QUIET)
            began = time.perf_counter()
            file.write(b"x" * 400)
            os.fsync(file.fileno())
            samples.append(1000 * (time.perf_counter() - began))
    return median(samples)


def in_turns(measures, times):
    """The median of each, taken in turns so that a drifting machine favours none."""
    samples = [{name: measure() for name, measure in measures.items()} for _ in range(times + 1)]
    return {name: median(each[name] for each in samples[1:]) for name in measures}


def settle(terminal, quiet=QUIET):
    while terminal.read(quiet):
        pass


def key_to_paint(terminal, key):
    return key_to_paints(terminal, key)[1]


def key_to_paints(terminal, key):
    """From writing a key to the first and the last bytes that answer it, or 0 if none do."""
    settle(terminal, QUIET / 3 + _pauses.random() * QUIET / 2)
    process = psutil.Process(terminal.process.pid)
    began, painted = time.perf_counter(), []
    terminal.send(key)
    while True:
        was_busy = process.status() in _BUSY
        if terminal.read(QUIET):
            painted.append(1000 * (time.perf_counter() - began))
        elif not was_busy and process.status() not in _BUSY:
            break
    assert terminal.process.poll() is None, f"{key!r} ended the program:\n{terminal.text}"
    return min(painted, default=0), max(painted, default=0)


def key_to_words(terminal, key, words, watcher=None):
    watcher = watcher or terminal
    seen, began = len(watcher.output), time.perf_counter()
    terminal.send(key)
    while words.encode() not in watcher.output[seen:]:
        assert watcher.read(PATIENCE), f"{words!r} never showed:\n{watcher.text}"
    return 1000 * (time.perf_counter() - began)


def family(terminal):
    process = psutil.Process(terminal.process.pid)
    return [process, *process.children(recursive=True)]


def megabytes(terminal):
    """Resident memory, with any helper process."""
    return sum(process.memory_info().rss for process in family(terminal)) / 2**20


def processor_time(terminal):
    """All that the program has used so far, with any helper process."""
    return 1000 * sum(sum(process.cpu_times()[:2]) for process in family(terminal))


def idle_cpu(terminal, seconds):
    """Milliseconds of processor time over some idle seconds."""
    before = processor_time(terminal)
    time.sleep(seconds)
    return processor_time(terminal) - before


def wait_until_idle(terminal):
    """Until the forecast has finished."""
    while idle_cpu(terminal, 0.15):
        settle(terminal)
    settle(terminal)
