"""The part of the screen in which pages take turns."""

from collections.abc import Callable, Collection
from typing import Self

from textual.geometry import Region
from textual.widget import Widget

from hotfoot.tui.pages.base.page import Page
from hotfoot.tui.widgets.canvas import Canvas
from hotfoot.tui.widgets.layout import Layout, PaneGroup


class Pages(PaneGroup):
    """A covered page keeps its widgets, so that coming back to it makes none."""

    def __init__(self, page: Page) -> None:
        self.page, self.shown = page, page.layout()
        self._layouts: dict[Page, Layout] = {page: self.shown}
        super().__init__(self.shown)

    def refresh(self, *regions: Region, repaint: bool = True, **how: bool) -> Self:
        """It has nothing of its own to paint, and so removing a hidden page paints nothing."""
        return super().refresh(*regions, repaint=False, **how)

    async def turn_to(self, page: Page, arrange: Callable[[], object]) -> None:
        """Arranging comes before mounting, when a change of class needs no restyling."""
        self.shown.display = False
        if page not in self._layouts:
            self._layouts[page] = page.layout()
        self.page, self.shown = page, self._layouts[page]
        self.shown.display = True
        arrange()
        if not self.shown.is_mounted:
            await self.mount(self.shown)

    def redraw(self) -> None:
        _redraw_within(self.shown)

    def forget_all(self) -> None:
        """For when what they have drawn no longer holds."""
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
