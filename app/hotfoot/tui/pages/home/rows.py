"""A row of the home page."""

from hotfoot.record import Record
from hotfoot.storage.saves import Saved


class HomeRow(Record):
    """A chase in the list. The row with no save is the one that makes a new chase."""

    save: Saved | None = None
    example: bool = False
