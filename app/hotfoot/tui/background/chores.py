"""Work that only a later key needs, done a little at a time while the GM is thinking."""

import time
from collections import deque
from collections.abc import Iterator
from contextlib import suppress
from importlib import import_module

from hotfoot import deferred
from hotfoot.library import store
from hotfoot.refusal import Refusal
from hotfoot.text.lookup import fold

Chore = Iterator[object]
"""Each item is a few milliseconds' work, after which a waiting key gets its turn."""

_PAUSE_AFTER_A_KEY = 0.1
_NEXT_TO_A_CHASE = (
    "hotfoot.tui.pages.reading.help",
    "hotfoot.tui.pages.chase.recap",
    "hotfoot.tui.pages.chase.set_piece",
    "hotfoot.tui.pages.library.importing",
    "hotfoot.tui.pages.home.page",
)
NEXT_TO_HOME = (
    "hotfoot.tui.pages.setup.page",
    "hotfoot.tui.pages.setup.set_piece",
    "hotfoot.tui.pages.library.page",
)


class Chores:
    """The latest comes first, since it is for the page that the GM is looking at."""

    def __init__(self) -> None:
        self._waiting: deque[Chore] = deque()
        self._not_before = 0.0

    def __bool__(self) -> bool:
        return bool(self._waiting)

    def add(self, chore: Chore) -> None:
        self._waiting.appendleft(chore)

    def put_off(self) -> None:
        self._not_before = time.monotonic() + _PAUSE_AFTER_A_KEY

    @property
    def idle_seconds(self) -> float:
        return time.monotonic() - self._not_before

    def do_a_little(self) -> bool:
        """Returns whether that finished a chore, which may have left something new to show."""
        if self._waiting and time.monotonic() >= self._not_before:
            try:
                next(self._waiting[0])
            except StopIteration:
                self._waiting.popleft()
                return True
        return False


def reading_ahead() -> Chore:
    """All that the start left out. A fault in a file is told when a key needs that file."""
    yield import_module("hotfoot.tui.pages.chase.page")
    yield from map(import_module, deferred.NAMES)
    from hotfoot.library import moves, scenes

    for path in moves.paths():
        with suppress(Refusal):
            yield moves.read(path)
    yield from map(import_module, _NEXT_TO_A_CHASE)
    for path in scenes.paths().values():
        with suppress(Refusal):
            yield scenes.read(path)
    with suppress(Refusal):
        yield (library := store.read())
        yield [fold(each.name) for each in library.creatures]  # Which keeps them for the picker.
