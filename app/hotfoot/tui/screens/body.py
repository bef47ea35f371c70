"""The containers that hold a page's panes."""

from textual.containers import Container
from textual.message import Message

from hotfoot.tui.ink import Size
from hotfoot.tui.pages.page import Page


class PageChanged(Message):
    """The page has something new to show, though no key was pressed."""


class Group(Container):
    """Panes cover all of it, so it has nothing of its own to paint."""

    BLANK = True


class Body(Group):
    """All that lies between the top line and the bar."""

    def arrange_for(self, screen: Size) -> None:
        """Size the panes whose height depends on what they hold."""


def body_height(page: Page, screen: Size) -> int:
    return screen.height - 1 - page.bar_height
