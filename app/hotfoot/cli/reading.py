"""Opening a save only to look at it."""

from hotfoot.cli.output import warn
from hotfoot.saving.journal import TORN, Reader
from hotfoot.storage import saves


def read_chase(file_or_title: str) -> Reader:
    reader = Reader(saves.find(file_or_title))
    reader.read()
    if reader.torn:
        warn(TORN)
    return reader
