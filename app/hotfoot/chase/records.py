"""The immutable parts of a chase, which events carry and saves store."""

from dataclasses import dataclass
from typing import Literal, get_args

from hotfoot.chase.scene import Incident
from hotfoot.dnd.creature import Creature

Status = Literal["running", "escaped", "caught", "engaged", "out"]
Outcome = Literal["escaped", "caught", "split"]
STATUSES: tuple[Status, ...] = get_args(Status)


@dataclass(frozen=True, slots=True)
class Profile:
    """Who a runner is, and what the GM has said about them."""

    name: str
    side: str
    sheet: Creature
    pc: bool = False
    hidden: bool = False
    mount: Creature | None = None
    mode: str = "walk"
    at: int | None = None
    """Where the GM put them to start, in the rule set's own terms."""
    away: bool = False
    stays: bool = False


@dataclass(frozen=True, slots=True)
class Exhaustion:
    came_with: int = 0
    gained: int = 0
    """From this chase, and so what a rest removes."""
    mount: int = 0

    @property
    def own(self) -> int:
        return self.came_with + self.gained


@dataclass(frozen=True, slots=True)
class Condition:
    name: str
    turns: int | None = None


@dataclass(frozen=True, slots=True)
class Exit:
    """How a quarry left its pursuit, for `stay` and `rejoin` to reverse."""

    round: int = 0
    captors: tuple[int, ...] = ()
    unopposed: bool = False
    """It escaped only because no hunter was left."""


@dataclass(frozen=True, slots=True)
class Side:
    name: str
    hunts: str | None = None
    goal: str = ""


@dataclass(frozen=True, slots=True)
class Pursuit:
    hunter: str
    quarry: str
    outcome: Outcome | None = None


@dataclass(frozen=True, slots=True)
class Clock:
    id: int
    name: str
    size: int
    ends: Literal["caught", "escaped", "points"] | None = None
    on: str | None = None
    """What ticks it by itself: a round, a success, a failure, or a rule set's own trigger."""
    side: str | None = None
    hidden: bool = False


@dataclass(frozen=True, slots=True)
class Offer:
    """This round's incident, and those who can still take its test."""

    incident: Incident
    targets: tuple[int, ...]
    faced: tuple[int, ...] = ()
