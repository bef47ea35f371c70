"""One line of a save: a command with its events, commands played again, an undo or a redo."""

from functools import cache
from typing import Any, Literal

from pydantic import ConfigDict, TypeAdapter, with_config
from typing_extensions import TypedDict

from hotfoot.chase import prepared
from hotfoot.chase.copies import Copies
from hotfoot.chase.dice import Amendment
from hotfoot.chase.events import SHARED_EVENTS
from hotfoot.chase.history import Change, Played, Revision, Rewind
from hotfoot.chase.state import State
from hotfoot.rules import RULE_SETS

Record = dict[str, Any]


@cache
def _adapter(rules: str) -> TypeAdapter[Any]:
    """An event is an object with one key, its tag. That needs no union, and so is quick to read."""
    kinds = {
        kind.tag: kind for kind in (*SHARED_EVENTS, *prepared.EVENTS, *RULE_SETS[rules].events)
    }
    tagged = with_config(ConfigDict(extra="forbid"))(
        TypedDict("Tagged", kinds, total=False)  # type: ignore[operator]
    )

    class Command(TypedDict, total=False):
        id: int
        command: str
        events: list[tagged]  # type: ignore[valid-type]
        copies: Copies
        amendments: dict[str, Amendment]
        rerolls: int

    class Line(TypedDict, total=False):
        op: Literal["do", "again", "undo", "redo"]
        count: int
        command: str
        played: list[Command]
        now: dict[str, Any]

    return TypeAdapter(Line)


def encode(change: Change, after: State) -> bytes:
    """Each line also says where things now stand, so that listing a save reads only its last."""
    record: Record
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
    return _adapter(after.rules).dump_json(record, exclude_defaults=True)


def _fields_of(played: Played) -> Record:
    stated = {name: value for name, value in played._asdict().items() if value or name == "id"}
    return stated | {"events": [{event.tag: event} for event in played.events]}


def decode(line: bytes, rules: str) -> Change:
    """Raises ValueError or LookupError for anything but a whole record."""
    return _change(_adapter(rules).validator.validate_json(line))


def from_data(record: Record, rules: str) -> Change:
    """The same, for a record that is already out of its JSON."""
    return _change(_adapter(rules).validator.validate_python(record))


def _change(record: Record) -> Change:
    if record["op"] in ("undo", "redo"):
        return Rewind(record["op"], record["count"])
    played = tuple([_played(each) for each in record["played"]])
    if record["op"] == "again":
        return Revision(record["command"], played, record["count"])
    return Revision.of(played[0])


def _played(fields: Record) -> Played:
    events = tuple([event for tagged in fields.pop("events") for event in tagged.values()])
    return Played(fields.pop("id"), fields.pop("command"), events, **fields)
