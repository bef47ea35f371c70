"""What the references in a cue stand for, as the chase now is."""

from hotfoot.chase.model.cues import Cue, CuedCommand, Reference
from hotfoot.chase.model.records import Clock
from hotfoot.chase.model.runners import Group, Runner
from hotfoot.chase.model.state import State
from hotfoot.text.lookup import fold
from hotfoot.text.quoting import quote
from hotfoot.text.wording import stem_and_number


def resolve(state: State, reference: Reference) -> Runner | Clock | Group | None:
    """Find what a reference stands for. None is something that has gone, or is yet to come."""
    if reference.kind == "side":
        return Group(reference.name, state.members(reference.name))
    if reference.kind == "group":
        stem = fold(reference.name)
        members = [
            each
            for each in state.runners.values()
            if each.id in reference.ids or _stem_of(each) == stem
        ]
        return Group(reference.name, members) if members else None
    everything = state.runners if reference.kind == "runner" else state.clocks
    return everything.get(reference.ids[0]) if reference.ids else None


def _stem_of(runner: Runner) -> str | None:
    stem, number = stem_and_number(fold(runner.name))
    return stem if number else None


def name_of(state: State, reference: Reference) -> str:
    is_one = reference.kind in ("runner", "clock") and reference.ids
    known = state.cast.get(reference.ids[0]) if is_one else None
    return known.name if known else reference.name


def text_of(state: State, command: CuedCommand) -> str:
    """Write a cued command as it would be typed, with everyone's present name."""
    words = [
        word.prefix
        + (",".join(quote(name_of(state, each)) for each in word.references) or word.text)
        for word in command.words
    ]
    return " ".join(
        [command.verb, *words, *([text_of(state, command.inner)] if command.inner else [])]
    )


def missing(state: State, cue: Cue) -> list[str]:
    """The names of those whom a cue has been left without."""
    to_come = {each.number for each in state.cues if each.arrivals or each.command.verb == "clock"}

    def is_lost(reference: Reference) -> bool:
        is_awaited = reference.cue in to_come or (reference.kind == "group" and not reference.ids)
        return not is_awaited and resolve(state, reference) is None

    return [name_of(state, each) for each in cue.command.references if is_lost(each)]
