"""The players' view, which follows a save and never writes to it."""

from pathlib import Path

from hotfoot.session.following import Follower
from hotfoot.storage.preferences import Preferences
from hotfoot.tui.drawing.spans import Line, Span
from hotfoot.tui.pages.base.page import Controller, Page
from hotfoot.tui.pages.watch.layout import WatchLayout
from hotfoot.view.snapshot import Snapshot


class WatchPage(Page):
    bar_height = 1

    def __init__(self, controller: Controller, path: Path | None) -> None:
        super().__init__(controller)
        self._follower = Follower(path, self.unit)
        self.poll()

    @property
    def snapshot(self) -> Snapshot | None:
        return self._follower.snapshot

    def layout(self) -> WatchLayout:
        return WatchLayout(self)

    def poll(self) -> bool:
        """Look at the save again, and return whether there is something new to show."""
        self.controller.preferences.metres = Preferences.peek().metres  # The GM's window sets it.
        return self._follower.poll(self.unit)

    def catch_up(self) -> None:
        self._follower.poll(self.unit)

    def heading(self) -> tuple[Line, Line]:
        if not self.snapshot:
            return [Span("Hotfoot", "accent bold")], [Span("Waiting for a chase", "muted")]
        return [Span(self.snapshot.title, "accent bold")], [Span(self.snapshot.progress, "bold")]
