"""The verbs for spells and items, and for the tests and obstacles that the GM makes up."""

from msgspec.structs import replace

from hotfoot.chase.engine.verbs import Verb
from hotfoot.chase.model.params import (
    AT,
    DC,
    ROLLING,
    ROUND,
    RUNNER,
    SAVE,
    TEXT,
    TURNS,
    WHO,
    Kind,
    Param,
    flag,
    number,
)
from hotfoot.chase.moves import improvising, using

_STAKES = (Param("fail", Kind.EFFECTS), Param("success", Kind.EFFECTS), TURNS)

VERBS = (
    Verb(
        "use",
        "Use a spell, a feature or an item",
        using.use,
        (RUNNER, Param("move", Kind.MOVE)),
        (Param("on", Kind.WHO), DC, *ROLLING, SAVE, Param("damage", Kind.AMOUNT), flag("anyway")),
        is_turn_if=using.is_on_a_turn,
    ),
    Verb(
        "obstacle",
        "Put something in the way, as a runner's Act, by itself or on the route",
        improvising.obstacle,
        (TEXT,),
        (
            *(Param("test", Kind.TESTS, choices=("none",)), DC, *_STAKES, flag("air")),
            *(Param("by", Kind.RUNNER), Param("hits", Kind.WHO_OR_ONE), SAVE, flag("anyway")),
            *(ROUND, AT, number("points", 1, 99)),
        ),
        is_turn_if=lambda arguments: "by" in arguments,
    ),
    Verb(
        "test",
        "Call for any check or save",
        improvising.test,
        (WHO, Param("tests", Kind.TESTS)),
        (replace(DC, required=True), *_STAKES, *ROLLING),
    ),
)
