"""The chase screen: roster and clocks, the lane, and the log."""

from hotfoot.tui.canvas import ROOMY_HEIGHT, Canvas, Pane
from hotfoot.tui.ink import Size
from hotfoot.tui.pages.chase import ChasePage
from hotfoot.tui.panes import clocks, goals, lane, log, pinned, roster
from hotfoot.tui.screens import Body, Group
from hotfoot.view.board import Board

_LEAST_LOG, _ROOMY_LOG = 3, 7
_LEAST_TOP, _ROOMY_TOP = 4, 10


class ChaseBody(Body):
    def __init__(self, page: ChasePage) -> None:
        def log_inputs() -> tuple[object, ...]:
            troubled = page.troubled
            return page.board, page.showing_hooks, troubled and troubled.id, page.scrolled_back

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
        roomy = screen.height >= ROOMY_HEIGHT
        frame = 2 if roomy else 1
        goal_lines = len(goals.goals(board, screen.width, 3 if roomy else 2))
        room = screen.height - 1 - self.page.bar_height - goal_lines - 3 * frame
        announced = len(pinned.announcement(board, hooks, screen.width - 4))
        room -= max(_ROOMY_LOG if roomy else _LEAST_LOG, min(room // 2, announced))
        top, road = _share(board, room, roomy)
        self.goals.styles.height = goal_lines
        self.top.styles.height = top + frame
        self.lane.styles.height = road + frame


def _share(board: Board, room: int, roomy: bool) -> tuple[int, int]:
    """Rows for the roster and for the lane. The roster scrolls well, so in a crowd it gives way."""
    people = len(board.runners) + len(board.sides) * roomy
    top = max(people, len(board.clocks) + 2, _ROOMY_TOP if roomy else _LEAST_TOP)
    least, wanted = lane.heights(board, roomy)
    road = max(min(least, room * 2 // 3), min(wanted, max(room - top, room // 3 + 1)))
    return max(1, min(top, room - road)), max(1, road)


body = ChaseBody
