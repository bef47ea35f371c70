"""What the word under the cursor could become."""

from contextlib import suppress

from msgspec.structs import replace

from hotfoot.chase.engine.verbs import Verb
from hotfoot.chase.model.params import Kind, Param
from hotfoot.language import grammar
from hotfoot.language.binding import bind, split_off_command
from hotfoot.language.scope import Scope
from hotfoot.language.values import known_values, read_value
from hotfoot.language.words import Word, split
from hotfoot.record import Record
from hotfoot.refusal import Refusal
from hotfoot.text.quoting import quote


class Completion(Record):
    start: int
    """Where in the line a candidate goes."""
    typed: str
    candidates: dict[str, str]
    """From the word as it is shown to the word as it is typed."""
    verb: Verb | None = None
    param: Param | None = None


def complete(line: str, scope: Scope) -> Completion:
    """Complete a line's last word. It never refuses, as faults are reported on Enter."""
    try:
        return _complete(line, scope)
    except Refusal:
        return Completion(len(line), "", {})


def _complete(line: str, scope: Scope) -> Completion:
    words = split(line)
    if not words or words[-1].end < len(line):
        words.append(Word(len(line), len(line)))
    last = words[-1]
    start, typed = last.part_start, last.parts[-1]
    if len(words) == 1:
        names = (name for name in grammar.verbs(scope.rules.name) if name != "new")
        return Completion(start, typed, {name: f"{name} " for name in names})
    verb = grammar.find_verb(words[0].text, scope.rules.name)
    if cued := split_off_command(verb, words[1:])[1]:
        if len(words) == 2:
            return Completion(start, typed, _options(verb), verb)
        inner = _complete(line[cued[0].start :], scope.for_cue())
        return replace(inner, start=inner.start + cued[0].start)
    param = _param_of_last(verb, words[1:])
    if param and param.kind is Kind.MOVE:
        with suppress(Refusal):
            scope = replace(scope, user=read_value(scope, verb.words[0], words[1])[0])
    if param and (last.key or param in verb.words):
        candidates = {each: f"{quote(each)} " for each in known_values(scope, param)}
        if param.optional and not last.is_list:
            candidates |= _options(verb)
        return Completion(start, typed, candidates, verb, param)
    return Completion(start, typed, {} if last.key else _options(verb), verb)


def _param_of_last(verb: Verb, words: list[Word]) -> Param | None:
    try:
        *_, (param, _word) = bind(verb, words)
    except Refusal:
        return None
    return param


def _options(verb: Verb) -> dict[str, str]:
    typed = (
        f"{each.name} " if each.kind is Kind.FLAG else f"{each.name}="
        for each in verb.options
        if each.kind is not Kind.COPIES
    )
    return {each.strip(): each for each in typed}
