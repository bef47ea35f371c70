"""The top line, and the bar at the bottom: the prompt or a notice, and the keys."""

from collections.abc import Sequence

from hotfoot.text import cells
from hotfoot.tui import ink, keys
from hotfoot.tui.ink import Click, Line, Size, Span
from hotfoot.tui.pages.page import Page
from hotfoot.tui.prompts.prompt import Hint, Prompt

_MOST_NOTICE_LINES = 4
_LEAST_TYPING_ROOM = 12
_PREVIEW_ENDS_AT = 78


def header(left: Line, right: Line, width: int) -> Line:
    """Where it is too long, the title gives way rather than the round."""
    spare = width - 3 - ink.width_of([*left[1:], *right])
    title = left[0]._replace(text=ink.clip(left[0].text, max(8, spare)))
    return ink.fit([Span(" "), *ink.spread([title, *left[1:]], right, width - 2)], width, "band")


def bar(page: Page, screen: Size) -> list[Line]:
    """At least the page's own height. A menu or a long message grows up over the panes."""
    width = max(1, screen.width - 2)
    notice = ink.wrap([Span(*page.notice)], width)[:_MOST_NOTICE_LINES] if page.notice else []
    rows, menu = page.bar_height - 1, []
    if prompt := page.prompt:
        menu = prompt.menu(width, max(3, min(12, screen.height // 3 - 1)))
        lines = [*(notice or prompt.context(width)), _typing(prompt, width)]
        footer = ink.spread(_hints(prompt.hints), [Span(prompt.aside(), "muted")], width)
    else:
        lines = page.remarks()[: max(0, rows - len(notice))]
        lines += [[]] * (rows - len(lines) - len(notice)) + notice
        footer = _footer(page, width)

    lines[:0] = [[]] * (rows - len(lines))

    def row(line: Line, banded: object) -> Line:
        return ink.fit([Span(" "), *line], screen.width, "band" if banded else "")

    return [
        *([[Span("─" * screen.width, "accent")]] if menu else []),
        *(row(line, False) for line in menu),
        *(row(line, prompt or lines[rows:]) for line in lines),
        row(footer, True),
    ][-screen.height :]


def _typing(prompt: Prompt, width: int) -> Line:
    label = ink.clip(prompt.label, max(1, width - _LEAST_TYPING_ROOM))
    room = max(2, width - cells(label) - 1)
    before, after = prompt.text[: prompt.cursor][-room:], prompt.text[prompt.cursor :][:width]
    while cells(before) >= room:
        before = before[1:]
    line = [
        Span(label, "accent"),
        Span(before, "bold"),
        Span(after[:1] or " ", "cursor"),
        Span(after[1:], "bold"),
    ]
    preview = [Span("  "), *prompt.preview()]
    needed = ink.width_of(line + preview)
    return ink.spread(line, preview, max(needed, min(width, _PREVIEW_ENDS_AT)))


def _footer(page: Page, width: int) -> Line:
    shown = {a.keys[0]: a.label for a in reversed(page.actions()) if a.in_footer(page)}
    hints = list(shown.items())[::-1]
    while len(hints) > 1 and ink.width_of(_hints(hints)) > width:
        del hints[-2]  # Help is last, and is the way to all the rest.
    return _hints(hints)


def _hints(hints: Sequence[Hint]) -> Line:
    return [
        span
        for key, label in hints
        for span in (
            Span(keys.shown(key), "accent bold", Click("key", key)),
            Span(f" {label}", "", Click("key", key)),
            Span("  "),
        )
    ][:-1]
