"""The new-chase screen: settings over the forecast, beside who runs."""

from hotfoot.tui.canvas import Pane
from hotfoot.tui.pages.setup.page import SetupPage
from hotfoot.tui.panes import setup
from hotfoot.tui.screens.body import Body, Group


def build(page: SetupPage) -> Body:
    settings = Pane("settings", setup.settings, lambda: (page.rows, page.index))
    outlook = Pane(
        "outlook", setup.outlook, lambda: (page.outlook, page.draft.state, page.balancing)
    )
    cast = Pane("cast", setup.cast, lambda: (page.rows, page.index))
    return Body(Group(settings, outlook), cast)
