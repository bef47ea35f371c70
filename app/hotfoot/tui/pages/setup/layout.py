"""The new-chase page: settings over the forecast, beside who runs."""

from typing import TYPE_CHECKING

from hotfoot.tui.background.forecasts import ForecastStatus
from hotfoot.tui.pages.setup import panes
from hotfoot.tui.panes.forecast import forecast_pane
from hotfoot.tui.widgets.layout import Layout, PaneGroup
from hotfoot.tui.widgets.pane import Pane
from hotfoot.view.snapshot import Snapshot

if TYPE_CHECKING:
    from hotfoot.tui.pages.setup.page import SetupPage


class SetupLayout(Layout):
    def __init__(self, page: "SetupPage") -> None:
        def forecast_inputs() -> tuple[ForecastStatus, Snapshot, str]:
            why_not = page.why_no_forecast(page.state, "setup.odds")
            return page.controller.forecasts.status, page.snapshot, why_not

        settings = Pane("settings", panes.settings, lambda: (page.rows, page.index, page.unit))
        cast = Pane("cast", panes.cast, lambda: (page.state, page.rows, page.index, page.unit))
        super().__init__(
            PaneGroup(settings, Pane("forecast", forecast_pane, forecast_inputs)), cast
        )
