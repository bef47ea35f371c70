"""The chase screen: roster and clocks, the lane, and the log."""

from hotfoot.tui import frames
from hotfoot.tui.canvas import Canvas, Pane
from hotfoot.tui.ink import Size
from hotfoot.tui.pages.chase.page import ChasePage
from hotfoot.tui.panes import clocks, goals, lane, log, pinned, roster
from hotfoot.tui.screens.body import Body, Group, body_height
from hotfoot.view.board import Board

_LEAST_LOG, _ROOMY_LOG = 3, 7
_LEAST_TOP, _ROOMY_TOP = 4, 10
_FORECAST_ROWS = 2


class ChaseBody(Body):
    def __init__(self, page: ChasePage) -> None:
        def log_inputs() -> tuple[Board, bool, int | None, int]:
            troubled = page.troubled.id if page.troubled else None
            return page.board, page.showing_hooks, troubled, page.scrolled_back

        self.page = page
        self._arranged: object = None
        self.goals = Canvas("goals", lambda size: goals.goals(page.board, *size))
        self.top = Group(
            Pane("roster", roster.roster, lambda: (page.board, page.selected, page.marked)),
            Pane("clocks", clocks.clocks, lambda: (page.board, page.clock_index, page.outlook)),
        )
        self.lane = Pane("lane", lane.lane, lambda: (page.board, page.selected))
        super().__init__(self.goals, self.top, self.lane, Pane("log", log.log, log_inputs))

    def arrange_for(self, screen: Size) -> None:
        """The log takes what the others leave."""
        board, hooks = self.page.board, self.page.showing_hooks
        if self._arranged == (board, hooks, screen):
            return
        self._arranged = (board, hooks, screen)
        roomy = frames.is_roomy(screen.height)
        frame = frames.thickness(roomy).height
        goal_lines = len(goals.goals(board, screen.width, 3 if roomy else 2))
        room = body_height(self.page, screen) - goal_lines - 3 * frame
        announced = len(pinned.announcement(board, hooks, screen.width - 4))
        room -= max(_ROOMY_LOG if roomy else _LEAST_LOG, min(room // 2, announced))
        top, road = _share(board, room, roomy)
        self.goals.styles.height = goal_lines
        self.top.styles.height = top + frame
        self.lane.styles.height = road + frame


def _share(board: Board, room: int, roomy: bool) -> tuple[int, int]:
    """Rows for the roster and for the lane. The roster scrolls well, so in a crowd it gives way."""
    people = len(board.runners) + (len(board.sides) if roomy else 0)
    top = max(people, len(board.clocks) + _FORECAST_ROWS, _ROOMY_TOP if roomy else _LEAST_TOP)
    least, wanted = lane.heights(board, roomy)
    road = max(min(least, room * 2 // 3), min(wanted, max(room - top, room // 3 + 1)))
    return max(1, min(top, room - road)), max(1, road)


build = ChaseBody
