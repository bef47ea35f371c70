"""A row of the library page."""

from pathlib import Path
from typing import NamedTuple

from hotfoot.dnd.creature import Creature


class LibraryRow(NamedTuple):
    """A creature or a file. A row with neither heads a party, or the creatures in no party."""

    party: str | None = None
    creature: Creature | None = None
    file: Path | None = None
    """The file of a scene or a preset."""

    @property
    def name(self) -> str:
        if self.file:
            return self.file.stem
        return self.creature.name if self.creature else self.party or "Creatures"
