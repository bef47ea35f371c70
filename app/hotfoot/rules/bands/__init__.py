"""Bands: the narrative chase, a group skill challenge in which only the party rolls."""

from hotfoot.chase.clocks import SIZES
from hotfoot.chase.ruleset import RuleSet
from hotfoot.chase.scene import EFFECTS
from hotfoot.chase.verbs import CONTEST, WHO, Kind, Param, Setting, Verb, choice, number
from hotfoot.rules.bands import asks, gaps, guide, moves, referee

_SETTINGS = (
    Setting(
        choice("gap", *gaps.BY_NAME),
        default="medium",
        label="Starting gap",
        help="How far apart they start.",
    ),
    Setting(
        number("clocks", *SIZES, "0", "auto"),
        default="auto",
        label="Racing clocks",
        help="Segments in each. Auto is three for each party member, and 0 leaves them out.",
        unit="segment",
    ),
    Setting(
        number("crit", 1, 2),
        default=2,
        label="A 20 moves",
        help="What a natural 20 is worth.",
        unit="band",
    ),
    Setting(
        number("fail_cost", 0, 1),
        default=0,
        label="A miss loses",
        help="What missing a DC costs.",
        unit="band",
    ),
)

_VERBS = (
    Verb(
        "check",
        "Check, in any skill",
        moves.check,
        words=(WHO,),
        options=CONTEST,
        is_turn=True,
        asks=asks.check,
        key="c",
        picks=("skill", "against", "dc"),
    ),
    Verb(
        "press",
        "Press the party, who roll to resist",
        moves.press,
        words=(WHO,),
        options=CONTEST,
        is_turn=True,
        asks=asks.press,
        key="p",
        picks=("against", "skill", "dc"),
    ),
    Verb(
        "gap",
        "Set a gap by hand",
        gaps.set_by_hand,
        words=(Param("hunter", Kind.WHO), Param("quarry", Kind.WHO), Param("band", Kind.PLACE)),
    ),
)

RULES = RuleSet(
    name="bands",
    blurb="A skill challenge in range bands. Only the party rolls, in any skill that fits.",
    settings=_SETTINGS,
    verbs=_VERBS,
    effects=EFFECTS,
    places=gaps.BY_NAME,
    referee=referee,
    guide=guide,
    clock_settings=frozenset({"clocks"}),
)
