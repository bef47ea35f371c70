"""The verb that leaves turns to the app."""

from hotfoot.chase.engine.verbs import Verb
from hotfoot.chase.model.params import ANYONE, ROLLING, SAVE
from hotfoot.chase.tactics import auto

VERBS = (
    Verb(
        "auto",
        "The app moves the non-players",
        auto.auto,
        (ANYONE,),
        (*ROLLING, SAVE),
        is_turn=True,
    ),
)
