"""Choosing from a list by typing part of a name."""

from collections.abc import Callable, Sequence
from itertools import chain, repeat
from typing import Generic, Self, TypeVar

from msgspec.structs import replace

from hotfoot.record import Record
from hotfoot.refusal import Refusal
from hotfoot.text.width import cells
from hotfoot.text.wording import quoted
from hotfoot.tui.drawing import scrolling, spans
from hotfoot.tui.drawing.spans import Click, Line, Span
from hotfoot.tui.prompts.prompt import Hint, Prompt
from hotfoot.tui.prompts.search import search

T = TypeVar("T")
Item = TypeVar("Item")

_CURSOR_KEYS = {"down": +1, "tab": +1, "up": -1, "shift+tab": -1}
_NUMBERS = tuple("123456789")


class Choice(Record, Generic[T]):
    label: str
    value: T
    detail: str | Callable[[], str] = ""
    """Give a function if the text is costly: it is called only for the rows in view."""
    keywords: str = ""
    """Also searched, after the labels."""


class Choices(Sequence[Choice[T]], Generic[Item, T]):
    """A list of choices that are made only as they are looked at, for a list of thousands."""

    def __init__(self, items: Sequence[Item], choice_of: Callable[[Item], Choice[T]]) -> None:
        self._items, self._choice_of = items, choice_of

    def __len__(self) -> int:
        return len(self._items)

    def __getitem__(self, index: int) -> Choice[T]:  # type: ignore[override]
        return self._choice_of(self._items[index])


def draw_choices(choices: Sequence[Choice[T]], selected: int, width: int, rows: int) -> list[Line]:
    shown = scrolling.window(len(choices), rows, selected)
    in_view = [choices[index] for index in shown]
    widest = width * 2 // 5 if any(choice.detail for choice in in_view) else width
    column = min(widest, max((cells(choice.label) for choice in in_view), default=0))
    lines = []
    for index, choice in zip(shown, in_view, strict=True):
        line = _line(choice, column, selected=index == selected)
        role = "selected" if index == selected else ""
        lines.append(spans.fit(line, width, role, Click("choice", index)))
    return lines


def _line(choice: Choice[T], column: int, selected: bool) -> Line:
    detail = choice.detail() if callable(choice.detail) else choice.detail
    return [
        Span("▸ " if selected else "  ", "accent"),
        Span(spans.pad(choice.label, column), "bold" if selected else ""),
        Span(f"  {detail}", "muted"),
    ]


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

    def starting_at(self, present: T) -> Self:
        """Put the cursor on the value in force, so that Enter alone changes nothing."""
        self.index = next((at for at, each in enumerate(self.matches) if each.value == present), 0)
        return self

    def find(self, text: str) -> Sequence[Choice[T]]:
        labels = [each.label for each in self.choices]
        found = search(text, self.choices, labels, [each.keywords for each in self.choices])
        if self.free_text and text.strip():
            # A typed list comes first, or Enter would take only the choice that it begins with.
            place = 0 if "," in text else len(found)
            found.insert(place, Choice(quoted(text), self.free_text(text), "as typed"))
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
        if by := _CURSOR_KEYS.get(key):
            self.index = (self.index + by) % max(1, len(self.matches))
        else:
            super().press(key)

    def pick(self, index: int) -> None:
        if index < len(self.matches):
            self.index = index
            self.enter()

    def preview(self) -> Line:
        return [Span("nothing matches", "muted")] if self.text and not self.matches else []

    def menu(self, width: int, most: int) -> list[Line]:
        return draw_choices(self.matches, self.index, width, most)


class NumberedPicker(Picker[T]):
    """A picker in which a digit takes one of the first nine choices at once."""

    def __init__(
        self, label: str, choices: Sequence[Choice[T]], choose: Callable[[T], object]
    ) -> None:
        numbered = [
            replace(choice, label=f"{number} {choice.label}")
            for choice, number in zip(choices, chain(_NUMBERS, repeat(" ")), strict=False)
        ]
        super().__init__(label, numbered, choose, "Press its number, or type part of it.")

    def press(self, key: str) -> None:
        if not self.text and key in _NUMBERS:
            self.pick(_NUMBERS.index(key))
        else:
            super().press(key)
