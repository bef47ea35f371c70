"""Events of format 2, rewritten as those of the present format."""

import re
from collections.abc import Callable, Iterable, Iterator

from msgspec import convert, to_builtins
from msgspec.structs import replace

from hotfoot import limits
from hotfoot.chase.model.copies import Copies
from hotfoot.chase.model.cues import CuedCommand, CueWord, Reference
from hotfoot.chase.model.state import State
from hotfoot.chase.prepared.cues import Cued
from hotfoot.dnd.creature import Creature
from hotfoot.dnd.effects import NATURES
from hotfoot.language.parser import parse
from hotfoot.library.catalogue import Catalogue
from hotfoot.refusal import Refusal
from hotfoot.rules import RULE_SETS
from hotfoot.saving.encoding import JsonObject, Tagged
from hotfoot.text.checking import as_text
from hotfoot.text.lookup import fold
from hotfoot.text.quoting import in_quotes
from hotfoot.text.units import feet

_Rewrite = Callable[[JsonObject, State], Iterator[Tagged]]
_MARKED = re.compile(r"(?P<number>[+−]?(?<!\d)\d{1,12})\u200b(?P<unit> ft)?")
"""A distance in the log was a number with a zero-width space after it."""


def events(old: Iterable[Tagged], state: State) -> Iterator[Tagged]:
    """Rewrite one command's events. Each is applied to the state before the next is asked for."""
    for tag, fields in old:
        if rewrite := _REWRITES.get(tag):
            yield from rewrite(fields, state)
        else:
            yield tag, fields
        if state.falling:  # Nobody fell.
            yield "landed", {}


def copies(old: JsonObject) -> Copies:
    scenes = {key: each and _scene_of(each) for key, each in old.get("scenes", {}).items()}
    return convert(old | {"scenes": scenes}, Copies, strict=False)


def is_from_the_new_chase_screen(command: JsonObject) -> bool:
    """Whether a command made a chase there, which nothing but its wording shows."""
    return bool(re.fullmatch(r"new \w+ scene=none rounds=6( seed=\w{12})?", command["command"]))


def command_text(old: str, state: State) -> str:
    """Rewrite a command. In Feet, a `move` of 10 units or more is now written in feet."""
    unit = RULE_SETS[state.rules].referee.ground
    if unit.is_feet and (move := re.fullmatch(r"((?:cue .* )?move .* )([+-]?\d\d)", old)):
        return f"{move[1]}{int(move[2]) * unit.feet:+d}ft"
    return old


# One record was an obstacle, a table's row and a route's stop. Each now takes its own fields of it.


def _row(old: JsonObject) -> JsonObject:
    return old | {"obstacle": old}


def _stop(old: JsonObject) -> JsonObject:
    return {"number": old.get("round", 0), "hits": "one", **_row(old)}


def _scene_of(old: JsonObject) -> JsonObject:
    kinds = {"incidents": _row, "complications": _row, "route": _stop}
    return old | {name: list(map(kind, old.get(name, ()))) for name, kind in kinds.items()}


def _with(tag: str, name: str, rewrite: Callable[[JsonObject], JsonObject]) -> _Rewrite:
    """Make a rewrite of just one field, which may hold a list, or nothing."""

    def rewritten(fields: JsonObject, state: State) -> Iterator[Tagged]:
        if isinstance(old := fields.get(name), list):
            yield tag, fields | {name: list(map(rewrite, old))}
        else:
            yield tag, fields | {name: rewrite(old)} if old else fields

    return rewritten


def _user_of(move: str, state: State) -> int | None:
    """Guess who used a move, which wasn't kept. A hidden one comes first, so that none leaks."""
    users = [each for each in state.runners.values() if fold(move) in map(fold, each.recent_moves)]
    return max(users, key=lambda each: each.profile.hidden).id if users else None


def _with_user(old: JsonObject, state: State) -> JsonObject:
    """Add who used the move behind an effect or a test. Only a concentrating one was kept."""
    user = old.get("caster") or _user_of(old.get("source", ""), state)
    return old | {"user": user, "concentration": bool(old.get("caster"))}


def _track(fields: JsonObject, state: State) -> Iterator[Tagged]:
    """Mark the route as settled, since it was numbered from the start of the track."""
    yield "route_settled", {}
    yield "track", {"track": list(map(_stop, fields["track"]))}


def _lasting(fields: JsonObject, state: State) -> Iterator[Tagged]:
    """Give a mount its own effects, which its rider held. Those on a roll stay the rider's."""
    key, old = fields["id"], [_with_user(each, state) for each in fields["lasting"]]
    on_roll = [each for each in old if NATURES[each["effect"]["kind"]].timing == "on a roll"]
    mounts = [each for each in old if each.get("on_mount") and each not in on_roll]
    yield "lasting", {"id": key, "lasting": [each for each in old if each not in mounts]}
    if state.runners[key].mount:
        yield "lasting", {"id": -key, "lasting": mounts}


