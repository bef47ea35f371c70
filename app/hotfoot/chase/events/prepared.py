"""Events of what the GM has prepared: the route, cues and pinned notes."""

from operator import attrgetter

from hotfoot.chase.events.base import Event
from hotfoot.chase.model.cues import Cue
from hotfoot.chase.model.records import Note
from hotfoot.chase.model.route import Stop
from hotfoot.chase.model.state import State


class RouteChanged(Event):
    tag = "route"
    added: tuple[Stop, ...] = ()
    removed: tuple[int, ...] = ()
    """By number."""

    def apply(self, state: State) -> None:
        gone = {*self.removed, *(each.number for each in self.added)}
        kept = (each for each in state.own_route if each.number not in gone)
        state.own_route = (*kept, *self.added)
        state.forget_route()


class CueSet(Event):
    tag = "cue"
    cue: Cue

    def apply(self, state: State) -> None:
        others = (each for each in state.cues if each.number != self.cue.number)
        state.cues = tuple(sorted((*others, self.cue), key=attrgetter("number")))
        state.cues_set = max(state.cues_set, self.cue.number)


class CueRemoved(Event):
    tag = "uncue"
    number: int

    def apply(self, state: State) -> None:
        state.cues = tuple([each for each in state.cues if each.number != self.number])


class NotesPinned(Event):
    tag = "pinned"
    notes: tuple[str, ...]

    def apply(self, state: State) -> None:
        state.pinned = self.notes


class Noted(Event):
    """A note is written before the start, and so is part of the set-up."""

    tag = "noted"
    note: Note

    def apply(self, state: State) -> None:
        state.notes += (self.note,)
