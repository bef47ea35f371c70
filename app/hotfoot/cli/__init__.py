"""The `hotfoot` program. Each subcommand imports only what it needs, to start quickly."""

import sys
from collections.abc import Sequence
from importlib import import_module

from hotfoot import notices, startup
from hotfoot.cli import output
from hotfoot.cli.arguments import read_arguments

_INTERRUPTED = 130


def main(words: Sequence[str]) -> int:
    arguments = read_arguments(words)
    try:
        status: int = import_module(f"hotfoot.cli.{arguments.module}").main(arguments)
    except OSError:
        raise  # The output has failed, which `launch` explains.
    except Exception as error:
        from hotfoot.storage import faults

        output.warn(faults.explain(error, f"hotfoot {' '.join(words)}"))
        return 1
    finally:
        for notice in notices.take():
            output.warn(notice)
    return status


def launch() -> None:
    startup.begin()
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
    sys.exit(status)
