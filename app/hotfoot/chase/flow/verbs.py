"""The verbs that begin a chase, take turns and bring runners back."""

from hotfoot.chase.engine.play import Play
from hotfoot.chase.engine.verbs import Verb
from hotfoot.chase.flow import common_turns, passing, rejoining, rounds
from hotfoot.chase.model.params import (
    ANYONE,
    AT,
    GAIT,
    ROLLING,
    RUNNER,
    SAVE,
    WHO,
    Kind,
    Param,
    flag,
)
from hotfoot.chase.model.runners import Runner


def _pass(play: Play, name: Runner) -> None:
    if rounds.prepare_for_turn(play):
        passing.throw(play, name)


PASS = Verb("pass", "Throw the prize to an ally", _pass, (RUNNER,), ROLLING)

VERBS = (
    Verb("start", "Begin round 1", rounds.start),
    Verb(
        "act",
        "Spend a turn on a spell, an attack or any other action",
        common_turns.act,
        (WHO, Param("what", Kind.TEXT, optional=True)),
        (*GAIT, *ROLLING, SAVE),
        is_turn=True,
    ),
    Verb(
        "assist",
        "Act to give allies advantage on their next roll",
        common_turns.assist,
        (RUNNER, WHO),
        is_turn=True,
    ),
    Verb("skip", "End turns with no effect", common_turns.skip, (ANYONE,), is_turn=True),
    Verb("stay", "Keep a quarry from escaping by distance", rejoining.stay, (WHO,), (flag("off"),)),
    Verb("rejoin", "Send someone back into the chase", rejoining.rejoin, (WHO,), (AT,)),
)
