"""Following a save from outside, as the players see it. Nothing here changes a save."""

from pathlib import Path

from hotfoot.refusal import Refusal
from hotfoot.saving.journal import Reader
from hotfoot.storage import faults, files, saves
from hotfoot.text.units import FEET, Unit
from hotfoot.view.builder import take_snapshot
from hotfoot.view.snapshot import Snapshot


class Follower:
    """Keeps the players' snapshot of a save or, with no path, of the GM's current chase.

    There is no snapshot while the file is gone, or while the current chase hasn't started.
    """

    def __init__(self, path: Path | None, unit: Unit = FEET) -> None:
        self._unit = unit
        self._chosen = path
        self._reader: Reader | None = None
        self._seen: object = None
        # If the user named this file, what is wrong with it is refused here.
        self.snapshot = self._read(path) if path else None

    def poll(self, unit: Unit = FEET) -> bool:
        """Look at the save again, and return whether the snapshot has changed."""
        before = self.snapshot
        if unit != self._unit:
            self._unit, self._seen = unit, None
        with faults.as_notices():
            try:
                self._catch_up()
            except Refusal as refusal:
                # The GM's app reports a damaged save. The players keep the last good picture.
                self._reader = None
                if isinstance(refusal.__cause__, OSError):
                    self._seen = None  # The file may only be busy, so try it again next time.
        return self.snapshot is not before

    def _catch_up(self) -> None:
        path = self._chosen or saves.current()
        stamp = files.stamp(path) if path else ()
        if (path, stamp) != self._seen:
            self._seen = (path, stamp)
            self.snapshot = self._read(path) if path and stamp else None

    def _read(self, path: Path) -> Snapshot | None:
        if not self._reader or self._reader.path != path:
            self._reader = Reader(path)
        self._reader.read()
        if not (self._chosen or self._reader.state.round):
            return None
        return take_snapshot(self._reader.state, self._reader.history, self._unit, gm=False)
