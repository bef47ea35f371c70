"""The events that change nothing: lines of the log, and rolls."""

from typing import Literal

from hotfoot.chase.events.base import Event
from hotfoot.dnd.dice import Modifier

LineKind = Literal[
    "plain",
    "good",
    "bad",
    "quiet",
    "deed",
    "trouble",
    "fate",
    "round",
    "clock",
    "scene",
    "hook",
    "note",
    "warning",
]


class Logged(Event):
    """A line of the log. It names people and clocks by id, so that secrets can be left out."""

    tag = "told"
    round: int
    words: str
    """The sentence. It may hold {who}, {whom}, {quote}, distances and {one|many}."""
    who: tuple[int, ...] = ()
    whom: tuple[int, ...] = ()
    quote: str = ""
    detail: str = ""
    """The arithmetic or the reason, which only the GM sees. It may hold users' words."""
    kind: LineKind = "plain"
    secret: bool = False
    routine: bool = False
    """Whether it is too everyday for the recap."""
    is_cued: bool = False
    user: int | None = None
    """Whose move the `quote` that heads the line names. It is left off while they are hidden."""
    terms: str = ""
    """More detail, which may hold distances and so no users' words. It is shown first."""
    cause: str = ""
    """The words of the obstacle that brought it about. The recap tells the two together."""


class Rolled(Event):
    """A d20 test was rolled. It is kept so that the roll can be amended."""

    tag = "rolled"
    key: str
    """Which of its command's rolls it is, however often the command is played again."""
    who: int
    doing: str
    """What it was for, in words that follow a name."""
    total: int
    faces: tuple[int, ...] = ()
    """The faces of the d20s. It is empty if only a total was typed."""
    modifiers: tuple[Modifier, ...] = ()
    typed: str = ""
    is_save: bool = False
