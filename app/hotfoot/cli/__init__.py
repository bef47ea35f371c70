"""The `hotfoot` program. Each subcommand imports only what it needs, to start quickly."""

import gc
import sys
from collections.abc import Sequence
from importlib import import_module

from hotfoot import notices
from hotfoot.cli import output
from hotfoot.cli.arguments import read_arguments
from hotfoot.refusal import Refusal

_INTERRUPTED = 130


def main(words: Sequence[str]) -> int:
    arguments = read_arguments(words)
    try:
        status: int = import_module(f"hotfoot.cli.{arguments.module}").main(arguments)
    except Refusal as refusal:
        output.warn(str(refusal))
        return 1
    finally:
        for notice in notices.take():
            output.warn(notice)
    return status


def launch() -> None:
    # Starting up makes many objects and next to no garbage, so looking for it is time lost.
    gc.set_threshold(500_000)
    output.prepare_streams()
    try:
        try:
            status = main(sys.argv[1:])
        finally:
            sys.stdout.flush()  # Here, where a failure can be explained.
    except KeyboardInterrupt:
        status = _INTERRUPTED
    except OSError as error:
        output.give_up(error)
        status = 1
    gc.freeze()
    sys.exit(status)
