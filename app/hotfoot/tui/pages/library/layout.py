"""The library page: its list, beside the selected item."""

from typing import TYPE_CHECKING

from hotfoot.tui.pages.library import panes
from hotfoot.tui.widgets.layout import Layout
from hotfoot.tui.widgets.pane import Pane

if TYPE_CHECKING:
    from hotfoot.tui.pages.library.page import LibraryPage


class LibraryLayout(Layout):
    def __init__(self, page: "LibraryPage") -> None:
        super().__init__(
            Pane("items", panes.items, lambda: (page.rows, page.index)),
            Pane("details", panes.details, lambda: (page.row, page.unit)),
        )
