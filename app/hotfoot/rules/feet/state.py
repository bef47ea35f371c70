"""What a Feet chase keeps: its settings, and each runner's place, initiative and Dashes."""

from collections.abc import Sequence
from functools import cached_property, partial
from typing import Annotated, ClassVar

from msgspec import field

from hotfoot.chase.engine.play import Play
from hotfoot.chase.events import Event
from hotfoot.chase.flow.turns import is_non_player_passenger
from hotfoot.chase.model.params import choice, distance, number
from hotfoot.chase.model.runners import Runner, in_view
from hotfoot.chase.model.settings import Settings, setting
from hotfoot.dnd.current_stats import Stops
from hotfoot.dnd.moves import ARMS_LENGTH
from hotfoot.rules.positions import TrackState

FARTHEST = 9999
SPENT = 5
"""The level of exhaustion at which a hunter is out, and a quarry is held."""

_NOT_ROLLED = -10_000


class FeetSettings(Settings):
    lacks: ClassVar[tuple[str, ...]] = ("scale",)

    lead: Annotated[
        int,
        setting(distance("lead", 0, FARTHEST), "Head start", "How far ahead the quarry starts."),
    ] = 60
    sight: Annotated[
        int,
        setting(distance("sight", 0, FARTHEST), "Sight", "With a longer lead, a quarry may hide."),
    ] = 90
    cover: Annotated[
        str,
        setting(
            choice("cover", "little", "some", "much"),
            "Cover",
            "Much is advantage on Stealth, and little is disadvantage.",
        ),
    ] = "some"
    finish: Annotated[
        int,
        setting(
            distance("finish", 0, FARTHEST),
            "Safety at",
            "A quarry who reaches this place gets away. 0 is nowhere.",
        ),
    ] = 0
    free_dashes: Annotated[
        int,
        setting(
            number("free_dashes", 0, 99),
            "Free Dashes",
            "Each runner has this many, plus its Constitution modifier, and at least one.",
            house_rule=True,
        ),
    ] = 3
    save_dc: Annotated[
        int,
        setting(
            number("save_dc", 0, 99),
            "Dash test DC",
            "Of the Constitution test after any further Dash.",
            house_rule=True,
        ),
    ] = 10
    complications: Annotated[
        int,
        setting(
            number("complications", 0, 100),
            "Complications",
            "The chance in 100 that the next runner owes one of the scene's tests.",
            house_rule=True,
        ),
    ] = 50


