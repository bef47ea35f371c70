"""The containers that hold a page's panes."""

from textual.containers import Container
from textual.message import Message

from hotfoot.tui.drawing.spans import Size


class PageChanged(Message):
    """The page has something new to show, though no key was pressed."""


class PaneGroup(Container):
    """A container that its panes cover, so that it has nothing of its own to draw."""

    BLANK = True


class Layout(PaneGroup):
    """All that lies between the top line and the bar."""

    def arrange_for(self, screen: Size, height: int) -> None:
        """Size the panes whose height depends on what they hold. `height` is the layout's own."""
