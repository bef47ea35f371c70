"""The verbs for fates, clocks and the fight that follows."""

from hotfoot import limits
from hotfoot.chase.endings import aftermath, clocks, fates, prizes
from hotfoot.chase.engine.verbs import Verb
from hotfoot.chase.model.params import (
    BY,
    CLOCK,
    NAME,
    ROLL,
    SIDE,
    WHO,
    Kind,
    Param,
    choice,
    flag,
    number,
)
from hotfoot.chase.model.records import STATUSES

VERBS = (
    Verb("status", "Set someone's fate", fates.set_status, (WHO, choice("status", *STATUSES))),
    Verb(
        "clock",
        "Start a progress clock",
        clocks.add_clock,
        (NAME, number("size", *limits.CLOCK_SIZES)),
        (
            choice("ends", "caught", "escaped"),
            choice("on", *clocks.TRIGGERS),
            SIDE,
            flag("hidden"),
        ),
    ),
    Verb(
        "prize",
        "Give a quarry the thing that the chase is about",
        prizes.give,
        (NAME, Param("holder", Kind.RUNNER)),
        (flag("hidden"),),
    ),
    Verb("unprize", "Go on without a prize", prizes.remove),
    Verb("tick", "Tick a clock, or untick it", clocks.tick_by_hand, (CLOCK, BY)),
    Verb("unclock", "Remove a clock", clocks.remove_clock, (CLOCK,)),
    Verb(
        "fight",
        "Roll initiative for the fight that follows",
        aftermath.roll_initiative,
        (),
        (ROLL,),
    ),
)
