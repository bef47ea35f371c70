"""Saves of format 1, upgraded line by line as they are read. Nothing else knows that format.

Its rolls were only prose, so they can't be amended.
"""

import json
import re
from collections.abc import Iterator
from typing import Any

from hotfoot.chase.engine.history import Change, History, PastCommand, Revision, Rewind
from hotfoot.chase.events import (
    ChaseEnded,
    ComplicationSet,
    Event,
    LastingSet,
    OwedSet,
    SceneSet,
    TurnGiven,
)
from hotfoot.chase.model.records import LastingEffect, OwedTest
from hotfoot.chase.model.scene import Obstacle, Scene, says_nothing_happens
from hotfoot.chase.model.state import State
from hotfoot.dnd.conditions import CONDITIONS
from hotfoot.dnd.effects import Effect, Effects, read_effect
from hotfoot.saving import encoding
from hotfoot.saving.encoding import JsonObject

_RENAMED = {"sums": "detail", "tone": "kind"}
_ROUTINE = re.compile(r"a step|the pace|presses|a band|breath|no longer|Athletics|chase is over")
_ADVANTAGE = Effect("advantage")


def rules_of(first_record: bytes) -> str:
    return str(json.loads(first_record)["events"][0]["configured"]["rules"])


class Upgrade:
    """Some events now depend on the state that they meet, so this follows the history."""

    def __init__(self, history: History) -> None:
        self._history = history
        self._state: State | None = None

    def changes(self, line: bytes) -> Iterator[Change]:
        """Each must be applied to the history before the next is asked for."""
        record = json.loads(line)
        if record["op"] in ("undo", "redo"):
            self._state = None
            yield encoding.decode(line, self._history.rules)
            return
        if record["op"] == "reroll":  # It took the command's place, and couldn't itself be undone.
            self._state = None
            yield Rewind("undo", 1)
        self._state = state = self._state or self._history.present()
        events = []
        for event in _events(record["events"], state):
            event.apply(state)
            events.append(event)
        yield Revision.of(PastCommand(self._history.next_id, str(record["command"]), tuple(events)))


def _events(old: list[JsonObject], state: State) -> Iterator[Event[Any]]:
    for tagged in old:
        [(tag, fields)] = tagged.items()
        yield _replacement(tag, fields, state) or _same_but_for_names(tag, fields, state)
    if state.phase:  # The turn was a whole side's, whoever joined it.
        ids = tuple(runner.id for runner in state.members(state.phase))
        if ids != state.turn:
            yield TurnGiven(state.phase, ids)


def _replacement(tag: str, fields: JsonObject, state: State) -> Event[Any] | None:
    match tag:
        case "phase":
            return TurnGiven(fields["side"]) if fields["side"] else ChaseEnded()
        case "scene":
            return SceneSet(fields["scene"] and _scene(fields["scene"]))
        case "offered":
            return OwedSet((_offer(fields["offer"]),) if fields["offer"] else ())
        case "complication":
            trouble = fields["complication"]
            return ComplicationSet(fields["id"], trouble and _obstacle(trouble))
        case "conditions":
            active = state.runners[fields["id"]].lasting
            kept = [each for each in active if each.effect == _ADVANTAGE]
            return LastingSet(fields["id"], (*map(_condition, fields["conditions"]), *kept))
        case "advantage":
            active = state.runners[fields["id"]].lasting
            kept = [each for each in active if each.effect != _ADVANTAGE]
            helped = (
                [LastingEffect(_ADVANTAGE, source=fields["reason"])] if fields["reason"] else []
            )
            return LastingSet(fields["id"], (*kept, *helped))
    return None


def _same_but_for_names(tag: str, fields: JsonObject, state: State) -> Event[Any]:
    if tag == "told":
        fields = {_RENAMED.get(name, name): value for name, value in fields.items()}
        fields["routine"] = bool(_ROUTINE.search(fields["words"]))
    elif tag == "configured":
        seed = fields["settings"].pop("seed")
        fields = {"title": fields["title"], "seed": str(seed), "settings": fields["settings"]}
    elif tag == "clock" and fields["clock"].get("ends") == "points":
        fields["clock"]["ends"] = "escaped"
    return encoding.event_from(tag, fields, state.rules)


def _condition(old: JsonObject) -> LastingEffect:
    name = old["name"]
    effect = Effect("condition" if name in CONDITIONS else "label", word=name)
    return LastingEffect(effect, old.get("turns") or (1 if name == "prone" else None))


def _offer(old: JsonObject) -> OwedTest:
    faced = tuple(old.get("faced", ()))
    by = tuple(key for key in old["targets"] if key not in faced)
    return OwedTest(_obstacle(old["incident"]), by, "optional", faced)


def _scene(old: JsonObject) -> Scene:
    return Scene(
        old["name"],
        old["title"],
        old.get("rounds", 0),
        tuple(old.get("hooks", ())),
        tuple(map(_obstacle, old.get("incidents", ()))),
        tuple(map(_obstacle, old.get("complications", ()))),
    )


def _obstacle(old: JsonObject) -> Obstacle:
    """From an incident or a complication."""
    test, fail = old.get("test"), _effects(old.get("fail") or old.get("effect"))
    return Obstacle(
        old["text"],
        tests=(test,) if test else (),
        fail=fail,
        success=_effects(old.get("success")),
        quiet=not test and says_nothing_happens(old["text"]),
        **{name: old[name] for name in ("dc", "hits", "major", "weight") if name in old},
    )


def _effects(old: str | None) -> Effects:
    return (read_effect(old),) if old else ()
