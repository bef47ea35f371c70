"""A forecast of so many runs, shared out among the processor's cores.

Each batch has its own dice, so the answer is the same on any number of cores.
"""

import os
import signal
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from itertools import chain, cycle, islice
from typing import Any

from hotfoot.chase.model.state import State
from hotfoot.odds.forecast import Forecast, playouts, running_forecast

_RUNS_A_BATCH = 100
_BATCHES_A_PROCESS = 3
"""Fewer batches than this aren't worth the time that it takes to start a process."""


def forecast_of(state: State, plan: str, runs: int) -> Iterator[Forecast]:
    """Yield one forecast again and again, as each batch is added to it."""
    play, firsts = partial(_play_batch, state, plan, runs), range(0, runs, _RUNS_A_BATCH)
    processes = min(usable_cores(), len(firsts) // _BATCHES_A_PROCESS)
    forecast = Forecast.empty_for(state)
    playouts(state, plan)  # A chase that can't start is refused here, and not in another process.
    for batch in _shared_out(play, firsts, processes) if processes > 1 else map(play, firsts):
        forecast.add_all(batch)
        yield forecast


def usable_cores() -> int:
    """The cores that this process may run on, which can be fewer than the machine has."""
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def _shared_out(play: Callable[[int], Forecast], firsts: range, count: int) -> Iterator[Forecast]:
    """Have each of so many processes play its share of the batches, and yield them all in order.

    Each has a pipe of its own. A `Pool` shares one under a lock, and hangs if its holder dies.
    """
    import multiprocessing

    pipes = [multiprocessing.Pipe(duplex=False) for _ in range(count)]
    workers = [
        multiprocessing.Process(target=_play_share, args=(play, firsts[nth::count], pipes, nth))
        for nth in range(count)
    ]
    try:
        # One that is still starting can't ignore Ctrl+C yet, and would print a traceback.
        with _errors_discarded():
            for worker in workers:
                worker.start()
        for _, sending in pipes:
            sending.close()
        for receiving, _ in islice(cycle(pipes), len(firsts)):
            yield receiving.recv()
    except EOFError:
        raise RuntimeError("A forecasting process has died.") from None
    finally:
        for worker in filter(multiprocessing.Process.is_alive, workers):
            worker.kill()


def _play_share(
    play: Callable[[int], Forecast], firsts: range, pipes: Sequence[tuple[Any, Any]], nth: int
) -> None:
    """Play some batches in another process, and send each down its pipe."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # The main process answers it.
    sending = pipes[nth][1]
    for end in chain.from_iterable(pipes):
        if end is not sending:  # Or a pipe would stay open when the process at its end dies.
            end.close()
    for first in firsts:
        sending.send(play(first))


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