def _exhaustion(fields: JsonObject, state: State) -> Iterator[Tagged]:
    yield "exhaustion", fields
    if state.runners[fields["id"]].mount:
        level = fields["exhaustion"].get("mount", 0)
        yield "exhaustion", {"id": -fields["id"], "exhaustion": {"gained": level}}


def _spent(part: str) -> _Rewrite:
    def rewritten(fields: JsonObject, state: State) -> Iterator[Tagged]:
        spent = to_builtins(state.runners[fields["id"]].spent) | {part: True}
        yield "spent", fields | {"spent": spent}

    return rewritten


def _owed(fields: JsonObject, state: State) -> Iterator[Tagged]:
    yield "owed", {"owed": [_with_user(each, state) for each in fields["owed"]]}


def _configured(fields: JsonObject, state: State) -> Iterator[Tagged]:
    """Count every setting as stated by the GM, since nothing said who chose it."""
    yield "configured", fields | {"stated": [*state.stated, *fields["settings"]]}


def _told(fields: JsonObject, state: State) -> Iterator[Tagged]:
    if fields.get("kind") == "note" and not fields["round"] and fields.get("quote"):
        yield "noted", {"note": {"text": fields["quote"], "hidden": fields.get("secret", False)}}
    is_headed = fields["words"].startswith("{quote}: ")
    user = _user_of(fields["quote"], state) if is_headed else None
    yield "told", fields | _with_blanks(fields) | {"user": user}


def _with_blanks(line: JsonObject) -> JsonObject:
    """Turn a log line's marked distances into blanks, and move them into its two templates."""
    words, quote, detail = line["words"], line.get("quote", ""), line.get("detail", "")
    if _MARKED.search(quote):
        words = words.replace("{quote}", quote)
    parts = detail.split(" · ")
    cut = max((at for at, part in enumerate(parts, 1) if _MARKED.search(part)), default=0)

    def blank(found: re.Match[str]) -> str:
        number = int(found["number"].replace("−", "-"))
        return feet(number, plus=found["number"][0] == "+", bare=not found["unit"])

    return {
        "words": _MARKED.sub(blank, words),
        "quote": "" if _MARKED.search(quote) else quote,
        "terms": _MARKED.sub(blank, " · ".join(parts[:cut])),
        "detail": " · ".join(parts[cut:]),
    }


def _cue(fields: JsonObject, state: State) -> Iterator[Tagged]:
    """Parse a cue, which was stored as text, against the state in which it was set."""
    old = fields["cue"]
    taken = copies(old["copies"])
    when = f"round={old.get('round') or limits.LAST_ROUND}"
    try:
        command = parse(
            f"cue {when} {command_text(old['command'], state)}", state, Catalogue(), taken
        )
        assert command
        cued: Cued = command.arguments["command"]
    except Refusal as refusal:  # It was set by another cue, after someone whom it names had gone.
        words = CueWord("text", text=in_quotes(as_text(f"{refusal} ({old['command']})"[:200])))
        cued = Cued(CuedCommand("note", (words, CueWord("hidden", text="hidden"))), taken)
    yield "cue", {"cue": old | to_builtins(cued)}


def _arrival(key: int, newcomer: JsonObject, state: State) -> Iterator[Tagged]:
    """Give a newcomer's id to each cue that was waiting for someone of that name."""
    waiting = {cue.number for cue in state.cues}

    def arrived(each: Reference) -> Reference:
        is_awaited = each.cue and each.cue not in waiting and each.name == newcomer["name"]
        return Reference(each.kind, each.name, (key,)) if is_awaited else each

    for cue in state.cues:
        if (command := cue.command.with_references(arrived)) != cue.command:
            yield "cue", {"cue": to_builtins(replace(cue, command=command))}


def _profile(fields: JsonObject, state: State) -> Iterator[Tagged]:
    yield "profile", fields | {"profile": {"mode": "walk", **fields["profile"]}}
    mount, ridden = fields["profile"].get("mount"), state.runners[fields["id"]].mount
    if convert(mount, Creature | None, strict=False) != (ridden.profile.sheet if ridden else None):
        yield "mounted", {"id": fields["id"], "mount": mount}
    yield from _arrival(fields["id"], fields["profile"], state)


def _clock(fields: JsonObject, state: State) -> Iterator[Tagged]:
    yield "clock", fields
    yield from _arrival(fields["clock"]["id"], fields["clock"], state)


_REWRITES: dict[str, _Rewrite] = {
    "scene": _with("scene", "scene", _scene_of),
    "complication": _with("complication", "complication", _row),
    "route": _with("route", "added", _stop),
    "terrain": _with("terrain", "terrain", _stop),
    "track": _track,
    "clock": _clock,
    "configured": _configured,
    "cue": _cue,
    "exhaustion": _exhaustion,
    "bonus": _spent("bonus_action"),
    "bonus_dash": _spent("extra_dash"),
    "opened": lambda *_: iter(()),
    "lasting": _lasting,
    "profile": _profile,
    "owed": _owed,
    "told": _told,
}
