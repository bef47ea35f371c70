"""A forecast of so many runs, shared out among the processor's cores.

Each batch has its own dice, so the answer is the same on any number of cores.
"""

import os
import signal
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from itertools import islice

from hotfoot.chase.model.state import State
from hotfoot.odds.forecast import Forecast, running_forecast

_RUNS_A_BATCH = 100
_BATCHES_A_PROCESS = 3
"""Fewer batches than this aren't worth the time that it takes to start a process."""
_SECONDS_BETWEEN_CHECKS = 0.2


def forecast_of(state: State, plan: str, runs: int) -> Iterator[Forecast]:
    """Yield one forecast again and again, as each batch is added to it."""
    play, firsts = partial(_play_batch, state, plan, runs), range(0, runs, _RUNS_A_BATCH)
    processes = min(usable_cores(), len(firsts) // _BATCHES_A_PROCESS)
    forecast = Forecast.empty_for(state)
    for batch in _shared_out(play, firsts, processes) if processes > 1 else map(play, firsts):
        forecast.add_all(batch)
        yield forecast


def usable_cores() -> int:
    """The cores that this process may run on, which can be fewer than the machine has."""
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def _shared_out(play: Callable[[int], Forecast], firsts: range, count: int) -> Iterator[Forecast]:
    import multiprocessing

    # Ctrl+C is for this process to answer, which then ends the others. One that is still starting
    # can't ignore it yet, and would print a traceback.
    with _errors_discarded():
        pool = multiprocessing.Pool(count, signal.signal, (signal.SIGINT, signal.SIG_IGN))
    with pool:
        workers, batches = multiprocessing.active_children(), pool.imap(play, firsts)
        while all(each.is_alive() for each in workers):  # A pool waits for a lost batch for ever.
            try:
                yield batches.next(_SECONDS_BETWEEN_CHECKS)
            except multiprocessing.TimeoutError:
                continue
            except StopIteration:
                return
    raise RuntimeError("A forecasting process has died.")


@contextmanager
def _errors_discarded() -> Iterator[None]:
    """Point standard error at nothing, for the processes that are started in the block."""
    kept, nothing = os.dup(2), os.open(os.devnull, os.O_WRONLY)
    try:
        os.dup2(nothing, 2)
        yield
    finally:
        os.dup2(kept, 2)
        os.close(kept)
        os.close(nothing)


def _play_batch(state: State, plan: str, runs: int, first: int) -> Forecast:
    size = min(_RUNS_A_BATCH, runs - first)
    return next(islice(running_forecast(state, plan, seed=first), size - 1, None))
