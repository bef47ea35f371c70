"""Matching a command's words to its verb's parameters."""

import re
from collections.abc import Iterator, Sequence

from hotfoot.chase.engine.verbs import Verb
from hotfoot.chase.model.params import Kind, Param
from hotfoot.language.grammar import usage
from hotfoot.language.words import Word
from hotfoot.refusal import Refusal
from hotfoot.text.lookup import fold, look_up
from hotfoot.text.wording import quoted

_COPIES = re.compile(r"[xX×]\d+")


def bind(verb: Verb, words: Sequence[Word]) -> Iterator[tuple[Param, Word]]:
    """Pair words with parameters. A bare word fills a required one, else a flag, else the next."""
    options = {param.name: param for param in verb.options}
    keys = {
        word.key: look_up(word.key, options, f"{verb.name} option") for word in words if word.key
    }
    given = {param.name for param in keys.values()}
    due = [param for param in verb.words if param.unless not in given]
    for word in words:
        needed = bool(due) and not due[0].optional
        if word.key:
            yield keys[word.key], word
        elif not needed and (flag := _flag(verb, word)):
            yield flag, word
        elif due:
            yield due.pop(0), word
        else:
            raise Refusal(
                f"{quoted(word.text)} is one word too many. Put quotes around words that go "
                f"together. Usage: {usage(verb)}"
            )


def split_off_command(verb: Verb, words: Sequence[Word]) -> tuple[Sequence[Word], Sequence[Word]]:
    """Split words into the verb's own and those of the command inside it, as in a `cue`."""
    if not any(param.kind is Kind.COMMAND for param in verb.words):
        return words, ()
    first = next((index for index, word in enumerate(words) if not word.key), len(words))
    return words[:first], words[first:]


def _flag(verb: Verb, word: Word) -> Param | None:
    if word.quoted:
        return None
    for param in verb.options:
        if param.kind is Kind.FLAG and fold(word.text) == fold(param.name):
            return param
        if param.kind is Kind.COPIES and _COPIES.fullmatch(word.text):
            return param
    return None
