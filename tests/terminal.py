"""A program in a real pseudo-terminal, and the screen that it draws. POSIX only."""

import os
import select
import signal
import struct
import subprocess
import sys
import time

import pyte

HOTFOOT = (sys.executable, "-m", "hotfoot")
PATIENCE = 30


def _log_in(terminal):
    os.login_tty(terminal)
    signal.signal(signal.SIGHUP, signal.SIG_DFL)  # Even if the tests run under nohup.


class Terminal:
    """It is the program's controlling terminal, so that goes whenever this process does."""

    def __init__(self, *command, size=(80, 24), env=()):
        self.screen = pyte.Screen(*size)
        self._stream = pyte.ByteStream(self.screen)
        self.output = b""
        self._fed = 0
        self._master, slave = os.openpty()
        self._set_size(*size)
        environment = {k: v for k, v in os.environ.items() if k not in ("COLUMNS", "LINES")}
        environment |= {"TERM": "xterm-256color", "COLORTERM": "truecolor", **dict(env)}
        self.process = subprocess.Popen(
            [str(word) for word in command],
            env=environment,
            preexec_fn=lambda: _log_in(slave),
        )
        self.started = time.perf_counter()
        os.close(slave)

    def __enter__(self):
        return self

    def __exit__(self, *error):
        self.kill()
        os.close(self._master)

    def _set_size(self, columns, rows):
        import fcntl
        import termios

        fcntl.ioctl(self._master, termios.TIOCSWINSZ, struct.pack("4H", rows, columns, 0, 0))

    def resize(self, columns, rows):
        self.screen.resize(rows, columns)
        self._set_size(columns, rows)
        self.process.send_signal(signal.SIGWINCH)

    def send(self, keys):
        """All in one write."""
        os.write(self._master, keys.encode())

    def read(self, timeout):
        """Whether anything came in time."""
        if not select.select([self._master], [], [], timeout)[0]:
            return False
        try:
            chunk = os.read(self._master, 1 << 16)
        except OSError:
            return False
        self.output += chunk
        return bool(chunk)

    @property
    def text(self):
        self._stream.feed(self.output[self._fed :])
        self._fed = len(self.output)
        return "\n".join(self.screen.display)

    def wait_for(self, words):
        deadline = time.monotonic() + PATIENCE
        while words not in self.text:
            assert time.monotonic() < deadline, f"{words!r} never showed in:\n{self.text}"
            self.read(0.05)
        return self.text

    def wait_for_exit(self):
        deadline = time.monotonic() + PATIENCE
        while self.read(0.05) or self.process.poll() is None:
            assert time.monotonic() < deadline, f"still running:\n{self.text}"
        return self.process.returncode

    def kill(self):
        self.process.kill()
        self.process.wait()
