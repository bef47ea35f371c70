"""Opening a save only to look at it."""

from hotfoot.cli.output import warn
from hotfoot.storage import saves
from hotfoot.storage.journal import TORN, Reader
from hotfoot.view.board import Board


def read_board(file_or_title: str, *, gm: bool = True) -> Board:
    reader = Reader(saves.find(file_or_title))
    reader.read()
    if reader.torn:
        warn(TORN)
    return Board(reader.state, reader.history, gm=gm)
