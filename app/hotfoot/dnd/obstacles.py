"""An obstacle: a few words, and a test that picks between effects."""

from hotfoot.dnd.effects import Effects
from hotfoot.record import Record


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
