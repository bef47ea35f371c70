"""One line of a save: a command with its events, commands played again, an undo or a redo."""

from functools import cache
from typing import Any, Literal

from msgspec import NODEFAULT, Raw, Struct, json, structs

from hotfoot.chase.engine.dice import Amendment
from hotfoot.chase.engine.history import Change, PastCommand, Revision, Rewind
from hotfoot.chase.events import SHARED_EVENTS, Event
from hotfoot.chase.model.copies import Copies
from hotfoot.chase.model.state import State
from hotfoot.rules import RULE_SETS

JsonObject = dict[str, Any]


class _StoredCommand(Struct):
    id: int
    command: str
    events: list[dict[str, Raw]]
    """Each is an object with one key, its tag."""
    copies: Copies | None = None
    amendments: dict[str, Amendment] | None = None
    rerolls: int = 0


class _StoredLine(Struct):
    op: Literal["do", "again", "undo", "redo"]
    count: int = 0
    command: str = ""
    played: tuple[_StoredCommand, ...] = ()


def encode(change: Change, after: State) -> bytes:
    """Each line also says where things now stand, so that listing a save reads only its last."""
    record: JsonObject
    if isinstance(change, Rewind):
        record = {"op": change.op, "count": change.times}
    elif change.replaces:
        record = {"op": "again", "count": change.replaces, "command": change.command}
    else:
        record = {"op": "do"}
    if isinstance(change, Revision):
        record["played"] = [_fields_of(played) for played in change.played]
    record["now"] = {
        "title": after.title,
        "rules": after.rules,
        "round": after.round,
        "outcome": after.outcome,
    }
    return json.encode(_plain(record))


def _fields_of(played: PastCommand) -> JsonObject:
    every = structs.asdict(played)
    stated = {name: value for name, value in every.items() if value or name == "id"}
    return stated | {"events": [{event.tag: event} for event in played.events]}


def decode(line: bytes, rules: str) -> Change:
    """Raises ValueError or LookupError for anything but a whole record."""
    record = json.decode(line, type=_StoredLine, strict=False)
    if record.op == "undo" or record.op == "redo":
        return Rewind(record.op, record.count)
    played = tuple([_played(each, rules) for each in record.played])
    if record.op == "again":
        return Revision(record.command, played, record.count)
    return Revision.of(*played)


def _played(each: _StoredCommand, rules: str) -> PastCommand:
    tagged = (pair for event in each.events for pair in event.items())
    events = [_decoder(tag, rules).decode(data) for tag, data in tagged]
    return PastCommand(
        each.id, each.command, tuple(events), each.copies, each.amendments, each.rerolls
    )


def event_from(tag: str, stated: JsonObject, rules: str) -> Event[Any]:
    """One that is already out of its JSON."""
    return _decoder(tag, rules).decode(json.encode(_plain(stated)))


@cache
def _decoder(tag: str, rules: str) -> "json.Decoder[Event[Any]]":
    """Made only for the kinds of event that a save holds."""
    kinds = (*SHARED_EVENTS, *RULE_SETS[rules].events)
    return json.Decoder({kind.tag: kind for kind in kinds}[tag], strict=False)


def _plain(value: Any) -> Any:
    """As plain data, less each field that is at its default.

    Python takes True for 1, and so a rule may put one in a number's field. Reading would refuse
    that, but does take 1 for True. So every truth is written as a number.
    """
    if type(value) in (str, int):
        return value
    if isinstance(value, bool):
        return int(value)
    if isinstance(value, dict):
        return {key: _plain(each) for key, each in value.items()}
    if isinstance(value, (list, tuple)):
        return [_plain(each) for each in value]
    if not isinstance(value, Struct):
        return value
    return {
        name: _plain(stated)
        for name, default in _defaults(type(value))
        if (stated := getattr(value, name)) != default
    }


@cache
def _defaults(kind: type[Struct]) -> list[tuple[str, object]]:
    return [
        (each.name, each.default if each.default_factory is NODEFAULT else each.default_factory())
        for each in structs.fields(kind)
    ]
