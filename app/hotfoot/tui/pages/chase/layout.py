"""The chase page: roster and clocks, the lane, and the log."""

from typing import TYPE_CHECKING

from hotfoot.tui.background.forecasts import ForecastStatus
from hotfoot.tui.drawing.spans import Drawing, Line, Size, clip_name
from hotfoot.tui.pages.chase.availability import when_owed
from hotfoot.tui.pages.chase.heights import Heights, Showing, share_rows
from hotfoot.tui.panes import clocks, goals, lane, log, prepared, roster
from hotfoot.tui.widgets.canvas import Canvas
from hotfoot.tui.widgets.layout import Layout, PaneGroup
from hotfoot.tui.widgets.pane import Pane, is_roomy
from hotfoot.view.snapshot import Snapshot

if TYPE_CHECKING:
    from hotfoot.tui.pages.chase.page import ChasePage


class ChaseLayout(Layout):
    def __init__(self, page: "ChasePage") -> None:
        selection, keymap = page.selection, page.keymap
        no_runners = f"Nobody yet. Press {keymap.name('chase.newcomer')} to add someone."
        no_clocks = f"None. {keymap.name('chase.new_clock')} starts one."

        def roster_inputs() -> tuple[Snapshot, int | None, tuple[int, ...], ForecastStatus, str]:
            forecast = page.controller.forecasts.status
            return page.snapshot, selection.runner, selection.marked, forecast, no_runners

        def clock_inputs() -> tuple[bool, Snapshot, int | None, ForecastStatus, str]:
            stacked, forecast = self.top.has_class("stacked"), page.controller.forecasts.status
            return stacked, page.snapshot, selection.clock, forecast, no_clocks

        def lane_inputs() -> tuple[Snapshot, int | None, bool]:
            return page.snapshot, selection.runner, page.controller.preferences.odds

        def log_inputs() -> tuple[Snapshot, bool, int | None, int, str]:
            with_complication, back = selection.with_complication, page.scrolled_back
            return page.snapshot, page.showing_hooks, with_complication, back, _log_note(page)

        self.page = page
        self._arranged: object = None
        self._shares: object = None
        self._prepared_lines: list[Line] = []
        self.goals = Canvas("goals", lambda size: goals.goals(page.snapshot, *size))
        self.prepared = Canvas("prepared", lambda _: self._prepared_lines)
        self.clocks = Pane("clocks", _clocks, clock_inputs)
        self.top = PaneGroup(Pane("roster", roster.roster, roster_inputs), self.clocks)
        self.lane = Pane("lane", lane.lane, lane_inputs)
        log_pane = Pane("log", log.log, log_inputs)
        super().__init__(self.goals, self.prepared, self.top, self.lane, log_pane)

    def arrange_for(self, screen: Size, height: int) -> None:
        page, roomy = self.page, is_roomy(screen.height)
        odds, have_keys = page.controller.preferences.odds, page.selection.clock is not None
        showing = Showing(page.snapshot, page.showing_hooks, odds, have_keys, roomy)
        if self._arranged == (showing, screen):
            return
        self._arranged = (showing, screen)
        goal_lines = len(goals.goals(page.snapshot, screen.width, 3 if roomy else 2))
        self._prepared_lines = prepared.prepared(page.snapshot, screen.width, roomy)
        height -= goal_lines + len(self._prepared_lines)
        heights = share_rows(showing, Size(screen.width, height))
        if (shares := (goal_lines, len(self._prepared_lines), heights)) != self._shares:
            self._shares = shares
            self._share_out(*shares)

    def _share_out(self, goal_lines: int, prepared_lines: int, heights: Heights) -> None:
        self.prepared.styles.height = prepared_lines
        self.goals.styles.height = goal_lines
        self.top.set_class(heights.are_stacked, "stacked")
        self.top.styles.height = heights.roster + (heights.clocks if heights.are_stacked else 0)
        self.clocks.styles.height = heights.clocks
        self.clocks.display = heights.clocks > 0
        self.lane.styles.height = heights.lane


def _log_note(page: "ChasePage") -> str:
    """The keys that act on what the log pane shows."""
    key, snapshot = page.keymap.name, page.snapshot
    if page.scrolled_back:
        return f"↓{page.scrolled_back} · {key('chase.log_on')}"
    if page.showing_hooks:
        return f"to read aloud · {key('chase.hooks')} shows these again"
    if bearer := page.with_complication:
        keys = f"{key('chase.waive')} waive · {key('chase.effect')} effect"
        return f"{clip_name(bearer.name, 14)}: {keys} · {key('chase.reword')} reword"
    if when_owed(page):
        is_optional = snapshot.troubles[0].kind == "incident"
        return f"{key('chase.face')} takes the test" + (", or let it pass" if is_optional else "")
    return ""


def _clocks(
    stacked: bool,
    snapshot: Snapshot,
    selected: int | None,
    status: ForecastStatus,
    if_empty: str,
    size: Size,
) -> Drawing:
    draw = clocks.clocks_abreast if stacked else clocks.clocks
    return draw(snapshot, selected, status, if_empty, size)
