"""The help page: a page's keys, and what it has to say for itself."""

from collections.abc import Sequence

from hotfoot.tui import ink, keys
from hotfoot.tui.actions import Action
from hotfoot.tui.ink import Line, Span
from hotfoot.tui.pages.page import Page
from hotfoot.tui.pages.reading import ReadingPage

_COLUMN = 15
_WIDE_COLUMN = 44


def help_page(page: Page) -> ReadingPage:
    def text(width: int) -> list[Line]:
        lines = _keys(page.actions(), width)
        for heading, paragraphs in page.about():
            lines.append([Span(heading, "accent bold")])
            for paragraph in paragraphs:
                lines += ink.wrap([Span("· ", "muted"), Span(paragraph)], width, indent=2)
        return lines

    return ReadingPage(page.desk, "Keys and rules", text)


def _keys(actions: Sequence[Action], width: int) -> list[Line]:
    """In columns: with each key's own sentence where that leaves room for the rules too."""
    roomy = width >= 3 * _WIDE_COLUMN or len(actions) < 25
    columns = max(1, width // (_WIDE_COLUMN if roomy else _COLUMN))
    cells = [
        [
            Span(f"{keys.shown(each.keys[0]):>{5 if roomy else 2}} ", "accent bold"),
            Span(each.help if roomy else each.label),
        ]
        for each in actions
    ]
    rows = -(-len(cells) // columns)
    return [
        [span for cell in cells[row::rows] for span in ink.fit(cell, width // columns)]
        for row in range(rows)
    ]
