"""Turning a command into a cue that holds whom it names by identity, and back into a command."""

from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from functools import partial
from typing import Any

from msgspec.structs import replace

from hotfoot import limits
from hotfoot.chase.cast.riding import Ride
from hotfoot.chase.engine.command import Command
from hotfoot.chase.engine.dice import QuickDice
from hotfoot.chase.engine.play import Play, ids_of
from hotfoot.chase.model.cues import Cue, CuedCommand, CueWord, Reference
from hotfoot.chase.model.params import Kind, Param
from hotfoot.chase.model.records import Clock
from hotfoot.chase.model.runners import Group, Runner
from hotfoot.chase.model.state import State
from hotfoot.chase.prepared import cues, references
from hotfoot.chase.prepared.cues import Cued
from hotfoot.language import grammar
from hotfoot.language.scope import Scope
from hotfoot.language.values import read_value
from hotfoot.language.words import split
from hotfoot.library.catalogue import Catalogue
from hotfoot.refusal import Refusal
from hotfoot.rules import RULE_SETS
from hotfoot.text.wording import roll_call

_ADDING_VERBS = ("add", "clock", "side")
"""The verbs whose cues bring something that a later cue can name."""
_Arrivals = Mapping[int, tuple[int, int]]
"""By the id that it would have: the cue that brings something, and which of its arrivals it is."""


def read_new_cue(read: Callable[[Scope], Command], when: Mapping[str, Any], scope: Scope) -> Cued:
    """Read the command of a new cue. It may name whoever an earlier cue will have brought.

    Names are first looked for among those who are here or to come, and only then as earlier cues
    will have renamed them. Otherwise a name could be taken for the start of someone else's.
    """
    if not when.keys() & {"round", "clock"}:
        raise Refusal(cues.SAY_WHEN)
    last_round = when.get("round", limits.LAST_ROUND)
    earlier = [each for each in cues.soonest_first(scope.state) if each.round <= last_round]
    adding = [each for each in earlier if each.command.verb in _ADDING_VERBS]
    try:
        return _read_after(adding, read, scope)
    except Refusal:
        if adding == earlier:
            raise
        return _read_after(earlier, read, scope)


def _read_after(earlier: Sequence[Cue], read: Callable[[Scope], Command], scope: Scope) -> Cued:
    state, referee = scope.state.copy(), scope.rules.referee
    play = Play(state, referee, QuickDice(0), is_logging=False, read_cue=read_cue)
    arrivals: dict[int, tuple[int, int]] = {}
    for number in [each.number for each in earlier]:
        with suppress(Refusal):
            brought = cues.run(play, cues.numbered(state, number))
            arrivals |= {key: (number, nth) for nth, key in enumerate(brought)}
    command = read(replace(scope, state=state))
    cues.require_cueable(command)
    inner: Cued | None = command.arguments.get("command")
    words = (
        replace(word, text="", references=named)
        if (named := _references_in(command, word, state))
        else word
        for word in command.words
    )
    cued = CuedCommand(command.verb.name, tuple(words), inner.command if inner else None)
    cued = cued.with_references(partial(_refer_to_arrival, arrivals))
    return Cued(cued, scope.copies, inner.arrivals if inner else _arrivals(command))


def _references_in(command: Command, word: CueWord, state: State) -> tuple[Reference, ...]:
    """The runners, clocks and sides that one of a command's arguments names."""
    value = command.arguments[word.param]
    if word.param == "side" and command.verb.name in ("add", "edit"):
        return (Reference("side", value),)
    if isinstance(value, Group):
        is_a_side = any(side.name == value.name for side in state.sides)
        return (
            Reference("side", value.name)
            if is_a_side
            else Reference("group", value.name, ids_of(value)),
        )
    each_one = value if isinstance(value, list | Ride) else [value]
    return tuple(
        Reference("runner" if isinstance(each, Runner) else "clock", each.name, (each.id,))
        for each in each_one
        if isinstance(each, Runner | Clock)
    )


def _refer_to_arrival(arrivals: _Arrivals, reference: Reference) -> Reference:
    here = tuple([key for key in reference.ids if key not in arrivals])
    if here == reference.ids or reference.kind == "group":
        return replace(reference, ids=here)
    return Reference(reference.kind, reference.name, (), *arrivals[reference.ids[0]])


def _arrivals(command: Command) -> tuple[str, ...]:
    if command.verb.name != "add":
        return ()
    given = command.arguments
    newcomers = (given.get("name"), given.get("from"), *given.get("party", ()))
    return tuple(each.name for each in newcomers if each)


def read_cue(cue: Cue, state: State) -> Command:
    """Make the command that a cue stands for now. Refuses if it has nobody left to run on."""
    scope = Scope(state, RULE_SETS[state.rules], Catalogue(), cue.copies.duplicate())
    cued = cue.command
    verb = grammar.find_verb(cued.verb, state.rules)
    arguments = {word.param: _value_of(scope, verb.param(word.param), word) for word in cued.words}
    if cued.inner:
        arguments["command"] = Cued(cued.inner, cue.copies, cue.arrivals)
    return Command(verb, arguments, references.text_of(state, cued))


def _value_of(scope: Scope, param: Param, word: CueWord) -> Any:
    if not word.references:
        return read_value(scope, param, split(word.prefix + word.text)[0])
    if param.kind is Kind.SIDE:
        return word.references[0].name
    found = list(filter(None, (references.resolve(scope.state, each) for each in word.references)))
    if not found:
        names = [references.name_of(scope.state, each) for each in word.references]
        raise Refusal(f"It is left without {roll_call(names, most=4)}.")
    if param.kind is Kind.MOUNT:
        assert isinstance(found[0], Runner)
        return Ride(found[0], scope.copies.creatures.get(param.name))
    return found if param.takes_several and not isinstance(found[0], Group) else found[0]
