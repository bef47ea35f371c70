"""A save that is written afresh at each change, as a chase is while it is being set up."""

from itertools import takewhile
from pathlib import Path

from hotfoot.chase.events import evolve
from hotfoot.chase.history import History, Played, Revision
from hotfoot.record import Record
from hotfoot.refusal import Refusal
from hotfoot.storage import encoding, files, lines, saves
from hotfoot.storage.journal import fitted


class _Line(Record):
    played: Played
    text: bytes
    crc: int


class Autosave:
    """It replaces only its own last writing. One that another program has touched is left be."""

    def __init__(self) -> None:
        self._path: Path | None = None
        self._title = ""
        self._data = b""
        self._lines: list[_Line] = []

    def write(self, title: str, history: History) -> Path:
        old, data = self._own_file(), self.encode(history)
        if old and title == self._title:
            files.write_whole(old, data)
            self._data = data
            return old
        self._path, self._title, self._data = saves.add(title, data), title, data
        if old:
            with files.refusing("delete", old):
                old.unlink()
        return self._path

    def encode(self, history: History) -> bytes:
        """Only the commands that are new since the last time are encoded."""
        pairs = zip(self._lines, history.done, strict=False)
        kept = [line for line, _ in takewhile(lambda pair: pair[0].played == pair[1], pairs)]
        state = history.state_after(len(kept))
        for played in history.done[len(kept) :]:
            evolve(state, played.events)
            record = encoding.encode(Revision.of(played), state)
            kept.append(_Line(played, *lines.seal(record, kept[-1].crc if kept else 0)))
        self._lines = kept
        return fitted(lines.header(history.rules) + b"".join([line.text for line in kept]))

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
