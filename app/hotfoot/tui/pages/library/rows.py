"""A row of the library page."""

from pathlib import Path
from typing import NamedTuple

from hotfoot.dnd.creature import Creature


class LibraryRow(NamedTuple):
    """A scene or a creature. A row with neither heads a party, or the creatures in no party."""

    party: str | None = None
    creature: Creature | None = None
    scene: Path | None = None

    @property
    def name(self) -> str:
        if self.scene:
            return self.scene.stem
        return self.creature.name if self.creature else self.party or "Creatures"
