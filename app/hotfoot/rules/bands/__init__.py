"""Bands: the narrative chase, a group skill challenge in which only the party rolls."""

from hotfoot.chase.clocks import SIZES
from hotfoot.chase.ruleset import RuleSet
from hotfoot.chase.scene import EFFECTS
from hotfoot.chase.verbs import CONTEST, WHO, Kind, Param, Setting, Verb, choice, number
from hotfoot.rules.bands import asks, gaps, guide, moves, referee

RULES = RuleSet(
    name="bands",
    blurb="A skill challenge in range bands. Only the party rolls, in any skill that fits.",
    settings=(
        Setting(
            choice("gap", *gaps.BY_NAME), "medium", "Starting gap", "How far apart they start."
        ),
        Setting(
            number("clocks", *SIZES, "0", "auto"),
            "auto",
            "Racing clocks",
            "Segments in each. Auto is three for each party member, and 0 leaves them out.",
            "segment",
        ),
        Setting(number("crit", 1, 2), 2, "A 20 moves", "What a natural 20 is worth.", "band"),
        Setting(number("fail_cost", 0, 1), 0, "A miss loses", "What missing a DC costs.", "band"),
    ),
    verbs=(
        Verb(
            "check",
            "Check, in any skill",
            moves.check,
            (WHO,),
            CONTEST,
            True,
            asks.check,
            key="c",
            picks=("skill", "against", "dc"),
        ),
        Verb(
            "press",
            "Press the party, who roll to resist",
            moves.press,
            (WHO,),
            CONTEST,
            True,
            asks.press,
            key="p",
            picks=("against", "skill", "dc"),
        ),
        Verb(
            "gap",
            "Set a gap by hand",
            gaps.set_by_hand,
            (Param("hunter", Kind.WHO), Param("quarry", Kind.WHO), Param("band", Kind.PLACE)),
        ),
    ),
    effects=EFFECTS,
    places=gaps.BY_NAME,
    referee=referee,
    guide=guide,
    clock_settings=frozenset({"clocks"}),
)
