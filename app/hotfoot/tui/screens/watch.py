"""The players' view: goals, the lane, the clocks and the story."""

from collections.abc import Callable

from hotfoot.tui.canvas import Canvas, Pane
from hotfoot.tui.ink import Drawing, Size
from hotfoot.tui.outlook import NoForecast
from hotfoot.tui.pages.watch import WatchPage
from hotfoot.tui.panes import clocks, goals, lane, log
from hotfoot.tui.screens.body import Body, Group
from hotfoot.view.board import Board

_POLL_SECONDS = 0.08
_GOAL_ROWS = 3
_FRAME_ROWS = 2


class WatchBody(Body):
    def __init__(self, page: WatchPage) -> None:
        self.page = page
        self.goals = Canvas("goals", lambda size: goals.goals(page.board, *size))
        self.lane = self._pane("lane", _lane)
        self.clocks = self._pane("clocks", _clocks)
        super().__init__(self.goals, self.lane, Group(self._pane("log", _story), self.clocks))

    def _pane(self, name: str, draw: Callable[[Board, Size], Drawing]) -> Canvas:
        def draw_or_wait(board: Board | None, size: Size) -> Drawing:
            return draw(board, size) if board else Drawing([], name.title())

        return Pane(name, draw_or_wait, lambda: (self.page.board,))

    def on_mount(self) -> None:
        self.set_interval(_POLL_SECONDS, self._poll)

    def _poll(self) -> None:
        if self.page.poll():
            self.lane.easel.changed()

    def arrange_for(self, screen: Size) -> None:
        board = self.page.board
        self.goals.styles.height = len(goals.goals(board, screen.width, _GOAL_ROWS))
        self.lane.styles.height = _lane_height(board, screen)
        self.clocks.display = bool(board and board.clocks)


def _lane_height(board: Board | None, screen: Size) -> int:
    """Half of the screen, or a little more if that is what it takes to show everyone."""
    best = lane.heights(board, roomy=True).best if board else 0
    return max(screen.height // 2, min(best + _FRAME_ROWS, screen.height * 3 // 5))


def _lane(board: Board, size: Size) -> Drawing:
    return lane.lane(board, selected=None, size=size)


def _clocks(board: Board, size: Size) -> Drawing:
    return clocks.clocks(board, selected=None, outlook=NoForecast.UNWANTED, size=size)


def _story(board: Board, size: Size) -> Drawing:
    return log.log(board, hooks=False, troubled=None, back=0, size=size)


build = WatchBody
