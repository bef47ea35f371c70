"""The app's end of the serving process."""

import subprocess
import sys
from collections.abc import Callable, Sequence
from threading import Thread

from msgspec import json

from hotfoot.record import Record
from hotfoot.refusal import Refusal


class Report(Record):
    """Where the page is being served, and anything that went wrong."""

    addresses: list[str]
    """Empty when nothing is being served."""
    warning: str


class ServerProcess:
    """Starts `child.py`, and calls `wake` on another thread whenever there is a new `report`."""

    def __init__(self, hosts: Sequence[str], port: int, wake: Callable[[], object]) -> None:
        self.report: Report | None = None
        self._wake = wake
        try:
            self._process = subprocess.Popen(
                [sys.executable, "-P", "-m", "hotfoot.web.child", str(port), *hosts],
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=subprocess.DEVNULL,
                # Linux shares a busy processor out by session, so this leaves the app its share.
                start_new_session=True,
            )
        except OSError as error:
            raise Refusal(f"Can't start the players' page: {error.strerror}.") from error
        Thread(target=self._listen, daemon=True).start()

    def stop(self) -> None:
        self._process.kill()
        self._process.wait()

    def _listen(self) -> None:
        assert self._process.stdout
        with self._process:
            for line in self._process.stdout:
                self._tell(json.decode(line, type=Report))
        if not self.report or self.report.addresses:
            self._tell(Report([], "The players' page has stopped."))

    def _tell(self, report: Report) -> None:
        self.report = report
        self._wake()
