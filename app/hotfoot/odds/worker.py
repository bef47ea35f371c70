"""The process that plays forecasts, so that the app's keys never wait for one.

It reads jobs from its standard input and writes answers to its standard output. When the app
goes, however it goes, the input ends and so does this process.
"""

import os
import pickle
import signal
import sys
import time
from collections.abc import Iterator
from contextlib import suppress
from queue import SimpleQueue
from threading import Thread

from hotfoot import startup
from hotfoot.chase.model.state import State
from hotfoot.odds import balance
from hotfoot.odds.forecast import Forecast, running_forecast
from hotfoot.odds.job import Job
from hotfoot.refusal import Refusal

ENOUGH_RUNS = 3000
FIRST_ANSWER, LAST_ANSWER = 0.08, 5.0
"""In seconds."""


def main() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if hasattr(os, "nice"):
        os.nice(5)
    startup.end()
    jobs: SimpleQueue[Job] = SimpleQueue()
    Thread(target=_listen, args=(jobs,), daemon=True).start()
    while True:
        job = jobs.get()
        for answer in _work(job):
            if not jobs.empty():
                break
            if answer is not None:
                pickle.dump((job.ticket, answer), sys.stdout.buffer)
                sys.stdout.buffer.flush()


def _listen(jobs: SimpleQueue[Job]) -> None:
    try:
        while True:
            jobs.put(pickle.load(sys.stdin.buffer))
    finally:
        os._exit(0)


def _work(job: Job) -> Iterator[object]:
    """Yields None between answers, so that a newer job can cut in."""
    if job.state:
        with suppress(Refusal):  # A chase that can't start has no odds.
            if job.balancing:
                yield from balance.search(job.state, job.kept)
            else:
                yield from _answers(job.state)


def _answers(state: State) -> Iterator[Forecast | None]:
    """A rough answer soon, then better ones at ever longer waits."""
    began, due = time.monotonic(), FIRST_ANSWER
    for forecast in running_forecast(state):
        spent = time.monotonic() - began
        if forecast.runs >= ENOUGH_RUNS or spent >= LAST_ANSWER:
            break
        if spent < due:
            yield None
        else:
            yield forecast
            due *= 3
    yield forecast


if __name__ == "__main__":
    main()
