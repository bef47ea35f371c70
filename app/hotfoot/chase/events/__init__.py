"""What can happen in a chase, in terms that every rule set shares.

An event records an outcome. Applying one holds no rule and rolls nothing, so a save replays the
same after a rule, a table or a creature has changed. Tags and field names are the save format.
"""

from hotfoot.chase.events.base import Event, apply_events
from hotfoot.chase.events.chase import (
    ClockRemoved,
    ClockSet,
    Configured,
    Drawn,
    HooksSet,
    PrizeSet,
    PursuitsSet,
    SceneSet,
    SetUpApplied,
    SidesSet,
    Ticked,
)
from hotfoot.chase.events.log import LineKind, Logged, Rolled
from hotfoot.chase.events.prepared import CueRemoved, CueSet, Noted, NotesPinned, RouteChanged
from hotfoot.chase.events.rounds import (
    ChaseEnded,
    FightOrdered,
    OwedSet,
    RoundBegan,
    RoundClosing,
    SpentSet,
    TurnEnded,
    TurnGiven,
    spending,
)
from hotfoot.chase.events.runners import (
    Boarded,
    ComplicationSet,
    DamageSet,
    ExhaustionSet,
    FleeingSet,
    Followed,
    GripSet,
    HuntingSet,
    Improvised,
    Landed,
    LastingSet,
    Left,
    Mounted,
    MoveUsed,
    ProfileSet,
    RoundsAloftSet,
    SkillUsed,
    TriedOn,
    UsesSpentSet,
    edited,
)

__all__ = [
    "SHARED_EVENTS",
    "Boarded",
    "ChaseEnded",
    "ClockRemoved",
    "ClockSet",
    "ComplicationSet",
    "Configured",
    "CueRemoved",
    "CueSet",
    "DamageSet",
    "Drawn",
    "Event",
    "ExhaustionSet",
    "FightOrdered",
    "FleeingSet",
    "Followed",
    "GripSet",
    "HooksSet",
    "HuntingSet",
    "Improvised",
    "Landed",
    "LastingSet",
    "Left",
    "LineKind",
    "Logged",
    "Mounted",
    "MoveUsed",
    "Noted",
    "NotesPinned",
    "OwedSet",
    "PrizeSet",
    "ProfileSet",
    "PursuitsSet",
    "Rolled",
    "RoundBegan",
    "RoundClosing",
    "RoundsAloftSet",
    "RouteChanged",
    "SceneSet",
    "SetUpApplied",
    "SidesSet",
    "SkillUsed",
    "SpentSet",
    "Ticked",
    "TriedOn",
    "TurnEnded",
    "TurnGiven",
    "UsesSpentSet",
    "apply_events",
    "edited",
    "spending",
]

SHARED_EVENTS: tuple[type[Event], ...] = tuple(
    kind for kind in list(globals().values()) if isinstance(kind, type) and hasattr(kind, "tag")
)
"""Every kind that is imported above, so that a save can hold it."""
