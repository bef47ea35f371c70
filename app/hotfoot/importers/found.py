"""What reading a file yields, whatever its format."""

from dataclasses import dataclass, field

from hotfoot.dnd.creature import Creature
from hotfoot.record import Record

USUAL_DC = 10


class FoundCreature(Record):
    creature: Creature
    pc: bool = False
    doubts: tuple[str, ...] = ()
    """Each value that the file didn't settle, and what stands in for it."""


class TableRow(Record):
    text: str
    weight: int = 1
    """How many faces of the die give this row."""
    test: tuple[str, ...] = ()
    """The skills, abilities and saves that a runner may choose from."""
    dc: int | None = None
    fail: tuple[str, ...] = ()
    success: tuple[str, ...] = ()
    turns: int | None = None
    quiet: bool = False
    doubts: tuple[str, ...] = ()
    """Each is worded to follow "Row 3"."""
    written: str = ""
    """Its words as the file has them, DC and all."""


class RollTable(Record):
    title: str
    rows: tuple[TableRow, ...]
    doubts: tuple[str, ...] = ()

    @property
    def die(self) -> int:
        return sum(row.weight for row in self.rows)

    @property
    def all_doubts(self) -> list[str]:
        numbered = enumerate(self.rows, 1)
        return [*self.doubts, *(f"Row {n} {doubt}." for n, row in numbered for doubt in row.doubts)]


class Failure(Record):
    name: str
    reason: str


@dataclass(slots=True)
class Found:
    creatures: list[FoundCreature] = field(default_factory=list)
    tables: list[RollTable] = field(default_factory=list)
    failures: list[Failure] = field(default_factory=list)
    party: str | None = None
    """Set when the file as a whole is one party, such as a party CSV."""
