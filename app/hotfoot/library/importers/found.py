"""What reading a file yields, whatever its format."""

from dataclasses import dataclass, field

from hotfoot.dnd.creature import Creature

USUAL_DC = 10


@dataclass(frozen=True, slots=True)
class FoundCreature:
    creature: Creature
    pc: bool = False
    doubts: tuple[str, ...] = ()
    """Each value that the file didn't settle, and what stands in for it."""


@dataclass(frozen=True, slots=True)
class TableRow:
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
    written: str = field(default="", compare=False)
    """Its words as the file has them, DC and all."""


@dataclass(frozen=True, slots=True)
class RollTable:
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


@dataclass(frozen=True, slots=True)
class Failure:
    name: str
    reason: str


@dataclass(slots=True)
class Found:
    creatures: list[FoundCreature] = field(default_factory=list)
    tables: list[RollTable] = field(default_factory=list)
    failures: list[Failure] = field(default_factory=list)
    party: str | None = None
    """Set when the file as a whole is one party, such as a party CSV."""
