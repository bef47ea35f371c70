"""Hurdles: a run of obstacles that the party clears together.

After the chases of Pathfinder Second Edition.
"""

from hotfoot.chase.contract.ruleset import Paces, RuleSet
from hotfoot.chase.engine.verbs import OWN_DC, Question, Verb
from hotfoot.chase.model.params import DC, ROLLING, WAY, WHO, Kind, Param, choice, flag, number
from hotfoot.dnd.abilities import TESTS
from hotfoot.rules.hurdles import checks, hiding, odds, opponents, party
from hotfoot.rules.hurdles.guide import HurdlesGuide
from hotfoot.rules.hurdles.referee import HurdlesReferee
from hotfoot.rules.hurdles.state import EVENTS, LONGEST, MOST_POINTS, HurdlesState

_VERBS = (
    Verb(
        "check",
        "Try the obstacle, in any skill",
        checks.check,
        words=(WHO,),
        options=(choice("skill", *TESTS), DC, *ROLLING, WAY),
        is_turn=True,
        key="c",
        questions=(Question("skill", "Rolled skill", odds.skill_picks), OWN_DC),
    ),
    Verb(
        "act",
        "Do a deed: a point if it spends a slot, a use or an item, or else a check",
        checks.act,
        words=(WHO, Param("what", Kind.TEXT, optional=True)),
        options=(flag("spends"), *ROLLING),
        is_turn=True,
    ),
    Verb(
        "run",
        "Take an opponent one obstacle on",
        opponents.run,
        words=(WHO,),
        is_turn=True,
        key="r",
        suits=lambda state, runner: not state.in_party(runner),
    ),
    Verb(
        "point",
        "Give the party a point by hand",
        party.score_by_hand,
        words=(Param("by", Kind.CHANGE, optional=True, span=(-MOST_POINTS, MOST_POINTS)),),
        key="p",
    ),
)

RULES = RuleSet(
    name="hurdles",
    blurb="A set-piece. The party pools its skills to clear each obstacle.",
    state=HurdlesState,
    events=EVENTS,
    verbs=_VERBS,
    referee=HurdlesReferee(),
    guide=HurdlesGuide(),
    moves=hiding.MOVES,
    place=number("at", 0, LONGEST),
    pace=Paces(level=1),
    default_chase_fields={"points": None, "needed": None, "obstacle": None},
    default_runner_fields={"position": None},
)
