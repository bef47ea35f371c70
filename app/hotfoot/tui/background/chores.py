"""Work that only a later key needs, done a little at a time while the GM is thinking."""

import time
from collections import deque
from collections.abc import Iterator

from hotfoot.storage import faults

Chore = Iterator[object]
"""Work in steps. Each item takes a few milliseconds, and then a waiting key gets its turn."""

_PAUSE_AFTER_A_KEY = 0.1


class Chores:
    """The chores that wait. The latest goes first, since it is for the page on the screen."""

    def __init__(self) -> None:
        self._waiting: deque[Chore] = deque()
        self._not_before = 0.0

    def __bool__(self) -> bool:
        return bool(self._waiting)

    def add(self, chore: Chore) -> None:
        self._waiting.appendleft(chore)

    def postpone(self) -> None:
        self._not_before = time.monotonic() + _PAUSE_AFTER_A_KEY

    def take_a_step(self) -> bool:
        """Take a step, and return whether that ended a chore, which may have news to show."""
        if self._waiting and time.monotonic() >= self._not_before:
            chore = self._waiting[0]
            with faults.as_notices():
                for _ in chore:
                    return False
            self._waiting.remove(chore)
            return True
        return False
