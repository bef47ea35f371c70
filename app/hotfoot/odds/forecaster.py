"""The app's end of the forecasting process."""

import pickle
import subprocess
import sys
from collections.abc import Callable
from contextlib import suppress
from queue import SimpleQueue
from threading import Thread
from typing import Any

from msgspec.structs import replace

from hotfoot.odds.job import Job


class Forecaster:
    """Each job replaces the one before. Answers arrive on another thread, with their ticket."""

    def __init__(self, answer: Callable[[int, Any], object]) -> None:
        self._answer = answer
        self._jobs: SimpleQueue[Job | None] = SimpleQueue()
        self._process: subprocess.Popen[bytes] | None = None
        self._sender = Thread(target=self._send_jobs, daemon=True)
        self._sender.start()

    def submit(self, job: Job) -> None:
        self._jobs.put(job)

    def close(self) -> None:
        self._jobs.put(None)
        self._sender.join()

    def _send_jobs(self) -> None:
        while job := self._jobs.get():
            # Forecasts are a luxury: if the process can't run, the chase goes on without them.
            # Writing to one that has just died finds its pipe either broken or closed.
            with suppress(OSError, ValueError):
                self._send(job)
        if self._process:
            self._process.kill()
            self._process.wait()

    def _send(self, job: Job) -> None:
        if not self._process or self._process.poll() is not None:
            if not job.state:
                return
            self._process = self._start()
        assert self._process.stdin
        pickle.dump(replace(job, state=job.state and job.state.copy()), self._process.stdin)
        self._process.stdin.flush()

    def _start(self) -> subprocess.Popen[bytes]:
        process = subprocess.Popen(
            [sys.executable, "-P", "-m", "hotfoot.odds.worker"],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
        )
        Thread(target=self._receive, args=(process,), daemon=True).start()
        return process

    def _receive(self, process: subprocess.Popen[bytes]) -> None:
        assert process.stdout
        with suppress(EOFError, OSError, pickle.UnpicklingError), process:
            while True:
                self._answer(*pickle.load(process.stdout))
