"""The commands that every rule set has."""

from collections.abc import Sequence
from typing import Any

from hotfoot import limits
from hotfoot.chase import (
    afflictions,
    clocks,
    complications,
    fates,
    returns,
    roster,
    setup,
    sides,
    turns,
)
from hotfoot.chase.records import STATUSES
from hotfoot.chase.ruleset import RuleSet
from hotfoot.chase.state import Runner, State
from hotfoot.chase.verbs import ROLLING, WHO, Ask, Kind, Param, Verb, choice, flag, number
from hotfoot.dnd.abilities import MODES
from hotfoot.dnd.form import COLLAPSE
from hotfoot.dnd.stats import STAT_CHOICES, STATS

SHEET_STATS = (
    *(Param(stat, Kind.STAT, choices=STAT_CHOICES.get(stat, ())) for stat in STATS),
    flag("bonus_dash"),
)

_ANYONE = WHO._replace(optional=True)
_RUNNER = Param("name", Kind.RUNNER)
_TEXT = Param("text", Kind.TEXT)
_CLOCK = Param("clock", Kind.CLOCK)
_SIDE = Param("side", Kind.SIDE)
_NAME = Param("name", Kind.NAME)
_BY = Param("by", Kind.CHANGE, optional=True, span=(-99, 99))
_AT = Param("at", Kind.PLACE)
_MODE = choice("mode", *MODES)
_SECRET = Param("name", Kind.RUNNER_OR_CLOCK)
_STATS = (
    flag("pc"),
    flag("hidden"),
    Param("from", Kind.CREATURE),
    _AT,
    _MODE,
    number("exhaustion", 0, COLLAPSE),
    *SHEET_STATS,
)

_TURNS = (
    Verb("start", "Begin round 1", turns.start),
    Verb(
        "act",
        "Spend a turn on a spell, an attack or any other action",
        turns.act,
        (WHO, Param("what", Kind.TEXT, optional=True)),
        is_turn=True,
    ),
    Verb(
        "assist",
        "Act to give allies advantage on their next roll",
        turns.assist,
        (_RUNNER, WHO),
        is_turn=True,
    ),
    Verb("skip", "End turns with no effect", turns.skip, (_ANYONE,), is_turn=True),
)

_ROSTER = (
    Verb(
        "add",
        "Add someone, several of a kind, or a saved party",
        roster.add,
        (_SIDE, Param("name", Kind.NEWCOMER, unless="party")),
        (
            Param("copies", Kind.COPIES, span=(1, limits.PARTICIPANTS)),
            Param("party", Kind.PARTY),
            *_STATS,
        ),
    ),
    Verb(
        "edit",
        "Change someone's stats, name or side",
        roster.edit,
        (Param("runner", Kind.RUNNER),),
        (_NAME, _SIDE, *_STATS),
    ),
    Verb("remove", "Take someone out altogether", roster.remove, (WHO,)),
    Verb(
        "side",
        "Declare a side, or give one a goal",
        sides.declare,
        (_NAME,),
        (Param("hunts", Kind.SIDE), Param("goal", Kind.TEXT)),
    ),
    Verb(
        "mount",
        "Ride a creature, or get off it",
        roster.mount,
        (WHO, Param("creature", Kind.MOUNT)),
        (_MODE,),
    ),
    Verb("away", "Mark a player absent, or back", roster.away, (WHO,), (flag("off"),)),
    Verb("hide", "Keep someone or a clock from the players", roster.hide, (_SECRET,)),
    Verb("reveal", "Show someone or a clock to the players", roster.reveal, (_SECRET,)),
)

_OVERRIDES = (
    Verb("move", "Move someone by hand", roster.move, (WHO, _BY._replace(optional=False))),
    Verb("stay", "Keep a quarry from escaping by distance", returns.stay, (WHO,), (flag("off"),)),
    Verb("rejoin", "Send someone back into the chase", returns.rejoin, (WHO,), (_AT,)),
    Verb("status", "Set someone's fate", fates.set_status, (WHO, choice("status", *STATUSES))),
    Verb("exhaust", "Add or take off exhaustion", afflictions.exhaust, (WHO, _BY)),
    Verb("rest", "Remove the exhaustion that the chase caused", afflictions.rest, (_ANYONE,)),
    Verb(
        "condition",
        "Give a condition",
        afflictions.add_condition,
        (WHO, Param("name", Kind.CONDITION)),
        (number("turns", 1, 999),),
    ),
    Verb("clear", "End a condition", afflictions.clear_condition, (WHO, _NAME)),
    Verb(
        "complicate",
        "Give a complication, reword it or swap its effect",
        complications.complicate,
        (_RUNNER, _TEXT._replace(optional=True)),
        (Param("effect", Kind.EFFECT),),
    ),
    Verb("waive", "Drop a complication", complications.waive, (_RUNNER,)),
)

_CLOCKS_AND_STORY = (
    Verb(
        "clock",
        "Start a progress clock",
        clocks.add_clock,
        (_NAME, number("size", *clocks.SIZES)),
        (
            choice("ends", "caught", "escaped"),
            choice("on", "round", "success", "failure"),
            _SIDE,
            flag("hidden"),
        ),
    ),
    Verb("tick", "Tick a clock, or untick it", clocks.tick_by_hand, (_CLOCK, _BY)),
    Verb("unclock", "Remove a clock", clocks.remove_clock, (_CLOCK,)),
    Verb("note", "Write a line in the log", setup.note, (_TEXT,), (flag("hidden"),)),
    Verb("hook", "Add an obstacle or resource to the scene", setup.hook, (_TEXT,)),
)


def setting_options(rules: RuleSet) -> tuple[Param, ...]:
    settings = (setting.param for setting in (*rules.settings, *setup.SETTINGS))
    return (*settings, Param("scene", Kind.SCENE), Param("seed", Kind.NAME))


def common_verbs(rules: RuleSet) -> tuple[Verb, ...]:
    return (*_TURNS, _auto(rules), *_ROSTER, *_OVERRIDES, *_CLOCKS_AND_STORY, _set(rules))


def _auto(rules: RuleSet) -> Verb:
    def asks(
        state: State, who: Sequence[Runner] = (), adv: bool = False, dis: bool = False, **_: Any
    ) -> list[Ask]:
        movers = [each for each in who or turns.non_players(state) if not each.held_by]
        needed = rules.guide.auto_asks(state, movers)
        return [ask._replace(test=ask.test.ruled(adv, dis)) for ask in needed]

    return Verb(
        "auto",
        "The app moves the non-players",
        turns.auto,
        words=(_ANYONE,),
        options=ROLLING,
        is_turn=True,
        asks=asks,
    )


def _set(rules: RuleSet) -> Verb:
    options = (*setting_options(rules), Param("title", Kind.NAME))
    return Verb("set", "Change settings, the scene or the title", setup.configure, options=options)
