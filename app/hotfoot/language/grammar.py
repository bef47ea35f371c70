"""The verbs of a chase, and the usage line of each."""

from collections.abc import Callable, Container
from functools import cache

from msgspec.structs import replace

from hotfoot.chase.common_verbs import common_verbs, setting_options
from hotfoot.chase.engine.verbs import Verb
from hotfoot.chase.model.params import Kind, Param, choice, flag, number
from hotfoot.refusal import Refusal
from hotfoot.rules import RULE_SETS
from hotfoot.text.lookup import fold, look_up
from hotfoot.text.wording import listed

_TIMES = (number("times", 1, 1_000_000, optional=True),)
_SAVE_AS = (choice("action", "save"), Param("name", Kind.NAME))

SESSION_VERBS = (
    Verb("undo", "Take back the last command", run=None, words=_TIMES),
    Verb("redo", "Do again what was undone", run=None, words=_TIMES),
    Verb(
        "balance",
        "Change the settings to make the chase easy, even or hard",
        run=None,
        words=(Param("aim", Kind.CHOICE, optional=True, choices=("easy", "even", "hard")),),
    ),
    Verb("reroll", "Repeat the last command with new dice", run=None),
    Verb(
        "amend",
        "Add to an earlier roll, replace it or roll it again",
        run=None,
        words=(Param("name", Kind.RUNNER), Param("roll", Kind.CUSTOM, optional=True, read=str)),
        options=(number("back", 1, 1_000_000), flag("save")),
    ),
    Verb("party", "Keep these player characters in the library", run=None, words=_SAVE_AS),
    Verb("scene", "Keep this scene, with the chase's route and hooks", run=None, words=_SAVE_AS),
    Verb("preset", "Keep these rules and settings, for new to start from", None, words=_SAVE_AS),
    Verb(
        "leg",
        "Carry everyone into a new chase, as they are",
        run=None,
        words=(replace(choice("rules", *RULE_SETS), optional=True),),
        options=(flag("swap"), Param("scene", Kind.SCENE), Param("title", Kind.NAME)),
    ),
)
"""The verbs that work on the history or the library. They have no rule: `Session` runs them."""

_PLACEHOLDERS = {
    Kind.RUNNER: "NAME",
    Kind.RUNNER_OR_CLOCK: "NAME",
    Kind.TEXT: '"text"',
    Kind.CHANGE: "+N|-N",
    Kind.GROUND: "+N|-N|+30ft",
    Kind.MOUNT: "CREATURE|off",
    Kind.CONDITION: "CONDITION",
}


@cache
def new_verb(rules: str) -> Verb:
    words = (choice("rules", *RULE_SETS), Param("title", Kind.NAME, optional=True))
    return Verb(
        "new",
        "Make a chase, by a rule set or from a preset",
        run=None,
        words=words,
        options=setting_options(RULE_SETS[rules]),
    )


@cache
def verbs(rules: str) -> dict[str, Verb]:
    rule_set = RULE_SETS[rules]
    everything = (*rule_set.verbs, *common_verbs(rule_set), *SESSION_VERBS, new_verb(rules))
    return {verb.name: verb for verb in everything}


def _refuse_another_rule_sets(
    word: str, rules: str, words_of: Callable[[str], Container[str]]
) -> None:
    if fold(word) in words_of(rules):  # Asking the others would import them all.
        return
    owners = [each.title for each in RULE_SETS.values() if fold(word) in words_of(each.name)]
    if owners:
        here = RULE_SETS[rules].title
        raise Refusal(f"{fold(word)} belongs to {listed(owners)}, and this chase is {here}.")


def refuse_another_rule_sets_setting(word: str, rules: str) -> None:
    _refuse_another_rule_sets(
        word, rules, lambda name: [each.param.name for each in RULE_SETS[name].settings]
    )


def find_verb(word: str, rules: str) -> Verb:
    _refuse_another_rule_sets(word, rules, verbs)
    turns = [verb for verb in RULE_SETS[rules].verbs if verb.is_turn]
    meant = [verb for verb in turns if verb.name.startswith(fold(word))]
    if len(meant) == 1 and fold(word) not in verbs(rules):
        return meant[0]  # The start of one of the rule set's turns wins over any other verb.
    return look_up(word, verbs(rules), "command")


def usage(verb: Verb) -> str:
    words = [f"[{_shape(each)}]" if each.optional else _shape(each) for each in verb.words]
    options = {_option_shape(each): each.required for each in verb.options}
    shapes = (shape if required else f"[{shape}]" for shape, required in options.items())
    takes_a_command = any(each.kind is Kind.COMMAND for each in verb.words)
    return " ".join(
        [verb.name, *shapes, *words] if takes_a_command else [verb.name, *words, *shapes]
    )


def _shape(param: Param) -> str:
    if param.kind is Kind.CHOICE:
        return "|".join(param.choices)
    if param in _TIMES:
        return "N"
    return _PLACEHOLDERS.get(param.kind, param.name.upper())


def _option_shape(param: Param) -> str:
    if param.kind is Kind.STAT:
        return "stat="
    if param.house_rule:
        return "house_rule="
    if param.kind is Kind.COPIES:
        return "x3"
    return param.name if param.kind is Kind.FLAG else f"{param.name}="
