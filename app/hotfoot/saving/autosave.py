"""A save that is written afresh at each change, as a chase is while it is being set up."""

from itertools import takewhile
from operator import is_
from pathlib import Path

from hotfoot.chase.engine.history import History
from hotfoot.refusal import Refusal
from hotfoot.saving.transcript import Transcript
from hotfoot.storage import files, saves


class Autosave:
    """Rewrites one save whole. If another program has touched the file, it starts a new one."""

    def __init__(self, path: Path | None = None, title: str = "") -> None:
        """Continue the save at `path`, or make a new one at the first write."""
        self._path, self._title = path, title
        self._data = files.read_bytes(path) if path else b""
        self._transcript: Transcript | None = None

    def write(self, title: str, data: bytes) -> Path:
        old = self._own_file()
        if old and (title == self._title or old.parent != saves.folder()):
            files.write_whole(old, data)
            self._data = data
            return old
        self._path, self._title, self._data = saves.add(title, data), title, data
        if old:
            files.delete(old)
        return self._path

    def encode(self, history: History) -> bytes:
        """Encode a history as a save, reusing the lines that haven't changed since last time."""
        known = self._transcript.revisions if self._transcript else ()
        same = sum(takewhile(bool, map(is_, known, history.revisions)))
        if not self._transcript or not same:
            self._transcript = Transcript(history.first_start.rules)
        self._transcript.cut_to(same)
        for revision in history.revisions[same:]:
            self._transcript.add(revision)
        return self._transcript.as_bytes()

    def discard(self) -> None:
        """Move the save to the trash."""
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
