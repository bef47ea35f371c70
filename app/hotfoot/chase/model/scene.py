"""A scene is a place: hooks to describe it, and tables of the obstacles that it holds."""

import re
from bisect import bisect_left
from collections.abc import Container, Sequence
from functools import cached_property
from itertools import product
from typing import ClassVar

from hotfoot.chase.model.route import Stop
from hotfoot.dnd.obstacles import Obstacle
from hotfoot.record import Record

HITS = ("one", "quarry", "hunters", "everyone")

_NOTHING_HAPPENS = re.compile(
    r"\W*(no (complications?|obstacles?|events?|effects?|incidents?)|nothing( happens)?|none)"
    r"( (occurs?|happens?|arises?))?( this (round|turn))?\W*",
    re.IGNORECASE,
)


class Row(Record):
    """A row of a scene's table: an incident or a complication."""

    obstacle: Obstacle
    hits: str = "one"
    major: bool = False
    quiet: bool = False
    """Nothing happens."""
    weight: int = 1
    only: ClassVar[tuple[int, ...]] = ()
    """Unlike a stop on a route, it names nobody."""


def says_nothing_happens(text: str) -> bool:
    """Whether a row is quiet by its words alone. Only the plainest wordings are."""
    return bool(_NOTHING_HAPPENS.fullmatch(text))


class ObstacleTable:
    """Rows to roll on, in groups that each keep their share of the die."""

    def __init__(self, rows: Sequence[Row], without: Container[str] = ()) -> None:
        """Number some rows, leaving out those with certain texts."""
        kept, highest_faces, faces = [], [], 0
        for row in rows:
            if row.obstacle.text not in without:
                faces += row.weight
                kept.append(row)
                highest_faces.append(faces)
        self.rows, self._highest_faces, self.faces = kept, highest_faces, faces

    def row_at(self, face: int) -> Row:
        return self.rows[bisect_left(self._highest_faces, face)]

    @cached_property
    def group_of(self) -> dict[str, list[Row]]:
        """Each row's group, by its text: the quiet rows, those with a test, or the rest."""
        groups: dict[tuple[bool, bool], list[Row]] = {}
        for row in self.rows:
            groups.setdefault((row.quiet, row.obstacle.is_faced), []).append(row)
        return {row.obstacle.text: group for group in groups.values() for row in group}


class Scene(Record, dict=True):
    name: str
    title: str
    rounds: int = 0
    hooks: tuple[str, ...] = ()
    incidents: tuple[Row, ...] = ()
    """What may happen as a round opens."""
    complications: tuple[Row, ...] = ()
    """What a poor roll may bring on."""
    route: tuple[Stop, ...] = ()
    """What lies ahead, in order."""
    bundled: bool = False
    sky: bool = True
    """Whether there is room to fly out of reach."""
    water: bool = False
    """Whether those who swim faster than they walk can do so."""

    @cached_property
    def incident_tables(self) -> dict[bool, ObstacleTable]:
        """The incidents, by whether anyone flies. If not, trouble for flyers is left out."""
        for_walkers = [row for row in self.incidents if row.obstacle.is_at_height(flies=False)]
        return {False: ObstacleTable(for_walkers), True: ObstacleTable(self.incidents)}

    @cached_property
    def complication_tables(self) -> dict[tuple[bool, bool], ObstacleTable]:
        """The complications, by whether they are for a flyer and whether they are major.

        With none of one size the other serves, and with none for flyers the rest do.
        """
        everything = [row for row in self.complications if not row.quiet]
        tables = {}
        for flies, major in product((False, True), repeat=2):
            rows = [row for row in everything if row.obstacle.is_at_height(flies=flies)]
            rows = rows or [row for row in everything if flies]
            tables[flies, major] = ObstacleTable(
                [row for row in rows if row.major == major] or rows
            )
        return tables

    @cached_property
    def test_tables(self) -> dict[tuple[bool, bool, bool], ObstacleTable]:
        """All rows that must be faced, by whether the runner flees, hunts and flies."""
        everything = (*self.complication_tables.values(), self.incident_tables[True])
        faced = {
            row.obstacle.text: row
            for table in everything
            for row in table.rows
            if row.obstacle.is_faced
        }
        tables = {}
        for flees, hunts, flies in product((False, True), repeat=3):
            suits = {"quarry": flees, "hunters": hunts}
            rows = [row for row in faced.values() if suits.get(row.hits, True)]
            tables[flees, hunts, flies] = ObstacleTable(
                [row for row in rows if row.obstacle.is_at_height(flies=flies)]
            )
        return tables
