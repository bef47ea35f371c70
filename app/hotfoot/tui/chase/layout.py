"""The chase page: roster and clocks, the lane, and the log."""

from typing import TYPE_CHECKING

from hotfoot.tui.chase.availability import when_owed
from hotfoot.tui.drawing.spans import Size, clip_name
from hotfoot.tui.forecasts import ForecastStatus
from hotfoot.tui.panes import clocks, goals, lane, log, pinned, prepared, roster
from hotfoot.tui.widgets.canvas import Canvas, Pane, border_rows, is_roomy
from hotfoot.tui.widgets.layout import Group, Layout
from hotfoot.view.snapshot import Snapshot

if TYPE_CHECKING:
    from hotfoot.tui.chase.page import ChasePage

_LEAST_LOG, _ROOMY_LOG = 3, 7
_LEAST_TOP, _ROOMY_TOP = 4, 10
_FORECAST_ROWS = 2


class ChaseLayout(Layout):
    def __init__(self, page: "ChasePage") -> None:
        selection, keymap = page.selection, page.keymap
        no_runners = f"Nobody yet. Press {keymap.name('chase.newcomer')} to add someone."
        no_clocks = f"None. {keymap.name('chase.new_clock')} starts one."

        def roster_inputs() -> tuple[Snapshot, int | None, tuple[int, ...], ForecastStatus, str]:
            forecast = page.controller.forecasts.status
            return page.snapshot, selection.runner, selection.marked, forecast, no_runners

        def clock_inputs() -> tuple[Snapshot, int | None, ForecastStatus, str]:
            return page.snapshot, selection.clock, page.controller.forecasts.status, no_clocks

        def lane_inputs() -> tuple[Snapshot, int | None, bool]:
            return page.snapshot, selection.runner, page.controller.preferences.odds

        def log_inputs() -> tuple[Snapshot, bool, int | None, int, str]:
            troubled, back = selection.troubled, page.scrolled_back
            return page.snapshot, page.showing_hooks, troubled, back, _log_note(page)

        self.page = page
        self._arranged: object = None
        self.goals = Canvas("goals", lambda size: goals.goals(page.snapshot, *size))
        self._roomy = False
        self.prepared = Canvas(
            "prepared", lambda size: prepared.prepared(page.snapshot, size.width, self._roomy)
        )
        self.clocks = Pane("clocks", clocks.clocks, clock_inputs)
        self.top = Group(Pane("roster", roster.roster, roster_inputs), self.clocks)
        self.lane = Pane("lane", lane.lane, lane_inputs)
        super().__init__(
            self.goals, self.prepared, self.top, self.lane, Pane("log", log.log, log_inputs)
        )

    def arrange_for(self, screen: Size, height: int) -> None:
        """The log takes what the others leave."""
        snapshot, hooks = self.page.snapshot, self.page.showing_hooks
        # The card for the fight needs the whole width.
        self.clocks.display = not snapshot.over or self.page.selection.clock is not None
        if self._arranged == (snapshot, hooks, screen):
            return
        self._arranged = (snapshot, hooks, screen)
        roomy = self._roomy = is_roomy(screen.height)
        frame = border_rows(roomy)
        goal_lines = len(goals.goals(snapshot, screen.width, 3 if roomy else 2))
        in_store = len(prepared.prepared(snapshot, screen.width, roomy))
        self.prepared.styles.height = in_store
        room = height - in_store - goal_lines - 3 * frame
        announced = len(pinned.announcement(snapshot, hooks, screen.width - 4))
        room -= max(_ROOMY_LOG if roomy else _LEAST_LOG, min(room // 2, announced))
        top, road = _share(
            snapshot, room, roomy, roster.rows_for_details(snapshot, screen.width * 3 // 5 - 4)
        )
        self.goals.styles.height = goal_lines
        self.top.styles.height = top + frame
        self.lane.styles.height = road + frame


def _log_note(page: "ChasePage") -> str:
    """The keys that act on what the log pane shows."""
    key, snapshot = page.keymap.name, page.snapshot
    if page.scrolled_back:
        return f"↓{page.scrolled_back} · {key('chase.log_on')}"
    if page.showing_hooks:
        return f"to read aloud · {key('chase.hooks')} shows these again"
    if bearer := page.troubled:
        keys = f"{key('chase.waive')} waive · {key('chase.effect')} effect"
        return f"{clip_name(bearer.name, 14)}: {keys} · {key('chase.reword')} reword"
    if when_owed(page):
        is_optional = snapshot.troubles[0].kind == "incident"
        return f"{key('chase.face')} takes the test" + (", or let it pass" if is_optional else "")
    return ""


def _share(snapshot: Snapshot, room: int, roomy: bool, details: int) -> tuple[int, int]:
    """Rows for the roster and for the lane. The roster scrolls well, so in a crowd it gives way."""
    people = len(snapshot.runners) + details + (len(snapshot.sides) if roomy else 0)
    top = max(people, len(snapshot.clocks) + _FORECAST_ROWS, _ROOMY_TOP if roomy else _LEAST_TOP)
    least, wanted = lane.heights(snapshot, roomy)
    road = max(min(least, room * 2 // 3), min(wanted, max(room - top, room // 3 + 1)))
    return max(1, min(top, room - road)), max(1, road)
