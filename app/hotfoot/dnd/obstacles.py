"""An obstacle: a few words, and a test that picks between effects."""

from collections.abc import Sequence
from functools import lru_cache

from msgspec.structs import asdict, replace

from hotfoot.dnd.effects import Effects, with_half
from hotfoot.record import Record

WAYS_PAST = ("climb", "swim", "web", "solid")
"""What an obstacle can be to those who have a way past it: see `CurrentStats.passes`."""


class Escape(Record):
    """The test that ends an effect: a save as each turn ends, or a check as an action."""

    tests: tuple[str, ...]
    dc: int | None = None
    """If not the one that it was caught by."""
    fail: Effects = ()
    """What failing it brings, after which there is no further try."""


class Way(Record, cache_hash=True):
    """One way past an obstacle: a few words, and a test that picks between effects."""

    text: str
    tests: tuple[str, ...] = ()
    """Skills, abilities or saves, of which each runner takes its best."""
    dc: int = 10
    fail: Effects = ()
    """With no test, these simply happen."""
    success: Effects = ()
    turns: int | None = None
    """How long its lasting effects hold, if not for one turn."""

    @property
    def on_success(self) -> Effects:
        return self.success and with_half(self.success, self.fail)


class Obstacle(Way):
    """Something in the way. It is its own one way past, unless it offers a choice of `ways`."""

    air: bool = False
    """It troubles those who fly too."""
    escape: Escape | None = None
    """With this, whoever fails is stuck until they pass it."""
    terrain: str = ""
    """One of `WAYS_PAST`, or "sky" for what troubles only those who fly."""
    ways: tuple[Way, ...] = ()

    @property
    def is_faced(self) -> bool:
        """Whether it waits for a runner to roll or to choose, and doesn't simply happen."""
        return bool(self.tests or self.ways)

    def offering(self, ways: Sequence[Way]) -> "Obstacle":
        """Put ways in place of its own terms. It keeps all of their tests, at the hardest DC."""
        tests = tuple(dict.fromkeys(test for way in ways for test in way.tests))
        dc = max([way.dc for way in ways if way.tests], default=Way("").dc)
        return replace(self, tests=tests, dc=dc, fail=(), success=(), ways=tuple(ways))

    @lru_cache(maxsize=256)  # noqa: B019 (obstacles are values, and few)
    def taken_by(self, way: Way) -> "Obstacle":
        """The plain obstacle that it is to a runner who takes that way."""
        return replace(self, **asdict(way) | {"turns": way.turns or self.turns}, ways=())

    def is_at_height(self, *, flies: bool) -> bool:
        """Whether it lies in the way of those who fly, or else of those who don't."""
        return (self.air or self.terrain == "sky") if flies else self.terrain != "sky"
