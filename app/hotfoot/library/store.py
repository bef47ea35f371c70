"""The file of the GM's own creatures and parties. Changes to it go through `revisions`."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import msgspec

from hotfoot import limits
from hotfoot.dnd.creature import Creature
from hotfoot.record import Record
from hotfoot.refusal import Refusal
from hotfoot.storage import files, folders
from hotfoot.storage.documents import Salvage, json_object
from hotfoot.text.checking import as_name
from hotfoot.text.lookup import fold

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
        """Add creatures to a group, each in place of any with its name."""
        group = self.group(party)
        group[:] = {fold(each.name): each for each in (*group, *creatures)}.values()


class _File(Record):
    """The top of the file. Its creatures are checked one by one."""

    version: int = VERSION
    creatures: list[Any] = msgspec.field(default_factory=list)
    parties: dict[str, Any] = msgspec.field(default_factory=dict)


_latest: dict[int, Library] = {}
"""The library last read or written, by its file's hash: thousands of creatures check slowly."""


def path() -> Path:
    return folders.home() / "library.json"


def read() -> Library:
    """As much of the library as can be read."""
    try:
        if not files.stamp(path()):
            return Library()
        data = files.read_bytes(path())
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
        written = json_object(data)
    except Refusal as refusal:
        return Library(fault=_damaged(str(refusal)))
    if isinstance(version := written.get("version"), int) and version > VERSION:
        return Library(fault=f"{path()} is in format {version}. Upgrade Hotfoot to use it.")
    salvage = Salvage()

    def creatures(listed: list[Any], group: str) -> list[Creature]:
        numbered = enumerate(listed, start=1)
        found = (salvage.part(each, Creature, f"{group} {number}") for number, each in numbered)
        return [each for each in found if each]

    file = salvage.sound_keys(written, _File)
    library = Library(creatures(file.creatures, "creatures"))
    for party, listed in file.parties.items():
        if (members := salvage.part(listed, list, f"parties {party}")) is not None:
            library.parties[party] = creatures(members, f"parties {party}")
    library.fault = salvage.first_fault and _damaged(salvage.first_fault)
    return library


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
