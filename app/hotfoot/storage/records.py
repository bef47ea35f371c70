"""One line of a save: a command with its events, an undo or a redo."""

from functools import cache
from typing import Any, Literal

from pydantic import ConfigDict, TypeAdapter, with_config
from typing_extensions import TypedDict

from hotfoot.chase import events
from hotfoot.chase.history import Change, Step
from hotfoot.chase.state import State

_KINDS: dict[str, type[events.Event]] = {
    "told": events.Told,
    "configured": events.Configured,
    "scene": events.SceneSet,
    "hooks": events.HooksSet,
    "drawn": events.Drawn,
    "offered": events.Offered,
    "sides": events.SidesSet,
    "pursuits": events.PursuitsSet,
    "round": events.RoundBegan,
    "phase": events.PhaseBegan,
    "profile": events.ProfileSet,
    "left": events.Left,
    "turn": events.TurnEnded,
    "moved": events.Moved,
    "gaps": events.GapsSet,
    "fleeing": events.FleeingSet,
    "hunting": events.HuntingSet,
    "exhaustion": events.ExhaustionSet,
    "conditions": events.ConditionsSet,
    "complication": events.ComplicationSet,
    "advantage": events.AdvantageSet,
    "skill": events.SkillUsed,
    "clock": events.ClockSet,
    "unclock": events.ClockRemoved,
    "ticked": events.Ticked,
}
_NAMES = {kind: name for name, kind in _KINDS.items()}

# An event is an object with one key, its kind. That needs no union, and so is quick to read.
_Tagged = with_config(ConfigDict(extra="forbid"))(
    TypedDict("_Tagged", _KINDS, total=False)  # type: ignore[operator]
)


class _Record(TypedDict, total=False):
    op: Literal["do", "reroll", "undo", "redo"]
    count: int
    command: str
    events: list[_Tagged]  # type: ignore[valid-type]
    now: dict[str, Any]


@cache
def _adapter() -> TypeAdapter[_Record]:
    return TypeAdapter(_Record)


def encode(change: Change, after: State) -> bytes:
    """Each line also says where things now stand, so that listing a save reads only its last."""
    record: _Record = {"op": change.op}
    if change.step:
        record["command"] = change.step.command
        record["events"] = [{_NAMES[type(event)]: event} for event in change.step.events]
    else:
        record["count"] = change.times
    record["now"] = {
        "title": after.title,
        "rules": after.rules,
        "round": after.round,
        "outcome": after.outcome,
    }
    return _adapter().dump_json(record, exclude_defaults=True)


def decode(line: bytes) -> Change:
    """Raises ValueError or KeyError for anything but a whole record."""
    record = _adapter().validator.validate_json(line)
    if record["op"] in ("undo", "redo"):
        return Change(record["op"], times=record["count"])
    found = tuple([event for tagged in record["events"] for event in tagged.values()])
    return Change(record["op"], Step(record["command"], found))
