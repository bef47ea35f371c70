"""Keys as the pages take them: a character such as "r", or a name such as "enter"."""

_ALIASES = {"ctrl+j": "enter", "ctrl+m": "enter", "ctrl+h": "backspace", "ctrl+i": "tab"}
_NOT_KEYS = ("shift", "control", "alt", "super", "hyper", "meta", "lock")
_DELIBERATE = ("escape", "backspace", "ctrl+u", "ctrl+c", "ctrl+q")
_BURST_SECONDS = 0.015
"""Keys closer together than this weren't typed in answer to anything on the screen."""

_SHOWN = {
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


def shown(key: str) -> str:
    return _SHOWN.get(key, key.replace("ctrl+", "^"))


def is_character(key: str) -> bool:
    return len(key) == 1


class Keyboard:
    """Evens out what terminals send, and drops the rest of a burst after a refusal."""

    def __init__(self) -> None:
        self._last_name, self._last_at = "", 0.0
        self._deaf_until = 0.0

    def read(self, name: str, character: str | None, at: float) -> list[str]:
        just_entered = self._last_name == "enter" and at - self._last_at < _BURST_SECONDS
        self._last_name, self._last_at = name, at
        if just_entered and name == "ctrl+j":
            return []  # One Enter, sent as CR LF.
        if name.startswith("alt+"):
            # Esc and a key, in one write.
            key = name.removeprefix("alt+")
            return ["escape", _plain(key, character)]
        if name.split("_")[-1] in _NOT_KEYS and not character:
            return []
        return [_plain(name, character)]

    def hears(self, key: str, at: float) -> bool:
        if at >= self._deaf_until or key in _DELIBERATE:
            self._deaf_until = 0.0
            return True
        self._deaf_until = max(self._deaf_until, at + _BURST_SECONDS)
        return False

    def refused(self, now: float) -> None:
        self._deaf_until = now + _BURST_SECONDS


def _plain(name: str, character: str | None) -> str:
    if character and character.isprintable() and not name.startswith("ctrl+"):
        return character
    if name.startswith("shift+") and len(letter := name.removeprefix("shift+")) == 1:
        return letter.upper()
    return " " if name == "space" else _ALIASES.get(name, name)
