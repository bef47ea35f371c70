"""The verbs of a chase, and the usage line of each."""

from functools import cache

from hotfoot.chase.common_verbs import common_verbs, setting_options
from hotfoot.chase.verbs import Kind, Param, Verb, choice, number
from hotfoot.dnd.stats import STAT_RANGES
from hotfoot.refusal import Refusal
from hotfoot.rules import RULE_SETS
from hotfoot.text import choose, fold, look_up

_TIMES = (number("times", 1, 1_000_000, optional=True),)

SESSION_VERBS = (
    Verb("undo", "Take back the last command", None, _TIMES),
    Verb("redo", "Do again what was undone", None, _TIMES),
    Verb("reroll", "Repeat the last command with new dice", None),
    Verb(
        "party",
        "Keep these player characters in the library",
        None,
        (choice("action", "save"), Param("name", Kind.NAME)),
    ),
)

_PLACEHOLDERS = {
    Kind.WHO: "WHO",
    Kind.RUNNER: "NAME",
    Kind.RUNNER_OR_CLOCK: "NAME",
    Kind.TEXT: '"text"',
    Kind.CHANGE: "+N|-N",
    Kind.MOUNT: "CREATURE|off",
    Kind.CONDITION: "CONDITION",
}


@cache
def new_verb(rules: str) -> Verb:
    words = (choice("rules", *RULE_SETS), Param("title", Kind.NAME, optional=True))
    return Verb("new", "Make a chase", None, words, setting_options(RULE_SETS[rules]))


@cache
def verbs(rules: str) -> dict[str, Verb]:
    rule_set = RULE_SETS[rules]
    everything = (*rule_set.verbs, *common_verbs(rule_set), *SESSION_VERBS, new_verb(rules))
    return {verb.name: verb for verb in everything}


def find_verb(word: str, rules: str) -> Verb:
    if fold(word) not in verbs(rules):
        for other in RULE_SETS.values():
            if fold(word) in verbs(other.name):
                here = RULE_SETS[rules].title
                raise Refusal(f"{fold(word)} belongs to {other.title}, and this chase is {here}.")
    return look_up(word, verbs(rules), "command")


def find_rules(word: str) -> str:
    return choose(word, RULE_SETS, "rule set")


def usage(verb: Verb) -> str:
    words = [f"[{_shape(each)}]" if each.optional else _shape(each) for each in verb.words]
    options = (_option_shape(each) for each in verb.options)
    return " ".join([verb.name, *words, *(f"[{shape}]" for shape in dict.fromkeys(options))])


def _shape(param: Param) -> str:
    if param.kind is Kind.CHOICE:
        return "|".join(param.choices)
    if param.kind is Kind.WHO:
        return param.name.upper()
    return _PLACEHOLDERS.get(param.kind, "N" if param.name == "times" else param.name.upper())


def _option_shape(param: Param) -> str:
    if param.name in STAT_RANGES:
        return "stat="
    return {Kind.FLAG: param.name, Kind.COPIES: "x3"}.get(param.kind, f"{param.name}=")
