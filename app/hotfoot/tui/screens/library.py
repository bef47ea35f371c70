"""The library screen: its list, beside the selected item."""

from hotfoot.tui.canvas import Pane
from hotfoot.tui.pages.library import LibraryPage
from hotfoot.tui.panes import library
from hotfoot.tui.screens.body import Body


def build(page: LibraryPage) -> Body:
    return Body(
        Pane("items", library.items, lambda: (page.rows, page.index)),
        Pane("details", library.details, lambda: (page.row,)),
    )
