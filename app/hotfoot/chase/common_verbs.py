"""The commands that every rule set has."""

from msgspec.structs import replace

from hotfoot import limits
from hotfoot.chase.cast import riding, roster, sides, splitting
from hotfoot.chase.contract.ruleset import RuleSet
from hotfoot.chase.effects import applying, exhaustion, hit_points, lasting
from hotfoot.chase.endings import aftermath, clocks, fates
from hotfoot.chase.engine.verbs import Verb
from hotfoot.chase.flow import common_turns, rejoining, rounds
from hotfoot.chase.model.params import (
    DC,
    ROLL,
    ROLLING,
    ROUND,
    SAVE,
    TURNS,
    WHO,
    Kind,
    Param,
    choice,
    flag,
    number,
)
from hotfoot.chase.model.records import STATUSES
from hotfoot.chase.moves import improvising, using
from hotfoot.chase.obstacles import complications, owing, routes
from hotfoot.chase.prepared import configuring, cues, notes
from hotfoot.dnd.abilities import MODES
from hotfoot.dnd.current_stats import COLLAPSE
from hotfoot.dnd.stats import STAT_CHOICES, STATS, SWITCHES

SHEET_STATS = (
    *(Param(stat, Kind.STAT, choices=STAT_CHOICES.get(stat, ())) for stat in STATS),
    *map(flag, SWITCHES),
)

_ANYONE = replace(WHO, optional=True)
_RUNNER = Param("name", Kind.RUNNER)
_TEXT = Param("text", Kind.TEXT)
_CLOCK = Param("clock", Kind.CLOCK)
_SIDE = Param("side", Kind.SIDE)
_NAME = Param("name", Kind.NAME)
_BY = Param("by", Kind.CHANGE, optional=True, span=(-99, 99))
_AT = Param("at", Kind.OWN)
"""Stands for each rule set's own way of naming a place."""
_PACE = Param("pace", Kind.OWN)
_AMOUNT = Param("amount", Kind.AMOUNT)
_STAKES = (Param("fail", Kind.EFFECTS), Param("success", Kind.EFFECTS), TURNS)
_MODE = choice("mode", *MODES)
_SECRET = Param("name", Kind.RUNNER_OR_CLOCK)
_CUE = number("number", 1, 1_000_000)
_STATS = (
    flag("pc"),
    flag("hidden"),
    Param("from", Kind.CREATURE),
    _AT,
    _PACE,
    _MODE,
    number("exhaustion", 0, COLLAPSE),
    *SHEET_STATS,
)

_TURNS = (
    Verb("start", "Begin round 1", rounds.start),
    Verb(
        "act",
        "Spend a turn on a spell, an attack or any other action",
        common_turns.act,
        (WHO, Param("what", Kind.TEXT, optional=True)),
        is_turn=True,
    ),
    Verb(
        "assist",
        "Act to give allies advantage on their next roll",
        common_turns.assist,
        (_RUNNER, WHO),
        is_turn=True,
    ),
    Verb("skip", "End turns with no effect", common_turns.skip, (_ANYONE,), is_turn=True),
    Verb(
        "auto",
        "The app moves the non-players",
        common_turns.auto,
        (_ANYONE,),
        ROLLING,
        is_turn=True,
    ),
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
        "Ride an ally, a vehicle or a creature, or get off",
        riding.mount,
        (WHO, Param("creature", Kind.MOUNT)),
        (_MODE, flag("own")),
    ),
    Verb(
        "follow",
        "Set hunters after only some of the quarry, or all",
        splitting.follow,
        (WHO, Param("quarry", Kind.WHO_OR_ALL)),
    ),
    Verb("away", "Mark a player absent, or back", roster.away, (WHO,), (flag("off"),)),
    Verb("hide", "Keep someone or a clock from the players", roster.hide, (_SECRET,)),
    Verb("reveal", "Show someone or a clock to the players", roster.reveal, (_SECRET,)),
)

_OVERRIDES = (
    Verb(
        "move", "Move someone by hand", roster.move, (WHO, Param("by", Kind.GROUND, span=(-99, 99)))
    ),
    Verb("stay", "Keep a quarry from escaping by distance", rejoining.stay, (WHO,), (flag("off"),)),
    Verb("rejoin", "Send someone back into the chase", rejoining.rejoin, (WHO,), (_AT,)),
    Verb("status", "Set someone's fate", fates.set_status, (WHO, choice("status", *STATUSES))),
    Verb("exhaust", "Add or take off exhaustion", exhaustion.exhaust, (WHO, _BY), (flag("rider"),)),
    Verb("rest", "Remove the exhaustion that the chase caused", exhaustion.rest, (_ANYONE,)),
    Verb(
        "condition",
        "Give a condition",
        applying.give_condition,
        (WHO, Param("name", Kind.CONDITION)),
        (TURNS, flag("mount")),
    ),
    Verb(
        "clear",
        "End a condition or an effect, by its name or its source",
        lasting.clear,
        (WHO, Param("name", Kind.TEXT)),
    ),
    Verb(
        "complicate",
        "Give a complication, reword it or swap its effect",
        complications.complicate,
        (_RUNNER, replace(_TEXT, optional=True)),
        (Param("effect", Kind.EFFECTS),),
    ),
    Verb("waive", "Drop an owed test or a complication", complications.waive, (_RUNNER,)),
)

