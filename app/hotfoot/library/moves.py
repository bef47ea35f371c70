"""Move files, bundled and the GM's own, which share one form."""

from pathlib import Path
from typing import Annotated, Any, Self

from pydantic import Field, PlainValidator, model_validator

from hotfoot import limits, notices
from hotfoot.chase.model.moves import SPELL, Aim, Escape, Move, Takes
from hotfoot.dnd.abilities import ABILITIES, SKILLS
from hotfoot.dnd.current_stats import EDITIONS
from hotfoot.library.entries import (
    Dc,
    Effects,
    Entry,
    HazardEntry,
    Name,
    Number,
    Rows,
    Tests,
    Text,
    Turns,
    between,
    in_feet,
    one_of,
)
from hotfoot.refusal import Refusal
from hotfoot.storage import files, folders
from hotfoot.storage.documents import checked, read_toml
from hotfoot.text.checking import as_number
from hotfoot.text.lookup import choose, fold

_BUNDLED = Path(__file__).parent / "data" / "moves"


def _dc(value: object) -> int | str:
    if str(value).strip().isdecimal():
        return as_number(str(value), "dc", *limits.DC_RANGE)
    return choose(str(value), (SPELL, *ABILITIES, *SKILLS), "kind of DC")


class _Escape(Entry):
    test: Tests
    dc: Dc | None = None


class MoveEntry(Entry):
    """A move as a file states it. A key that `Move` has too is passed on as it is."""

    name: Name
    about: Text = ""
    verb: Text = ""
    edition: Annotated[str | None, one_of("edition", *EDITIONS)] = None
    takes: Annotated[Takes, one_of("action", "action", "bonus", "free")] = "action"
    aim: Annotated[Aim | None, one_of("target", "self", "ally", "opponent")] = Field(
        None, alias="for"
    )
    reach: Annotated[int | None, in_feet("reach")] = None
    targets: Annotated[Number, between(1, limits.PARTICIPANTS)] | None = None
    and_user: bool = False
    not_user: bool = False
    holds_on: bool = False
    effects: Effects = ()
    success: Effects = ()
    turns: Turns | None = None
    concentration: bool = False
    save: Tests = ()
    attack: bool = False
    dc: Annotated[int | str, PlainValidator(_dc)] = SPELL
    repeat: bool = False
    escape: _Escape | None = None
    obstacle: HazardEntry | None = None

    @model_validator(mode="after")
    def _check_parts(self) -> Self:
        if not (self.effects or self.attack or self.obstacle):
            raise Refusal("A move needs effects, an attack or an obstacle.")
        if sum(map(bool, (self.save, self.attack, self.obstacle))) > 1:
            raise Refusal("A move has a save, an attack or an obstacle, but only one of them.")
        if self.obstacle and self.effects:
            raise Refusal("Say what an obstacle does under its own fail, not under effects.")
        if self.repeat and not self.save:
            raise Refusal("Only a save can repeat.")
        return self

    def move(self) -> Move:
        zone, is_hostile = self.obstacle, self.save or self.attack or self.obstacle
        escape = Escape(self.escape.test, self.escape.dc) if self.escape else None
        worked_out: dict[str, Any] = {
            "aim": self.aim or ("opponent" if is_hostile else "ally" if self.reach else "self"),
            "targets": self.targets or (limits.PARTICIPANTS if zone else 1),
            "escape": Escape(self.save) if self.repeat else escape,
            "obstacle": zone.obstacle() if zone else None,
        }
        as_written = {name: value for name, value in self if name in Move.__struct_fields__}
        return Move(**as_written | worked_out)


class _MoveFile(Entry):
    moves: Rows[MoveEntry] = ()
    move: Rows[MoveEntry] = ()
    """A file may say `[[move]]` too."""


def own_folder() -> Path:
    return folders.home() / "moves"


def paths() -> list[Path]:
    return [*folders.files_in(_BUNDLED, ".toml"), *folders.files_in(own_folder(), ".toml")]


def by_name(edition: str) -> dict[str, Move]:
    """Every move, with the GM's own in place of bundled ones. A faulty file is passed over."""
    found: dict[str, Move] = {}
    for path in paths():
        try:
            entries = read(path)
        except Refusal as refusal:
            notices.post(str(refusal))
        else:
            found |= {fold(move.name): move for of, move in entries if of in (None, edition)}
    return {move.name: move for move in found.values()}


@files.until_changed
def read(path: Path) -> list[tuple[str | None, Move]]:
    """A file's moves, each with the edition that it is for, if it is for only one."""
    file = read_toml(path, lambda written: checked(written, _MoveFile))
    return [(entry.edition, entry.move()) for entry in (*file.moves, *file.move)]
