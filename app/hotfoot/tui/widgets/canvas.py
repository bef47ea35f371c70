"""The widgets that paint lines. They repaint only those that changed."""

from collections.abc import Callable
from itertools import zip_longest
from typing import Generic, Self, TypeVarTuple, cast

from rich.segment import Segment
from textual import events
from textual.content import Content
from textual.geometry import Region
from textual.message import Message
from textual.strip import Strip
from textual.widget import Widget

from hotfoot.text.cleaning import printable
from hotfoot.tui.drawing import spans
from hotfoot.tui.drawing.spans import Click, Drawing, Line, Size
from hotfoot.tui.widgets.layout import Unscrolled
from hotfoot.tui.widgets.screen import MainScreen

Inputs = TypeVarTuple("Inputs")

_ROOMY_HEIGHT = 32


def is_roomy(screen_height: int) -> bool:
    """Whether panes have whole boxes, and not just a rule on top."""
    return screen_height >= _ROOMY_HEIGHT


def border_rows(roomy: bool) -> int:
    return 2 if roomy else 1


def border_columns(roomy: bool) -> int:
    """With the padding."""
    return 4 if roomy else 2


def as_strip(line: Line, width: int, widget: Widget) -> Strip:
    style_of = cast(MainScreen, widget.screen).style_of
    shown = (span for span in spans.fit(line, width) if span.text)
    return Strip([Segment(printable(span.text), style_of(span.role)) for span in shown], width)


class Clicked(Message):
    def __init__(self, click: Click) -> None:
        super().__init__()
        self.click = click


class Wheeled(Message):
    def __init__(self, pane: str, by: int) -> None:
        super().__init__()
        self.pane, self.by = pane, by


class Canvas(Unscrolled):
    ALLOW_SELECT = False
    _is_rendering = False

    def __init__(self, id: str, paint: Callable[[Size], list[Line]]) -> None:
        super().__init__(id=id)
        self.lines: list[Line] = []
        self.set_reactive(Widget.auto_links, False)
        self._paint = paint
        self._painted = Size(0, 0)

    def refresh(self, *regions: Region, **how: bool) -> Self:
        """A title that is set as the whole is being painted needs no second paint."""
        return self if self._is_rendering else super().refresh(*regions, **how)

    def redraw(self) -> None:
        if not self._painted.width:
            return
        old, self.lines = self.lines, self._paint(self._painted)
        if changed := _changed_rows(old, self.lines):
            self.refresh(*(Region(0, y, self._painted.width, 1) for y in changed))

    def render_lines(self, crop: Region) -> list[Strip]:
        # Here and not on Resize, which comes only after the first frame at the new size.
        size = Size(*self.outer_size.region.shrink(self.styles.gutter).size)
        if size != self._painted:
            self._painted, self._is_rendering = size, True
            self.lines = self._paint(size) if size.width else []
            self._is_rendering = False
        if self.styles.border:
            return super().render_lines(crop)
        # With no border to add, Textual's style cache would only cost time.
        return [self.render_line(y).crop(crop.x, crop.right) for y in crop.line_range]

    def render_line(self, y: int) -> Strip:
        return as_strip(self._line(y), self._painted.width, self)

    def _line(self, y: int) -> Line:
        return self.lines[y] if 0 <= y < len(self.lines) else []

    def on_click(self, event: events.Click) -> None:
        at = event.get_content_offset(self)
        if at is not None and (click := spans.click_at(self._line(at.y), at.x)):
            self.app.post_message(Clicked(click))

    def on_mouse_scroll_down(self) -> None:
        self.app.post_message(Wheeled(self.id or "", +1))

    def on_mouse_scroll_up(self) -> None:
        self.app.post_message(Wheeled(self.id or "", -1))


def _changed_rows(old: list[Line], new: list[Line]) -> list[int]:
    if old is new:
        return []
    return [y for y, (before, after) in enumerate(zip_longest(old, new)) if before != after]


class Pane(Canvas, Generic[*Inputs]):
    """A titled drawing of some inputs, made again only when they or its size change."""

    def __init__(
        self,
        id: str,
        draw: Callable[[*Inputs, Size], Drawing],
        inputs: Callable[[], tuple[*Inputs]],
    ) -> None:
        super().__init__(id, self._drawn)
        self.add_class("pane", update=False)
        self._draw = draw
        self._inputs = inputs
        self._drawn_from: object = None
        self._titled: object = None

    def _drawn(self, size: Size) -> list[Line]:
        inputs = self._inputs()
        if (size, inputs) == self._drawn_from:
            return self.lines
        self._drawn_from = (size, inputs)
        drawing = self._draw(*inputs, size)
        self._entitle(drawing.title, drawing.note, drawing.focused)
        return list(drawing.lines)

    def _entitle(self, title: str, note: str, active: bool) -> None:
        roomy = is_roomy(self.app.size.height)
        if self._titled == (title, note, active, roomy):
            return
        self._titled = (title, note, active, roomy)
        self.set_class(active, "active")
        # Content and not str, which Textual would read as markup.
        name, aside = Content(printable(title)), Content(printable(note))
        if roomy:
            self.border_title, self.border_subtitle = name, aside
        else:
            # A rule on top is all of the border, so the note goes there too.
            after = Content(f"· {aside} " if note else "").stylize("$muted not bold")
            self.border_title = Content.assemble(" ", name, " ", after)
