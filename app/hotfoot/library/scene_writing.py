"""Keeping a chase's scene as a file of the GM's own."""

from typing import Any

import tomli_w
from msgspec import to_builtins

from hotfoot import limits
from hotfoot.chase.model.route import Stop
from hotfoot.chase.model.scene import Row, Scene
from hotfoot.chase.model.state import State
from hotfoot.dnd.obstacles import Obstacle
from hotfoot.library import scenes
from hotfoot.library.revisions import Revisions
from hotfoot.record import Record
from hotfoot.refusal import Refusal
from hotfoot.storage import files, folders

_DEFAULTS = Obstacle("")


def save(title: str, state: State, revisions: Revisions) -> str:
    """Keep a chase's route, hooks and tables as a scene, and return what to tell the GM."""
    name = files.slug(title)
    if name == scenes.NONE:
        raise Refusal(f"{name} means no scene. Give this one another name.")
    content = _text(title, state).encode()
    namesake = next((p for key, p in scenes.paths().items() if files.slug(key) == name), None)
    path, said = scenes.own_folder() / f"{name}.toml", ""
    if namesake and folders.is_bundled(namesake):
        said = " It stands in for the bundled one until you delete it from the library."
    elif namesake:
        path = namesake
        if files.read_bytes(path) != content:
            said = " The earlier one is in the library's trash."
    if any(each.only for each in state.route):
        said += " A scene names no runner, so an obstacle that hit only some now hits everyone."
    with revisions.editing(f"saving {name}") as edit:
        edit.files[path] = content
    return f"Kept the scene {path.stem.lower()}.{said}"


def _text(title: str, state: State) -> str:
    """The file's text. It has the present scene's tables too, so it plays as this chase does."""
    scene = state.scene or Scene("", "")
    hooks = [*scene.hooks, *state.hooks]
    if not (hooks or state.route or scene.incidents or scene.complications):
        raise Refusal("This chase has no route, hooks or tables to keep.")
    if len(hooks) > limits.TABLE_ROWS:
        raise Refusal(f"A scene can have {limits.TABLE_ROWS:,} hooks at most.")
    route, rounds = list(state.route), [0, *state.route.by_number]
    sections = {
        "route": [_route_entry(each, last) for each, last in zip(route, rounds, strict=False)],
        "incidents": map(_row_entry, scene.incidents),
        "complications": map(_row_entry, scene.complications),
    }
    place = {key: value for key, value in _stated(scene).items() if key in ("sky", "water")}
    parts = [tomli_w.dumps({"title": title, "rounds": scene.rounds, "hooks": hooks} | place)]
    for key, entries in sections.items():
        parts += [f"[[{key}]]\n{tomli_w.dumps(entry)}" for entry in entries]
    return "\n".join(parts)


def _route_entry(stop: Stop, last_number: int) -> dict[str, Any]:
    entry = _entry(stop.obstacle) | _stated(stop, "number", "only")
    return entry if stop.number == last_number + 1 else entry | {"round": stop.number}


def _row_entry(row: Row) -> dict[str, Any]:
    return _entry(row.obstacle) | _stated(row)


def _stated(record: Record, *but: str) -> dict[str, Any]:
    """The fields that differ from their defaults, as a GM would write only those."""
    fields = to_builtins(record).items()
    return {key: value for key, value in fields if key not in ("obstacle", *but)}


def _entry(obstacle: Obstacle) -> dict[str, Any]:
    """An obstacle's keys."""
    rules: dict[str, Any] = {"effect": obstacle.fail}
    if obstacle.tests:
        rules = {"test": obstacle.tests, "fail": obstacle.fail, "success": obstacle.success}
    entry: dict[str, Any] = {"text": obstacle.text}
    entry |= {key: list(map(str, values)) for key, values in rules.items() if values}
    entry |= {"dc": obstacle.dc} if obstacle.tests else {}
    if escape := obstacle.escape:
        fail = {"fail": list(map(str, escape.fail))} if escape.fail else {}
        entry["escape"] = {"test": escape.tests, **_stated(escape, "tests"), **fail}
    return entry | _stated(obstacle, "tests", "dc", "fail", "success", "escape")
