"""Steps: everyone on one track, choosing each turn between a safe Run and a tiring Dash.

After "Alternate chase rules for D&D" (2021).
"""

from hotfoot.chase.contract.ruleset import RuleSet
from hotfoot.chase.engine.verbs import Verb
from hotfoot.chase.model.params import ROLLING, SAVE, WHO, number
from hotfoot.chase.moves.verbs import CHECK
from hotfoot.rules.positions import Moved
from hotfoot.rules.steps import hiding, incidents, strides
from hotfoot.rules.steps.guide import StepsGuide
from hotfoot.rules.steps.referee import StepsReferee
from hotfoot.rules.steps.state import Hid, StepsState

_VERBS = (
    Verb("run", "Run", strides.run, (WHO,), ROLLING, is_turn=True, key="r"),
    Verb(
        "dash",
        "Dash, then save against exhaustion",
        strides.dash,
        words=(WHO,),
        options=(*ROLLING, SAVE),
        is_turn=True,
        key="d",
    ),
    CHECK,
    Verb(
        "incident",
        "Roll another incident",
        incidents.roll_another,
        options=(number("roll", 1, 100_000),),
        key="i",
    ),
)

RULES = RuleSet(
    name="steps",
    blurb="For a quick race with one choice: Run, or Dash and risk tiring.",
    state=StepsState,
    events=(Moved, Hid),
    verbs=_VERBS,
    referee=StepsReferee(),
    guide=StepsGuide(),
    moves=hiding.MOVES,
    default_chase_fields={"incident": None},
    default_runner_fields={"position": None},
)
