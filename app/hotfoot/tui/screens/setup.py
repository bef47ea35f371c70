"""The new-chase screen: settings over the forecast, beside who runs."""

from hotfoot.tui.canvas import Pane
from hotfoot.tui.pages.setup import SetupPage
from hotfoot.tui.panes import setup
from hotfoot.tui.screens import Body, Group


def body(page: SetupPage) -> Body:
    def outlook() -> tuple[object, ...]:
        forecast = page.question().state is not None and (page.forecast or True)
        return forecast, page.is_ready, page.balancing

    return Body(
        Group(
            Pane("settings", setup.settings, lambda: (page.rows, page.index)),
            Pane("outlook", setup.outlook, outlook),
        ),
        Pane("cast", setup.cast, lambda: (page.rows, page.index)),
    )
