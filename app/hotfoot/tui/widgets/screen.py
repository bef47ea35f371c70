"""The screen, whose component classes give each role its style."""

from functools import cache, lru_cache

from rich.segment import Segment
from rich.style import Style
from textual.screen import Screen

from hotfoot.storage.themes import SIDE_COLOURS
from hotfoot.text.cleaning import printable

_COLOURS = {"muted", "line", "accent", "good", "bad", "warning"}
_SIDES = {f"side{rank}" for rank in range(SIDE_COLOURS)}
_EMPHASES = {"bold", "italic", "cursor", "shaded", "selected", "chip", "chosen", "qr", "qr-light"}


@cache
def hides_blanks(role: str) -> bool:
    """Whether a space in that role looks like any other, as it has no background or line."""
    return (_COLOURS | _SIDES | {"bold", "italic"}).issuperset(role.split())


class MainScreen(Screen[None]):
    """The only Screen. Pages take turns in it, so that no key waits for a change of screen."""

    BLANK = True
    COMPONENT_CLASSES = _COLOURS | _SIDES | _EMPHASES

    def __init__(self, classes: str) -> None:
        super().__init__(id="_default", classes=classes)
        self._role_styles: dict[str, Style] = {}
        self.segment_of = lru_cache(maxsize=1024)(self._segment_of)

    def _segment_of(self, text: str, role: str) -> Segment:
        return Segment(printable(text), self._style_of(role))

    def _style_of(self, role: str) -> Style:
        """The style of a role, such as "accent bold": its component classes, combined."""
        if role not in self._role_styles:
            words = (self.get_component_rich_style(word, partial=True) for word in role.split())
            self._role_styles[role] = Style.combine([self.styles.partial_rich_style, *words])
        return self._role_styles[role]

    def notify_style_update(self) -> None:
        super().notify_style_update()
        self._role_styles.clear()
        self.segment_of.cache_clear()
