"""Steps: everyone on one track, choosing each turn between a safe Run and a tiring Dash.

After "Alternate chase rules for D&D" (2021).
"""

from hotfoot.chase.ruleset import RuleSet
from hotfoot.chase.verbs import CONTEST, ROLLING, WHO, Kind, Param, Setting, Verb, number
from hotfoot.rules.steps import asks, checks, guide, incidents, referee, strides

_SETTINGS = (
    Setting(
        number("lead", 0, 99),
        default=3,
        label="Head start",
        help="How far ahead the quarry starts.",
        unit="step",
    ),
    Setting(
        number("escape", 1, 99),
        default=6,
        label="Escape at",
        help="The lead that gets away.",
        unit="step",
    ),
    Setting(
        number("act_cost", 0, 1),
        default=0,
        label="An Act loses",
        help="What acting costs.",
        unit="step",
    ),
)

_VERBS = (
    Verb(
        "run",
        "Run",
        strides.run,
        words=(WHO,),
        options=ROLLING,
        is_turn=True,
        asks=asks.run,
        key="r",
    ),
    Verb(
        "dash",
        "Dash, then save against exhaustion",
        strides.dash,
        words=(WHO,),
        options=(*ROLLING, Param("save", Kind.ROLLS)),
        is_turn=True,
        asks=asks.dash,
        key="d",
    ),
    Verb(
        "check",
        "Act with a skill check",
        checks.check,
        words=(WHO,),
        options=CONTEST,
        is_turn=True,
        asks=asks.check,
        key="c",
        picks=("skill", "dc"),
    ),
    Verb(
        "face",
        "Take the incident's test",
        incidents.face,
        words=(WHO._replace(optional=True),),
        options=ROLLING,
        asks=asks.face,
        key="f",
    ),
    Verb(
        "incident",
        "Roll another incident",
        incidents.roll_incident,
        options=(number("roll", 1, 100_000),),
        key="i",
    ),
)

RULES = RuleSet(
    name="steps",
    blurb="A race on one track. Run to keep pace, or Dash and risk exhaustion.",
    settings=_SETTINGS,
    verbs=_VERBS,
    effects=("disadvantage", "none"),
    places={},
    referee=referee,
    guide=guide,
)
