"""The players' view, which follows a save and never writes to it."""

from pathlib import Path
from typing import TYPE_CHECKING

from hotfoot.refusal import Refusal
from hotfoot.storage import saves
from hotfoot.storage.journal import Reader
from hotfoot.storage.preferences import Preferences
from hotfoot.text import units
from hotfoot.tui.drawing.spans import Line, Span
from hotfoot.tui.page import Page
from hotfoot.tui.watch.layout import WatchLayout
from hotfoot.view.builder import take_snapshot
from hotfoot.view.snapshot import Snapshot

if TYPE_CHECKING:
    from hotfoot.tui.controller import Controller


class WatchPage(Page):
    bar_height = 1

    def __init__(self, controller: "Controller", path: Path | None) -> None:
        super().__init__(controller)
        self.snapshot: Snapshot | None = None
        self._chosen = path
        self._reader: Reader | None = None
        self._seen: object = None
        if path:
            self._read(path)  # If the user named this file, a fault in it is reported.
        self.poll()

    def layout(self) -> WatchLayout:
        return WatchLayout(self)

    def poll(self) -> bool:
        """Returns whether there is something new to show."""
        path = self._chosen or saves.current()
        self._follow_unit()
        try:
            if not path or not self._has_changed(path):
                return False
            self.snapshot = self._read(path)
        except (OSError, Refusal):
            # The GM's app reports a damaged save. The players keep the last good picture.
            self._reader = None
            return False
        return True

    def _follow_unit(self) -> None:
        """The GM changes it in another window."""
        metres = Preferences.peek().metres
        if metres != self.controller.preferences.metres:
            self.controller.preferences.metres = metres
            units.show_metres(metres)
            self.resume()

    def resume(self) -> None:
        self._seen = None

    def _has_changed(self, path: Path) -> bool:
        status = path.stat()
        before, self._seen = self._seen, (path, status.st_size, status.st_mtime_ns)
        return self._seen != before

    def _read(self, path: Path) -> Snapshot:
        if not self._reader or self._reader.path != path:
            self._reader = Reader(path)
        self._reader.read()
        return take_snapshot(self._reader.state, self._reader.history, gm=False)

    def heading(self) -> tuple[Line, Line]:
        if not self.snapshot:
            return [Span("Hotfoot", "accent bold")], [Span("Waiting for a chase", "muted")]
        return [Span(self.snapshot.title, "accent bold")], [Span(self.snapshot.progress, "bold")]
