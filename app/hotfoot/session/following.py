"""Following a save from outside, as the players see it. Nothing here writes."""

from pathlib import Path

from hotfoot.refusal import Refusal
from hotfoot.saving.journal import Reader
from hotfoot.storage import files, saves
from hotfoot.view.builder import take_snapshot
from hotfoot.view.snapshot import Snapshot


class Follower:
    """With no path it follows the GM's current chase, and has no snapshot until there is one."""

    def __init__(self, path: Path | None) -> None:
        self._chosen = path
        self._reader: Reader | None = None
        self._seen: object = None
        # If the user named this file, a fault in it is reported.
        self.snapshot = self._read(path) if path else None

    def poll(self, afresh: bool = False) -> bool:
        """Returns whether there is a new snapshot. A change of unit calls for one `afresh`."""
        path = self._chosen or saves.current()
        try:
            if not path or not (self._has_changed(path) or afresh):
                return False
            self.snapshot = self._read(path)
        except Refusal:
            # The GM's app reports a damaged save. The players keep the last good picture.
            self._reader = None
            return False
        return True

    def _has_changed(self, path: Path) -> bool:
        before, self._seen = self._seen, (path, files.stamp(path))
        return self._seen != before

    def _read(self, path: Path) -> Snapshot:
        if not self._reader or self._reader.path != path:
            self._reader = Reader(path)
        self._reader.read()
        return take_snapshot(self._reader.state, self._reader.history, gm=False)
