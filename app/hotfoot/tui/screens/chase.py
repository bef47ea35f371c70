"""The chase screen: roster and clocks, the lane, and the log."""

from hotfoot.tui.canvas import ROOMY_HEIGHT, Canvas, Pane
from hotfoot.tui.ink import Size
from hotfoot.tui.pages.chase import ChasePage
from hotfoot.tui.panes import clocks, goals, lane, log, roster
from hotfoot.tui.screens import Body, Group

_LEAST_LOG, _LEAST_ROSTER, _ROOMY_ROSTER = 3, 4, 10


class ChaseBody(Body):
    def __init__(self, page: ChasePage) -> None:
        self.page = page
        self._arranged: object = None
        self.goals = Canvas("goals", lambda size: goals.goals(page.board, *size))
        self.top = Group(
            Pane("roster", roster.roster, lambda: (page.board, page.selected, page.marked)),
            Pane("clocks", clocks.clocks, lambda: (page.board, page.clock_index, self._outlook())),
        )
        self.lane = Pane("lane", lane.lane, lambda: (page.board, page.selected))
        super().__init__(self.goals, self.top, self.lane, Pane("log", log.log, self._log_inputs))

    def _outlook(self) -> object:
        return self.page.question().state is not None and (self.page.forecast or True)

    def _log_inputs(self) -> tuple[object, ...]:
        page = self.page
        return (
            page.board,
            page.showing_hooks,
            page.troubled and page.troubled.id,
            page.scrolled_back,
        )

    def arrange_for(self, screen: Size) -> None:
        board, hooks = self.page.board, self.page.showing_hooks
        if self._arranged == (board, hooks, screen):
            return
        self._arranged = (board, hooks, screen)
        roomy = screen.height >= ROOMY_HEIGHT
        goal_lines = len(goals.goals(board, screen.width, 3 if roomy else 2))
        room = screen.height - 1 - self.page.bar_height - goal_lines - 3 * (1 + roomy)
        announced = len(log.announcement(board, hooks, screen.width - 4)) + hooks * 2 * bool(
            board.pins
        )
        room -= max(_LEAST_LOG + 4 * roomy, min(room // 2, announced))
        people = (
            max(_ROOMY_ROSTER, len(board.runners) + len(board.sides))
            if roomy
            else len(board.runners)
        )
        top, road = _share(
            room,
            max(people, len(board.clocks) + 2, _LEAST_ROSTER),
            lane.wanted_height(board, roomy),
        )
        self.goals.styles.height = goal_lines
        self.top.styles.height = top + 1 + roomy
        self.lane.styles.height = road + 1 + roomy


def _share(room: int, first: int, second: int) -> tuple[int, int]:
    """Each gets what it wants. Short of room the first gives way, down to a third."""
    second = min(second, max(room * 2 // 3, room - first))
    return max(1, min(first, room - second)), max(1, second)


body = ChaseBody
