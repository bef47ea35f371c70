"""Events of format 1, rewritten as those of format 2. Its rolls can't be amended."""

import json
import re
from collections.abc import Iterable, Iterator

from msgspec import to_builtins

from hotfoot.chase.model.scene import says_nothing_happens
from hotfoot.chase.model.state import State
from hotfoot.dnd.conditions import CONDITIONS
from hotfoot.dnd.effect_spelling import read_effect
from hotfoot.saving.encoding import JsonObject, Tagged

_RENAMED = {"sums": "detail", "tone": "kind"}
_ROUTINE = re.compile(r"a step|the pace|presses|a band|breath|no longer|Athletics|chase is over")
_ADVANTAGE = {"kind": "advantage"}


def rules_of(first_record: bytes) -> str:
    return str(json.loads(first_record)["events"][0]["configured"]["rules"])


def events(old: Iterable[Tagged], state: State) -> Iterator[Tagged]:
    """Rewrite one command's events. Each is applied to the state before the next is asked for."""
    for tag, fields in old:
        yield _replacement(tag, fields, state) or (tag, _renamed(tag, fields))
    if state.phase:  # The turn was a whole side's, whoever joined it.
        ids = tuple(runner.id for runner in state.members(state.phase))
        if ids != state.turn:
            yield "given", {"side": state.phase, "ids": ids}


def _replacement(tag: str, fields: JsonObject, state: State) -> Tagged | None:
    match tag:
        case "phase":
            return ("given", fields) if fields["side"] else ("ended", {})
        case "scene":
            return tag, {"scene": fields["scene"] and _scene(fields["scene"])}
        case "offered":
            return "owed", {"owed": [_offer(fields["offer"])] if fields["offer"] else []}
        case "complication":
            trouble = fields["complication"]
            return tag, fields | {"complication": trouble and _obstacle(trouble)}
        case "conditions" | "advantage":
            return "lasting", {"id": fields["id"], "lasting": _lasting(tag, fields, state)}
    return None


def _lasting(tag: str, fields: JsonObject, state: State) -> list[JsonObject]:
    """Merge conditions and an assist, which were separate events, into one list of effects."""
    before = to_builtins(state.runners[fields["id"]].lasting)
    conditions = [each for each in before if each["effect"] != _ADVANTAGE]
    assist = [each for each in before if each["effect"] == _ADVANTAGE]
    if tag == "conditions":
        return [*map(_condition, fields["conditions"]), *assist]
    helped = [{"effect": _ADVANTAGE, "source": fields["reason"]}] if fields["reason"] else []
    return conditions + helped


def _renamed(tag: str, fields: JsonObject) -> JsonObject:
    if tag == "told":
        fields = {_RENAMED.get(name, name): value for name, value in fields.items()}
        fields["routine"] = bool(_ROUTINE.search(fields["words"]))
    elif tag == "configured":
        seed = fields["settings"].pop("seed")
        fields = {"title": fields["title"], "seed": str(seed), "settings": fields["settings"]}
    elif tag == "clock" and fields["clock"].get("ends") == "points":
        fields["clock"]["ends"] = "escaped"
    return fields


def _condition(old: JsonObject) -> JsonObject:
    name = old["name"]
    effect = {"kind": "condition" if name in CONDITIONS else "label", "word": name}
    return {"effect": effect, "turns": old.get("turns") or (1 if name == "prone" else None)}


def _offer(old: JsonObject) -> JsonObject:
    faced = old.get("faced", [])
    by = [key for key in old["targets"] if key not in faced]
    return {"obstacle": _obstacle(old["incident"]), "by": by, "due": "optional", "faced": faced}


def _scene(old: JsonObject) -> JsonObject:
    tables = ("incidents", "complications")
    return old | {name: list(map(_obstacle, old.get(name, ()))) for name in tables}


def _obstacle(old: JsonObject) -> JsonObject:
    """Rewrite an incident or a complication."""
    test = old.get("test")
    return {
        "text": old["text"],
        "tests": [test] if test else [],
        "fail": _effects(old.get("fail") or old.get("effect")),
        "success": _effects(old.get("success")),
        "quiet": not test and says_nothing_happens(old["text"]),
        **{name: old[name] for name in ("dc", "hits", "major", "weight") if name in old},
    }


def _effects(old: str | None) -> list[JsonObject]:
    return [to_builtins(read_effect(old))] if old else []
