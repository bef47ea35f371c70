"""Printing. Nothing that a user wrote reaches the terminal as a control code."""

import errno
import io
import json
import os
import sys
from collections.abc import Iterable
from contextlib import suppress

from hotfoot.text.cleaning import one_line, printable


def prepare_streams() -> None:
    for name in ("stdin", "stdout", "stderr"):
        if getattr(sys, name) is None:  # The shell has closed it.
            setattr(sys, name, open(os.devnull, "r+"))  # noqa: PTH123, SIM115
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="replace")


def give_up(error: OSError) -> None:
    """Stop printing after an error, and say why unless the reader just left, as `head` does."""
    closed_pipe = errno.EINVAL if sys.platform == "win32" else errno.EPIPE
    if error.errno not in (errno.EPIPE, closed_pipe) or error.filename:
        with suppress(OSError):
            print(one_line(f"Stopped: {error}."), file=sys.stderr, flush=True)
    # Otherwise Python tries the same output again as it exits.
    for stream in (sys.stdout, sys.stderr):
        os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())


def as_text(lines: Iterable[str]) -> str:
    return "".join(f"{printable(line)}\n" for line in lines)


def say(lines: Iterable[str]) -> None:
    sys.stdout.write(as_text(lines))


def say_json(data: object, indent: int | None = 2) -> None:
    print(json.dumps(data, ensure_ascii=False, indent=indent), flush=True)


def warn(message: str) -> None:
    sys.stdout.flush()
    print(one_line(message), file=sys.stderr)
