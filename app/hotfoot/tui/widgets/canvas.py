"""The widget that paints lines. It repaints only those that changed."""

from collections.abc import Callable
from functools import lru_cache
from itertools import zip_longest
from typing import Self, cast

from rich.segment import Segment
from textual import events, geometry
from textual.geometry import Region
from textual.message import Message
from textual.strip import Strip
from textual.widget import Widget

from hotfoot.record import Record
from hotfoot.tui.drawing import spans
from hotfoot.tui.drawing.spans import Click, Line, Size
from hotfoot.tui.widgets.layout import Unscrolled
from hotfoot.tui.widgets.screen import MainScreen


def as_strip(line: Line, width: int, screen: Widget) -> Strip:
    return Strip(_segments(line, width, screen), width)


def _segments(line: Line, width: int, screen: Widget) -> list[Segment]:
    segment_of = cast(MainScreen, screen).segment_of
    return [segment_of(text, role) for text, role, _ in spans.fit(line, width) if text]


class Clicked(Message):
    def __init__(self, click: Click) -> None:
        super().__init__()
        self.click = click


class Wheeled(Message):
    def __init__(self, pane: str, by: int) -> None:
        super().__init__()
        self.pane, self.by = pane, by


class _Frame(Record):
    """The border and padding that Textual has drawn round a canvas."""

    above: list[Strip]
    left: list[Segment]
    right: list[Segment]
    below: list[Strip]


class Canvas(Unscrolled):
    """Textual asks every widget for all of its rows at each paint, so this keeps them ready."""

    ALLOW_SELECT = False
    _is_rendering = False

    def __init__(self, id: str, paint: Callable[[Size], list[Line]]) -> None:
        self._frame: _Frame | None = None
        self._frame_round = lru_cache(maxsize=4)(self._draw_frame)
        self._strips: dict[int, Strip] = {}
        self._titled: object = None
        """Stands for whatever is written on the border."""
        super().__init__(id=id)
        self.lines: list[Line] = []
        self.set_reactive(Widget.auto_links, False)
        self._paint = paint
        self._painted = Size(0, 0)
        self._framed_for = geometry.Size(0, 0)

    def refresh(self, *regions: Region, **how: bool) -> Self:
        """Textual refreshes the whole when a style or a title changes."""
        self._frame = None
        # A title that is set as the whole is being painted needs no second paint.
        return self if self._is_rendering else super().refresh(*regions, **how)

    def notify_style_update(self) -> None:
        super().notify_style_update()
        self._frame = None
        self._frame_round.cache_clear()

    def redraw(self) -> None:
        if not self._painted.width:
            return
        old, self.lines = self.lines, self._paint(self._painted)
        if changed := _changed_rows(old, self.lines):
            for y in changed:
                self._strips.pop(y, None)
            # From edge to edge, or Textual would have to cut each strip.
            left, width = -self.styles.gutter.left, self._framed_for.width
            super().refresh(*(Region(left, y, width, 1) for y in changed))

    def render_lines(self, crop: Region) -> list[Strip]:
        outer, frame = self.outer_size, self._frame
        if not frame or outer != self._framed_for:
            frame = self._fit_to(outer)
        strips, (width, height) = self._strips, self._painted
        if len(strips) < height:
            screen = self.screen
            for y in range(height):
                if y not in strips:
                    inside = _segments(self._line(y), width, screen)
                    strips[y] = Strip([*frame.left, *inside, *frame.right], outer.width)
        rows = [*frame.above, *map(strips.__getitem__, range(height)), *frame.below]
        if crop.size == outer:
            return rows
        return [row.crop(crop.x, crop.right) for row in rows[crop.y : crop.bottom]]

    def _fit_to(self, outer: geometry.Size) -> _Frame:
        """Here and not on Resize, which comes only after the first frame at the new size."""
        inner = outer.region.shrink(self.styles.gutter)
        if Size(*inner.size) != self._painted:
            self._painted, self._is_rendering = Size(*inner.size), True
            self.lines = self._paint(self._painted) if inner.width else []
            self._is_rendering = False
        self._framed_for, self._frame = outer, self._frame_round(inner, outer, self._titled)
        self._strips.clear()
        return self._frame

    def _draw_frame(self, inner: Region, outer: geometry.Size, titled: object) -> _Frame:
        """`titled` only tells one kept frame from another."""
        if inner.size == outer:
            return _Frame([], [], [], [])
        top = super().render_lines(Region(0, 0, outer.width, min(outer.height, inner.y + 1)))
        bottom = Region(0, inner.bottom, outer.width, outer.height - inner.bottom)
        left, right = top[-1].crop(0, inner.x), top[-1].crop(inner.right, outer.width)
        below = super().render_lines(bottom) if bottom.height > 0 else []
        return _Frame(top[: inner.y], list(left), list(right), below)

    def render_line(self, y: int) -> Strip:
        """Textual draws the frame round this."""
        return Strip.blank(self._painted.width)

    def _line(self, y: int) -> Line:
        return self.lines[y] if 0 <= y < len(self.lines) else []

    def on_click(self, event: events.Click) -> None:
        if click := self._target_of(event):
            self.app.post_message(Clicked(click))

    def _target_of(self, event: events.Click) -> Click | None:
        at = event.get_content_offset(self)
        return None if at is None else spans.click_at(self._line(at.y), at.x)

    def on_mouse_scroll_down(self) -> None:
        self.app.post_message(Wheeled(self.id or "", +1))

    def on_mouse_scroll_up(self) -> None:
        self.app.post_message(Wheeled(self.id or "", -1))


def _changed_rows(old: list[Line], new: list[Line]) -> list[int]:
    if old is new:
        return []
    return [y for y, (before, after) in enumerate(zip_longest(old, new)) if before != after]
