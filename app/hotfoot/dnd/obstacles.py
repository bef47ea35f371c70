"""An obstacle: a few words, and a test that picks between effects."""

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


class Obstacle(Record):
    text: str
    tests: tuple[str, ...] = ()
    """Skills, abilities or saves, of which each runner takes its best."""
    dc: int = 10
    fail: Effects = ()
    """With no test, these simply happen."""
    success: Effects = ()
    turns: int | None = None
    """How long its lasting effects hold, if not for one turn."""
    air: bool = False
    """It troubles those who fly too."""
    escape: Escape | None = None
    """With this, whoever fails is stuck until they pass it."""
    terrain: str = ""
    """One of `WAYS_PAST`, or "sky" for what troubles only those who fly."""

    @property
    def on_success(self) -> Effects:
        return with_half(self.success, self.fail)

    def is_at_height(self, *, flies: bool) -> bool:
        """Whether it lies in the way of those who fly, or else of those who don't."""
        return (self.air or self.terrain == "sky") if flies else self.terrain != "sky"
