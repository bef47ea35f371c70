"""The verbs that say who is in a chase, on which side, and where."""

from hotfoot import limits
from hotfoot.chase.cast import riding, roster, sides, splitting
from hotfoot.chase.engine.verbs import Verb
from hotfoot.chase.model.params import (
    AT,
    NAME,
    PACE,
    SIDE,
    WHO,
    Kind,
    Param,
    choice,
    flag,
    number,
)
from hotfoot.chase.model.settings import TACTICS
from hotfoot.dnd.abilities import MODES
from hotfoot.dnd.bodies import COLLAPSE
from hotfoot.dnd.stats import STAT_CHOICES, STATS, SWITCHES

SHEET_STATS = (
    *(Param(stat, Kind.STAT, choices=STAT_CHOICES.get(stat, ())) for stat in STATS),
    *map(flag, SWITCHES),
)
_MODE = choice("mode", *MODES)
_SECRET = Param("name", Kind.RUNNER_OR_CLOCK)
_STATS = (
    flag("pc"),
    flag("hidden"),
    Param("from", Kind.CREATURE),
    AT,
    PACE,
    _MODE,
    choice("tactics", *TACTICS),
    number("exhaustion", 0, COLLAPSE),
    *SHEET_STATS,
)

VERBS = (
    Verb(
        "add",
        "Add someone, several of a kind, or a saved party",
        roster.add,
        (SIDE, Param("name", Kind.NEWCOMER, unless="party")),
        (
            Param("copies", Kind.COPIES, span=(1, limits.PARTICIPANTS)),
            Param("party", Kind.PARTY),
            *_STATS,
        ),
    ),
    Verb(
        "edit",
        "Change someone's stats, name or side",
        roster.edit,
        (Param("runner", Kind.RUNNER),),
        (NAME, SIDE, *_STATS),
    ),
    Verb("remove", "Take someone out altogether", roster.remove, (WHO,)),
    Verb(
        "side",
        "Declare a side, or give one a goal",
        sides.declare,
        (NAME,),
        (Param("hunts", Kind.SIDE), Param("goal", Kind.TEXT)),
    ),
    Verb(
        "mount",
        "Ride an ally, a vehicle or a creature, or get off",
        riding.mount,
        (WHO, Param("creature", Kind.MOUNT)),
        (_MODE, flag("own"), flag("anyway")),
    ),
    Verb(
        "follow",
        "Set hunters after only some of the quarry, or all",
        splitting.follow,
        (WHO, Param("quarry", Kind.WHO_OR_ALL)),
    ),
    Verb("away", "Mark a player absent, or back", roster.away, (WHO,), (flag("off"),)),
    Verb("hide", "Keep someone or a clock from the players", roster.hide, (_SECRET,)),
    Verb("reveal", "Show someone or a clock to the players", roster.reveal, (_SECRET,)),
    Verb(
        "move", "Move someone by hand", roster.move, (WHO, Param("by", Kind.GROUND, span=(-99, 99)))
    ),
)
