"""The help page: a page's keys, and what it has to say for itself."""

from collections.abc import Sequence
from math import ceil
from typing import Never

from hotfoot.tui.drawing import spans
from hotfoot.tui.drawing.spans import Line, Span
from hotfoot.tui.keys import keyboard
from hotfoot.tui.keys.actions import Action
from hotfoot.tui.pages.base.page import Page
from hotfoot.tui.pages.reading.page import ReadingPage, bullet

_Keyed = tuple[str, Action[Never]]
"""An action's first key, and the action."""

_FULL_COLUMN = 42


def help_page(page: Page) -> ReadingPage:
    """Make a page's help. Where rules follow, keys come first in brief, and last in full."""

    def text(width: int) -> list[Line]:
        actions, about = _with_keys(page), page.help_sections()
        brief = bool(about) and width < 3 * _FULL_COLUMN
        lines = _keys(actions, width, brief)
        for heading, paragraphs in about:
            lines.append([Span(heading, "accent bold")])
            for paragraph in paragraphs:
                lines += bullet(paragraph, width)
        if brief:
            lines += [[Span("Each key", "accent bold")], *_keys(actions, width, brief=False)]
        return lines

    return ReadingPage(page.controller, "Keys and rules", text)


def _with_keys(page: Page) -> list[_Keyed]:
    bound = ((page.keymap.keys(action.id), action) for action in page.actions())
    return [(keyboard.label(keys[0]), action) for keys, action in bound if keys]


def _keys(actions: Sequence[_Keyed], width: int, brief: bool) -> list[Line]:
    items = [_key(key, action, brief) for key, action in actions]
    columns = max(1, width // (1 + max(map(spans.width_of, items), default=0)))
    rows = ceil(len(items) / columns)
    return [
        [span for item in items[row::rows] for span in spans.fit(item, width // columns)]
        for row in range(rows)
    ]


def _key(key: str, action: Action[Never], brief: bool) -> Line:
    key_width, words = (2, action.label) if brief else (5, action.help)
    return [Span(f"{key:>{key_width}} ", "accent bold"), Span(words)]
