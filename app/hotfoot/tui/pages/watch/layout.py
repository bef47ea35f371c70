"""The players' view: goals, the lane, whose turn it is, the clocks and the story."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from hotfoot.tui.drawing.spans import Drawing, Size
from hotfoot.tui.pages.watch.status import status
from hotfoot.tui.panes import clocks, goals, lane, log
from hotfoot.tui.widgets.canvas import Canvas
from hotfoot.tui.widgets.layout import Layout, PageChanged
from hotfoot.tui.widgets.pane import Pane, border_columns, border_rows, is_roomy
from hotfoot.view.snapshot import Snapshot

if TYPE_CHECKING:
    from hotfoot.tui.pages.watch.page import WatchPage

_POLL_SECONDS = 0.08
_GOAL_ROWS = 3
_FRAME_ROWS = 2
_SCREEN_ROWS_A_STATUS_ROW = 8


class WatchLayout(Layout):
    def __init__(self, page: "WatchPage") -> None:
        self.page = page
        self.goals = Canvas("goals", lambda size: goals.goals(page.snapshot, *size))
        self.lane = self._pane("lane", _lane)
        self.clocks = self._pane("clocks", _clocks)
        self.status = Canvas("status", lambda size: status(page.snapshot, *size))
        super().__init__(self.goals, self.lane, self.status, self.clocks, self._pane("log", _story))

    def _pane(self, name: str, draw: Callable[[Snapshot, Size], Drawing]) -> Canvas:
        def draw_or_wait(snapshot: Snapshot | None, size: Size) -> Drawing:
            return draw(snapshot, size) if snapshot else Drawing([], name.title())

        return Pane(name, draw_or_wait, lambda: (self.page.snapshot,))

    def on_mount(self) -> None:
        self.set_interval(_POLL_SECONDS, self._poll)

    def _poll(self) -> None:
        if self.page.poll():
            self.app.post_message(PageChanged())

    def arrange_for(self, screen: Size, height: int) -> None:
        snapshot = self.page.snapshot
        self.goals.styles.height = len(goals.goals(snapshot, screen.width, _GOAL_ROWS))
        self.lane.styles.height = _lane_height(snapshot, screen)
        most = max(1, screen.height // _SCREEN_ROWS_A_STATUS_ROW)
        self.status.styles.height = len(status(snapshot, screen.width, most))
        roomy = is_roomy(screen.height)
        width = screen.width - border_columns(roomy)
        rows = min(most, len(clocks.clock_rows(snapshot, None, width))) if snapshot else 0
        self.clocks.set_height(rows and rows + border_rows(roomy))


def _lane_height(snapshot: Snapshot | None, screen: Size) -> int:
    """The lane's rows: about half the screen, but no more than its cards fill."""
    if not snapshot:
        return screen.height // 2
    _, _, snug, *_, grand = lane.heights(snapshot, odds=False, width=screen.width)
    height = max(screen.height // 2, min(snug + _FRAME_ROWS, screen.height * 3 // 5))
    return min(height, grand + _FRAME_ROWS) if snapshot.lane.cards else height


def _lane(snapshot: Snapshot, size: Size) -> Drawing:
    return lane.lane(snapshot, selected=None, odds=False, size=size)


def _clocks(snapshot: Snapshot, size: Size) -> Drawing:
    return clocks.clocks(snapshot, selected=None, if_empty="", size=size)


def _story(snapshot: Snapshot, size: Size) -> Drawing:
    return log.log(snapshot, hooks=(), with_complication=None, back=0, note="", size=size)
