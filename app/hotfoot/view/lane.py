"""The part of a snapshot that shows where everyone is: tracks, or a row of cards."""

from typing import Literal, NamedTuple

from hotfoot.record import Record


class ColumnView(Record):
    label: str
    note: str


class MarkView(Record):
    """Something that lies across a track."""

    at: float
    kind: Literal["limit", "obstacle"]
    text: str
    is_secret: bool
    """Whether the players' lane leaves it out."""


class SpotView(NamedTuple):
    """Where a runner stands on a track."""

    runner: int
    at: float
    came_from: float | None
    """Where it stood, if the last command moved it."""


class TrackView(Record):
    """One road of the lane. Places are counted in columns: 2.5 is between the third and fourth."""

    side: str
    spots: tuple[SpotView, ...]
    finish: float | None
    """Where a quarry escapes."""
    marks: tuple[MarkView, ...]
    group: str
    """A letter, which the tracks of those who have split off together share."""
    anchors: tuple[int, ...]
    """Those of its side from whom the rest on it are measured, if places aren't on the ground."""


class ChanceView(NamedTuple):
    runner: int
    chance: float


class ApproachView(Record):
    """One way to get past what a card shows."""

    name: str
    needs: str
    """Such as "DC 13". GM only."""
    chances: tuple[ChanceView, ...]
    """GM only."""
    is_plain: bool
    """Whether it is an obvious way. The players are shown only those."""


class WayView(Record):
    """One of several ways past an obstacle."""

    number: int
    text: str
    tests: str
    terms: str
    """GM only."""

    def __str__(self) -> str:
        """Word it as the players see it: "Leap it (Athletics)"."""
        return f"{self.text} ({self.tests})" if self.tests not in ("", self.text) else self.text


class CardView(Record):
    """What stands in one of the lane's columns. Of one ahead, the players have only its stage."""

    stage: Literal["behind", "present", "ahead"]
    text: str = ""
    approaches: tuple[ApproachView, ...] = ()
    stakes: str = ""
    """GM only."""
    filled: int = 0
    size: int = 0
    """How much the party has to do, as on a clock. It is 0 where that isn't shown."""
    ways: tuple[WayView, ...] = ()
    """If it offers a choice. These are then the players' `approaches`."""


class LaneView(Record):
    """The picture of the chase, from left to right. Anchors stand in an unlabelled column."""

    columns: tuple[ColumnView, ...]
    tracks: tuple[TrackView, ...]
    caption: str
    cards: tuple[CardView, ...] = ()
    """For the first so many columns. A lane that has any is drawn as a row of them."""

    @property
    def present_card(self) -> CardView | None:
        return next((card for card in self.cards if card.stage == "present"), None)

    @property
    def at_the_finish(self) -> set[int]:
        """The ids of those who have come as far as their track's finish."""
        tracks = ((each.spots, each.finish) for each in self.tracks if each.finish is not None)
        return {spot.runner for spots, finish in tracks for spot in spots if spot.at >= finish}
