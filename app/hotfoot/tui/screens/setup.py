"""The new-chase screen: settings over the forecast, beside who runs."""

from hotfoot.tui.canvas import Pane
from hotfoot.tui.pages.setup import SetupPage
from hotfoot.tui.panes import setup
from hotfoot.tui.screens import Body, Group


def body(page: SetupPage) -> Body:
    return Body(
        Group(
            Pane("settings", setup.settings, lambda: (page.rows, page.index)),
            Pane(
                "outlook", setup.outlook, lambda: (page.outlook, page.draft.state, page.balancing)
            ),
        ),
        Pane("cast", setup.cast, lambda: (page.rows, page.index)),
    )
