"""The one widget: it paints lines, and repaints only those that changed."""

from collections.abc import Callable
from itertools import zip_longest
from typing import Generic, Protocol, TypeVarTuple, cast

from rich.segment import Segment
from textual import events
from textual.geometry import Region
from textual.strip import Strip
from textual.widget import Widget

from hotfoot.text.cleaning import printable
from hotfoot.tui import frames, ink
from hotfoot.tui.desk import Desk
from hotfoot.tui.ink import Drawing, Line, Size
from hotfoot.tui.themes import Styles

Inputs = TypeVarTuple("Inputs")


class Easel(Protocol):
    """What a canvas needs of its app."""

    desk: Desk
    inks: Styles

    def changed(self) -> None: ...


class Canvas(Widget):
    ALLOW_SELECT = False

    def __init__(self, id: str, paint: Callable[[Size], list[Line]]) -> None:
        super().__init__(id=id)
        self.lines: list[Line] = []
        self._paint = paint
        self._painted = Size(0, 0)
        self._strips: dict[int, Strip] = {}

    @property
    def easel(self) -> Easel:
        return cast(Easel, self.app)

    def redraw(self) -> None:
        if not self._painted.width:
            return
        old, self.lines = self.lines, self._paint(self._painted)
        if changed := _changed_rows(old, self.lines):
            for y in changed:
                self._strips.pop(y, None)
            self.refresh(*(Region(0, y, self._painted.width, 1) for y in changed))

    def restyle(self) -> None:
        self._strips.clear()
        self.refresh()

    def render_lines(self, crop: Region) -> list[Strip]:
        # These lines need no borders or padding, so they skip the style cache that adds them.
        size = Size(*self.size)
        if size != self._painted:
            self._painted = size
            self.lines = self._paint(size)
            self._strips.clear()
        strips = [self.render_line(y) for y in crop.line_range]
        if crop.width == size.width:
            return strips
        return [strip.crop(crop.x, crop.right) for strip in strips]

    def render_line(self, y: int) -> Strip:
        if y not in self._strips:
            inks, width = self.easel.inks, self._painted.width
            spans = (span for span in ink.fit(self._line(y), width) if span.text)
            segments = [Segment(printable(span.text), inks[span.role]) for span in spans]
            self._strips[y] = Strip(segments, width)
        return self._strips[y]

    def _line(self, y: int) -> Line:
        return self.lines[y] if 0 <= y < len(self.lines) else []

    def on_click(self, event: events.Click) -> None:
        if click := ink.click_at(self._line(event.y), event.x):
            self.easel.desk.click(click)
            self.easel.changed()

    def on_mouse_scroll_down(self) -> None:
        self._wheel(+1)

    def on_mouse_scroll_up(self) -> None:
        self._wheel(-1)

    def _wheel(self, by: int) -> None:
        self.easel.desk.scroll(self.id or "", by)
        self.easel.changed()


def _changed_rows(old: list[Line], new: list[Line]) -> list[int]:
    if old is new:
        return []
    return [y for y, (before, after) in enumerate(zip_longest(old, new)) if before != after]


class Pane(Canvas, Generic[*Inputs]):
    """A framed drawing of some inputs, made again only when they or its size change."""

    def __init__(
        self,
        id: str,
        draw: Callable[[*Inputs, Size], Drawing],
        inputs: Callable[[], tuple[*Inputs]],
    ) -> None:
        super().__init__(id, self._framed)
        self._draw = draw
        self._inputs = inputs
        self._drawn_from: object = None

    def _framed(self, size: Size) -> list[Line]:
        boxed, inputs = frames.is_roomy(self.app.size.height), self._inputs()
        if (size, boxed, inputs) == self._drawn_from:
            return self.lines
        self._drawn_from = (size, boxed, inputs)
        return frames.framed(self._draw(*inputs, frames.inside(size, boxed)), size, boxed)
