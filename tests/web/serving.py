"""The real server on loopback, and plain clients for it."""

import asyncio
import json
import socket
import sys
import time
from contextlib import contextmanager, suppress
from http.client import HTTPConnection
from threading import Thread
from urllib.parse import urlsplit

from hotfoot.web import addresses
from hotfoot.web.feed import Feed
from hotfoot.web.server import serve

PATIENCE = 30
ON_ANY_PORT = (
    sys.executable,
    "-c",
    "import pyperclip; pyperclip.set_clipboard('no'); "
    "from hotfoot import cli, web; web.DEFAULT_PORT = 0; cli.launch()",
)
"""The program, with a key that serves on a free port in place of the usual one, and that
leaves the system's clipboard alone."""


@contextmanager
def served(path=None, port=0):
    """Yields the address of a server that runs on a thread of this process."""
    sockets, token = addresses.listen([addresses.LOOPBACK], port).sockets, addresses.token()
    loop = asyncio.new_event_loop()
    task = loop.create_task(serve(Feed(path), sockets, token))

    def run():
        with suppress(asyncio.CancelledError):
            loop.run_until_complete(task)

    thread = Thread(target=run, daemon=True)
    thread.start()
    try:
        yield addresses.address(sockets[0], token)
    finally:
        loop.call_soon_threadsafe(task.cancel)
        thread.join(PATIENCE)
        loop.close()


def request(address, method="GET"):
    """The response, with its body still to be read."""
    parts = urlsplit(address)
    assert parts.hostname == addresses.LOOPBACK
    connection = HTTPConnection(parts.hostname, parts.port, timeout=PATIENCE)
    target = address.removeprefix(f"http://{parts.netloc}")
    connection.request(method, target, headers={"Connection": "close"})
    return connection.getresponse()


def state(address):
    with request(address + "state.json") as response:
        return json.load(response)


def connect(address):
    return socket.create_connection((addresses.LOOPBACK, urlsplit(address).port), PATIENCE)


def is_listening(address):
    with suppress(ConnectionError), connect(address):
        return True
    return False


class Viewer:
    def __init__(self, address):
        self.response = request(address + "events")
        self.heard = bytes(self.response.headers)

    def __enter__(self):
        return self

    def __exit__(self, *error):
        self.response.close()

    def next(self, wanted="chase"):
        """The data of the next event of this kind."""
        deadline = time.monotonic() + PATIENCE
        while True:
            assert time.monotonic() < deadline, f"no {wanted} event came"
            kind, data, _ = (self.response.readline() for _ in range(3))
            assert kind, "the stream has ended"
            self.heard += kind + data
            if kind == f"event: {wanted}\n".encode():
                return json.loads(data.removeprefix(b"data: "))

    def until(self, words):
        while words not in json.dumps(chase := self.next(), ensure_ascii=False):
            pass
        return chase


def until(condition):
    deadline = time.monotonic() + PATIENCE
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.02)
