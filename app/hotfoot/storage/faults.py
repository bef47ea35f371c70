"""Reports of faults in Hotfoot itself, which go to the user's folder and never to the screen."""

import platform
import sys
import time
import traceback
import zlib
from collections.abc import Iterator
from contextlib import contextmanager

from hotfoot import __version__, notices
from hotfoot.refusal import Refusal
from hotfoot.storage import files, folders


def explain(error: BaseException, doing: str = "") -> str:
    """What to tell the GM: a refusal's reason or, for a fault, where its report is."""
    if isinstance(error, Refusal):
        return str(error)
    return report("Hotfoot hit a fault", "".join(traceback.format_exception(error)), doing)


@contextmanager
def as_notices() -> Iterator[None]:
    """Carry on after a fault or a refusal in the block, and post it as a notice."""
    try:
        yield
    except Exception as error:
        notices.post(explain(error))


def report(what: str, details: str, doing: str = "") -> str:
    """Write a report, and return a sentence that says what has happened and where that is.

    The file is named after the details, so a fault that keeps happening keeps to one file.
    """
    name = f"fault-{zlib.crc32(details.encode(errors='replace')):08x}.txt"
    system = f"Hotfoot {__version__}, Python {platform.python_version()}, {sys.platform}"
    parts = filter(None, [what, time.strftime("%Y-%m-%d %H:%M"), system, doing, details])
    text = "".join(f"{part.rstrip()}\n" for part in parts)
    try:
        files.write_whole(path := folders.home() / "faults" / name, text.encode(errors="replace"))
    except Refusal as refusal:
        return f"{what}, and no report could be kept. {refusal}"
    return f"{what}. Nothing that was saved is lost. The report is in {path}"
