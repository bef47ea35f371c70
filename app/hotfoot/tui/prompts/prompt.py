"""A line of text being typed."""

from collections.abc import Callable, Sequence
from typing import Self

from hotfoot import limits
from hotfoot.refusal import Refusal
from hotfoot.text.cleaning import one_line
from hotfoot.tui.drawing.spans import Line, Span
from hotfoot.tui.keys import keyboard

Hint = tuple[str, str]
"""A key, and what it does."""


ABOUT_SECRETS = "Start with ! to keep it from the players."


def split_secret(text: str) -> tuple[str, str]:
    """The text without a leading !, and the flag that this adds to its command."""
    text = text.strip()
    return (text[1:].strip(), " hidden") if text.startswith("!") else (text, "")


class Prompt:
    """A line being typed. Enter hands it to `accept`, and it stays open if that refuses."""

    hints: Sequence[Hint] = (("enter", "OK"), ("escape", "Back"))
    is_lengthy = False
    """Whether its Enter can take more than a frame."""

    def __init__(
        self, label: str, accept: Callable[[str], object], text: str = "", about: str = ""
    ) -> None:
        self.label = label
        self.accept = accept
        self.about = about
        self.done = False
        self.text, self.cursor = text, len(text)

    def lengthy(self) -> Self:
        self.is_lengthy = True
        return self

    def context(self, width: int) -> list[Line]:
        """What goes above the line."""
        return [[Span(self.about, "muted")]]

    def menu(self, width: int, most: int) -> list[Line]:
        return []

    def preview(self) -> Line:
        """What goes at the end of the line."""
        return []

    def footnote(self) -> str:
        """What goes beside the key hints."""
        return ""

    def press(self, key: str) -> None:
        if key == "enter":
            self.enter()
        elif key == "escape":
            self.cancel()
        elif keyboard.is_character(key):
            self.insert(key)
        else:
            self._edit(key)

    def enter(self) -> None:
        self.accept(self.text.strip())
        self.done = True

    def cancel(self) -> None:
        self.done = True

    def paste(self, text: str) -> None:
        self.insert(one_line(text[: limits.COMMAND_LENGTH + 1]))

    def pick(self, index: int) -> None:
        """Take a click on a row of the menu."""

    def insert(self, text: str) -> None:
        if len(self.text) + len(text) > limits.COMMAND_LENGTH:
            raise Refusal(f"A line can have {limits.COMMAND_LENGTH:,} characters at most.")
        self.replace(self.text[: self.cursor] + text, self.text[self.cursor :])

    def replace(self, before: str, after: str = "") -> None:
        """Set the text, as its parts before and after the cursor."""
        self.text, self.cursor = before + after, len(before)

    def _edit(self, key: str) -> None:
        before, after = self.text[: self.cursor], self.text[self.cursor :]
        word_start = before.rstrip().rfind(" ") + 1
        word_end = after.find(" ", 1) + 1 or len(after)
        edits = {
            "ctrl+left": (before[:word_start], before[word_start:] + after),
            "ctrl+right": (before + after[:word_end], after[word_end:]),
            "backspace": (before[:-1], after),
            "delete": (before, after[1:]),
            "left": (before[:-1], before[-1:] + after),
            "right": (before + after[:1], after[1:]),
            "home": ("", self.text),
            "ctrl+a": ("", self.text),
            "end": (self.text, ""),
            "ctrl+e": (self.text, ""),
            "ctrl+u": ("", after),
            "ctrl+k": (before, ""),
            "ctrl+w": (before[:word_start], after),
        }
        if key in edits:
            self.replace(*edits[key])


class Reword(Prompt):
    """A prompt that starts with the old words. Typing replaces them, and editing keeps them."""

    untouched = True

    def insert(self, text: str) -> None:
        if self.untouched:
            self.replace("")
        super().insert(text)

    def replace(self, before: str, after: str = "") -> None:
        self.untouched = False
        super().replace(before, after)

    def preview(self) -> Line:
        return [Span("type to replace, ← to edit", "muted")] if self.untouched and self.text else []
