"""A row of the home page."""

from hotfoot.record import Record
from hotfoot.storage.saves import Saved


class HomeRow(Record):
    """With no save, it is the row that makes a new chase."""

    save: Saved | None = None
    example: bool = False
