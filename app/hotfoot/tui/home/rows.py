"""A row of the home page."""

from typing import NamedTuple

from hotfoot.storage.saves import Saved


class HomeRow(NamedTuple):
    """With no save, it is the row that makes a new chase."""

    save: Saved | None = None
    example: bool = False
