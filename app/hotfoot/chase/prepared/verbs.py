"""The verbs for notes, hooks and cues."""

from msgspec.structs import replace

from hotfoot import limits
from hotfoot.chase.engine.verbs import Verb
from hotfoot.chase.model.params import (
    CLOCK,
    ROUND,
    TEXT,
    Kind,
    Param,
    flag,
    number,
)
from hotfoot.chase.prepared import cues, notes

_CUE = number("number", 1, 1_000_000)

VERBS = (
    Verb("note", "Write a line in the log", notes.note, (TEXT,), (flag("hidden"), flag("pinned"))),
    Verb(
        "unpin",
        "Take down a pinned note",
        notes.unpin,
        (number("number", 1, limits.PINNED_NOTES, optional=True),),
    ),
    Verb("hook", "Add an obstacle or resource to the scene", notes.hook, (TEXT,)),
    Verb(
        "unhook",
        "Take away a hook that was added",
        notes.unhook,
        (number("number", 1, limits.TABLE_ROWS, optional=True),),
    ),
    Verb("roll", "Roll dice in secret", notes.roll_in_secret, (Param("dice", Kind.AMOUNT),)),
    Verb(
        "cue",
        "Run a command as a round begins, or when a clock fills",
        cues.set_cue,
        (Param("command", Kind.COMMAND),),
        (ROUND, CLOCK, replace(_CUE, name="replaces")),
    ),
    Verb("uncue", "Remove a cue", cues.uncue, (_CUE,)),
)
