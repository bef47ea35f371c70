"""Times the players' page: `python -m tests.benchmarks.web`. It needs Chromium."""

import multiprocessing
import os
import re
import time
from collections import defaultdict
from contextlib import ExitStack, contextmanager
from statistics import median

from tests.benchmarks import chases, measures
from tests.benchmarks.measures import key_to_paint, settle
from tests.benchmarks.programs import HOTFOOT, scratch
from tests.web.browser import chromium
from tests.web.serving import Viewer, until

SIZES = {"small": chases.small, "70 participants": chases.crowded, "5,000 commands": chases.long}
COMMANDS, KEYS, VIEWERS = 21, 41, 20

# Notes when each new line of the story is in the page, with all that came with it laid out.
_STOPWATCH = """
window.shown = {};
const story = document.getElementById("story");
new MutationObserver(() => (shown[story.lastChild.textContent] = Date.now()))
    .observe(story, {childList: true});
"""


def opened(path):
    return HOTFOOT.open(path)


def serve_from(gm):
    gm.send("W")
    address = re.search(r"http://\S+/", gm.wait_for("to stop"))[0]
    measures.wait_until_idle(gm)
    return address


def command_to_page(browser, path):
    """From the GM's Enter, in milliseconds."""
    with opened(path) as gm:
        browser.open(serve_from(gm))
        browser.run(_STOPWATCH)
        waits = []
        for number in range(COMMANDS):
            gm.send(f":note mark{number}")
            settle(gm, 0.2 + number / 1000)
            began = time.time()
            gm.send("\r")
            settle(gm, 0.2)
            ask = f"return shown.mark{number}"
            until(lambda ask=ask: browser.run(ask))
            waits.append(browser.run(ask) - 1000 * began)
        return waits


def _watch(address, ready):
    os.nice(19)
    with ExitStack() as stack:
        viewers = [stack.enter_context(Viewer(address)) for _ in range(VIEWERS)]
        ready.set()
        while all(viewer.response.read1() for viewer in viewers):
            pass


@contextmanager
def audience(address):
    """In a process of its own, which yields the processor, since phones have their own."""
    ready = multiprocessing.Event()
    process = multiprocessing.Process(target=_watch, args=(address, ready), daemon=True)
    process.start()
    try:
        assert ready.wait(30)
        yield
    finally:
        process.kill()
        process.join()


def keys(alone, watched):
    """Two apps take each key in turn, so that a drifting machine favours neither."""
    samples = defaultdict(list)
    presses = [("select", "j"), ("select", "k"), ("digit", "17"), ("turn", "\r"), ("undo", "u")]
    before = {gm: processor_time(gm) for gm in (alone, watched)}
    for _ in range(KEYS):
        for gm in (alone, watched):
            for name, key in presses:
                samples[name, gm].append(key_to_paint(gm, key))
    for name in dict(presses):
        compare(name, median(samples[name, alone]), median(samples[name, watched]))
    spent = ((processor_time(gm) - before[gm]) / KEYS / len(presses) for gm in (alone, watched))
    compare("the app's processor time for a key", *spent)


def processor_time(gm):
    """Of the app's own process, which other work on the machine hardly changes."""
    return 1000 * sum(measures.family(gm)[0].cpu_times()[:2])


def compare(what, quiet, busy):
    figures = f"{busy:.1f} ms | not serving {quiet:.1f} ms | {busy / quiet:.2f}×"
    print(f"| {what}, with {VIEWERS} viewers | {figures} |", flush=True)


def main():
    with scratch() as folder:
        with chromium() as browser:
            for size, make in SIZES.items():
                path = chases.write(make("steps"), folder / f"{make.__name__}.jsonl")
                waits = command_to_page(browser, path)
                figures = f"{median(waits):.0f} ms | slowest {max(waits):.0f} ms | goal 100 ms"
                print(f"| command to page, {size} | {figures} |", flush=True)
        first, second = (chases.write(chases.small("steps"), folder / f"{e}.jsonl") for e in "ab")
        with opened(first) as alone, opened(second) as watched, audience(serve_from(watched)):
            keys(alone, watched)


if __name__ == "__main__":
    main()
