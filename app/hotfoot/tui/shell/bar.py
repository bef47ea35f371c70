"""The top line, and the bar at the bottom: the prompt or a notice, and the keys."""

from collections.abc import Sequence
from functools import lru_cache

from hotfoot.storage import faults
from hotfoot.text.width import cells
from hotfoot.tui.drawing import spans
from hotfoot.tui.drawing.spans import Click, Line, Size, Span
from hotfoot.tui.keys import keyboard
from hotfoot.tui.pages.base.page import Page
from hotfoot.tui.prompts.prompt import Hint, Prompt

_MOST_MESSAGE_LINES = 4
_FEWEST_MENU_ROWS, _MOST_MENU_ROWS = 3, 12
_LEAST_TITLE_ROOM = 8
_LEAST_TYPING_ROOM = 12
_PREVIEW_ENDS_AT = 78


def header(left: Line, right: Line, width: int) -> Line:
    """The top line. If it is too long, the title is cut so that the round still shows."""
    title, *rest = left
    right = [Span("  "), *right]
    room = max(_LEAST_TITLE_ROOM, width - 2 - spans.width_of(rest + right))
    title = title._replace(text=spans.clip(title.text, room))
    return _row(spans.spread([title, *rest], right, width - 2), width, "shaded")


def bar(page: Page, screen: Size) -> list[Line]:
    """The bottom bar. A menu or a long message makes it taller, and covers the panes."""
    try:
        return _bar(page, screen)
    except Exception as error:
        # An open prompt stays open, or the rest of what is being typed would be run as keys.
        lines = spans.wrap([Span(faults.explain(error), "bad bold")], max(1, screen.width - 2))
        lines += [[Span(page.prompt.label + page.prompt.text)]] if page.prompt else []
        return [_row(line, screen.width, "shaded") for line in lines[-screen.height :]]


def _bar(page: Page, screen: Size) -> list[Line]:
    width = max(1, screen.width - 2)
    message = spans.wrap([page.message], width)[:_MOST_MESSAGE_LINES] if page.message else []
    if page.prompt:
        lines = _menu(page.prompt, width, screen)
        asking = _asking(page.prompt, message, width)
        asking = spans.blank(page.bar_height - len(asking)) + asking
        lines += [_row(line, screen.width, "shaded") for line in asking]
    else:
        above = page.bar_height - 1
        hint_lines = spans.fit_height(page.hint_lines(), max(0, above - len(message)))
        role = "shaded" if len(message) > above else ""
        lines = [_row(line, screen.width, role) for line in hint_lines + message]
        lines.append(_row(_footer(page, width), screen.width, "shaded"))
    return lines[-screen.height :]


def _row(line: Line, width: int, role: str = "") -> Line:
    return _fitted(tuple(line), width, role)


@lru_cache(maxsize=32)
def _fitted(line: tuple[Span, ...], width: int, role: str) -> Line:
    """A row at its full width. It is cached, since most rows are the same from key to key."""
    return spans.fit([Span(" "), *line], width, role)


def _menu(prompt: Prompt, width: int, screen: Size) -> list[Line]:
    most = max(_FEWEST_MENU_ROWS, min(_MOST_MENU_ROWS, screen.height // 3 - 1))
    rows = [_row(line, screen.width) for line in prompt.menu(width, most)]
    return [[Span("─" * screen.width, "accent")], *rows] if rows else []


def _asking(prompt: Prompt, message: list[Line], width: int) -> list[Line]:
    footer = spans.spread(_hints(prompt.hints), [Span(prompt.footnote(), "muted")], width)
    return [*(message or prompt.context(width)), _typing(prompt, width), footer]


def _typing(prompt: Prompt, width: int) -> Line:
    label = spans.clip(prompt.label, max(1, width - _LEAST_TYPING_ROOM))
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
    needed = spans.width_of(line + preview)
    return spans.spread(line, preview, max(needed, min(width, _PREVIEW_ENDS_AT)))


def _footer(page: Page, width: int) -> Line:
    labels: dict[str, str] = {}
    for action in page.actions():
        if action.footer(page) and not action.why_not(page):
            for key in page.keymap.keys(action.id)[:1]:
                labels.setdefault(key, action.label)
    hints = list(labels.items())
    while len(hints) > 1 and spans.width_of(_hints(hints)) > width:
        del hints[-2]  # Help is last, and is the way to all the rest.
    return _hints(hints)


def _hints(hints: Sequence[Hint]) -> Line:
    return spans.joined([_hint(key, label) for key, label in hints], Span("  "))


@lru_cache(maxsize=64)
def _hint(key: str, label: str) -> Line:
    click = Click("key", key)
    return [Span(keyboard.label(key), "accent bold", click), Span(f" {label}", click=click)]
