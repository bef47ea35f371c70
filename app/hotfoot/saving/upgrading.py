"""Reading a save of an older format as if it were of the present one.

`format1` rewrites events of format 1 as those of format 2, and `format2` rewrites those as today's.
Both work on plain JSON, and may look at the state that an event meets. Nothing else knows of them.
"""

import json
from collections.abc import Iterable, Iterator
from typing import Any

from msgspec import convert

from hotfoot.chase.engine.dice import Amendment
from hotfoot.chase.engine.history import Change, History, PastCommand, Revision, Rewind
from hotfoot.chase.events import Event
from hotfoot.chase.events.chase import SetUpApplied
from hotfoot.chase.model.setup import SetUp
from hotfoot.chase.model.state import State
from hotfoot.saving import encoding, format1, format2
from hotfoot.saving.encoding import JsonObject, Tagged


class Upgrade:
    """Turns an older save's lines into changes. Apply each before the next line is read."""

    def __init__(self, version: int, history: History) -> None:
        self._version = version
        self._history = history
        self._present: State | None = None
        """Kept from one line to the next, until the history goes back."""

    def changes(self, line: bytes) -> Iterator[Change]:
        record, history = json.loads(line), self._history
        if record["op"] != "do":
            self._present = None
        if record["op"] in ("undo", "redo"):
            yield encoding.decode(line, history.rules)
            return
        if record["op"] == "reroll":  # In format 1 it took the command's place for good.
            yield Rewind("undo", 1)
        replaces = record["count"] if record["op"] == "again" else 0
        state = self._present = self._present or history.state_after(len(history.done) - replaces)
        stored = record["played"] if self._version == 2 else [{"id": history.next_id, **record}]
        played = tuple([self._command(each, state) for each in stored])
        yield Revision(record["command"], played, replaces) if replaces else Revision.of(*played)

    def _command(self, stored: JsonObject, state: State) -> PastCommand:
        """Upgrade one command, and apply its events to the state."""
        old: Iterable[Tagged] = (pair for event in stored["events"] for pair in event.items())
        if self._version == 1:
            old = format1.events(old, state)
        events: list[Event[Any]] = []
        if format2.is_from_the_new_chase_screen(stored):
            events.append(SetUpApplied(SetUp(state.rules)))
            events[0].apply(state)
        for tag, fields in format2.events(old, state):
            events.append(encoding.event_from(tag, fields, state.rules))
            events[-1].apply(state)
        return PastCommand(
            stored["id"],
            format2.command_text(stored["command"], state),
            tuple(events),
            format2.copies(stored["copies"]) if "copies" in stored else None,
            convert(stored.get("amendments"), dict[str, Amendment] | None),
            stored.get("rerolls", 0),
        )
