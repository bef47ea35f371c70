"""Keys as the pages take them: a character such as "r", or a name such as "enter"."""

import re

from textual.message import Message

_ALIASES = {
    "ctrl+j": "enter",
    "ctrl+m": "enter",
    "shift+enter": "enter",
    "ctrl+h": "backspace",
    "shift+backspace": "backspace",
    "ctrl+i": "tab",
    "space": " ",
    "shift+space": " ",
    "no_break_space": " ",
    "alt+left": "ctrl+left",
    "alt+right": "ctrl+right",
    "alt+backspace": "ctrl+w",
    "ctrl+backspace": "ctrl+w",
    # The keypad, where a terminal sends no text with it.
    "add": "+",
    "subtract": "-",
    "multiply": "*",
    "divide": "/",
    "decimal": ".",
    "separator": ",",
    "equal": "=",
}
_NO_KEY = re.compile(r".*_(shift|control|alt|super|hyper|meta|lock)|ctrl\+@|<ignore>")
"""A modifier pressed alone, which Windows sends as ctrl+@, or a sequence that means nothing."""
_DELIBERATE = ("escape", "backspace", "ctrl+u", "ctrl+c", "ctrl+q")
_BURST_SECONDS = 0.015
"""Keys closer together than this weren't typed in answer to anything on the screen."""

_LABELS = {
    " ": "space",
    "enter": "⏎",
    "up": "↑",
    "down": "↓",
    "left": "←",
    "right": "→",
    "escape": "esc",
    "pageup": "pgup",
    "pagedown": "pgdn",
}


def label(key: str) -> str:
    return _LABELS.get(key, key.replace("ctrl+", "^"))


def is_character(key: str) -> bool:
    return len(key) == 1


def now() -> float:
    """The time on the clock that Textual stamps keys with, which differs between systems."""
    return Message().time


class Keyboard:
    """Evens out what terminals send, and drops the rest of a burst after a refusal."""

    def __init__(self) -> None:
        self._last_name, self._last_at = "", 0.0
        self._dropping_until = 0.0

    def keys_from(self, name: str, character: str | None, at: float) -> list[str]:
        if _NO_KEY.fullmatch(name):
            return []
        just_entered = self._last_name == "enter" and at - self._last_at < _BURST_SECONDS
        self._last_name, self._last_at = name, at
        if just_entered and name == "ctrl+j":
            return []  # One Enter, sent as CR LF.
        if name.startswith("alt+") and character:
            return ["escape", character]  # Typed ahead, or run together by a slow connection.
        key = normalised(name, character)
        return [key] if key.isprintable() else []

    def accepts(self, key: str, at: float) -> bool:
        """Whether a key counts, or is part of a burst that has been refused."""
        if at >= self._dropping_until or key in _DELIBERATE:
            self._dropping_until = 0.0
            return True
        self._dropping_until = max(self._dropping_until, at + _BURST_SECONDS)
        return False

    def drop_burst(self, at: float) -> None:
        self._dropping_until = at + _BURST_SECONDS


def normalised(name: str, character: str | None) -> str:
    if character and character.isprintable() and not name.startswith("ctrl+"):
        return character
    # Which sign Shift makes of any other key depends on the keyboard.
    if re.fullmatch(r"shift\+[^\W\d]", name):
        return name[-1].upper()
    return _ALIASES.get(name, name)
