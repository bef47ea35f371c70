"""A move that only one rule set has."""

from collections.abc import Callable
from typing import Any

from hotfoot.chase.model.runners import Runner
from hotfoot.record import Record


class RuleMove(Record):
    """It is a rule, and so is code where other moves are data. Using it is an Act."""

    name: str
    about: str
    run: Callable[[Any, Runner], None]
    """Takes the play. It begins and ends the runner's turn."""
    why_not: Callable[[Any, Runner], str | None]
    """Takes the state."""
    chance: Callable[[Any, Runner], float]
