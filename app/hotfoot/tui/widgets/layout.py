"""The containers that hold a page's panes."""

from textual.containers import Container
from textual.message import Message

from hotfoot.tui.drawing.spans import Size


class PageChanged(Message):
    """The page has something new to show, though no key was pressed."""


class PaneGroup(Container):
    """A container for panes. They cover it, so it draws nothing itself."""

    BLANK = True


class Layout(PaneGroup):
    """The part of a page between the top line and the bottom bar."""

    def arrange_for(self, screen: Size, height: int) -> None:
        """Size the panes whose height depends on what they hold. `height` is the layout's own."""
