"""A scene is a place: hooks to describe it, and tables of the obstacles that it holds."""

import re
from bisect import bisect_left
from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from itertools import accumulate

from hotfoot.dnd.effects import Effects
from hotfoot.record import Record

HITS = ("one", "quarry", "hunters", "everyone")

_NOTHING_HAPPENS = re.compile(
    r"\W*(no (complications?|obstacles?|events?|effects?|incidents?)|nothing( happens)?|none)"
    r"( (occurs?|happens?|arises?))?( this (round|turn))?\W*",
    re.IGNORECASE,
)


class Obstacle(Record):
    """A text, and a test that picks between effects. With no test, `fail` simply happens."""

    text: str
    tests: tuple[str, ...] = ()
    """Skills, abilities or saves, of which each runner takes its best."""
    dc: int = 10
    fail: Effects = ()
    success: Effects = ()
    turns: int | None = None
    """How long its lasting effects hold, if not for one turn."""
    air: bool = False
    """It troubles those who fly too."""

    # The rest matter only in a table.
    hits: str = "one"
    major: bool = False
    quiet: bool = False
    weight: int = 1
    points: int | None = None
    """What it takes to clear, in rules that count that."""

    # And these only on a route.
    round: int = 0
    """Its number on the route, which in most rules is the round that it comes in."""
    at: int | None = None
    """Its own place, in rules that give obstacles one."""
    finale: bool = False
    """It comes last, in rules whose track has a length."""
    only: tuple[int, ...] = ()
    """The ids of those whom it hits, if they were named."""


def says_nothing_happens(text: str) -> bool:
    """Whether a row is quiet by its words alone. Only the plainest wordings are."""
    return bool(_NOTHING_HAPPENS.fullmatch(text))


class ObstacleTable:
    """Rows to roll on, in groups that each keep their share of the die."""

    def __init__(self, rows: Sequence[Obstacle]) -> None:
        self.rows = rows
        self._highest_faces = list(accumulate([row.weight for row in rows]))
        self.faces = self._highest_faces[-1] if rows else 0

    def row_at(self, face: int) -> Obstacle:
        return self.rows[bisect_left(self._highest_faces, face)]

    @cached_property
    def group_of(self) -> dict[str, list[Obstacle]]:
        """By text. The quiet rows are one group, those with a test another, the rest a third."""
        groups: dict[tuple[bool, bool], list[Obstacle]] = {}
        for row in self.rows:
            groups.setdefault((row.quiet, bool(row.tests)), []).append(row)
        return {row.text: group for group in groups.values() for row in group}


class Route:
    """Obstacles by number, in order. Compared by identity, which makes it a cheap cache key."""

    def __init__(self, obstacles: Iterable[Obstacle]) -> None:
        """Of two with one number, the later stands."""
        self.by_round = dict(sorted({each.round: each for each in obstacles}.items()))

    def __iter__(self) -> Iterator[Obstacle]:
        return iter(self.by_round.values())

    def __len__(self) -> int:
        return len(self.by_round)

    @property
    def last_round(self) -> int:
        return max(self.by_round, default=0)


class Waypoint(Record):
    obstacle: Obstacle
    when: str
    """Such as "round 3" or "120 ft"."""


class Scene(Record, dict=True):
    name: str
    title: str
    rounds: int = 0
    hooks: tuple[str, ...] = ()
    incidents: tuple[Obstacle, ...] = ()
    """What may happen as a round opens."""
    complications: tuple[Obstacle, ...] = ()
    """What a poor roll may bring on."""
    route: tuple[Obstacle, ...] = ()
    """What lies ahead, in order."""
    bundled: bool = False

    @cached_property
    def incident_table(self) -> ObstacleTable:
        return ObstacleTable(self.incidents)

    @cached_property
    def complication_tables(self) -> dict[bool, ObstacleTable]:
        """By whether they are major. With none of one size, the other serves for both."""
        rows = tuple(row for row in self.complications if not row.quiet)
        sizes = {major: tuple(row for row in rows if row.major == major) for major in (False, True)}
        return {major: ObstacleTable(sized or rows) for major, sized in sizes.items()}
