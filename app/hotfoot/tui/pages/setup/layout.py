"""The new-chase page: settings over the forecast, beside who runs."""

from typing import TYPE_CHECKING

from hotfoot.chase.model.state import State
from hotfoot.tui.background.forecasts import ForecastStatus
from hotfoot.tui.pages.setup import panes
from hotfoot.tui.panes.forecast import difficulty_pane
from hotfoot.tui.widgets.layout import Layout, PaneGroup
from hotfoot.tui.widgets.pane import Pane

if TYPE_CHECKING:
    from hotfoot.tui.pages.setup.page import SetupPage


class SetupLayout(Layout):
    def __init__(self, page: "SetupPage") -> None:
        def forecast_inputs() -> tuple[ForecastStatus, State, str | None, str]:
            return page.controller.forecasts.status, page.state, page.key_for_odds("setup"), ""

        settings = Pane("settings", panes.settings, lambda: (page.rows, page.index, page.unit))
        cast = Pane("cast", panes.cast, lambda: (page.state, page.rows, page.index, page.unit))
        forecast = Pane("forecast", difficulty_pane, forecast_inputs)
        super().__init__(PaneGroup(settings, forecast), cast)
