"""A forecast of so many runs, shared out among the processor's cores.

Each batch has its own dice, so the answer is the same on any number of cores.
"""

import os
import signal
from collections.abc import Iterator
from functools import partial
from itertools import islice

from hotfoot.chase.model.state import State
from hotfoot.odds.forecast import Forecast, running_forecast

_RUNS_A_BATCH = 100
_BATCHES_A_PROCESS = 3
"""Fewer aren't worth the time that it takes to start one."""


def forecast_of(state: State, plan: str, runs: int) -> Iterator[Forecast]:
    """One forecast, again after each batch that is added to it."""
    forecast = Forecast.about(state)
    for batch in _played(state, plan, runs):
        forecast.add_all(batch)
        yield forecast


def _played(state: State, plan: str, runs: int) -> Iterator[Forecast]:
    play, firsts = partial(_play_batch, state, plan, runs), range(0, runs, _RUNS_A_BATCH)
    processes = min(os.cpu_count() or 1, len(firsts) // _BATCHES_A_PROCESS)
    if processes < 2:
        yield from map(play, firsts)
        return
    from multiprocessing import Pool

    # Ctrl+C is for this process to answer, which then ends the others.
    with Pool(processes, signal.signal, (signal.SIGINT, signal.SIG_IGN)) as pool:
        yield from pool.imap(play, firsts)


def _play_batch(state: State, plan: str, runs: int, first: int) -> Forecast:
    size = min(_RUNS_A_BATCH, runs - first)
    return next(islice(running_forecast(state, plan, seed=first), size - 1, None))
