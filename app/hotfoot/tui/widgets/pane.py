"""A canvas with a border and a title."""

from collections.abc import Callable
from typing import Generic, TypeVarTuple

from textual import events
from textual.content import Content
from textual.geometry import Offset

from hotfoot.text.cleaning import printable
from hotfoot.tui.drawing.spans import Click, Drawing, Line, Size
from hotfoot.tui.widgets.canvas import Canvas

Inputs = TypeVarTuple("Inputs")

_ROOMY_HEIGHT = 32


def is_roomy(screen_height: int) -> bool:
    """Whether panes have whole boxes, and not just a rule on top."""
    return screen_height >= _ROOMY_HEIGHT


def border_rows(roomy: bool) -> int:
    return 2 if roomy else 1


def border_columns(roomy: bool) -> int:
    """The columns that a pane's border and padding take."""
    return 4 if roomy else 2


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
        self._clicked: dict[Offset, Click | None] = {}

    def _target_of(self, event: events.Click) -> Click | None:
        """What was clicked. A double click keeps its target, as the list may have scrolled."""
        if event.chain == 1:
            self._clicked = {event.screen_offset: super()._target_of(event)}
        return self._clicked.get(event.screen_offset)

    def _drawn(self, size: Size) -> list[Line]:
        inputs = self._inputs()
        if (size, inputs) == self._drawn_from:
            return self.lines
        self._drawn_from = (size, inputs)
        drawing = self._draw(*inputs, size)
        self._set_title(drawing.title, drawing.note, drawing.focused)
        return list(drawing.lines)

    def _set_title(self, title: str, note: str, active: bool) -> None:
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
