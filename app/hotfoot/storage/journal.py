"""The save file: an append-only journal of changes, each on disk before it is shown."""

import os
from collections.abc import Iterable
from contextlib import ExitStack, suppress
from pathlib import Path

from hotfoot import limits
from hotfoot.chase.events import evolve
from hotfoot.chase.history import Change, History, Step
from hotfoot.chase.state import State
from hotfoot.refusal import Refusal
from hotfoot.rules import RULE_SETS
from hotfoot.storage import files, lines, records
from hotfoot.text.wording import quoted

TORN = "The last command was cut off as it was being saved, so the chase opens without it."


class Damaged(Refusal):
    def __init__(self, path: Path, line: int, sound: bytes) -> None:
        offer = " Open it in the app for a copy up to there." if sound else ""
        super().__init__(f"{path.name} is damaged at line {line}, and is left untouched.{offer}")
        self.line = line
        self.sound = sound
        """The file up to that line, if there is a chase in it."""


class Reader:
    """Reads a save, and later whatever has been added to it. It needs no lock."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self._start_over()

    def _start_over(self) -> None:
        self.history = History()
        self.state = State()
        self.torn = False
        self._length = 0
        """Of the part of the file that has been read, and found sound."""
        self._last_line = b""
        self._crc = 0

    def read(self) -> None:
        data = files.read_bytes(self.path)
        if not self._carries_on(data):
            self._start_over()
        # Only the byte 10 ends a line: str.splitlines would also split inside JSON strings.
        *whole, tail = data[self._length :].split(b"\n")
        for line in whole:
            if not self._take(line + b"\n"):
                raise self._damage_after(data[: self._length])
        self.torn = bool(tail) and not self._take(tail)
        self._replay()

    def _carries_on(self, data: bytes) -> bool:
        """Whether the file is still the one that was read, and not another in its place."""
        return len(data) >= self._length and data.endswith(self._last_line, 0, self._length)

    def _damage_after(self, sound: bytes) -> Damaged:
        line = sound.count(b"\n") + 1
        return Damaged(self.path, line, sound if self.history.done else b"")

    def _take(self, line: bytes) -> bool:
        """Add a line to the history. Returns whether it was sound."""
        if not self._length:
            lines.check_header(line, self.path.name)
        elif record := line.strip():
            if (crc := lines.unseal(record, self._crc)) is None:
                return False
            try:
                self.history.apply(records.decode(record))
            except (ValueError, KeyError):
                return False
            self._crc = crc
        self._advance_past(line)
        return True

    def _advance_past(self, line: bytes) -> None:
        self._length += len(line)
        self._last_line = line

    def _replay(self) -> None:
        if not self.history.done:
            raise Refusal(f"{self.path.name} holds no chase: it ends before its first command.")
        try:
            self.state = self.history.state_after(len(self.history.done))
        except KeyError as error:
            raise Refusal(f"{self.path.name} is damaged: its events don't fit together.") from error
        if self.state.rules not in RULE_SETS:
            rules = quoted(self.state.rules)
            raise Refusal(f"{self.path.name} uses the rules {rules}, which this Hotfoot lacks.")


class Journal(Reader):
    """The one writer of a save. A file that isn't there is made by the first change."""

    def __init__(self, path: Path) -> None:
        super().__init__(path)
        self._held = ExitStack()
        busy = f"{path.name} is open in another Hotfoot. Close that one, or use hotfoot watch."
        with ExitStack() as attempt, files.refusing("open", path):
            if path.exists() and not path.is_file():
                raise Refusal(f"{path} is not a file, so no chase can be saved in it.")
            attempt.enter_context(files.locked(path, busy))
            if path.exists() and path.stat().st_size:
                self.read()
            self._held = attempt.pop_all()

    def close(self) -> None:
        self._held.close()

    def append(self, change: Change, after: State) -> None:
        line, crc = lines.seal(records.encode(change, after), self._crc)
        if self._length + len(line) > limits.FILE_BYTES:
            raise Refusal(f"This save has reached the limit of {limits.FILE_MEGABYTES} MB.")
        if self._length:
            if not self._last_line.endswith(b"\n"):
                line = b"\n" + line
            self._write(line)
        else:
            line = lines.HEADER + line
            files.write_whole(self.path, line)
        self._advance_past(line)
        self._crc = crc

    def _write(self, line: bytes) -> None:
        # Opened afresh each time, so that a file that has gone is noticed.
        with files.refusing("save to", self.path), self.path.open("r+b", buffering=0) as file:
            extra = file.seek(0, os.SEEK_END) - self._length
            if extra < 0 or (extra and not self.torn):
                raise Refusal(f"{self.path.name} was changed by another program. Open it again.")
            try:
                if self.torn:
                    file.truncate(self._length)
                    file.seek(self._length)
                while line:  # An unbuffered write may take only part of it.
                    line = line[file.write(line) :]
                os.fsync(file.fileno())
                self.torn = False
            except OSError:
                self.torn = True
                with suppress(OSError):
                    file.truncate(self._length)
                raise


def as_save(steps: Iterable[Step]) -> bytes:
    """A whole save file of these steps."""
    state, crc = State(), 0
    written = [lines.HEADER]
    for step in steps:
        evolve(state, step.events)
        line, crc = lines.seal(records.encode(Change("do", step), state), crc)
        written.append(line)
    return b"".join(written)
