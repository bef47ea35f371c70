"""An action is a key, its words, and why it may be unavailable.

One table of them for each page yields its bindings, footer, palette and help.
"""

from collections.abc import Callable
from typing import Any, NamedTuple


class Action(NamedTuple):
    keys: tuple[str, ...]
    label: str
    help: str
    run: Callable[[Any], object]
    """Takes the page."""
    why_not: Callable[[Any], str | None] = lambda page: None
    footer: bool | Callable[[Any], object] = False

    def in_footer(self, page: Any) -> bool:
        wanted = self.footer(page) if callable(self.footer) else self.footer
        return bool(wanted) and not self.why_not(page)
