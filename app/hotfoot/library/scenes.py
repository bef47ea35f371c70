"""Scene files, bundled and the GM's own, which share one form."""

import re
from pathlib import Path
from typing import Annotated, Self

from pydantic import AfterValidator, BaseModel, ConfigDict, Field, model_validator

from hotfoot import limits
from hotfoot.chase.clocks import FEWEST_SEGMENTS, MOST_SEGMENTS
from hotfoot.chase.scene import BOONS, EFFECTS, HITS, SETBACKS, Complication, Incident, Scene
from hotfoot.dnd.abilities import ABILITIES, SAVES, SKILLS
from hotfoot.dnd.conditions import CONDITIONS
from hotfoot.refusal import Refusal
from hotfoot.storage import folders
from hotfoot.storage.documents import read_toml
from hotfoot.text.checking import as_name, as_text
from hotfoot.text.cleaning import one_line, plain_dashes
from hotfoot.text.lookup import choose, look_up

DEFAULT = "city"
NONE = "none"

_TESTS = {
    **{name: name for name in (*SKILLS, *SAVES)},
    **{f"{title} save": f"{short}_save" for short, title in ABILITIES.items()},
}


def _one_of(what: str, *choices: str) -> AfterValidator:
    def read(word: str) -> str:
        return choose(re.sub(r"\s*([+-])\s*", r"\1", plain_dashes(word)), choices, what)

    return AfterValidator(read)


_Text = Annotated[str, AfterValidator(as_text), Field(min_length=1)]
_Weight = Annotated[int, Field(ge=1, le=limits.ROW_WEIGHT)]
_Test = Annotated[str, AfterValidator(lambda word: look_up(word, _TESTS, "skill or save"))]


class _Strict(BaseModel):
    model_config = ConfigDict(extra="forbid", defer_build=True)


class _IncidentEntry(_Strict):
    text: _Text
    test: _Test | None = None
    dc: Annotated[int, Field(ge=limits.DC_RANGE[0], le=limits.DC_RANGE[1])] = 10
    hits: Annotated[str, _one_of("target", *HITS)] = "one"
    fail: Annotated[str, _one_of("setback", *SETBACKS, *CONDITIONS)] | None = None
    success: Annotated[str, _one_of("reward", *BOONS)] | None = None
    weight: _Weight = 1

    @model_validator(mode="after")
    def _test_and_dc_go_together(self) -> Self:
        if self.test and "dc" not in self.model_fields_set:
            raise Refusal("A test needs a dc.")
        if not self.test and self.model_fields_set & {"dc", "fail", "success"}:
            raise Refusal("A dc, fail or success needs a test.")
        return self


class _ComplicationEntry(_Strict):
    text: _Text
    effect: Annotated[str, _one_of("effect", *EFFECTS, *CONDITIONS)] | None = None
    major: bool = False
    weight: _Weight = 1


class _SceneFile(_Strict):
    title: Annotated[str, AfterValidator(lambda text: text and as_name(text))] = ""
    rounds: Annotated[int, Field(ge=0, le=MOST_SEGMENTS)] = 0
    imported: bool = False
    hooks: list[_Text] = Field([], max_length=limits.TABLE_ROWS)
    incidents: list[_IncidentEntry] = Field([], max_length=limits.TABLE_ROWS)
    complications: list[_ComplicationEntry] = Field([], max_length=limits.TABLE_ROWS)

    @model_validator(mode="after")
    def _is_usable(self) -> Self:
        if 0 < self.rounds < FEWEST_SEGMENTS:
            raise Refusal(
                f"rounds is 0 for no limit, or from {FEWEST_SEGMENTS} to {MOST_SEGMENTS}."
            )
        if not (self.hooks or self.incidents or self.complications):
            raise Refusal("A scene needs hooks, incidents or complications.")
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
        tuple(Incident(**dict(entry)) for entry in found.incidents),
        tuple(Complication(**dict(entry)) for entry in found.complications),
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
