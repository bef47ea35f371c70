"""The one widget: it paints lines, and repaints only those that changed."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Any, cast

from rich.segment import Segment
from textual import events
from textual.geometry import Region
from textual.strip import Strip
from textual.widget import Widget

from hotfoot.text import cells, printable
from hotfoot.tui import ink
from hotfoot.tui.ink import Drawing, Line, Size

if TYPE_CHECKING:
    from hotfoot.tui.app import HotfootApp

ROOMY_HEIGHT = 32
"""From this many rows up, panes have whole boxes."""


class Canvas(Widget):
    ALLOW_SELECT = False

    def __init__(self, id: str, paint: Callable[[Size], list[Line]]) -> None:
        super().__init__(id=id)
        self._paint = paint
        self._painted = Size(0, 0)
        self.lines: list[Line] = []
        self._strips: dict[int, Strip] = {}

    @property
    def hotfoot(self) -> "HotfootApp":
        return cast("HotfootApp", self.app)

    def redraw(self) -> None:
        if self._painted.width:
            old, self.lines = self.lines, self._paint(self._painted)
            rows = () if old is self.lines else range(max(len(old), len(self.lines)))
            if changed := [y for y in rows if old[y : y + 1] != self.lines[y : y + 1]]:
                self._strips = {y: strip for y, strip in self._strips.items() if y not in changed}
                self.refresh(*(Region(0, y, self._painted.width, 1) for y in changed))

    def restyle(self) -> None:
        self._strips.clear()
        self.refresh()

    def render_lines(self, crop: Region) -> list[Strip]:
        # These lines need no borders or padding, so they skip the style cache that adds them.
        if (size := Size(*self.size)) != self._painted:
            self._painted, self.lines, self._strips = size, self._paint(size), {}
        strips = [self.render_line(y) for y in crop.line_range]
        return strips if crop.width == size.width else [s.crop(crop.x, crop.right) for s in strips]

    def render_line(self, y: int) -> Strip:
        if y not in self._strips:
            styles, width = self.hotfoot.inks, self._painted.width
            line = ink.fit(self.lines[y] if y < len(self.lines) else [], width)
            segments = [Segment(printable(s.text), styles[s.role]) for s in line if s.text]
            self._strips[y] = Strip(segments, width)
        return self._strips[y]

    def on_click(self, event: events.Click) -> None:
        left = event.x
        for span in self.lines[event.y] if event.y < len(self.lines) else ():
            if (left := left - cells(span.text)) < 0:
                if span.click:
                    self.hotfoot.desk.click(span.click)
                    self.hotfoot.changed()
                return

    def on_mouse_scroll_down(self) -> None:
        self._wheel(+1)

    def on_mouse_scroll_up(self) -> None:
        self._wheel(-1)

    def _wheel(self, by: int) -> None:
        self.hotfoot.desk.scroll(self.id or "", by)
        self.hotfoot.changed()


class Pane(Canvas):
    """A framed drawing of some inputs, made again only when they or its size change."""

    def __init__(
        self, id: str, draw: Callable[..., Drawing], inputs: Callable[[], tuple[Any, ...]]
    ) -> None:
        super().__init__(id, self._framed)
        self._draw, self._inputs = draw, inputs
        self._drawn: tuple[Any, ...] = ()

    def _framed(self, size: Size) -> list[Line]:
        boxed, inputs = self.app.size.height >= ROOMY_HEIGHT, self._inputs()
        if (size, boxed, inputs) == self._drawn:
            return self.lines
        self._drawn = (size, boxed, inputs)
        return ink.frame(self._draw(*inputs, ink.inside(size, boxed)), size, boxed)
