"""The GM's own tests and obstacles."""

from collections.abc import Sequence

from hotfoot.chase import owing, phrases
from hotfoot.chase.play import Play
from hotfoot.chase.records import Owed
from hotfoot.chase.scene import Obstacle
from hotfoot.chase.state import Runner
from hotfoot.dnd.effects import Effects


def test(
    play: Play,
    who: Sequence[Runner],
    tests: tuple[str, ...],
    dc: int,
    fail: Effects = (),
    success: Effects = (),
    turns: int | None = None,
) -> None:
    """Any check or save, at once. It costs no turn."""
    obstacle = Obstacle(phrases.tests(tests), tests, dc, fail, success, turns)
    for runner in who:
        owing.take(play, runner, Owed(obstacle, (runner.id,)))
