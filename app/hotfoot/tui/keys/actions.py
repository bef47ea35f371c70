"""An action is an id, its words, and why it may be unavailable. The keymap gives its keys.

One table of them for each page yields its footer, palette and help.
"""

from collections.abc import Callable
from typing import Generic, TypeVar

from hotfoot.record import Record

Page_contra = TypeVar("Page_contra", contravariant=True)


def always(page: object) -> bool:
    return True


def never(page: object) -> bool:
    return False


class Action(Record, Generic[Page_contra]):
    id: str
    """Such as "chase.undo". Without one it has no keys, and only the palette offers it."""
    label: str
    help: str
    run: Callable[[Page_contra], object]
    why_not: Callable[[Page_contra], str | None] = lambda page: None
    footer: Callable[[Page_contra], bool] = never
    """When it deserves a place in the footer, so long as it is available."""
    is_lengthy: bool = False
    """Whether it can take more than a frame, so that the top line should first say so."""
