"""The verbs for owed tests, complications and the route."""

from msgspec.structs import replace

from hotfoot.chase.engine.verbs import Verb
from hotfoot.chase.model.params import (
    ROUND,
    RUNNER,
    TEXT,
    Kind,
    Param,
    choice,
)
from hotfoot.chase.obstacles import complications, routes

VERBS = (
    Verb("waive", "Drop an owed test or a complication", complications.waive, (RUNNER,)),
    Verb(
        "complicate",
        "Give a complication, reword it or swap its effect",
        complications.complicate,
        (RUNNER, replace(TEXT, optional=True)),
        (Param("effect", Kind.EFFECTS),),
    ),
    Verb(
        "route",
        "Move one of the route's obstacles, or remove it",
        routes.change,
        (choice("action", "move", "remove"), replace(ROUND, name="number")),
        (replace(ROUND, name="to"),),
    ),
)
