"""What a move is."""

from typing import Literal

from hotfoot.dnd.effects import Effects
from hotfoot.dnd.obstacles import Obstacle
from hotfoot.record import Record

Takes = Literal["action", "bonus", "free"]
Aim = Literal["self", "ally", "opponent"]
SPELL = "spell"


class Escape(Record):
    """The test that a target makes as each of its turns ends."""

    tests: tuple[str, ...]
    dc: int | None = None
    """If not the move's own."""


class Move(Record):
    name: str
    about: str = ""
    verb: str = ""
    """What the log says that its user does to the target, in place of "uses it on"."""
    is_improvised: bool = False
    """It has no name at the table, so its obstacle's own words stand for it."""
    takes: Takes = "action"
    aim: Aim = "self"
    reach: int | None = None
    """In feet. None is any distance."""
    targets: int = 1
    """At most."""
    and_user: bool = False
    """Its user goes along with the target."""
    not_user: bool = False
    """It is only for another."""
    holds_on: bool = False
    """Its effects come of its user's grip on the target."""

    effects: Effects = ()
    """On each target that fails the save, or is hit."""
    success: Effects = ()
    """On each that passes it."""
    turns: int | None = None
    concentration: bool = False

    save: tuple[str, ...] = ()
    attack: bool = False
    dc: int | str = SPELL
    """A number, the user's spell DC, the ability behind 8 + its modifier + proficiency, or a
    skill in which the user rolls to set it."""
    escape: Escape | None = None
    obstacle: Obstacle | None = None
    """What it leaves behind, at the move's DC."""

    @property
    def has_dc(self) -> bool:
        return bool(self.save or (self.obstacle and self.obstacle.tests))
