"""Which panes each page has, and where. A page's `layout` names its module here."""

from importlib import import_module

from hotfoot.tui.pages.page import Page
from hotfoot.tui.screens.body import Body


def body_for(page: Page) -> Body:
    """A layout is imported when it is first shown, so that the first screen comes up sooner."""
    body: Body = import_module(f"{__name__}.{page.layout}").build(page)
    body.add_class(page.layout)
    return body
