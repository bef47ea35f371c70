"""The file of the GM's own creatures and parties. Changes to it go through `revisions`."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from typing import Any, ClassVar

from pydantic import ConfigDict, TypeAdapter, ValidationError

from hotfoot import limits
from hotfoot.dnd.creature import Creature
from hotfoot.refusal import Refusal
from hotfoot.storage import folders
from hotfoot.storage.documents import first_fault, read_json
from hotfoot.text.checking import as_name
from hotfoot.text.lookup import fold

VERSION = 1


@dataclass(slots=True)
class Library:
    creatures: list[Creature] = field(default_factory=list)
    parties: dict[str, list[Creature]] = field(default_factory=dict)
    fault: str = ""
    """Why some of the file couldn't be read. Writing would erase that part, so it is refused."""

    def party_named(self, name: str) -> str:
        """A party's name as it is stored, whatever its case."""
        if name in self.parties:
            return name
        return next((each for each in self.parties if fold(each) == fold(name)), as_name(name))

    def group(self, party: str | None) -> list[Creature]:
        """A party's members, or with None the creatures that are in no party."""
        if party is None:
            return self.creatures
        return self.parties.setdefault(self.party_named(party), [])

    def put(self, party: str | None, creatures: Iterable[Creature]) -> None:
        """Each takes the place of its namesake, if it has one."""
        group = self.group(party)
        group[:] = {fold(each.name): each for each in (*group, *creatures)}.values()


@dataclass(slots=True)
class _File:
    __pydantic_config__: ClassVar[ConfigDict] = ConfigDict(extra="forbid")

    version: int = VERSION
    creatures: list[Creature] = field(default_factory=list)
    parties: dict[str, list[Creature]] = field(default_factory=dict)


def path() -> Path:
    return folders.home() / "library.json"


@cache
def _adapter() -> TypeAdapter[_File]:
    return TypeAdapter(_File)


def read() -> Library:
    """All of it that can be read."""
    try:
        written = read_json(path())
    except Refusal as refusal:
        return Library(fault=_damaged(str(refusal)))
    if isinstance(version := written.get("version"), int) and version > VERSION:
        return Library(fault=f"{path()} is in format {version}. Upgrade Hotfoot to use it.")
    fault = ""
    try:
        found = _adapter().validate_python(written)
    except ValidationError as error:
        fault = _damaged(first_fault(error))
        _leave_out_faults(written, error)
        found = _adapter().validate_python(written)
    return Library(found.creatures, found.parties, fault)


def _damaged(reason: str) -> str:
    return f"{path()} is damaged. {reason} It is left untouched: mend it, or move it away."


def _leave_out_faults(written: dict[str, Any], error: ValidationError) -> None:
    """A fault costs the creature that it is in, or else the party or the key."""
    places = set()
    for fault in error.errors():
        place = fault["loc"]
        places.add(place[: 3 if place[0] == "parties" else 2])
    # The last goes first, so that the others keep their numbers.
    for *way, last in sorted(places, reverse=True):
        holder: Any = written
        for key in way:
            holder = holder[key]
        del holder[last]


def encode(library: Library) -> bytes:
    if library.fault:
        raise Refusal(library.fault)
    data = _adapter().dump_json(_File(VERSION, library.creatures, library.parties))
    if len(data) > limits.FILE_BYTES:
        raise Refusal(f"The library would pass the limit of {limits.FILE_MEGABYTES} MB.")
    return data
