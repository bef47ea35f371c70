"""A whole save, made in memory one change at a time."""

from collections.abc import Iterable, Sequence

from hotfoot import limits
from hotfoot.chase.engine.history import Change, History, Revision, Rewind
from hotfoot.chase.events import apply_events
from hotfoot.refusal import Refusal
from hotfoot.rules import RULE_SETS
from hotfoot.saving import encoding, packing
from hotfoot.storage import lines

TOO_LONG = f"Even packed, this chase is too long for {limits.FILE_MEGABYTES} MB. Start a new one."


class Transcript:
    """The lines of a save, with the history and the state that they lead to."""

    def __init__(self, rules: str, changes: Iterable[Change] = ()) -> None:
        self._history = History(RULE_SETS[rules].blank())
        self._state = self._history.present()
        self._lines: list[tuple[bytes, int]] = []
        """Each line, with its checksum."""
        for change in changes:
            self.add(change)

    def add(self, change: Change) -> None:
        self._history.apply(change)
        if isinstance(change, Revision) and not (change.replaces or change.start):
            for played in change.played:
                apply_events(self._state, played.events)
        else:
            self._state = self._history.present()
        self._lines.append(lines.seal(encoding.encode(change, self._state), self.crc))

    @property
    def revisions(self) -> Sequence[Revision]:
        return self._history.revisions

    def cut_to(self, changes: int) -> None:
        """Keep only the first so many changes. Those dropped must not be undos or redos."""
        if extra := len(self._lines) - changes:
            self._history.apply(Rewind("undo", extra))
            self._state = self._history.present()
            del self._lines[changes:]

    @property
    def crc(self) -> int:
        return self._lines[-1][1] if self._lines else 0

    @property
    def unpacked(self) -> int:
        return sum([len(line) for line, _ in self._lines])

    def as_bytes(self) -> bytes:
        header = lines.header(self._history.first_start.rules)
        return packed_if_needed(header + b"".join([line for line, _ in self._lines]))


def packed_if_needed(save: bytes) -> bytes:
    """Pack a save that is too large for a file, except its last line, which listings read."""
    if len(save) > limits.FILE_BYTES:
        last_line = save.rindex(b"\n", 0, -1) + 1
        save = packing.pack(save[:last_line]) + save[last_line:]
    if len(save) > limits.FILE_BYTES:
        raise Refusal(TOO_LONG)
    return save
