"""One line of a save: a command with its events, commands played again, an undo or a redo."""

from functools import cache
from typing import Any, Literal

from msgspec import Raw, Struct, field, json, structs

from hotfoot.chase.engine.dice import Amendment
from hotfoot.chase.engine.history import Change, PastCommand, Revision, Rewind
from hotfoot.chase.events import SHARED_EVENTS, Event
from hotfoot.chase.model.copies import Copies
from hotfoot.chase.model.state import State
from hotfoot.rules import RULE_SETS

JsonObject = dict[str, Any]
Tagged = tuple[str, JsonObject]
"""An event as a save has it: its tag and its fields."""


class _StoredCommand(Struct):
    id: int
    command: str
    events: list[dict[str, Raw]]
    """Each is an object with one key, its tag."""
    copies: Copies | None = None
    amendments: dict[str, Amendment] | None = None
    rerolls: int = 0


class _Now(Struct):
    rules: str = ""


class _StoredLine(Struct):
    op: Literal["do", "again", "begin", "undo", "redo"]
    count: int = 0
    command: str = ""
    played: tuple[_StoredCommand, ...] = ()
    now: _Now = field(default_factory=_Now)


def encode(change: Change, after: State) -> bytes:
    """Write a change as a line, which ends with where the chase stands, for listings to read."""
    record: JsonObject
    if isinstance(change, Rewind):
        record = {"op": change.op, "count": change.times}
    elif change.replaces:
        record = {"op": "again", "count": change.replaces, "command": change.command}
    else:
        record = {"op": "begin" if change.start else "do"}
    if isinstance(change, Revision):
        record["played"] = [_fields_of(played) for played in change.played]
    record["now"] = {
        "title": after.title,
        "rules": after.rules,
        "round": after.round,
        "outcome": after.outcome,
    } | ({"period": after.settings.period} if after.settings.is_long else {})
    line = json.encode(record)
    decode(line, after.rules)  # Fails now, and not on reopening, if a field has the wrong type.
    return line


def _fields_of(played: PastCommand) -> JsonObject:
    every = structs.asdict(played)
    stated = {name: value for name, value in every.items() if value or name == "id"}
    return stated | {"events": [{event.tag: event} for event in played.events]}


def decode(line: bytes, rules: str) -> Change:
    """Read a line. Raises ValueError or LookupError for anything but a whole one."""
    record = json.decode(line, type=_StoredLine)
    if record.op == "undo" or record.op == "redo":
        return Rewind(record.op, record.count)
    if record.op == "begin":
        rules = record.now.rules
    played = tuple([_played(each, rules) for each in record.played])
    if record.op == "again":
        return Revision(record.command, played, record.count)
    start = RULE_SETS[rules].blank() if record.op == "begin" else None
    return Revision(played[-1].command, played, start=start)


def _played(each: _StoredCommand, rules: str) -> PastCommand:
    tagged = (pair for event in each.events for pair in event.items())
    events = [json.decode(data, type=_kinds(rules)[tag]) for tag, data in tagged]
    return PastCommand(
        each.id, each.command, tuple(events), each.copies, each.amendments, each.rerolls
    )


def event_from(tag: str, fields: JsonObject, rules: str) -> Event[Any]:
    """Make an event of an older format's JSON, in which true may be written as 1."""
    event: Event[Any] = json.decode(json.encode(fields), type=_kinds(rules)[tag], strict=False)
    return event


@cache
def _kinds(rules: str) -> dict[str, type[Event[Any]]]:
    return {kind.tag: kind for kind in (*SHARED_EVENTS, *RULE_SETS[rules].events)}
