"""The players' view, which follows a save and never writes to it."""

from pathlib import Path

from hotfoot.refusal import Refusal
from hotfoot.storage import saves
from hotfoot.storage.journal import Reader
from hotfoot.tui.ink import Line, Span
from hotfoot.tui.pages.page import Host, Page
from hotfoot.view.board import Board


class WatchPage(Page):
    layout = "watch"
    bar_height = 1

    def __init__(self, desk: Host, path: Path | None) -> None:
        super().__init__(desk)
        self.board: Board | None = None
        self._chosen = path
        self._reader: Reader | None = None
        self._seen: object = None
        if path:
            Reader(path).read()
        self.poll()

    def poll(self) -> bool:
        """Returns whether there is something new to show."""
        path = self._chosen or saves.current()
        try:
            seen = path and (path, (status := path.stat()).st_size, status.st_mtime_ns)
            if not path or seen == self._seen:
                return False
            self._seen = seen
            if not self._reader or self._reader.path != path:
                self._reader = Reader(path)
            self._reader.read()
        except (OSError, Refusal):
            # The trouble is the GM's to see. The players keep the last good picture.
            self._reader = None
            return False
        self.board = Board(self._reader.state, self._reader.history, gm=False)
        return True

    def heading(self) -> tuple[Line, Line]:
        if not self.board:
            return [Span("Hotfoot", "accent bold")], [Span("Waiting for a chase", "muted")]
        return [Span(self.board.state.title, "accent bold")], [Span(self.board.stage, "bold")]
