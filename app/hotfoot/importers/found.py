"""What reading a file yields, whatever its format."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from hotfoot.dnd.creature import Creature
from hotfoot.record import Record

USUAL_DC = 10


class Place(Record):
    """Where something stands in a text, as the numbers of lines."""

    read: tuple[int, ...] = ()
    unused: tuple[int, ...] = ()
    """Those that a doubt quotes."""


class FoundCreature(Record):
    creature: Creature
    pc: bool = False
    doubts: tuple[str, ...] = ()
    """Each value that the file didn't settle, and what stands in for it."""
    place: Place = Place()


class Way(Record):
    """One of several ways past an obstacle."""

    text: str
    test: tuple[str, ...]
    dc: int
    fail: tuple[str, ...] = ()
    success: tuple[str, ...] = ()


class TableRow(Record):
    """One row of a roll table, with the test and the effects that were read from its words."""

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
    ways: tuple[Way, ...] = ()
    """Where its tests differ in DC or in effect. Its own test is then the easiest of them."""
    place: Place = Place()


class RollTable(Record):
    title: str
    rows: tuple[TableRow, ...]
    doubts: tuple[str, ...] = ()
    place: Place = Place()

    @property
    def die(self) -> int:
        return sum(row.weight for row in self.rows)

    @property
    def all_doubts(self) -> list[str]:
        numbered = enumerate(self.rows, 1)
        return [*self.doubts, *(f"Row {n} {doubt}." for n, row in numbered for doubt in row.doubts)]


class Failure(Record):
    """An entry that couldn't be read, and why."""

    name: str
    reason: str
    place: Place = Place()


@dataclass(slots=True)
class Found:
    """Everything that was read from one file."""

    creatures: list[FoundCreature] = field(default_factory=list)
    tables: list[RollTable] = field(default_factory=list)
    failures: list[Failure] = field(default_factory=list)
    party: str | None = None
    """Set when the file as a whole is one party, such as a party CSV."""
    lines: Sequence[str] = ()
    """The text that it was read from, if anything has a place in it."""
