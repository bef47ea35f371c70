"""Printing. Nothing that a user wrote reaches the terminal as a control code."""

import json
import sys
from collections.abc import Iterable

from hotfoot.refusal import Refusal
from hotfoot.text.cleaning import one_line, printable


def say(lines: Iterable[str]) -> None:
    sys.stdout.write("".join(f"{printable(line)}\n" for line in lines))


def say_json(data: object, indent: int | None = 2) -> None:
    print(json.dumps(data, ensure_ascii=False, indent=indent), flush=True)


def warn(message: str) -> None:
    sys.stdout.flush()
    print(one_line(message), file=sys.stderr)


def require_terminal() -> None:
    if not (sys.stdin.isatty() and sys.stdout.isatty()):
        raise Refusal("The full screen needs a terminal. In a script, use hotfoot run or show.")
