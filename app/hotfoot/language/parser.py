"""A line of text becomes a command."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path
from typing import Any

from msgspec.structs import replace

from hotfoot.chase.engine.command import Command
from hotfoot.chase.engine.verbs import Verb
from hotfoot.chase.model.copies import Copies
from hotfoot.chase.model.cues import CueWord
from hotfoot.chase.model.params import Kind, Param
from hotfoot.chase.model.state import State
from hotfoot.chase.prepared import references
from hotfoot.language import cueing, grammar
from hotfoot.language.binding import bind, split_off_command
from hotfoot.language.scope import Scope
from hotfoot.language.values import in_full, read_value
from hotfoot.language.words import Word, compose, split
from hotfoot.library.catalogue import Catalogue
from hotfoot.refusal import Refusal
from hotfoot.rules import RULE_SETS
from hotfoot.storage import chases
from hotfoot.text.cleaning import one_line
from hotfoot.text.lookup import fold
from hotfoot.text.wording import quoted

NO_CHASE = f"There is no chase yet. Begin with: new {'|'.join(RULE_SETS)}"


def parse(line: str, state: State, catalogue: Catalogue, copies: Copies) -> Command | None:
    """Parse a line into a command, or None if it is empty or a comment.

    Whatever it takes from the library is looked for in `copies` first, and is added to them.
    """
    line = one_line(line)
    if not (words := split(line)):
        return None
    first, *rest = words
    verb = _verb_named(line[first.start : first.end], state)
    if verb is None:
        return _new(rest, line, catalogue, copies)
    return _command(verb, rest, line, Scope(state, RULE_SETS[state.rules], catalogue, copies))


def _verb_named(word: str, state: State) -> Verb | None:
    """Find a verb. It is None for `new`, whose options depend on the rules that it names."""
    if state.rules:
        verb = grammar.find_verb(word, state.rules)
        return None if verb.name == "new" else verb
    if fold(word) != "new":
        raise Refusal(NO_CHASE)
    return None


def _new(words: Sequence[Word], line: str, catalogue: Catalogue, copies: Copies) -> Command:
    """Parse `new`. A preset's settings are written out, so the chase never needs its file."""
    from hotfoot.library import presets

    if not words or words[0].key:
        raise Refusal(f"Say which rules: new {'|'.join(RULE_SETS)}")
    if path := _chase_file(words[0].text):
        return _new_from_file(path, words, line, catalogue)
    preset = presets.or_rule_set(words[0].text)
    rules = RULE_SETS[preset.rules]
    words = [replace(words[0], text=rules.name), *words[1:]]
    scope = Scope(rules.blank(), rules, catalogue, copies)
    verb, typed, text, _ = _command(grammar.new_verb(rules.name), words, line, scope)
    untyped = [
        each.param.name for each in preset.settings.changed() if each.param.name not in typed
    ]
    kept = {name: getattr(preset.settings, name) for name in untyped}
    return Command(verb, kept | typed, compose(text, **kept))


def _chase_file(word: str) -> Path | None:
    """The chase file that `new` names. Without its ending, a rule set or a preset comes first."""
    from hotfoot.library import presets

    if chases.is_one(Path(word)) and not chases.find(word):
        raise Refusal(f"There is no chase file {quoted(word, most=200)}.")
    known = (*RULE_SETS, *presets.paths())
    is_taken = any(each.startswith(presets.name_for(word)) for each in known)
    return None if is_taken and not chases.is_one(Path(word)) else chases.find(word)


def _new_from_file(path: Path, words: Sequence[Word], line: str, catalogue: Catalogue) -> Command:
    from hotfoot.library import chase_files

    rules = RULE_SETS[chase_files.read(path)["rules"]]
    verb = grammar.new_verb(rules.name)
    verb = replace(verb, words=verb.words[1:], options=(*verb.options, Param("party", Kind.PARTY)))
    command = _command(verb, words[1:], line, Scope(rules.blank(), rules, catalogue, Copies()))
    return Command(verb, {"rules": path, **command.arguments}, line)


def _command(verb: Verb, words: Sequence[Word], line: str, scope: Scope) -> Command:
    if any(word.unclosed for word in words):
        raise Refusal("A quote is opened and never closed.")
    arguments: dict[str, Any] = {}
    written = []
    words, cued = split_off_command(verb, words)
    for word in words if verb.name in ("new", "set") else ():
        grammar.refuse_another_rule_sets_setting(word.key or "", scope.rules.name)
    for param, word in bind(verb, words):
        if param.name in arguments:
            raise Refusal(f"{param.name} is given twice.")
        if param.kind is Kind.MOVE:
            scope = replace(scope, user=arguments["name"][0])
        arguments[param.name] = read_value(scope, param, word)
        written.append(_written(param, word, arguments[param.name], line))
    text = [verb.name, *(each.prefix + each.text for each in written)]
    if cued:
        inner = cued[0].text if len(cued) == 1 else line[cued[0].start : cued[-1].end]
        arguments["command"] = cueing.read_new_cue(
            partial(parse_in, inner), arguments, scope.for_cue()
        )
        text.append(references.text_of(scope.state, arguments["command"].command))
    needed = [each for each in verb.words if not each.optional]
    for param in needed + [each for each in verb.options if each.required]:
        if arguments.get(param.name, "") == "" and param.unless not in arguments:
            raise Refusal(f"Something is missing. Usage: {grammar.usage(verb)}")
    return Command(verb, arguments, " ".join(text), tuple(written))


def parse_in(line: str, scope: Scope) -> Command:
    """Parse a command that stands inside a cue or a chase file."""
    if not (words := split(line)):
        raise Refusal("Say what the cue runs, as in: cue round=3 add hunter Guard x2")
    verb = grammar.find_verb(line[words[0].start : words[0].end], scope.rules.name)
    return _command(verb, words[1:], line, scope)


def _written(param: Param, word: Word, value: object, line: str) -> CueWord:
    """Write a word out in full, since one cut short might mean something else later on."""
    if param.kind is Kind.FLAG and not word.key:
        return CueWord(param.name, text=param.name)
    as_typed = line[word.start : word.end]
    text = in_full(param, value) or (as_typed.partition("=")[2] if word.key else as_typed)
    return CueWord(param.name, f"{param.name}=" if word.key else "", text)
