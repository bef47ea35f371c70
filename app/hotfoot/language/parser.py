"""A line of text becomes a command."""

from collections.abc import Sequence
from typing import Any

from hotfoot.chase.decide import Command
from hotfoot.chase.state import State
from hotfoot.chase.verbs import Verb
from hotfoot.language import grammar
from hotfoot.language.binding import bind
from hotfoot.language.values import READERS, Scope
from hotfoot.language.words import Word, split
from hotfoot.library.catalogue import Catalogue
from hotfoot.refusal import Refusal
from hotfoot.rules import RULE_SETS
from hotfoot.text import fold, one_line

NO_CHASE = f"There is no chase yet. Begin with: new {'|'.join(RULE_SETS)}"


def parse(line: str, state: State, catalogue: Catalogue) -> Command | None:
    """An empty line or a comment is no command."""
    # Read as it will be saved, so that a reroll reads the same.
    line = one_line(line)
    if not (words := split(line)):
        return None
    first = line[words[0].start : words[0].end]
    if not state.rules and fold(first) != "new":
        raise Refusal(NO_CHASE)
    rules = state.rules
    if not rules or (verb := grammar.find_verb(first, rules)).name == "new":
        rules = _rules_named(words[1:])
        verb = grammar.new_verb(rules)
    return Command(verb, read_arguments(verb, words[1:], Scope(state, RULE_SETS[rules], catalogue)))


def _rules_named(words: Sequence[Word]) -> str:
    if not words or words[0].key:
        raise Refusal(f"Say which rules: new {'|'.join(RULE_SETS)}")
    return grammar.find_rules(words[0].text)


def read_arguments(verb: Verb, words: Sequence[Word], scope: Scope) -> dict[str, Any]:
    if any(word.unclosed for word in words):
        raise Refusal("A quote is opened and never closed.")
    arguments: dict[str, Any] = {}
    for param, word in bind(verb, words):
        if param.name in arguments:
            raise Refusal(f"{param.name} is given twice.")
        arguments[param.name] = READERS[param.kind].read(scope, param, word)
    for param in verb.words:
        missing = arguments.get(param.name, "") == "" and param.unless not in arguments
        if missing and not param.optional:
            raise Refusal(f"Something is missing. Usage: {grammar.usage(verb)}")
    return arguments
