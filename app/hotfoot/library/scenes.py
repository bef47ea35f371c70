"""Scene files, bundled and the GM's own, which share one form."""

from pathlib import Path
from typing import Annotated, Any, Self

from pydantic import AfterValidator, model_validator

from hotfoot import limits
from hotfoot.chase.endings.clocks import FEWEST_SEGMENTS, MOST_SEGMENTS
from hotfoot.chase.model.scene import Scene
from hotfoot.library.entries import (
    ComplicationEntry,
    Entry,
    IncidentEntry,
    Number,
    RouteEntry,
    Rows,
    Text,
    between,
)
from hotfoot.refusal import Refusal
from hotfoot.storage import files, folders
from hotfoot.storage.documents import checked, read_toml
from hotfoot.text.checking import as_name
from hotfoot.text.cleaning import one_line
from hotfoot.text.lookup import look_up

BUNDLED = Path(__file__).parent / "data" / "scenes"
DEFAULT = "city"
NONE = "none"


class SceneEntry(Entry):
    """A scene as a file states it."""

    title: Annotated[str, AfterValidator(lambda text: text and as_name(text))] = ""
    rounds: Annotated[Number, between(0, MOST_SEGMENTS)] = 0
    sky: bool = True
    water: bool = False
    hooks: Rows[Text] = ()
    incidents: Rows[IncidentEntry] = ()
    complications: Rows[ComplicationEntry] = ()
    route: Rows[RouteEntry] = ()

    @model_validator(mode="after")
    def _check_rounds(self) -> Self:
        if 0 < self.rounds < FEWEST_SEGMENTS:
            raise Refusal(
                f"rounds is 0 for no limit, or from {FEWEST_SEGMENTS} to {MOST_SEGMENTS}."
            )
        return self

    @model_validator(mode="after")
    def _number_the_route(self) -> Self:
        last, taken = 0, set()
        for entry in self.route:
            last = entry.round = entry.round or last + 1
            if last in taken:
                raise Refusal(f"Two of the route's entries are for round {last}.")
            taken.add(last)
        return self

    def scene(self, name: str, bundled: bool = False) -> Scene:
        return Scene(
            name,
            self.title or name.capitalize(),
            self.rounds,
            self.hooks,
            tuple(entry.row() for entry in self.incidents),
            tuple(entry.row() for entry in self.complications),
            tuple(entry.stop() for entry in self.route),
            bundled,
            self.sky,
            self.water,
        )


class _SceneFile(SceneEntry):
    imported: bool = False


def _checked_file(written: dict[str, Any]) -> _SceneFile:
    if written.get("imported"):
        from hotfoot.importers.scene_file import with_rows_read

        written = with_rows_read(written)
    file = checked(written, _SceneFile)
    if not (file.hooks or file.incidents or file.complications or file.route):
        raise Refusal("A scene needs hooks, incidents, complications or a route.")
    return file


def own_folder() -> Path:
    return folders.home() / "scenes"


def paths() -> dict[str, Path]:
    return folders.toml_files(BUNDLED, own_folder())


def find(word: str) -> Scene | None:
    path = look_up(word, {**paths(), NONE: None}, "scene")
    return read(path) if path else None


@files.until_changed
def read(path: Path) -> Scene:
    name = one_line(path.stem.lower())[: limits.NAME_LENGTH]
    return read_toml(path, _checked_file).scene(name, folders.is_bundled(path))


def was_imported(path: Path) -> bool:
    try:
        return read_toml(path, _checked_file).imported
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
