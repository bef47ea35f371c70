"""What a Bands chase keeps: its settings, and the gap between each hunter and each quarry."""

from typing import Annotated, ClassVar

from msgspec import field

from hotfoot import limits
from hotfoot.chase.engine.play import Play
from hotfoot.chase.events import Event
from hotfoot.chase.model.params import choice, distance, number
from hotfoot.chase.model.route import Stop
from hotfoot.chase.model.settings import Settings, setting
from hotfoot.chase.model.state import PairedDistances, State

REACH = {"engaged": 5, "close": 30, "medium": 60, "long": 120, "extreme": 300, "lost": None}
"""In feet."""
NAMES = tuple(REACH)
SHOWN_NAMES = (*NAMES[:-1], "out of sight")
"""Beside a name, "lost" would read as a defeat."""
ENGAGED, CLOSE, EXTREME, LOST = map(NAMES.index, ("engaged", "close", "extreme", "lost"))
BY_NAME = {**{name: band for band, name in enumerate(NAMES)}, "short": CLOSE}

Pair = tuple[int, int]
"""A hunter's id and a quarry's."""


class BandsSettings(Settings):
    gap: Annotated[
        str, setting(choice("gap", *BY_NAME), "Starting gap", "How far apart they start.")
    ] = "medium"
    clocks: Annotated[
        int | str,
        setting(
            number("clocks", *limits.CLOCK_SIZES, "0", "auto"),
            "Racing clocks",
            "The first to fill ends the chase. Auto is three segments a player, and 0 is none.",
            "segment",
            auto="by party size",
        ),
    ] = "auto"
    crit: Annotated[
        int,
        setting(
            number("crit", 1, 2),
            "A 20 moves",
            "The bands that a natural 20 moves.",
            "band",
            house_rule=True,
        ),
    ] = 2
    fail_cost: Annotated[
        int,
        setting(
            number("fail_cost", 0, 1),
            "A miss loses",
            "The bands that a miss loses.",
            "band",
            house_rule=True,
        ),
    ] = 0
    clean: Annotated[
        int,
        setting(
            number("clean", -99, 99),
            "Clean from",
            "A total below this brings a complication.",
            house_rule=True,
        ),
    ] = 10
    fast: Annotated[
        int,
        setting(
            distance("fast", 5, 1000),
            "Fast from",
            "The speed that gives +4 to rolls and DCs.",
            house_rule=True,
        ),
    ] = 40


class BandsState(State):
    only_party_rolls: ClassVar[bool] = True

    settings: BandsSettings = field(default_factory=BandsSettings)
    gaps: dict[Pair, int] = field(default_factory=dict)
    gaps_by_hand: frozenset[Pair] = frozenset()
    terrain: Stop | None = None
    """The route's entry for this round, if it has tests."""
    steered: frozenset[tuple[Pair, int]] = frozenset()
    """Each band that passengers have moved a gap this round: a first, a second, or a lost (−1)."""

    @property
    def distances_by_hand(self) -> PairedDistances:
        return tuple([(pair, self.gaps[pair]) for pair in sorted(self.gaps_by_hand)])

    @distances_by_hand.setter
    def distances_by_hand(self, distances: PairedDistances) -> None:
        self.gaps = dict(distances)
        self.gaps_by_hand = frozenset(self.gaps)

    def keep_together(self) -> None:
        super().keep_together()
        movers = {key: self.mover_of(runner).id for key, runner in self.runners.items()}
        for hunter, quarry in self.gaps:
            if hunter in self.aboard or quarry in self.aboard:
                own = self.gaps[hunter, quarry]
                self.gaps[hunter, quarry] = self.gaps.get((movers[hunter], movers[quarry]), own)

    def fit_to_roster(self) -> None:
        """A gap lasts only while the one's side hunts the other's."""
        hunted = {side.name: side.hunts for side in self.sides}
        side_of = {key: runner.side for key, runner in self.runners.items()}
        self.gaps = {
            (hunter, quarry): band
            for (hunter, quarry), band in self.gaps.items()
            if hunter in side_of
            and quarry in side_of
            and hunted[side_of[hunter]] == side_of[quarry]
        }
        self.gaps_by_hand = self.gaps_by_hand.intersection(self.gaps)


BandsPlay = Play[BandsState]


class GapsSet(Event[BandsState]):
    tag = "gaps"
    gaps: tuple[tuple[Pair, int], ...]
    by_hand: bool = False

    def apply(self, state: BandsState) -> None:
        state.gaps.update(self.gaps)
        if state.aboard:
            state.keep_together()
        if self.by_hand:
            state.gaps_by_hand |= {pair for pair, _ in self.gaps}


class TerrainSet(Event[BandsState]):
    tag = "terrain"
    terrain: Stop | None

    def apply(self, state: BandsState) -> None:
        state.terrain = self.terrain


class Steered(Event[BandsState]):
    tag = "steered"
    steered: tuple[tuple[Pair, int], ...]

    def apply(self, state: BandsState) -> None:
        state.steered = frozenset(self.steered)
