"""Scene files, bundled and the GM's own, which share one form."""

from pathlib import Path
from typing import Annotated, Any

from msgspec import Meta

from hotfoot import limits
from hotfoot.chase.endings.clocks import FEWEST_SEGMENTS, MOST_SEGMENTS
from hotfoot.chase.model.scene import Scene
from hotfoot.library.entries import (
    ComplicationEntry,
    Flag,
    IncidentEntry,
    RouteEntry,
    Rows,
    text_of,
)
from hotfoot.refusal import Refusal
from hotfoot.storage import files, folders
from hotfoot.storage.documents import Entry, read_toml
from hotfoot.text.checking import as_name
from hotfoot.text.cleaning import one_line
from hotfoot.text.lookup import look_up

DEFAULT = "city"
NONE = "none"


class _SceneFile(Entry):
    title: Annotated[str, lambda text: text and as_name(text)] = ""
    rounds: Annotated[int, Meta(ge=0, le=MOST_SEGMENTS)] = 0
    imported: Flag = False
    hooks: Annotated[Rows[str], lambda hooks: tuple(map(text_of, hooks))] = ()
    incidents: Rows[IncidentEntry] = ()
    complications: Rows[ComplicationEntry] = ()
    route: Rows[RouteEntry] = ()

    def __post_init__(self) -> None:
        super().__post_init__()
        if 0 < self.rounds < FEWEST_SEGMENTS:
            raise Refusal(
                f"rounds is 0 for no limit, or from {FEWEST_SEGMENTS} to {MOST_SEGMENTS}."
            )
        if not (self.hooks or self.incidents or self.complications or self.route):
            raise Refusal("A scene needs hooks, incidents, complications or a route.")
        self._number_the_route()

    def _number_the_route(self) -> None:
        last, taken = 0, set()
        for entry in self.route:
            last = entry.round = entry.round or last + 1
            if last in taken:
                raise Refusal(f"Two of the route's entries are for round {last}.")
            taken.add(last)


def _read_file(path: Path) -> _SceneFile:
    return read_toml(path, _SceneFile, _with_imported_rows_read)


def _with_imported_rows_read(scene: dict[str, Any]) -> dict[str, Any]:
    if not scene.get("imported"):
        return scene
    from hotfoot.importers.scene_file import with_rows_read

    return with_rows_read(scene)


def own_folder() -> Path:
    return folders.home() / "scenes"


def paths() -> dict[str, Path]:
    return folders.toml_files(Path(__file__).parent / "data" / "scenes", own_folder())


def find(word: str) -> Scene | None:
    path = look_up(word, {**paths(), NONE: None}, "scene")
    return read(path) if path else None


@files.until_changed
def read(path: Path) -> Scene:
    found = _read_file(path)
    name = one_line(path.stem.lower())[: limits.NAME_LENGTH]
    return Scene(
        name,
        found.title or name.capitalize(),
        found.rounds,
        found.hooks,
        tuple(entry.obstacle() for entry in found.incidents),
        tuple(entry.obstacle() for entry in found.complications),
        tuple(entry.obstacle() for entry in found.route),
        folders.is_bundled(path),
    )


def was_imported(path: Path) -> bool:
    try:
        return bool(_read_file(path).imported)
    except Refusal:
        return False


def faults() -> list[str]:
    """What is wrong with each of the GM's own scenes that can't be used."""
    found = []
    for path in folders.toml_files(own_folder()).values():
        try:
            read(path)
        except Refusal as refusal:
            found.append(str(refusal))
    return found
