"""How a command is declared. The language reads, completes and explains it from this alone."""

from collections.abc import Callable, Sequence
from enum import Enum, auto
from typing import NamedTuple

from hotfoot import limits
from hotfoot.chase.play import Entries
from hotfoot.chase.state import Runner
from hotfoot.dnd.abilities import SKILLS
from hotfoot.dnd.dice import D20Test, Roll


class Kind(Enum):
    """What a word stands for. The language has a reader for each."""

    WHO = auto()
    RUNNER = auto()
    SIDE = auto()
    CLOCK = auto()
    RUNNER_OR_CLOCK = auto()
    NAME = auto()
    TEXT = auto()
    NUMBER = auto()
    CHANGE = auto()
    CHOICE = auto()
    FLAG = auto()
    STAT = auto()
    COPIES = auto()
    ROLLS = auto()
    PLACE = auto()
    CONDITION = auto()
    EFFECT = auto()
    NEWCOMER = auto()
    CREATURE = auto()
    MOUNT = auto()
    PARTY = auto()
    SCENE = auto()


class Param(NamedTuple):
    name: str
    kind: Kind
    optional: bool = False
    span: tuple[int, int] = (0, 0)
    choices: tuple[str, ...] = ()
    """All that a choice can be, or what a number can be besides its span."""
    unless: str = ""
    """The option that stands in for this word."""


class Setting(NamedTuple):
    param: Param
    default: int | str
    label: str
    help: str
    unit: str = ""


class Ask(NamedTuple):
    """One roll that a command needs, for the prompt to ask for."""

    option: str
    runner: Runner
    doing: str
    """Follows the runner's name, as in "Bo dashes"."""
    test: D20Test
    judge: Callable[[Sequence[Roll]], str]
    """What follows from this option's rolls so far, the last being this one."""
    against: str = ""
    hint: str = ""
    trouble: str = ""
    """The complication that weighs on this roll."""
    optional: bool = False
    """A non-player's roll among the players', which the app makes without asking."""


class Contest(NamedTuple):
    """The options in `CONTEST`: a roll in one skill against opponents' scores in another."""

    skill: str = "athletics"
    against: str | None = None
    vs: Sequence[Runner] = ()
    dc: int | None = None
    roll: Entries = ()
    adv: bool = False
    dis: bool = False


class Verb(NamedTuple):
    name: str
    help: str
    run: Callable[..., None] | None
    """Takes the play, then each word and option by name. The session runs those with none."""
    words: tuple[Param, ...] = ()
    options: tuple[Param, ...] = ()
    is_turn: bool = False
    asks: Callable[..., list[Ask]] | None = None
    """Takes the state, then what `run` takes."""
    key: str = ""
    picks: tuple[str, ...] = ()
    """The options that its key offers before the roll."""


def number(name: str, low: int, high: int, *besides: str, optional: bool = False) -> Param:
    return Param(name, Kind.NUMBER, optional, (low, high), besides)


def choice(name: str, *choices: str) -> Param:
    return Param(name, Kind.CHOICE, choices=choices)


def flag(name: str) -> Param:
    return Param(name, Kind.FLAG)


WHO = Param("who", Kind.WHO)
ROLLING = (Param("roll", Kind.ROLLS), flag("adv"), flag("dis"))
CONTEST = (
    choice("skill", *SKILLS),
    choice("against", *SKILLS),
    Param("vs", Kind.WHO),
    number("dc", *limits.DC_RANGE),
    *ROLLING,
)
