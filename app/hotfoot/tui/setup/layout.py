"""The new-chase page: settings over the forecast, beside who runs."""

from typing import TYPE_CHECKING

from hotfoot.chase.sides import why_no_chain
from hotfoot.tui.forecasts import ForecastStatus
from hotfoot.tui.setup import panes
from hotfoot.tui.widgets.canvas import Pane
from hotfoot.tui.widgets.layout import Group, Layout
from hotfoot.view.snapshot import Snapshot

if TYPE_CHECKING:
    from hotfoot.tui.setup.page import SetupPage


class SetupLayout(Layout):
    def __init__(self, page: "SetupPage") -> None:
        def forecast_inputs() -> tuple[ForecastStatus, Snapshot, str]:
            return page.controller.forecasts.status, page.snapshot, _why_no_forecast(page)

        settings = Pane("settings", panes.settings, lambda: (page.rows, page.index))
        cast = Pane("cast", panes.cast, lambda: (page.state, page.rows, page.index))
        super().__init__(Group(settings, Pane("forecast", panes.forecast, forecast_inputs)), cast)


def _why_no_forecast(page: "SetupPage") -> str:
    if page.balancing:
        return "Looking for an even chase…"
    if why_no_chain(page.state):
        return "Put someone on each side."
    if not page.controller.preferences.odds:
        return f"Odds are hidden. Press {page.keymap.name('setup.odds')}."
    return ""
