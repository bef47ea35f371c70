"""The save file: an append-only journal of changes, each on disk before it is shown."""

import os
from collections.abc import Iterable
from contextlib import AbstractContextManager, ExitStack, suppress
from pathlib import Path
from typing import TYPE_CHECKING

from hotfoot import limits, notices
from hotfoot.chase.engine.history import Change, History, Revision
from hotfoot.chase.model.state import State
from hotfoot.refusal import Refusal
from hotfoot.rules import RULE_SETS
from hotfoot.saving import encoding, packing
from hotfoot.saving.transcript import TOO_LONG, Transcript, packed_if_needed
from hotfoot.storage import files, lines, saves
from hotfoot.text.wording import quoted

if TYPE_CHECKING:
    from hotfoot.saving.upgrading import Upgrade

TORN = "The last command was cut off as it was being saved, so the chase opens without it."
_END_COMPARED = 4096


class Damaged(Refusal):
    """The refusal of a save that has a line that can't be read."""

    def __init__(self, path: Path, line: int, sound: bytes) -> None:
        offer = " Open it in the app for a copy up to there." if sound else ""
        super().__init__(f"{path.name} is damaged at line {line}, and is left untouched.{offer}")
        self.line = line
        self.sound = sound
        """The file up to that line, if there is a chase in it."""


class _UnknownRules(Refusal):
    """The refusal of a sound save that names a rule set that this version lacks."""


