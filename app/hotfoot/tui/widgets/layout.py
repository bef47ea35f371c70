"""The containers that hold a page's panes."""

from textual import geometry
from textual.containers import Container
from textual.message import Message
from textual.reactive import Reactive
from textual.strip import Strip
from textual.widget import Widget

from hotfoot.tui.drawing.spans import Size


class PageChanged(Message):
    """The page has something new to show, though no key was pressed."""


class Unscrolled(Widget):
    """Textual lays out and paints the screen a second time whenever a widget's virtual size has
    changed, in case it now needs a scroll bar. These never do."""

    virtual_size = Reactive(geometry.Size(0, 0), repaint=False)


class PaneGroup(Container, Unscrolled):
    """A container that its panes cover, so that it paints no background."""

    def render_lines(self, crop: geometry.Region) -> list[Strip]:
        return []


class Layout(PaneGroup):
    """All that lies between the top line and the bar."""

    def arrange_for(self, screen: Size, height: int) -> None:
        """Size the panes whose height depends on what they hold. `height` is the layout's own."""
