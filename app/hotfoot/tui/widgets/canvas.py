"""The widget that paints lines. It repaints only those that changed."""

from collections.abc import Callable
from dataclasses import dataclass
from itertools import zip_longest
from typing import cast

from textual import events
from textual.geometry import Region
from textual.message import Message
from textual.strip import Strip
from textual.widget import Widget

from hotfoot import notices
from hotfoot.storage import faults
from hotfoot.tui.drawing import spans
from hotfoot.tui.drawing.spans import Click, Line, Size, Span
from hotfoot.tui.widgets.layout import PageChanged
from hotfoot.tui.widgets.screen import MainScreen

_UNDRAWN = [[Span("This can't be drawn.", "bad")]]


def as_strip(line: Line, width: int, screen: Widget) -> Strip:
    segment_of = cast(MainScreen, screen).segment_of
    try:
        parts = spans.fit(line, width)
        return Strip([segment_of(text, role) for text, role, _ in parts if text], width)
    except Exception as error:
        _tell(error, screen)
        return Strip.blank(width)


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


class Canvas(Widget):
    """Shows the lines that `paint` makes for its size."""

    ALLOW_SELECT = False

    def __init__(self, id: str, paint: Callable[[Size], list[Line]]) -> None:
        super().__init__(id=id)
        self.set_reactive(Widget.auto_links, False)
        self.lines: list[Line] = []
        self._paint = paint
        self._room = Size(0, 0)

    def redraw(self) -> None:
        old = self.lines
        self._make_lines()
        pairs = enumerate(zip_longest(old, self.lines)) if old is not self.lines else ()
        if rows := [Region(0, y, self._room.width, 1) for y, (was, now) in pairs if was != now]:
            self.refresh(*rows)

    def _make_lines(self) -> None:
        try:
            self.lines = self._paint(self._room) if self._room.width else []
        except Exception as error:
            if self.lines != _UNDRAWN:
                _tell(error, self)
            self.lines = _UNDRAWN

    def render_lines(self, crop: Region) -> list[Strip]:
        # A Resize event would come only after the first frame at the new size.
        if (room := Size(*self.size)) != self._room:
            self._room = room
            self._make_lines()
        return super().render_lines(crop)

    def render_line(self, y: int) -> Strip:
        return as_strip(self._line(y), self._room.width, self.screen)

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
