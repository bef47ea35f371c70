"""The verbs that give effects, exhaustion and damage by hand."""

from hotfoot.chase.effects import applying, exhaustion, hit_points, lasting
from hotfoot.chase.engine.verbs import Verb
from hotfoot.chase.model.params import (
    ANYONE,
    BY,
    TURNS,
    WHO,
    Kind,
    Param,
    flag,
)

_AMOUNT = Param("amount", Kind.AMOUNT)

VERBS = (
    Verb(
        "effect",
        "Give effects by hand",
        applying.give,
        (WHO, Param("effects", Kind.EFFECTS)),
        (TURNS, flag("mount")),
    ),
    Verb(
        "condition",
        "Give a condition",
        applying.give_condition,
        (WHO, Param("name", Kind.CONDITION)),
        (TURNS, flag("mount")),
    ),
    Verb(
        "clear",
        "End a condition or an effect, by its name or its source",
        lasting.clear,
        (WHO, Param("name", Kind.TEXT)),
    ),
    Verb("damage", "Take off hit points", hit_points.damage, (WHO, _AMOUNT), (flag("mount"),)),
    Verb("heal", "Give back hit points", hit_points.heal, (WHO, _AMOUNT), (flag("mount"),)),
    Verb("exhaust", "Add or take off exhaustion", exhaustion.exhaust, (WHO, BY), (flag("rider"),)),
    Verb("rest", "Remove the exhaustion that the chase caused", exhaustion.rest, (ANYONE,)),
)
