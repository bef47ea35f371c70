"""The process that serves for the app, so that no viewer can slow the GM's keys.

Its arguments are a port and the hosts to listen on. It answers with one line of JSON, a `Report`.
When the app goes, however it goes, the input ends and so does this process.
"""

import os
import signal
import sys
from threading import Thread

from msgspec import json

from hotfoot.refusal import Refusal
from hotfoot.web import addresses
from hotfoot.web.feed import Feed
from hotfoot.web.process import Report
from hotfoot.web.server import run


def main(port: int, hosts: list[str]) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if hasattr(os, "nice"):
        os.nice(5)
    Thread(target=_end_with_input, daemon=True).start()
    try:
        token, listening = addresses.token(), addresses.listen_near(hosts, port)
    except Refusal as refusal:
        _report(Report([], str(refusal)))
        return
    where = [addresses.address(each, token) for each in listening.sockets]
    _report(Report(where, " ".join(listening.warnings)))
    run(Feed(None), listening.sockets, token)


def _report(report: Report) -> None:
    sys.stdout.buffer.write(json.encode(report) + b"\n")
    sys.stdout.buffer.flush()


def _end_with_input() -> None:
    try:
        os.read(sys.stdin.fileno(), 1)
    finally:
        os._exit(0)


if __name__ == "__main__":
    main(int(sys.argv[1]), sys.argv[2:])
