"""Bands: the narrative chase, a group skill challenge in which only the party rolls."""

from functools import partial

from msgspec.structs import replace

from hotfoot.chase.contract.ruleset import RuleSet
from hotfoot.chase.engine.verbs import CONTEST, OWN_DC, Question, Verb
from hotfoot.chase.model.params import WAY, WHO, Kind, Param
from hotfoot.rules.bands import gaps, hiding, prospects, terrain, turns
from hotfoot.rules.bands.guide import BandsGuide
from hotfoot.rules.bands.referee import BandsReferee
from hotfoot.rules.bands.state import BY_NAME, BandsState, GapsSet, Steered, TerrainSet

_BAND = Param("band", Kind.CUSTOM, choices=tuple(BY_NAME), read=gaps.read_band)
_ANY_TEST = replace(CONTEST[0], kind=Kind.CUSTOM, read=terrain.read_skill)
_SKILL = Question("skill", "Rolled skill", partial(prospects.picks, "skill"))
_AGAINST = Question("against", "Opposing skill", partial(prospects.picks, "against"))

_VERBS = (
    Verb(
        "check",
        "Check, in any skill",
        turns.check,
        words=(WHO,),
        options=(_ANY_TEST, *CONTEST[1:], WAY),
        is_turn=True,
        key="c",
        questions=(_SKILL, _AGAINST, OWN_DC),
    ),
    Verb(
        "press",
        "Press the party, who roll to resist",
        turns.press,
        words=(WHO,),
        options=CONTEST,
        is_turn=True,
        key="p",
        questions=(_AGAINST, _SKILL, OWN_DC),
    ),
    Verb(
        "gap",
        "Set a gap by hand",
        gaps.set_by_hand,
        words=(Param("hunter", Kind.WHO), Param("quarry", Kind.WHO), _BAND),
    ),
)

RULES = RuleSet(
    name="bands",
    blurb="For a chase told as a story: only the party rolls, in any skill.",
    state=BandsState,
    events=(GapsSet, TerrainSet, Steered),
    verbs=_VERBS,
    referee=BandsReferee(),
    guide=BandsGuide(),
    moves=hiding.MOVES,
    place=replace(_BAND, name="at"),
    default_chase_fields={"gaps": []},
)
