"""Gathering the verbs that every rule set has. Each room declares its own."""

from msgspec.structs import replace

from hotfoot.chase.cast import verbs as cast
from hotfoot.chase.contract.ruleset import RuleSet
from hotfoot.chase.effects import verbs as effects
from hotfoot.chase.endings import verbs as endings
from hotfoot.chase.engine.verbs import Verb
from hotfoot.chase.flow import verbs as flow
from hotfoot.chase.model.params import (
    AT,
    PACE,
    Kind,
    Param,
)
from hotfoot.chase.moves import verbs as moves
from hotfoot.chase.obstacles import verbs as obstacles
from hotfoot.chase.prepared import configuring
from hotfoot.chase.prepared import verbs as prepared
from hotfoot.chase.tactics import verbs as tactics

_ROOMS = (flow, tactics, moves, obstacles, effects, cast, endings, prepared)


def setting_options(rules: RuleSet) -> tuple[Param, ...]:
    settings = (setting.param for setting in rules.settings)
    return (*settings, Param("scene", Kind.SCENE), Param("seed", Kind.NAME))


def common_verbs(rules: RuleSet) -> list[Verb]:
    """The shared verbs in a rule set's terms, but for any that it has its own form of."""
    options = (*setting_options(rules), Param("title", Kind.NAME))
    change = Verb(
        "set", "Change settings, the scene or the title", configuring.configure, (), options
    )
    verbs = (*(verb for room in _ROOMS for verb in room.VERBS), change)
    verbs += (flow.PASS,) if rules.referee.allows_passing else ()
    own_terms = {AT: rules.place, PACE: rules.pace.param}
    return [
        replace(verb, options=tuple(own_terms.get(each, each) for each in verb.options))
        for verb in verbs
        if all(verb.name != own.name for own in rules.verbs)
    ]
