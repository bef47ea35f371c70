"""The chase page: the party's chance, the roster, the clocks, the lane, and the log."""

from typing import TYPE_CHECKING

from hotfoot.odds.forecast import Forecast
from hotfoot.tui.background.forecasts import NoForecast
from hotfoot.tui.drawing.spans import Line, Size, Span, clip_name
from hotfoot.tui.pages.chase.availability import when_owed
from hotfoot.tui.pages.chase.heights import Showing, share_rows
from hotfoot.tui.panes import clocks, goals, lane, log, prepared, roster
from hotfoot.tui.panes.forecast import chance_line, while_waiting
from hotfoot.tui.widgets.canvas import Canvas
from hotfoot.tui.widgets.layout import Layout
from hotfoot.tui.widgets.pane import Pane, is_roomy
from hotfoot.view.snapshot import Snapshot

if TYPE_CHECKING:
    from hotfoot.tui.pages.chase.page import ChasePage


_MOST_GOAL_ROWS = 3


class ChaseLayout(Layout):
    _last_forecast: Forecast | None = None

    def __init__(self, page: "ChasePage") -> None:
        selection, keymap, preferences = page.selection, page.keymap, page.controller.preferences
        no_runners = f"Nobody yet. Press {keymap.name('chase.newcomer')} to add someone."
        no_clocks = f"None. {keymap.name('chase.new_clock')} starts one."

        def roster_inputs() -> tuple[Snapshot, int | None, tuple[int, ...], str]:
            return page.snapshot, selection.runner, selection.marked, no_runners

        def lane_inputs() -> tuple[Snapshot, int | None, bool]:
            return page.snapshot, selection.runner, preferences.all_odds

        def log_inputs() -> tuple[Snapshot, tuple[str, ...], int | None, int, str]:
            with_complication, back = selection.with_complication, page.scrolled_back
            return page.snapshot, page.hooks_shown, with_complication, back, _log_note(page)

        def chance(size: Size) -> list[Line]:
            status = page.controller.forecasts.status
            if status is NoForecast.PENDING and self._last_forecast:
                return [[Span(" "), *while_waiting(self._last_forecast, size.width - 2)]]
            self._last_forecast = None if isinstance(status, NoForecast) else status
            return [[Span(" "), *chance_line(status, preferences.all_odds, size.width - 2)]]

        self.page = page
        self._arranged: object = None
        self._prepared_lines: list[Line] = []
        self.goals = Canvas("goals", lambda size: goals.goals(page.snapshot, *size))
        self.chance = Canvas("chance", chance)
        self.prepared = Canvas("prepared", lambda _: self._prepared_lines)
        self.roster = Pane("roster", roster.roster, roster_inputs)
        self.clocks = Pane(
            "clocks", clocks.clocks, lambda: (page.snapshot, selection.clock, no_clocks)
        )
        self.lane = Pane("lane", lane.lane, lane_inputs)
        above = (self.goals, self.chance, self.prepared, self.roster, self.clocks, self.lane)
        super().__init__(*above, Pane("log", log.log, log_inputs))

    def arrange_for(self, screen: Size, height: int) -> None:
        page, roomy = self.page, is_roomy(screen.height)
        all_odds, have_keys = page.controller.preferences.all_odds, page.selection.clock is not None
        showing = Showing(page.snapshot, page.hooks_shown, all_odds, have_keys, roomy)
        has_chance = page.forecast_request().state is not None
        if self._arranged == (showing, has_chance, screen):
            return
        self._arranged = (showing, has_chance, screen)
        snapshot, width = page.snapshot, screen.width
        cued = prepared.just_cued(snapshot, width)
        extras = {
            "goals": goals.goals(snapshot, width, _MOST_GOAL_ROWS),
            "notes": prepared.notes(snapshot, width),
            "coming": prepared.coming(snapshot, width),
        }
        wanted = {name: len(lines) for name, lines in extras.items()}
        heights = share_rows(showing, wanted, Size(width, height - has_chance - len(cued)))
        shown = {name: lines if name in heights.extras else [] for name, lines in extras.items()}
        self._prepared_lines = [*cued, *shown["notes"], *shown["coming"]]
        rows = {
            self.goals: len(shown["goals"]),
            self.chance: int(has_chance),
            self.prepared: len(self._prepared_lines),
            self.roster: heights.roster,
            self.clocks: heights.clocks,
            self.lane: heights.lane,
        }
        for pane, count in rows.items():
            pane.set_height(count)


def _log_note(page: "ChasePage") -> str:
    """The keys that act on what the log pane shows."""
    key, snapshot = page.keymap.name, page.snapshot
    if page.scrolled_back:
        return f"{page.scrolled_back} more below · {key('chase.log_on')}"
    if page.hooks_shown:
        return f"to read aloud · {key('chase.hooks')} shows these again"
    if bearer := page.with_complication:
        keys = f"{key('chase.waive')} waive · {key('chase.effect')} effect"
        return f"{clip_name(bearer.name, 14)}: {keys} · {key('chase.reword')} reword"
    if when_owed(page):
        is_optional = snapshot.troubles[0].kind == "incident"
        return f"{key('chase.face')} takes the test" + (", or let it pass" if is_optional else "")
    if snapshot.round == 1 and snapshot.hooks:
        return f"{key('chase.hooks')} lists the scene's props"
    return ""
