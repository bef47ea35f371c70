"""Steps: everyone on one track, choosing each turn between a safe Run and a tiring Dash.

After "Alternate chase rules for D&D" (2021).
"""

from hotfoot.chase.ruleset import RuleSet
from hotfoot.chase.verbs import CONTEST, ROLLING, WHO, Kind, Param, Setting, Verb, number
from hotfoot.rules.steps import asks, checks, guide, incidents, referee, strides

RULES = RuleSet(
    name="steps",
    blurb="A race on one track. Run to keep pace, or Dash and risk exhaustion.",
    settings=(
        Setting(number("lead", 0, 99), 3, "Head start", "How far ahead the quarry starts.", "step"),
        Setting(number("escape", 1, 99), 6, "Escape at", "The lead that gets away.", "step"),
        Setting(number("act_cost", 0, 1), 0, "An Act loses", "What acting costs.", "step"),
    ),
    verbs=(
        Verb("run", "Run", strides.run, (WHO,), ROLLING, True, asks.run, key="r"),
        Verb(
            "dash",
            "Dash, then save against exhaustion",
            strides.dash,
            (WHO,),
            (*ROLLING, Param("save", Kind.ROLLS)),
            True,
            asks.dash,
            key="d",
        ),
        Verb(
            "check",
            "Act with a skill check",
            checks.check,
            (WHO,),
            CONTEST,
            True,
            asks.check,
            key="c",
            picks=("skill", "dc"),
        ),
        Verb(
            "face",
            "Take the incident's test",
            incidents.face,
            (WHO._replace(optional=True),),
            ROLLING,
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
    ),
    effects=("disadvantage", "none"),
    places={},
    referee=referee,
    guide=guide,
)
