"""The home page: the list of chases, beside a look into one."""

from typing import TYPE_CHECKING

from hotfoot.tui.pages.home import panes
from hotfoot.tui.widgets.layout import Layout
from hotfoot.tui.widgets.pane import Pane

if TYPE_CHECKING:
    from hotfoot.tui.pages.home.page import HomePage


class HomeLayout(Layout):
    def __init__(self, page: "HomePage") -> None:
        super().__init__(
            Pane("chases", panes.chases, lambda: (page.rows, page.index, page.filter)),
            Pane("preview", panes.preview, lambda: (page.preview(),)),
        )
