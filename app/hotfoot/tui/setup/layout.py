"""The new-chase screen: settings over the forecast, beside who runs."""

from typing import TYPE_CHECKING

from hotfoot.chase.sides import why_no_chain
from hotfoot.chase.state import State
from hotfoot.tui.drawing.spans import Drawing, Size
from hotfoot.tui.forecasts import Outlook
from hotfoot.tui.setup import panes
from hotfoot.tui.widgets.canvas import Pane
from hotfoot.tui.widgets.layout import Group, Layout
from hotfoot.view.builder import take_snapshot

if TYPE_CHECKING:
    from hotfoot.tui.setup.page import SetupPage


class SetupLayout(Layout):
    def __init__(self, page: "SetupPage") -> None:
        def draw_forecast(forecast: Outlook, state: State, balancing: bool, size: Size) -> Drawing:
            snapshot = take_snapshot(state, page.preparation.session.history, log_lines=0)
            return panes.outlook(forecast, snapshot, not why_no_chain(state), balancing, size)

        settings = Pane("settings", panes.settings, lambda: (page.rows, page.index))
        outlook = Pane("outlook", draw_forecast, lambda: (page.outlook, page.state, page.balancing))
        cast = Pane("cast", panes.cast, lambda: (page.rows, page.index))
        super().__init__(Group(settings, outlook), cast)
