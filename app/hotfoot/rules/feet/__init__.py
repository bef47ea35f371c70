"""Feet: turns in initiative order, real distances, a few free Dashes, and Stealth to get away.

After the chase rules of the Dungeon Master's Guide, in its 2014 and 2024 editions.
"""

from hotfoot.chase.contract.ruleset import Paces, RuleSet
from hotfoot.chase.engine.verbs import Verb
from hotfoot.chase.flow import budget
from hotfoot.chase.model.params import ROLLING, SAVE, WAYS, WHO, distance, flag
from hotfoot.chase.moves.verbs import CHECK
from hotfoot.rules.feet import hiding, initiative, moving
from hotfoot.rules.feet.guide import FeetGuide
from hotfoot.rules.feet.referee import FeetReferee
from hotfoot.rules.feet.state import EVENTS, FARTHEST, FeetState

_ROLLS = (*ROLLING, SAVE, WAYS)
"""`roll=` and `way=` are for the obstacles that a move comes to, and `save=` for its Dashes."""

_VERBS = (
    Verb("run", "Move one's speed", moving.run, (WHO,), _ROLLS, is_turn=True, key="r"),
    Verb(
        "dash",
        "Move twice one's speed, or with a bonus Dash three times",
        moving.dash,
        words=(WHO,),
        options=(flag("twice"), *_ROLLS),
        is_turn=True,
        key="d",
    ),
    Verb(
        "bonus",
        "Add a bonus Dash to the turn that follows",
        moving.add_bonus_dash,
        words=(WHO,),
        is_turn=True,
        key="b",
        suits=lambda state, runner: budget.has_bonus_dash(runner),
    ),
    CHECK,
    Verb("initiative", "Roll initiative", initiative.set_initiative, (WHO,), ROLLING),
)

RULES = RuleSet(
    name="feet",
    blurb="The Dungeon Master's Guide chase, with all of its sums done.",
    state=FeetState,
    events=EVENTS,
    verbs=_VERBS,
    referee=FeetReferee(),
    guide=FeetGuide(),
    moves=hiding.MOVES,
    place=distance("at", -FARTHEST, FARTHEST),
    pace=Paces(distance("pace", 0, FARTHEST, "none"), level=60, notch=30),
    default_runner_fields={"position": None, "initiative": None, "dashes": None},
)
