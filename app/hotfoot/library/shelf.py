"""The GM's own creatures and parties, kept in one file."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path

from pydantic import TypeAdapter, ValidationError

from hotfoot import limits
from hotfoot.dnd.creature import Creature
from hotfoot.refusal import Refusal
from hotfoot.storage import files, folders
from hotfoot.storage.documents import first_fault
from hotfoot.text.checking import as_name
from hotfoot.text.lookup import fold

VERSION = 1


@dataclass(slots=True)
class Shelf:
    version: int = VERSION
    creatures: list[Creature] = field(default_factory=list)
    parties: dict[str, list[Creature]] = field(default_factory=dict)

    def party_named(self, name: str) -> str:
        """A party's name as it is stored, whatever its case."""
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


def _path() -> Path:
    return folders.home() / "library.json"


@cache
def _adapter() -> TypeAdapter[Shelf]:
    return TypeAdapter(Shelf)


def stamp() -> tuple[int, ...]:
    """Changes whenever the file does."""
    with files.refusing("read", _path()):
        if not _path().exists():
            return ()
        status = _path().stat()
    return status.st_ino, status.st_mtime_ns, status.st_size


def read() -> Shelf:
    if not stamp():
        return Shelf()
    try:
        shelf = _adapter().validate_json(files.read_bytes(_path()))
    except ValidationError as error:
        fault = f"{_path()} is damaged, and left untouched. {first_fault(error)}"
        raise Refusal(f"{fault} Mend it, or move it away to start afresh.") from error
    if shelf.version > VERSION:
        raise Refusal(f"{_path()} is in format {shelf.version}. Upgrade Hotfoot to use it.")
    return shelf


@contextmanager
def editing() -> Iterator[Shelf]:
    """All of a change is kept or none of it, even with two windows open."""
    with files.locked(_path(), "The library is busy. Try again.", wait=2):
        shelf = read()
        yield shelf
        data = _adapter().dump_json(shelf)
        if len(data) > limits.FILE_BYTES:
            raise Refusal(f"The library would pass the limit of {limits.FILE_MEGABYTES} MB.")
        files.write_whole(_path(), data)
