"""The widget that paints lines. It repaints only those that changed."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import zip_longest
from typing import Self, cast

from rich.segment import Segment
from textual import events, geometry
from textual.geometry import Region
from textual.message import Message
from textual.strip import Strip
from textual.widget import Widget

from hotfoot import notices
from hotfoot.record import Record
from hotfoot.storage import faults
from hotfoot.tui.drawing import spans
from hotfoot.tui.drawing.spans import Click, Line, Size, Span
from hotfoot.tui.widgets.layout import PageChanged
from hotfoot.tui.widgets.screen import MainScreen, hides_blanks

_UNDRAWN = [[Span("This can't be drawn.", "bad")]]


def as_strip(line: Line, width: int, screen: Widget) -> Strip:
    return Strip(_segments(line, width, screen), width)


def _segments(line: Line, width: int, screen: Widget) -> list[Segment]:
    segment_of = cast(MainScreen, screen).segment_of
    try:
        return [segment_of(text, role) for text, role in _runs(spans.fit(line, width))]
    except Exception as error:
        _tell(error, screen)
        return [Segment(" " * width)]


def _runs(line: Line) -> Iterator[tuple[str, str]]:
    """Join neighbours that look alike, since each change of style is sent to the terminal."""
    run, its_role = "", ""
    for text, role, _ in line:
        if role == its_role or (text.isspace() and hides_blanks(role) and hides_blanks(its_role)):
            run += text
        elif text:
            if run:
                yield run, its_role
            run, its_role = text, role
    if run:
        yield run, its_role


def _tell(error: Exception, widget: Widget) -> None:
    """Post a fault in drawing as a notice, and have the bar redrawn to show it."""
    notices.post(faults.explain(error))
    widget.app.post_message(PageChanged())


@dataclass
class Clicked(Message):
    click: Click


@dataclass
class Wheeled(Message):
    pane: str
    by: int


class _Frame(Record):
    """The border and padding that Textual has drawn round a canvas."""

    size: geometry.Size
    above: list[Strip]
    left: list[Segment]
    right: list[Segment]
    below: list[Strip]


class Canvas(Widget):
    """Shows the lines that `paint` makes for its size.

    Textual asks every widget for all of its rows at each paint, and styles the border of each
    changed row anew. Keeping the rows and their frame saves a fifth of the time of a turn.
    """

    ALLOW_SELECT = False

    def __init__(self, id: str, paint: Callable[[Size], list[Line]]) -> None:
        self._frame: _Frame | None = None
        super().__init__(id=id)
        self.set_reactive(Widget.auto_links, False)
        self.lines: list[Line] = []
        self._paint = paint
        self._height: int | None = None
        self._room = Size(0, 0)
        self._rows: dict[int, Strip] = {}

    def refresh(self, *regions: Region, **how: bool) -> Self:
        """Draw the frame again too. Textual calls this when a style or a title changes."""
        self._frame = None
        return super().refresh(*regions, **how)

    def notify_style_update(self) -> None:
        super().notify_style_update()
        self._frame = None

    def set_height(self, rows: int) -> None:
        """Take so many rows, or leave the screen if that is none. Only a change is laid out."""
        if rows != self._height:
            self._height = rows
            self.styles.height, self.display = rows, rows > 0
            # So that the lines aren't made for the old height first.
            self._room = Size(self._room.width, max(0, rows - self.styles.gutter.height))

    def redraw(self) -> None:
        """Make the lines again, and repaint those that have changed."""
        old = self.lines
        self._make_lines()
        pairs = enumerate(zip_longest(old, self.lines)) if old is not self.lines else ()
        if changed := [y for y, (before, after) in pairs if before != after]:
            for y in changed:
                self._rows.pop(y, None)
            # From edge to edge, or Textual would have to cut each row.
            left, width = -self.styles.gutter.left, self.outer_size.width
            super().refresh(*(Region(left, y, width, 1) for y in changed))

    def _make_lines(self) -> None:
        try:
            self.lines = self._paint(self._room) if self._room.width else []
        except Exception as error:
            if self.lines != _UNDRAWN:
                _tell(error, self)
            self.lines = _UNDRAWN

    def render_lines(self, crop: Region) -> list[Strip]:
        outer = self.outer_size
        if not self._frame or outer != self._frame.size:
            self._frame = self._fit_to(outer)
        frame, rows, (width, height) = self._frame, self._rows, self._room
        for y in range(height):
            if y not in rows:
                inside = _segments(self._line(y), width, self.screen)
                rows[y] = Strip([*frame.left, *inside, *frame.right], outer.width)
        whole = [*frame.above, *(rows[y] for y in range(height)), *frame.below]
        if crop.size == outer:
            return whole
        return [row.crop(crop.x, crop.right) for row in whole[crop.y : crop.bottom]]

    def _fit_to(self, outer: geometry.Size) -> _Frame:
        """Make the lines for a size, and have Textual draw the frame round them."""
        inner = outer.region.shrink(self.styles.gutter)
        if Size(*inner.size) != self._room:
            self._room = Size(*inner.size)
            self._make_lines()
        self._rows.clear()
        if inner.size == outer:
            return _Frame(outer, [], [], [], [])
        top = super().render_lines(Region(0, 0, outer.width, min(outer.height, inner.y + 1)))
        bottom = Region(0, inner.bottom, outer.width, outer.height - inner.bottom)
        below = super().render_lines(bottom) if bottom.height > 0 else []
        left, right = top[-1].crop(0, inner.x), top[-1].crop(inner.right, outer.width)
        return _Frame(outer, top[: inner.y], list(left), list(right), below)

    def render_line(self, y: int) -> Strip:
        """A blank, for Textual to draw the frame round."""
        return Strip.blank(self._room.width)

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
