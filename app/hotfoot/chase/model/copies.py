"""What a command keeps of the library."""

from msgspec import field
from msgspec.structs import astuple

from hotfoot.chase.model.scene import Scene
from hotfoot.dnd.creature import Creature
from hotfoot.dnd.moves import Move
from hotfoot.record import Record


class Copies(Record):
    """What a command took from the library, by the parameter that named it.

    Played again, it takes the same, whatever has become of the library.
    """

    creatures: dict[str, Creature | None] = field(default_factory=dict)
    parties: dict[str, list[Creature]] = field(default_factory=dict)
    moves: dict[str, Move] = field(default_factory=dict)
    scenes: dict[str, Scene | None] = field(default_factory=dict)

    def __bool__(self) -> bool:
        return any(astuple(self))

    def duplicate(self) -> "Copies":
        """Reading a command adds to its copies, which mustn't reach those that are stored."""
        return Copies(*map(dict, astuple(self)))
