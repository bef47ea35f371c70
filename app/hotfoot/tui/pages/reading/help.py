"""The help page: a page's keys, and what else it has to say."""

from collections.abc import Sequence
from math import ceil

from hotfoot.tui.drawing import spans
from hotfoot.tui.drawing.spans import Line, Span
from hotfoot.tui.pages.base.page import Page
from hotfoot.tui.pages.reading.page import ReadingPage, bullet


def help_page(page: Page) -> ReadingPage:
    def text(width: int) -> list[Line]:
        lines: list[Line] = []
        for heading, paragraphs, table in page.help_sections():
            lines += [[], [Span(heading, "accent bold")], *_in_columns(table, width)]
            lines += (row for paragraph in paragraphs for row in bullet(paragraph, width))
        return lines[1:]

    return ReadingPage(page.controller, "Keys and rules", text)


def _in_columns(table: Sequence[tuple[str, str]], width: int) -> list[Line]:
    margin = max([5, *(len(key) for key, _ in table)])
    items = [[Span(f"{key:>{margin}} ", "accent bold"), Span(words)] for key, words in table]
    columns = max(1, width // (1 + max(map(spans.width_of, items), default=0)))
    rows = ceil(len(items) / columns)
    return [
        [span for item in items[row::rows] for span in spans.fit(item, width // columns)]
        for row in range(rows)
    ]