class Reader:
    """Reads a save, and later whatever has been added to it. It needs no lock."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self._start_over()

    def _start_over(self) -> None:
        self.history = History()
        self.state = State()
        self._valid = bytearray()
        """The part of the file that has been read, and found valid."""
        self._torn_end = b""
        self._crc = 0
        self._unpacked = 0
        """The length of all its records, packed or not."""
        self._header = lines.Header(lines.VERSION, "")
        self._upgrade: Upgrade | None = None
        self._upgraded: list[Change] = []
        """The changes of an older save, kept until it is rewritten in the present format."""

    @property
    def torn(self) -> bool:
        return bool(self._torn_end)

    def read(self) -> None:
        data = files.read_bytes(self.path)
        if not data.startswith(self._valid):
            self._start_over()
        # Only the byte 10 ends a line: str.splitlines would also split inside JSON strings.
        *whole, tail = data[len(self._valid) :].split(b"\n")
        for line in whole:
            if not self._read_line(line + b"\n"):
                raise self._damage()
        self._torn_end = tail if tail and not self._read_line(tail) else b""
        self._replay()

    def _damage(self) -> Damaged:
        line = self._valid.count(b"\n") + 1
        return Damaged(self.path, line, bytes(self._valid) if self.history.done else b"")

    def _read_line(self, line: bytes) -> bool:
        """Add a line to the history, and return whether it was valid."""
        if not self._valid:
            self._header = lines.read_header(line, self.path.name)
        else:
            try:
                for record in self._records_in(line.strip()):
                    self._read_record(record)
            except _UnknownRules:
                raise
            except (ValueError, LookupError, TypeError, AttributeError):
                return False
        self._valid += line
        return True

    def _records_in(self, line: bytes) -> Iterable[bytes]:
        if not packing.is_packed(line):
            return [line] if line else []
        unpacked = packing.unpack(line, limits.UNPACKED_SAVE_BYTES - self._unpacked)
        return filter(None, map(bytes.strip, unpacked.split(b"\n")))

    def _read_record(self, record: bytes) -> None:
        if (crc := lines.unseal(record, self._crc)) is None:
            raise ValueError("wrong checksum")
        if not self.history.rules:
            self._start_history(record)
        if self._upgrade:
            for change in self._upgrade.changes(record):
                self.history.apply(change)
                self._upgraded.append(change)
        else:
            self.history.apply(encoding.decode(record, self.history.rules))
        self._crc = crc
        self._unpacked += len(record) + 1

    def _start_history(self, first_record: bytes) -> None:
        version, rules = self._header
        if version == lines.VERSION:
            self.history = self._history_under(rules)
        else:
            from hotfoot.saving import format1, upgrading

            self.history = self._history_under(rules or format1.rules_of(first_record))
            self._upgrade = upgrading.Upgrade(version, self.history)

    def _history_under(self, rules: str) -> History:
        if rules not in RULE_SETS:
            name = self.path.name
            raise _UnknownRules(f"{name} uses the rules {quoted(rules)}, which this Hotfoot lacks.")
        return History(RULE_SETS[rules].blank())

    def _replay(self) -> None:
        if not self.history.done:
            raise Refusal(f"{self.path.name} holds no chase: it ends before its first command.")
        try:
            self.state = self.history.present()
        except (KeyError, TypeError) as error:
            raise Refusal(f"{self.path.name} is damaged: its events don't fit together.") from error


class Journal(Reader):
    """The one writer of a save. A file that isn't there is made by the first change.

    It holds all that it has written, so the chase outlives its file. If another program moves or
    changes that, it is left alone, and `path` becomes a new file in the folder of saves.
    """

    def __init__(self, path: Path) -> None:
        super().__init__(path)
        with ExitStack() as attempt, files.refusing("open", path):
            if path.exists() and not path.is_file():
                raise Refusal(f"{path} is not a file, so no chase can be saved in it.")
            attempt.enter_context(_locked(path))
            self._stamp = files.stamp(path)
            if path.exists() and path.stat().st_size:
                self.read()
            self._lock = attempt.pop_all()

    def close(self) -> None:
        try:
            self.rescue()
        except Refusal as refusal:
            notices.post(str(refusal))
        self._valid.clear()
        self._lock.close()

    def rescue(self) -> None:
        """Write the chase to a new file if its own has been lost or changed."""
        if self._valid and not self._on_disk().startswith(self._valid):
            self._continue_in_new_file(bytes(self._valid))

    def append(self, change: Change, after: State) -> None:
        line, crc = lines.seal(encoding.encode(change, after), self._crc)
        if (unpacked := self._unpacked + len(line)) > limits.UNPACKED_SAVE_BYTES:
            raise Refusal(TOO_LONG)
        if not self._valid or self._upgraded:
            whole = Transcript(
                self.history.first_start.rules or after.rules, [*self._upgraded, change]
            )
            self._replace(whole.as_bytes())
            crc, unpacked = whole.crc, whole.unpacked
        else:
            self._add(line if self._valid.endswith(b"\n") else b"\n" + line)
        with suppress(Refusal):  # The change is saved. An old stamp only costs a closer look.
            self._stamp = files.stamp(self.path)
        self._torn_end = b""
        self._crc, self._unpacked, self.state = crc, unpacked, after

    def _replace(self, save: bytes) -> None:
        """Replace the file atomically, so that a kill leaves either the old save or the new."""
        if self._valid and not self._is_untouched():
            self._continue_in_new_file(save)
        else:
            files.write_whole(self.path, save)
        self._valid, self._upgraded = bytearray(save), []

    def _add(self, line: bytes) -> None:
        full = len(self._valid) + len(line) > limits.FILE_BYTES
        if not self._is_untouched():
            self._continue_in_new_file(packed_if_needed(bytes(self._valid) + line))
        elif full:
            files.write_whole(self.path, packed := packed_if_needed(bytes(self._valid) + line))
            self._valid = bytearray(packed)
            notices.post(f"The save was full. Play goes on in a new, packed one: {self.path}")
        else:
            self._write(line)
            self._valid += line

    def _is_untouched(self) -> bool:
        """Whether the file holds just what this journal put there.

        File times are coarse, so the end is compared even when they say that nothing has changed.
        """
        if files.stamp(self.path) == self._stamp and not self.torn:
            end = self._valid[-_END_COMPARED:]
            with files.refusing("save to", self.path), self.path.open("rb") as file:
                file.seek(len(self._valid) - len(end))
                return file.read(len(end) + 1) == end
        data = self._on_disk()
        return data.startswith(self._valid) and self._torn_end.startswith(data[len(self._valid) :])

    def _on_disk(self) -> bytes:
        try:
            return files.read_bytes(self.path)
        except Refusal:
            return b""  # A file that can't be read keeps the chase no better than none.

    def _continue_in_new_file(self, data: bytes) -> None:
        what = f"{self.path.name} was moved, deleted or changed by another program"
        try:
            path = saves.add(f"{self.state.title} continued", data)
            self._lock.close()  # First, since the new file may get the lost one's name.
            self._lock.enter_context(_locked(path))
        except Refusal as refusal:
            raise Refusal(f"{what}, and no new save can be made. {refusal}") from refusal
        self.path, self._valid, self._torn_end = path, bytearray(data), b""
        self._stamp = files.stamp(path)
        notices.post(f"{what}. The whole chase is now in {path}")

    def _write(self, line: bytes) -> None:
        length = len(self._valid)
        with files.refusing("save to", self.path), self.path.open("r+b", buffering=0) as file:
            try:
                if self.torn:
                    file.truncate(length)
                file.seek(length)
                self._torn_end = line  # Until all of it is known to be on disk.
                while line:  # An unbuffered write may take only part of it.
                    line = line[file.write(line) :]
                os.fsync(file.fileno())
            except OSError:
                with suppress(OSError):  # Failing that, the next write cuts it off.
                    file.truncate(length)
                raise


def _locked(path: Path) -> AbstractContextManager[None]:
    busy = f"{path.name} is open in another Hotfoot. Close that one, or use hotfoot watch."
    return files.locked(path, busy)


def as_save(history: History, commands: int | None = None) -> bytes:
    """Encode a chase, or its first so many commands, as a save with no undone commands."""
    return Transcript(history.rules, map(Revision.of, history.done[:commands])).as_bytes()
