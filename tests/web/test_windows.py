"""Both ways of serving, in a Python whose event loop behaves as Windows' does."""

import re
import subprocess
import sys

import pytest

from tests.web.serving import connect, state

# The first phone hangs up while it is accepted. The usual loop then closes the listening socket,
# as `_start_serving` does in asyncio/proactor_events.py.
AS_ON_WINDOWS = """
import asyncio, runpy, socket, sys

def accept_and_fail(listener):
    socket.socket.accept = accept
    listener.accept()[0].close()
    raise OSError(22, "The specified network name is no longer available")

class Proactor(asyncio.SelectorEventLoop):
    def _accept_connection(self, factory, listener, *rest):
        try:
            super()._accept_connection(factory, listener, *rest)
        except OSError:
            listener.close()

accept, socket.socket.accept = socket.socket.accept, accept_and_fail
asyncio.new_event_loop = asyncio.events.new_event_loop = Proactor
runpy.run_module(sys.argv.pop(1), run_name="__main__")
"""


@pytest.mark.parametrize("call", ["hotfoot serve --port 0", "hotfoot.web.child 0 127.0.0.1"])
def test_a_phone_that_hangs_up_while_it_is_accepted_ends_nothing_and_prints_nothing(call):
    pipes = dict.fromkeys(["stdin", "stdout", "stderr"], subprocess.PIPE)
    words = [sys.executable, "-c", AS_ON_WINDOWS, *call.split()]
    with subprocess.Popen(words, text=True, **pipes) as server:
        try:
            address = re.search(r"http://[\w.:/-]+", server.stdout.readline())[0]
            with connect(address) as phone:
                assert phone.recv(1) == b""
            assert state(address) is None
        finally:
            server.kill()
        assert server.stderr.read() == ""
