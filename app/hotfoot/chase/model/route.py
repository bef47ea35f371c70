"""A route: obstacles that a chase comes to in order."""

from collections.abc import Iterable, Iterator

from hotfoot.dnd.obstacles import Obstacle
from hotfoot.record import Record


class Stop(Record):
    """One of a route's obstacles."""

    number: int
    """Its place in the order. Each rule set says when that is met: most, in that round."""
    obstacle: Obstacle
    hits: str = "everyone"
    only: tuple[int, ...] = ()
    """The ids of those whom it hits, if they were named."""
    at: int | None = None
    """Its own place, in rules that give obstacles one."""
    points: int | None = None
    """What it takes to clear, in rules that count that."""
    finale: bool = False
    """It comes last, in rules whose track has a length."""


class Route:
    """Stops by number, in order. It is compared by identity, which makes it a cheap cache key."""

    def __init__(self, stops: Iterable[Stop]) -> None:
        """Put some stops in order. Of two with one number, the later stands."""
        self.by_number = dict(sorted({each.number: each for each in stops}.items()))

    def __iter__(self) -> Iterator[Stop]:
        return iter(self.by_number.values())

    def __len__(self) -> int:
        return len(self.by_number)

    @property
    def last_number(self) -> int:
        return max(self.by_number, default=0)


class Waypoint(Record):
    """A stop that is still to come."""

    stop: Stop
    when: str
    """Such as "round 3" or "120 ft"."""
