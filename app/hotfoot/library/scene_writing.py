"""Keeping a chase's scene as a file of the GM's own."""

from collections.abc import Iterable, Sequence
from typing import Any

from msgspec import to_builtins
from msgspec.structs import replace

from hotfoot import limits
from hotfoot.chase.model.route import Stop
from hotfoot.chase.model.scene import Scene
from hotfoot.chase.model.state import State
from hotfoot.dnd.obstacles import Escape, Obstacle, Way
from hotfoot.library import scenes
from hotfoot.library.revisions import Revisions
from hotfoot.record import Record
from hotfoot.refusal import Refusal
from hotfoot.storage import files, folders
from hotfoot.storage.documents import toml_text

Keys = dict[str, Any]
"""One table of a TOML file."""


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
    kept = replace(scene, title=title, hooks=tuple(hooks), route=tuple(state.route))
    return toml_text(scene_keys(kept))


def scene_keys(scene: Scene) -> Keys:
    lists = {
        "route": route_entries(scene.route),
        "incidents": [obstacle_keys(row.obstacle) | stated(row) for row in scene.incidents],
        "complications": [obstacle_keys(row.obstacle) | stated(row) for row in scene.complications],
    }
    return stated(scene, "name", "bundled") | without_blanks(lists)


def route_entries(route: Sequence[Stop]) -> list[Keys]:
    """Write a route. An entry says its round only if that isn't the one after the entry before."""
    rounds = [0, *(stop.number for stop in route)]
    return [
        obstacle_keys(stop.obstacle)
        | stated(stop, "number", "only")
        | ({} if stop.number == last + 1 else {"round": stop.number})
        for stop, last in zip(route, rounds, strict=False)
    ]


def stated(record: Record, *but: str) -> Keys:
    """The fields that differ from their defaults, as a GM would write only those."""
    fields = to_builtins(record).items()
    return {key: value for key, value in fields if key not in ("obstacle", *but)}


def without_blanks(keys: Keys) -> Keys:
    return {key: value for key, value in keys.items() if value not in ("", None, [], {}, ())}


def obstacle_keys(obstacle: Obstacle) -> Keys:
    ways = {"text": obstacle.text, "ways": list(map(_way_keys, obstacle.ways))}
    keys = ways if obstacle.ways else _way_keys(obstacle)
    keys |= {"escape": escape_keys(obstacle.escape)} if obstacle.escape else {}
    return keys | stated(obstacle, "tests", "dc", "fail", "success", "escape", "ways")


def escape_keys(escape: Escape) -> Keys:
    return spelled(test=escape.tests, fail=escape.fail) | stated(escape, "tests", "fail")


def _way_keys(way: Way) -> Keys:
    terms = spelled(effect=way.fail)
    if way.tests:
        terms = (
            spelled(test=way.tests) | {"dc": way.dc} | spelled(fail=way.fail, success=way.success)
        )
    return {"text": way.text} | terms | ({"turns": way.turns} if way.turns else {})


def spelled(**lists: Iterable[object]) -> Keys:
    """Write lists of tests or effects as they are typed, leaving out any that is empty."""
    return {key: ", ".join(map(str, values)) for key, values in lists.items() if values}
