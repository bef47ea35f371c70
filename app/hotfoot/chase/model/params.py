"""The words and options that commands take."""

from collections.abc import Callable
from enum import Enum, auto

from msgspec.structs import replace

from hotfoot import limits
from hotfoot.record import Record
from hotfoot.refusal import Refusal
from hotfoot.text.checking import as_number
from hotfoot.text.lookup import fold
from hotfoot.text.units import as_feet
from hotfoot.text.wording import listed


class Kind(Enum):
    """What a word stands for. The language has a reader for each."""

    WHO = auto()
    WHO_OR_ALL = auto()
    WHO_OR_ONE = auto()
    RUNNER = auto()
    SIDE = auto()
    CLOCK = auto()
    RUNNER_OR_CLOCK = auto()
    NAME = auto()
    TEXT = auto()
    NUMBER = auto()
    CHANGE = auto()
    GROUND = auto()
    """So much ground, or so many feet, gained or lost."""
    CHOICE = auto()
    FLAG = auto()
    COPIES = auto()
    STAT = auto()
    ROLLS = auto()
    AMOUNT = auto()
    TESTS = auto()
    CONDITION = auto()
    EFFECTS = auto()
    MOVE = auto()
    NEWCOMER = auto()
    CREATURE = auto()
    MOUNT = auto()
    PARTY = auto()
    SCENE = auto()
    COMMAND = auto()
    """The rest of the line, after the verb's own options."""
    CUSTOM = auto()
    """A kind that only one rule set has, whose parameter brings its own reader."""


class Param(Record):
    name: str
    kind: Kind
    optional: bool = False
    span: tuple[int, int] = (0, 0)
    choices: tuple[str, ...] = ()
    """All that a choice can be, or what a number can be besides its span."""
    unless: str = ""
    """The option that stands in for this word."""
    required: bool = False
    """For an option. A word is required unless it is optional."""
    house_rule: bool = False
    """A setting that is rarely changed, and so is kept out of the way."""
    read: Callable[[str], object] | None = None
    in_feet: bool = False
    """A number that is a distance, and so can be typed in metres."""

    @property
    def takes_several(self) -> bool:
        """Whether its value is a list of runners."""
        return self.kind in (Kind.WHO, Kind.WHO_OR_ALL, Kind.WHO_OR_ONE)


def number(name: str, low: int, high: int, *besides: str, optional: bool = False) -> Param:
    return Param(name, Kind.NUMBER, optional, (low, high), besides)


def distance(name: str, low: int, high: int, *besides: str) -> Param:
    return replace(number(name, low, high, *besides), in_feet=True)


def read_number(param: Param, text: str) -> int | str:
    if (key := fold(text)) in param.choices:
        return int(key) if key.isdigit() else key
    try:
        return (as_feet if param.in_feet else as_number)(text, param.name, *param.span)
    except Refusal as refusal:
        besides = f" It can also be {listed(param.choices, 'or')}." if param.choices else ""
        raise Refusal(f"{refusal}{besides}") from None


def choice(name: str, *choices: str) -> Param:
    return Param(name, Kind.CHOICE, choices=choices)


def flag(name: str) -> Param:
    return Param(name, Kind.FLAG)


WHO = Param("who", Kind.WHO)
ANYONE = replace(WHO, optional=True)
RUNNER = Param("name", Kind.RUNNER)
TEXT = Param("text", Kind.TEXT)
CLOCK = Param("clock", Kind.CLOCK)
SIDE = Param("side", Kind.SIDE)
NAME = Param("name", Kind.NAME)
BY = Param("by", Kind.CHANGE, optional=True, span=(-99, 99))
AT = Param("at", Kind.CUSTOM)
"""Stands for each rule set's own way of naming a place."""
PACE = Param("pace", Kind.CUSTOM)
DC = number("dc", *limits.DC_RANGE)
ROUND = number("round", 1, limits.LAST_ROUND)
TURNS = number("turns", 1, 999)
ROLL = Param("roll", Kind.ROLLS)
SAVE = Param("save", Kind.ROLLS)
WAY = number("way", 1, limits.WAYS)
WAYS = Param(
    "way", Kind.CUSTOM, read=lambda text: [read_number(WAY, each) for each in text.split(",")]
)
"""For a command in which several runners may each pick a way."""
GAIT = (flag("still"), flag("dash"))
"""How a runner moves while it Acts."""
ROLLING = (ROLL, flag("adv"), flag("dis"))
"""These, `SAVE` and `WAYS` go to the command's dice, and so its rule never sees them."""
