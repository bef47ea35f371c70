"""The app's end of the forecasting process."""

import pickle
import subprocess
import sys
import traceback
from collections.abc import Callable
from contextlib import suppress
from queue import SimpleQueue
from tempfile import TemporaryFile
from threading import Thread
from typing import IO, Any

from msgspec.structs import replace

from hotfoot.odds.job import Crashed, Job

WORKER = (sys.executable, "-P", "-m", "hotfoot.odds.worker")


class Forecaster:
    """Sends jobs to the process. Each job replaces the one before.

    `answer` is called on another thread, with a job's ticket and its answer, or with `Crashed`.
    """

    def __init__(self, answer: Callable[[int, Any], object]) -> None:
        self._answer = answer
        self._jobs: SimpleQueue[Job | None] = SimpleQueue()
        self._process: subprocess.Popen[bytes] | None = None
        self._is_closed = False
        self._sender = Thread(target=self._send_jobs, daemon=True)
        self._sender.start()

    def submit(self, job: Job) -> None:
        self._jobs.put(job)

    def close(self) -> None:
        self._is_closed = True
        self._jobs.put(None)
        self._sender.join()

    def _send_jobs(self) -> None:
        while job := self._jobs.get():
            try:
                self._send(job)
            except Exception:
                self._answer(job.ticket, Crashed(traceback.format_exc()))
        if self._process:
            self._process.kill()
            self._process.wait()

    def _send(self, job: Job) -> None:
        if not self._process or self._process.poll() is not None:
            if not job.state:
                return
            self._process = self._start()
        data = pickle.dumps(replace(job, state=job.state and job.state.copy()))
        assert self._process.stdin
        # The pipe of a process that has just died is broken or closed. `_receive` tells of that.
        with suppress(OSError, ValueError):
            self._process.stdin.write(data)
            self._process.stdin.flush()

    def _start(self) -> subprocess.Popen[bytes]:
        errors, pipe = TemporaryFile(), subprocess.PIPE  # noqa: SIM115 - `_receive` closes it.
        process = subprocess.Popen(WORKER, stdin=pipe, stdout=pipe, stderr=errors)
        Thread(target=self._receive, args=(process, errors), daemon=True).start()
        return process

    def _receive(self, process: subprocess.Popen[bytes], errors: IO[bytes]) -> None:
        assert process.stdout
        # Leaving the block closes the process's input, which ends it if it is still alive.
        with suppress(Exception), process:
            while True:
                self._answer(*pickle.load(process.stdout))
        with errors:
            errors.seek(0)
            details = f"{errors.read().decode(errors='replace')}Exit status {process.wait()}"
        if not self._is_closed:
            self._answer(0, Crashed(details))
