"""The process that plays forecasts, so that the app's keys never wait for one.

It reads jobs from its standard input and writes answers to its standard output. When the app
goes, however it goes, the input ends and so does this process. A fault ends it too, with a
traceback on its standard error for the app to report.
"""

import faulthandler
import os
import pickle
import signal
import sys
import time
import traceback
from collections.abc import Callable, Iterator
from queue import SimpleQueue
from threading import Thread

from hotfoot import startup
from hotfoot.chase.model.state import State
from hotfoot.odds import balance
from hotfoot.odds.causes import cause_of
from hotfoot.odds.forecast import Forecast, running_forecast
from hotfoot.odds.job import A_START, Job, Refused
from hotfoot.refusal import Refusal

FINE_MARGIN, ROUGH_MARGIN = 0.025, 0.053
USUAL_WAIT, LONGEST_WAIT = 0.2, 2.0
"""In seconds. A forecast takes longer than usual only to come within the rough margin."""
_RUNS_BETWEEN_LOOKS = 10
STUCK_AFTER = 120
"""A job that takes this many seconds never would have finished."""


def main() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if hasattr(os, "nice"):
        os.nice(5)
    startup.end()
    jobs: SimpleQueue[Job] = SimpleQueue()
    Thread(target=_run_then_exit, args=(_listen, jobs), daemon=True).start()
    _run_then_exit(_answer, jobs)


def _run_then_exit(loop: Callable[[SimpleQueue[Job]], None], jobs: SimpleQueue[Job]) -> None:
    """Run one thread's loop. When it ends, end the process without waiting for the other."""
    try:
        loop(jobs)
    except EOFError:
        os._exit(0)
    except BaseException:
        traceback.print_exc()
    finally:
        os._exit(1)


def _listen(jobs: SimpleQueue[Job]) -> None:
    while True:
        jobs.put(pickle.load(sys.stdin.buffer))


def _answer(jobs: SimpleQueue[Job]) -> None:
    while job := jobs.get():
        faulthandler.dump_traceback_later(STUCK_AFTER, exit=True)
        for answer in _work(job):
            if not jobs.empty():
                break
            if answer is not None:
                pickle.dump((job.ticket, answer), sys.stdout.buffer)
                sys.stdout.buffer.flush()
        faulthandler.cancel_dump_traceback_later()


def _work(job: Job) -> Iterator[object]:
    """Yield a job's answers, and None between them so that a newer job can cut in."""
    try:
        if job.state and job.aim == A_START:
            yield from balance.pick_start(job.state)
        elif job.state and job.aim:
            yield from balance.search(job.state, job.aim)
        elif job.state:
            yield from _forecast(job.state)
    except Refusal as refusal:
        yield Refused(str(refusal))


def _forecast(state: State) -> Iterator[Forecast | None]:
    """Yield one forecast. A figure that was refined on the screen would seem to drift."""
    began = time.monotonic()
    for forecast in running_forecast(state):
        if is_good_enough(forecast, time.monotonic() - began):
            break
        yield None
    yield forecast
    if cause := (yield from cause_of(state, forecast.party_chance)):
        forecast.cause = cause
        yield forecast


def is_good_enough(forecast: Forecast, seconds: float) -> bool:
    """Whether a forecast can stop. A lopsided chase is clear in far fewer runs than a close one."""
    if seconds >= LONGEST_WAIT:
        return True
    most = ROUGH_MARGIN if seconds >= USUAL_WAIT else FINE_MARGIN
    return not forecast.runs % _RUNS_BETWEEN_LOOKS and forecast.is_known_within(most)


if __name__ == "__main__":
    main()
