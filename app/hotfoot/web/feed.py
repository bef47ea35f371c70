"""All that changes on the page: the players' snapshot and the GM's colours, as JSON."""

import asyncio
import json
from contextlib import suppress
from pathlib import Path

from rich.terminal_theme import DEFAULT_TERMINAL_THEME, MONOKAI

from hotfoot.refusal import Refusal
from hotfoot.session.following import Follower
from hotfoot.storage import themes
from hotfoot.storage.preferences import Preferences
from hotfoot.text.units import FEET


class Feed:
    """Follows a saved chase, or the current one, and the GM's preferences."""

    def __init__(self, path: Path | None) -> None:
        self.latest: dict[str, bytes] = {}
        """The data of each kind of event. A viewer who falls behind skips straight to these."""
        self.changed = asyncio.Event()
        """Wakes the viewers at the next change. A fresh event then takes its place."""
        self._follower = Follower(path)
        self._preferences: object = None
        self._unit = FEET
        self._colours = _colours(themes.fallback())
        self.refresh()

    def refresh(self) -> None:
        """Read whatever has changed on disk, and wake the viewers if anything has."""
        restyled = self._poll_preferences()
        has_moved_on = self._follower.poll(self._unit)
        if self.latest and not (restyled or has_moved_on):
            return
        snapshot = self._follower.snapshot
        self.latest = {
            "theme": _as_json(self._colours),
            "chase": _as_json(snapshot and snapshot.as_data()),
        }
        self.changed.set()
        self.changed = asyncio.Event()

    def _poll_preferences(self) -> bool:
        """Take up the unit and the theme, and return whether the preferences have changed.

        A fault in them is ignored here, since the GM's app reports it.
        """
        try:
            before, self._preferences = self._preferences, Preferences.stamp()
        except Refusal:
            return False
        if before == self._preferences:
            return False
        preferences = Preferences.peek()
        self._unit = preferences.unit
        with suppress(Refusal):
            self._colours = _colours(themes.read(preferences.theme))
        return True


def _colours(theme: themes.ThemeFile) -> dict[str, str]:
    """Give each of a theme's colours in hex, with stand-ins for the terminal's own."""
    colours = theme.colours()
    is_light = sum(colours["background"].get_truecolor(MONOKAI, foreground=False).normalized) > 1.5
    terminal = DEFAULT_TERMINAL_THEME if is_light else MONOKAI
    return {
        role: colour.get_truecolor(terminal, foreground=role not in ("background", "surface")).hex
        for role, colour in colours.items()
    }


def _as_json(data: object) -> bytes:
    text = json.dumps(data, ensure_ascii=False, separators=(",", ":"))
    return text.encode(errors="replace")
