"""A move that is a rule, and so is code where other moves are data."""

from collections.abc import Callable, Sequence
from typing import Any

from hotfoot.chase.model.runners import Runner
from hotfoot.record import Record


class RuleMove(Record):
    """Using it is an Act."""

    name: str
    about: str
    run: Callable[[Any, Sequence[Runner]], None]
    """Takes the play. It begins and ends the runners' turns."""
    why_not: Callable[[Any, Runner], str | None]
    """Takes the state."""
    chance: Callable[[Any, Runner], float]
    aliases: tuple[str, ...] = ()
