"""The choices between ways past an obstacle that come up in the course of one command."""

from collections.abc import Sequence

from hotfoot.chase.model.runners import Runner
from hotfoot.dnd.obstacles import Obstacle
from hotfoot.record import Record


class WayRequest(Record):
    """A choice that the GM could make, and all that a prompt should say of it."""

    runner: Runner
    obstacle: Obstacle
    chances: tuple[float | None, ...]
    """Of passing each way's test, if it has one."""
    best: int
    """The number of the way that the app would take, counting from 1."""


class WayChoices:
    """Hands out the numbers typed in `way=`, in order."""

    def __init__(self, typed: Sequence[int]) -> None:
        self.typed = typed
        self.requests: list[WayRequest] = []

    def choose(self, request: WayRequest) -> int:
        """Return the next way's number. A lone one serves for each runner's first choice."""
        nth = len(self.requests)
        is_again = any(each.runner is request.runner for each in self.requests)
        self.requests.append(request)
        if nth < len(self.typed):
            return self.typed[nth]
        return self.typed[0] if len(self.typed) == 1 and not is_again else request.best
