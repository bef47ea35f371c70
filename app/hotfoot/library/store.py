"""The file of the GM's own creatures and parties. Changes to it go through `revisions`."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, TypeVar

import msgspec

from hotfoot import limits
from hotfoot.dnd.creature import Creature
from hotfoot.refusal import Refusal
from hotfoot.storage import files, folders
from hotfoot.storage.documents import Entry, checked, object_in
from hotfoot.text.checking import as_name
from hotfoot.text.lookup import fold

T = TypeVar("T")

VERSION = 1
FIRST_PARTY = "Party"


@dataclass(slots=True)
class Library:
    creatures: list[Creature] = field(default_factory=list)
    parties: dict[str, list[Creature]] = field(default_factory=dict)
    fault: str = ""
    """Why some of the file couldn't be read. Writing would erase that part, so it is refused."""

    def copy(self) -> "Library":
        parties = {party: list(members) for party, members in self.parties.items()}
        return Library(list(self.creatures), parties, self.fault)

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


class _File(Entry):
    """Its parts are checked one by one, so that a fault costs only the part that it is in."""

    version: int = VERSION
    creatures: list[Any] = msgspec.field(default_factory=list)
    parties: dict[str, Any] = msgspec.field(default_factory=dict)


_latest: dict[int, Library] = {}
"""The one last read or written, by the hash of its file, since thousands take long to check."""


def path() -> Path:
    return folders.home() / "library.json"


def read() -> Library:
    """All of it that can be read."""
    try:
        data = files.read_bytes(path()) if files.stamp(path()) else b"{}"
    except Refusal as refusal:
        return Library(fault=_damaged(str(refusal)))
    if (library := _latest.get(hash(data))) is None:
        _remember(data, library := _decoded(data))
    return library.copy()


def _remember(data: bytes, library: Library) -> None:
    _latest.clear()
    if not library.fault:
        _latest[hash(data)] = library


def _decoded(data: bytes) -> Library:
    try:
        written = object_in(data)
    except Refusal as refusal:
        return Library(fault=_damaged(str(refusal)))
    if isinstance(version := written.get("version"), int) and version > VERSION:
        return Library(fault=f"{path()} is in format {version}. Upgrade Hotfoot to use it.")
    reader = _LenientReader()
    sound = {key: part for key, part in written.items() if reader.part({key: part}, _File)}
    file = checked(sound, _File)
    creatures, parties = reader.creatures(file.creatures, "creatures"), {}
    for party, listed in file.parties.items():
        if (members := reader.part(listed, list, f"parties {party}")) is not None:
            parties[party] = reader.creatures(members, f"parties {party}")
    return Library(creatures, parties, reader.fault and _damaged(reader.fault))


class _LenientReader:
    """Passes over whatever can't be read, and keeps the first reason."""

    fault = ""

    def part(self, written: object, shape: type[T], place: str = "") -> T | None:
        try:
            return checked(written, shape, place)
        except Refusal as refusal:
            self.fault = self.fault or str(refusal)
            return None

    def creatures(self, written: list[Any], group: str) -> list[Creature]:
        numbered = enumerate(written, start=1)
        found = (self.part(each, Creature, f"{group} {number}") for number, each in numbered)
        return [each for each in found if each]


def _damaged(reason: str) -> str:
    return f"{path()} is damaged. {reason} It is left untouched: mend it, or move it away."


def encode(library: Library) -> bytes:
    if library.fault:
        raise Refusal(library.fault)
    data = msgspec.json.encode(_File(VERSION, library.creatures, library.parties))
    if len(data) > limits.FILE_BYTES:
        raise Refusal(f"The library would pass the limit of {limits.FILE_MEGABYTES} MB.")
    _remember(data, library.copy())
    return data
