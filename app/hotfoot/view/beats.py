"""The parts that a recap is told in."""

from enum import IntEnum, auto

from hotfoot.record import Record


class Weight(IntEnum):
    """How much a beat matters, when a story must be cut short."""

    COLOUR = auto()
    MISHAP = auto()
    TURNING_POINT = auto()
    PLAYERS_DEED = auto()
    FATE = auto()


class Beat(Record):
    """A few sentences of the recap."""

    round: int
    text: str
    weight: Weight