class FeetState(TrackState):
    """Where a Feet chase stands. Each dict is by runner id."""

    stops: ClassVar[Stops] = Stops(incapacity=False, exhaustion=SPENT)

    settings: FeetSettings = field(default_factory=FeetSettings)
    origins: dict[int, int] = field(default_factory=dict)
    """The positions as the round began."""
    initiatives: dict[int, int] = field(default_factory=dict)
    dashes: dict[int, int] = field(default_factory=dict)
    """How many each has used."""
    vanished: frozenset[int] = frozenset()
    """Those who were unseen until their turn in this round ended."""
    hiding: dict[int, int] = field(default_factory=dict)
    """The Stealth total of each quarry who has hidden in this round."""
    searching: dict[int, int] = field(default_factory=dict)
    """The total of each hunter who has searched in it."""
    route_start: int = 0
    """Where the foremost runner stood as the chase began."""
    route_met: dict[int, frozenset[int]] = field(default_factory=dict)
    """By the place of each of the route's obstacles that has come up: those whom it came up for."""

    def fit_to_roster(self) -> None:
        super().fit_to_roster()
        self.origins = {key: self.origins.get(key, 0) for key in self.runners}
        self.dashes = {key: self.dashes.get(key, 0) for key in self.runners}

    def begin_round(self) -> None:
        self.origins, self.vanished = self.positions.copy(), frozenset()
        self.hiding, self.searching = {}, {}
        if self.round == 1:
            self.route_start = self.front

    @property
    def front(self) -> int:
        """The place of the foremost runner, or where the quarry will start."""
        return max(
            [self.positions[each.id] for each in in_view(self.running())],
            default=self.settings.lead,
        )

    def keep_together(self) -> None:
        super().keep_together()
        self.share_places(self.origins)

    def shown_place(self, runner: Runner) -> int:
        """Where a runner is in the story, in which everyone moves at once.

        A hunter whose turn has taken it past a quarry is on its heels, with the rest in hand.
        """
        place, origins = self.positions[runner.id], self.origins
        if not (quarry := self.lineup.ahead.get(runner.id)):
            return place
        passed = [
            each
            for each in quarry
            if self.positions[each.id] < place and origins[each.id] >= origins[runner.id]
        ]
        if not passed or not self.round:
            return place
        if catchable := [each for each in passed if self.can_seize(runner, each)]:
            first = min(catchable, key=lambda each: self.positions[each.id])
        elif len(passed) == len(quarry):
            first = max(passed, key=lambda each: self.positions[each.id])
        else:
            return place
        return self.positions[first.id] - (0 if first.acted else ARMS_LENGTH)

    def shown_front(self, hunters: Sequence[Runner]) -> int:
        """Where the foremost of some hunters is in the story, which is never beyond its place."""
        front = self.shown_place(max(hunters, key=lambda each: self.positions[each.id]))
        beyond = [each for each in hunters if self.positions[each.id] > front]
        return max([front, *map(self.shown_place, beyond)])

    def initiative_of(self, runner: Runner) -> int | None:
        return self.initiatives.get(runner.id)

    def rank(self, runner: Runner) -> tuple[int, int, int]:
        """The lowest moves first."""
        initiative = self.initiatives.get(runner.id, _NOT_ROLLED)
        return -initiative, -runner.profile.sheet.score("dex"), runner.id

    @cached_property
    def order(self) -> list[Runner]:
        """Those who are running, in the order of their turns."""
        order = sorted(self.lineup.everyone, key=self.rank)
        # Non-players aboard come last, so that the GM has the whole round to have them Act.
        return sorted(order, key=partial(is_non_player_passenger, self)) if self.aboard else order

    def forget_lineup(self) -> None:
        super().forget_lineup()
        self.reorder()

    def reorder(self) -> None:
        """Have the order of turns worked out again when it is next needed."""
        self.__dict__.pop("order", None)


FeetPlay = Play[FeetState]


class Moved(Event[FeetState]):
    tag = "moved"
    id: int
    to: int
    dashes: int = 0
    """How many it took."""

    def apply(self, state: FeetState) -> None:
        state.positions[self.id] = self.to
        state.dashes[self.id] += self.dashes
        if state.aboard:
            state.keep_together()


class Placed(Event[FeetState]):
    """Someone is put somewhere, which counts as where they were all along."""

    tag = "placed"
    id: int
    at: int
    origin: int

    def apply(self, state: FeetState) -> None:
        state.positions[self.id], state.origins[self.id] = self.at, self.origin
        if state.aboard:
            state.keep_together()


class InitiativeSet(Event[FeetState]):
    tag = "initiative"
    id: int
    total: int

    def apply(self, state: FeetState) -> None:
        state.initiatives[self.id] = self.total
        state.reorder()


class Vanished(Event[FeetState]):
    tag = "vanished"
    id: int

    def apply(self, state: FeetState) -> None:
        state.vanished |= {self.id}


class Hid(Event[FeetState]):
    tag = "hid"
    id: int
    stealth: int

    def apply(self, state: FeetState) -> None:
        state.hiding[self.id] = self.stealth


class Searched(Event[FeetState]):
    tag = "searched"
    id: int
    total: int

    def apply(self, state: FeetState) -> None:
        state.searching[self.id] = self.total


class RouteMet(Event[FeetState]):
    tag = "route_met"
    place: int
    ids: tuple[int, ...]

    def apply(self, state: FeetState) -> None:
        state.route_met[self.place] = state.route_met.get(self.place, frozenset()).union(self.ids)


EVENTS = (RouteMet, Moved, Placed, InitiativeSet, Vanished, Hid, Searched)
