"""The home screen: the list of chases, beside a look into one."""

from hotfoot.tui.canvas import Pane
from hotfoot.tui.pages.home import HomePage
from hotfoot.tui.panes import home
from hotfoot.tui.screens.body import Body


def build(page: HomePage) -> Body:
    return Body(
        Pane("chases", home.chases, lambda: (page.rows, page.index, page.filter)),
        Pane("preview", home.preview, lambda: (page.preview(),)),
    )
