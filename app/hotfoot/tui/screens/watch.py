"""The players' view: goals, the lane, the clocks and the story."""

from collections.abc import Callable

from hotfoot.tui.canvas import ROOMY_HEIGHT, Canvas, Pane
from hotfoot.tui.ink import Drawing, Size
from hotfoot.tui.pages.watch import POLL_SECONDS, WatchPage
from hotfoot.tui.panes import clocks, goals, lane, log
from hotfoot.tui.screens import Body, Group


class WatchBody(Body):
    def __init__(self, page: WatchPage) -> None:
        self.page = page
        self.goals = Canvas("goals", lambda size: goals.goals(page.board, *size))
        self.lane = self._pane("lane", lane.lane, None)
        self.clocks = self._pane("clocks", clocks.clocks, None, False)
        story = self._pane("log", log.log, False, None, 0)
        super().__init__(self.goals, self.lane, Group(story, self.clocks))

    def _pane(self, name: str, draw: Callable[..., Drawing], *fixed: object) -> Pane:
        def drawn(board: object, size: Size) -> Drawing:
            return draw(board, *fixed, size) if board else Drawing([], name.title())

        return Pane(name, drawn, lambda: (self.page.board,))

    def on_mount(self) -> None:
        self.set_interval(POLL_SECONDS, self._poll)

    def _poll(self) -> None:
        if self.page.poll():
            self.lane.hotfoot.changed()

    def arrange_for(self, screen: Size) -> None:
        board = self.page.board
        self.goals.styles.height = len(goals.goals(board, screen.width, 3))
        wanted = lane.heights(board, roomy=True)[1] + len(board.lane.tracks) if board else 3
        self.lane.styles.height = min(
            wanted + (screen.height >= ROOMY_HEIGHT), screen.height * 3 // 5
        )
        self.clocks.display = bool(board and board.clocks)


body = WatchBody
