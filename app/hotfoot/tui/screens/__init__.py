"""Which panes each page has, and where. A page's `layout` names its module here."""

from importlib import import_module

from textual.containers import Container

from hotfoot.tui.ink import Size
from hotfoot.tui.pages.page import Page


class Group(Container):
    """Panes cover all of it, so it has nothing of its own to paint."""

    BLANK = True


class Body(Group):
    """All that lies between the top line and the bar."""

    def arrange_for(self, screen: Size) -> None:
        """Size the panes whose height depends on what they hold."""


def body_for(page: Page) -> Body:
    body: Body = import_module(f"{__name__}.{page.layout}").body(page)
    body.add_class(page.layout)
    return body
