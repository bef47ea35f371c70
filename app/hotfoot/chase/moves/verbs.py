"""The verbs for spells and items, and for the tests and obstacles that the GM makes up."""

from msgspec.structs import replace

from hotfoot import limits
from hotfoot.chase.engine.verbs import CONTEST, OWN_DC, Question, Verb
from hotfoot.chase.model.params import (
    ANYONE,
    AT,
    DC,
    GAIT,
    ROLLING,
    ROUND,
    SAVE,
    TEXT,
    TURNS,
    WAYS,
    WHO,
    Kind,
    Param,
    distance,
    flag,
    number,
)
from hotfoot.chase.moves import breaking_free, checks, improvising, using

_TEST = Param("test", Kind.TESTS, choices=("none",))
_STAKES = (Param("fail", Kind.EFFECTS), Param("success", Kind.EFFECTS), TURNS)

CHECK = Verb(
    "check",
    "Act with a skill check",
    checks.check,
    words=(WHO,),
    options=(*CONTEST, *GAIT),
    is_turn=True,
    key="c",
    questions=(Question("skill", "Rolled skill", checks.skill_picks), OWN_DC),
)
"""For the rule sets in which a check is not how one runs."""
VERBS = (
    Verb(
        "use",
        "Use a spell, a feature or an item",
        using.use,
        (replace(WHO, name="name"), Param("move", Kind.MOVE)),
        (
            *(
                Param("on", Kind.WHO),
                flag("mount"),
                DC,
                *ROLLING,
                SAVE,
                Param("damage", Kind.AMOUNT),
            ),
            *(
                distance("feet", 1, limits.FEET),
                Param("into", Kind.CREATURE),
                *GAIT,
                flag("anyway"),
            ),
        ),
        is_turn_if=using.is_on_a_turn,
    ),
    Verb(
        "face",
        "Take an owed test, or the incident's",
        breaking_free.face,
        (ANYONE,),
        (*ROLLING, WAYS),
    ),
    Verb(
        "obstacle",
        "Put something in the way, as a runner's Act, by itself or on the route",
        improvising.obstacle,
        (TEXT,),
        (
            *(_TEST, DC, *_STAKES, flag("air")),
            *(Param("by", Kind.RUNNER), Param("hits", Kind.WHO_OR_ONE), SAVE, flag("anyway")),
            *(ROUND, AT, number("points", 1, 99)),
        ),
        is_turn_if=lambda arguments: "by" in arguments,
    ),
    Verb(
        "way",
        "Offer a way past one of the route's obstacles",
        improvising.way,
        (TEXT,),
        (replace(ROUND, required=True), _TEST, DC, *_STAKES, Param("effect", Kind.EFFECTS)),
    ),
    Verb(
        "test",
        "Call for any check or save",
        improvising.test,
        (WHO, Param("tests", Kind.TESTS)),
        (replace(DC, required=True), *_STAKES, *ROLLING),
    ),
)