_CONSEQUENCES = (
    Verb(
        "use",
        "Use a spell, a feature or an item",
        using.use,
        (_RUNNER, Param("move", Kind.MOVE)),
        (Param("on", Kind.WHO), DC, *ROLLING, SAVE, Param("damage", Kind.AMOUNT), flag("anyway")),
        is_turn_if=using.is_on_a_turn,
    ),
    Verb(
        "obstacle",
        "Put something in the way, as a runner's Act, by itself or on the route",
        improvising.obstacle,
        (_TEXT,),
        (
            *(Param("test", Kind.TESTS, choices=("none",)), DC, *_STAKES, flag("air")),
            *(Param("by", Kind.RUNNER), Param("hits", Kind.WHO_OR_ONE), SAVE, flag("anyway")),
            *(ROUND, _AT, number("points", 1, 99)),
        ),
        is_turn_if=lambda arguments: "by" in arguments,
    ),
    Verb("face", "Take an owed test, or the incident's", owing.face, (_ANYONE,), ROLLING),
    Verb(
        "effect",
        "Give effects by hand",
        applying.give,
        (WHO, Param("effects", Kind.EFFECTS)),
        (TURNS, flag("mount")),
    ),
    Verb(
        "test",
        "Call for any check or save",
        improvising.test,
        (WHO, Param("tests", Kind.TESTS)),
        (replace(DC, required=True), *_STAKES, *ROLLING),
    ),
    Verb("damage", "Take off hit points", hit_points.damage, (WHO, _AMOUNT)),
    Verb("heal", "Give back hit points", hit_points.heal, (WHO, _AMOUNT)),
    Verb(
        "fight",
        "Roll initiative for the fight that follows",
        aftermath.roll_initiative,
        (),
        (ROLL,),
    ),
    Verb("roll", "Roll dice in secret", notes.roll_in_secret, (Param("dice", Kind.AMOUNT),)),
)

_STORY = (
    Verb(
        "clock",
        "Start a progress clock",
        clocks.add_clock,
        (_NAME, number("size", *limits.CLOCK_SIZES)),
        (
            choice("ends", "caught", "escaped"),
            choice("on", "round", "success", "failure"),
            _SIDE,
            flag("hidden"),
        ),
    ),
    Verb("tick", "Tick a clock, or untick it", clocks.tick_by_hand, (_CLOCK, _BY)),
    Verb("unclock", "Remove a clock", clocks.remove_clock, (_CLOCK,)),
    Verb("note", "Write a line in the log", notes.note, (_TEXT,), (flag("hidden"), flag("pinned"))),
    Verb(
        "unpin",
        "Take down a pinned note",
        notes.unpin,
        (number("number", 1, limits.PINNED_NOTES, optional=True),),
    ),
    Verb("hook", "Add an obstacle or resource to the scene", notes.hook, (_TEXT,)),
    Verb(
        "unhook",
        "Take away a hook that was added",
        notes.unhook,
        (number("number", 1, limits.TABLE_ROWS, optional=True),),
    ),
)

_SET_PIECES = (
    Verb(
        "route",
        "Move one of the route's obstacles, or remove it",
        routes.change,
        (choice("action", "move", "remove"), replace(ROUND, name="number")),
        (replace(ROUND, name="to"),),
    ),
    Verb(
        "cue",
        "Run a command as a round begins, or when a clock fills",
        cues.set_cue,
        (Param("command", Kind.COMMAND),),
        (ROUND, _CLOCK, replace(_CUE, name="replaces")),
    ),
    Verb("uncue", "Remove a cue", cues.uncue, (_CUE,)),
)


def setting_options(rules: RuleSet) -> tuple[Param, ...]:
    settings = (setting.param for setting in rules.settings)
    return (*settings, Param("scene", Kind.SCENE), Param("seed", Kind.NAME))


def common_verbs(rules: RuleSet) -> list[Verb]:
    """But for any that the rule set has its own form of."""
    options = (*setting_options(rules), Param("title", Kind.NAME))
    change = Verb(
        "set", "Change settings, the scene or the title", configuring.configure, (), options
    )
    verbs = (*_TURNS, *_CONSEQUENCES, *_ROSTER, *_OVERRIDES, *_STORY, *_SET_PIECES, change)
    own_terms = {_AT: rules.place, _PACE: rules.pace.param}
    return [
        replace(verb, options=tuple(own_terms.get(each, each) for each in verb.options))
        for verb in verbs
        if all(verb.name != own.name for own in rules.verbs)
    ]
