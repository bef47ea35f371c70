"""The part of the screen in which pages take turns."""

from collections.abc import Callable, Collection

from textual.widget import Widget

from hotfoot.storage import faults
from hotfoot.tui.pages.base.page import Page
from hotfoot.tui.widgets.canvas import Canvas
from hotfoot.tui.widgets.layout import Layout, PaneGroup


class PageSwitcher(PaneGroup):
    """Shows one page's layout. A covered page keeps its widgets, so coming back makes none."""

    def __init__(self, page: Page) -> None:
        self.page, self.shown = page, page.layout()
        self._layouts: dict[Page, Layout] = {page: self.shown}
        super().__init__(self.shown)

    async def turn_to(self, page: Page, arrange: Callable[[], object]) -> None:
        """Show a page. It is arranged before it is mounted, which spares restyling it."""
        self.shown.display = False
        if page not in self._layouts:
            self._layouts[page] = Layout()  # An empty one stays if the page's own can't be made.
            with faults.as_notices():
                self._layouts[page] = page.layout()
        self.page, self.shown = page, self._layouts[page]
        self.shown.display = True
        arrange()
        if not self.shown.is_mounted:
            await self.mount(self.shown)

    def redraw(self) -> None:
        _redraw_within(self.shown)

    def forget_all(self) -> None:
        """Have every page drawn afresh, as after a change of unit."""
        self._layouts.clear()

    def keep_only(self, pages: Collection[Page]) -> None:
        self._layouts = {page: each for page, each in self._layouts.items() if page in pages}
        if closed := [each for each in self.children if each not in self._layouts.values()]:
            self.remove_children(closed)


def _redraw_within(group: Widget) -> None:
    for child in group.children:
        if isinstance(child, Canvas):
            child.redraw()
        else:
            _redraw_within(child)
