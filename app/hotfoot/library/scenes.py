"""Scene files, bundled and the GM's own, which share one form."""

from pathlib import Path
from typing import Annotated, Any, Self

from pydantic import AfterValidator, Field, model_validator

from hotfoot import limits
from hotfoot.chase.clocks import FEWEST_SEGMENTS, MOST_SEGMENTS
from hotfoot.chase.scene import Scene
from hotfoot.library.entries import ComplicationEntry, IncidentEntry, RouteEntry, Strict, Text
from hotfoot.refusal import Refusal
from hotfoot.storage import folders
from hotfoot.storage.documents import read_toml
from hotfoot.text.checking import as_name
from hotfoot.text.cleaning import one_line
from hotfoot.text.lookup import look_up

DEFAULT = "city"
NONE = "none"


class _SceneFile(Strict):
    title: Annotated[str, AfterValidator(lambda text: text and as_name(text))] = ""
    rounds: Annotated[int, Field(ge=0, le=MOST_SEGMENTS)] = 0
    imported: bool = False
    hooks: list[Text] = Field([], max_length=limits.TABLE_ROWS)
    incidents: list[IncidentEntry] = Field([], max_length=limits.TABLE_ROWS)
    complications: list[ComplicationEntry] = Field([], max_length=limits.TABLE_ROWS)
    route: list[RouteEntry] = Field([], max_length=limits.TABLE_ROWS)

    @model_validator(mode="before")
    @classmethod
    def _read_imported_rows(cls, scene: dict[str, Any]) -> dict[str, Any]:
        if not scene.get("imported"):
            return scene
        from hotfoot.library.importers.scene_file import with_rows_read

        return with_rows_read(scene)

    @model_validator(mode="after")
    def _is_usable(self) -> Self:
        if 0 < self.rounds < FEWEST_SEGMENTS:
            raise Refusal(
                f"rounds is 0 for no limit, or from {FEWEST_SEGMENTS} to {MOST_SEGMENTS}."
            )
        if not (self.hooks or self.incidents or self.complications or self.route):
            raise Refusal("A scene needs hooks, incidents, complications or a route.")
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


def own_folder() -> Path:
    return folders.home() / "scenes"


def paths() -> dict[str, Path]:
    return folders.toml_files(Path(__file__).parent / "data" / "scenes", own_folder())


def find(word: str) -> Scene | None:
    path = look_up(word, {**paths(), NONE: None}, "scene")
    return read(path) if path else None


def read(path: Path) -> Scene:
    found = read_toml(path, _SceneFile)
    name = one_line(path.stem.lower())[: limits.NAME_LENGTH]
    return Scene(
        name,
        found.title or name.capitalize(),
        found.rounds,
        tuple(found.hooks),
        tuple(entry.obstacle() for entry in found.incidents),
        tuple(entry.obstacle() for entry in found.complications),
        tuple(entry.obstacle() for entry in found.route),
        folders.is_bundled(path),
    )


def was_imported(path: Path) -> bool:
    try:
        return read_toml(path, _SceneFile).imported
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
