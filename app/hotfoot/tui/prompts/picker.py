"""Choosing from a list by typing part of a name."""

from collections.abc import Callable, Sequence
from typing import Generic, NamedTuple, TypeVar

from hotfoot.refusal import Refusal
from hotfoot.text import cells, quoted
from hotfoot.tui import ink, scrolling
from hotfoot.tui.ink import Click, Line, Span
from hotfoot.tui.prompts.prompt import Hint, Prompt
from hotfoot.tui.search import search

T = TypeVar("T")


class Choice(NamedTuple, Generic[T]):
    label: str
    value: T
    detail: str | Callable[[], str] = ""
    """A function, where only the rows in view are worth working out."""
    keywords: str = ""
    """Also searched, after the labels."""


def draw_choices(choices: Sequence[Choice[T]], index: int, width: int, rows: int) -> list[Line]:
    shown = scrolling.window(len(choices), rows, index)
    widest = width * 2 // 5 if any(choices[i].detail for i in shown) else width
    column = min(widest, max((cells(choices[i].label) for i in shown), default=0))
    lines = []
    for i in shown:
        label, _, detail, _ = choices[i]
        line = [
            Span("▸ " if i == index else "  ", "accent"),
            Span(ink.pad(label, column), "bold" if i == index else ""),
            Span(f"  {detail() if callable(detail) else detail}", "muted"),
        ]
        lines.append(ink.fit(line, width, "selected" if i == index else "", Click("choice", i)))
    return lines


class Picker(Prompt, Generic[T]):
    hints: Sequence[Hint] = (("enter", "Choose"), ("down", "Next"), ("escape", "Back"))

    def __init__(
        self,
        label: str,
        choices: Sequence[Choice[T]],
        choose: Callable[[T], object],
        about: str = "",
        free_text: Callable[[str], T] | None = None,
    ) -> None:
        super().__init__(label, lambda text: choose(self.chosen), about=about)
        self.choices = choices
        self.free_text = free_text
        self.matches = self.find("")
        self.index = 0

    def find(self, text: str) -> list[Choice[T]]:
        found = search(text, self.choices, lambda each: each.label, lambda each: each.keywords)
        if self.free_text and text.strip():
            found.append(Choice(quoted(text), self.free_text(text), "as typed"))
        return found

    @property
    def chosen(self) -> T:
        if not self.matches:
            raise Refusal(f"Nothing matches {quoted(self.text)}." if self.text else "Type a name.")
        return self.matches[self.index].value

    def replace(self, before: str, after: str = "") -> None:
        changed = before + after != self.text
        super().replace(before, after)
        if changed:
            self.matches, self.index = self.find(self.text), 0

    def press(self, key: str) -> None:
        if step := {"down": 1, "tab": 1, "up": -1, "shift+tab": -1}.get(key):
            self.index = (self.index + step) % max(1, len(self.matches))
        else:
            super().press(key)

    def pick(self, index: int) -> None:
        if index < len(self.matches):
            self.index = index
            self.enter()

    def menu(self, width: int, most: int) -> list[Line]:
        return draw_choices(self.matches, self.index, width, most)
