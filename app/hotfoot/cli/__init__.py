"""The `hotfoot` program. Each subcommand imports only what it needs, to start quickly."""

import gc
import io
import os
import sys
from collections.abc import Sequence
from importlib import import_module

from hotfoot import notices
from hotfoot.cli.arguments import read_arguments
from hotfoot.cli.output import warn
from hotfoot.refusal import Refusal

_INTERRUPTED = 130


def main(words: Sequence[str]) -> int:
    arguments = read_arguments(words)
    try:
        status: int = import_module(f"hotfoot.cli.{arguments.module}").main(arguments)
    except Refusal as refusal:
        warn(str(refusal))
        return 1
    finally:
        for notice in notices.take():
            warn(notice)
    return status


def launch() -> None:
    # Starting up makes many objects and next to no garbage, so looking for it is time lost.
    gc.set_threshold(500_000)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="replace")
    try:
        status = main(sys.argv[1:])
        sys.stdout.flush()
    except KeyboardInterrupt:
        status = _INTERRUPTED
    except OSError as error:
        if not isinstance(error, BrokenPipeError):
            warn(f"Stopped: {error}.")
        # Otherwise Python tries the same output again as it exits.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        status = 1
    gc.freeze()
    sys.exit(status)
