"""A save that is written afresh at each change, as a chase is while it is being set up."""

from pathlib import Path

from hotfoot.refusal import Refusal
from hotfoot.storage import files, saves


class Autosave:
    """It replaces only its own last writing. One that another program has touched is left be."""

    def __init__(self) -> None:
        self._path: Path | None = None
        self._title = ""
        self._data = b""

    def write(self, title: str, data: bytes) -> Path:
        old = self._own_file()
        if old and title == self._title:
            files.write_whole(old, data)
            self._data = data
            return old
        self._path, self._title, self._data = saves.add(title, data), title, data
        if old:
            with files.refusing("delete", old):
                old.unlink()
        return self._path

    def discard(self) -> None:
        """Move it to the trash."""
        if path := self._own_file():
            saves.delete(path)
        self._path = None

    def _own_file(self) -> Path | None:
        if not self._path:
            return None
        try:
            with files.locked(self._path, "It is open in another Hotfoot."):
                return self._path if files.read_bytes(self._path) == self._data else None
        except Refusal:
            return None
