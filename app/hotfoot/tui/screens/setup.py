"""The new-chase screen: settings over the forecast, beside who runs."""

from hotfoot.chase.sides import why_no_chain
from hotfoot.chase.state import State
from hotfoot.tui.canvas import Pane
from hotfoot.tui.ink import Drawing, Size
from hotfoot.tui.outlook import Outlook
from hotfoot.tui.pages.setup.page import SetupPage
from hotfoot.tui.panes import setup
from hotfoot.tui.screens.body import Body, Group
from hotfoot.view.builder import take_snapshot


def build(page: SetupPage) -> Body:
    def draw_forecast(forecast: Outlook, state: State, balancing: bool, size: Size) -> Drawing:
        snapshot = take_snapshot(state, page.preparation.session.history, log_lines=0)
        return setup.outlook(forecast, snapshot, not why_no_chain(state), balancing, size)

    settings = Pane("settings", setup.settings, lambda: (page.rows, page.index))
    outlook = Pane("outlook", draw_forecast, lambda: (page.outlook, page.state, page.balancing))
    cast = Pane("cast", setup.cast, lambda: (page.rows, page.index))
    return Body(Group(settings, outlook), cast)
