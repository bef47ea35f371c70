"""What the shared rules ask of a rule set."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Sequence
from typing import Generic, Literal

from typing_extensions import TypeVar

from hotfoot.chase.engine.play import Play
from hotfoot.chase.events import OwedSet
from hotfoot.chase.model.lineup import OpenPursuit
from hotfoot.chase.model.records import Clock, OwedTest
from hotfoot.chase.model.route import Stop, Waypoint
from hotfoot.chase.model.runners import Runner
from hotfoot.chase.model.state import State
from hotfoot.dnd.dice import D20Test
from hotfoot.dnd.effects import NOTHING, Effect
from hotfoot.record import Record
from hotfoot.refusal import Refusal
from hotfoot.text.units import feet

OwnState = TypeVar("OwnState", bound=State, default=State)


class Ground(Record):
    """A rule set's unit of progress."""

    one: str = "a pace"
    several: str = "paces"
    feet: int = 30
    """About how far one is."""
    is_feet: bool = False
    """Whether places are kept in feet, so that a unit is only a handy amount."""

    def nearest(self, feet: int) -> int:
        """The whole units nearest to a gain or loss of feet, but at least one."""
        units = max(1, (abs(feet) + self.feet // 2) // self.feet)
        return units if feet > 0 else -units if feet else 0

    def units_in(self, change: Effect) -> int:
        return self.nearest(change.amount) if change.kind == "feet" else change.amount

    def plain(self, effect: Effect) -> Effect:
        """Turn an effect that is about distances into so many feet, or so much speed."""
        if effect.kind == "teleport":
            return Effect("feet", effect.amount)
        if effect.kind in ("push", "rout"):
            return Effect("feet", -effect.amount)
        if self.is_feet:
            return effect
        if effect.kind == "difficult":
            return Effect("feet", -effect.amount) if effect.amount >= self.feet else NOTHING
        # A turn of Dashing is twice one's speed.
        return Effect("speed", effect.amount // 2) if effect.kind == "leap" else effect

    def in_words(self, units: int) -> str:
        """Say so many units, as in "a pace" or "2 paces". Places in feet are counted in feet."""
        if self.is_feet:
            return feet(units)
        return self.one if units == 1 else f"{units} {self.several}"


class Stakes(Record, cache_hash=True):
    """What things are worth to one runner, in ground, for the app to weigh its moves by."""

    run: float = 0.5
    """What a turn of running gains, on average."""
    tiring: float = 0
    """How much less it gains in later rounds, for growing tired."""
    best: float = 2
    """The most that one can."""
    act: float = 0
    """What a turn gains that is spent on an Act."""
    held: float = -1
    """And one that is spent held."""
    prone: float = 1
    """What being knocked prone costs."""
    advantage: float = 0.4
    """What advantage on a turn's roll adds."""
    foot: float = 0.03
    """What a foot of speed adds to a turn."""
    unseen: float = 1.5
    """What being unseen is worth to a quarry, in all."""
    luck: float = 1.5
    """How much a bad round can cost."""
    any_quarry_will_do: bool = False
    """Whether a hunter should count on each further quarry as another chance of a capture."""


TurnUse = Literal["skipped", "idle", "useful", "costly", "advanced", "hindered", "failed"]
"""What a turn without a chase roll went on. The held, and a plain Act, are idle. An assist or a
move is useful, but costly if it used something up, or advanced if it gained ground. One against
opponents has either hindered them or failed to."""


class Referee(ABC, Generic[OwnState]):
    """A rule set's rules. Only the abstract ones are needed, and the rest do nothing."""

    ground = Ground()
    pace_unit: Ground | None = None
    """What a pace counts, if not ground."""
    complication_effects: tuple[str, ...] = ("disadvantage", "none", "ground-", "ground+")
    """Those that suit it. The first is what one does if neither its scene nor the GM says."""
    one_at_a_time = False
    """Whether `auto` goes on from one non-player's turn to the next."""
    two_sides_only = False
    """Whether it can't play a chain of pursuits."""
    turncoats_stay_put = False
    """Whether one who changes sides keeps its place, and isn't placed as a late arrival."""
    allows_passing = True
    """Whether the prize can be thrown to an ally."""
    party_hinders_at_once = False
    """Whether an obstacle that the party leaves is tested there and then, and not owed."""

    # Where everyone is

    @abstractmethod
    def place(self, play: Play[OwnState], arrivals: Sequence[Runner]) -> None:
        """Put arrivals where they start. Before round 1, that may move everyone."""

    @abstractmethod
    def shift(self, play: Play[OwnState], runner: Runner, ground: int) -> None:
        """Have a runner gain so much ground, or lose it if that is below 0."""

    @abstractmethod
    def distance(self, state: OwnState, one: Runner, other: Runner) -> int | None:
        """The feet between two runners, or None if they are beyond any reach."""

    def distance_of_allies(self, state: OwnState, one: Runner, other: Runner) -> int | None:
        """The feet between two quarry, for rules that keep no distance between allies."""
        return self.distance(state, one, other)

    def reach(
        self, state: OwnState, user: Runner, others: Sequence[Runner]
    ) -> Sequence[int | None]:
        """How far a move must carry to each, once its user has come as near as it can."""
        return [self.distance(state, user, each) for each in others]

    def approach(self, play: Play[OwnState], user: Runner, other: Runner, within: int) -> None:
        """Bring a runner within so many feet of another, as `reach` has said that it can come."""

    def stakes(self, state: OwnState, runner: Runner) -> Stakes:
        return Stakes()

    def lead(self, state: OwnState, hunter: Runner, quarry: Runner) -> float:
        """How much ground lies between two runners."""
        return (self.distance(state, hunter, quarry) or 0) / self.ground.feet

    def move_by_hand(self, play: Play[OwnState], who: Sequence[Runner], by: Effect) -> None:
        """Move some runners by so much ground, or so many feet, on the GM's word."""
        for runner in who:
            self.shift(play, runner, self.ground.units_in(by))

    def travel(self, play: Play[OwnState], runner: Runner, feet: int) -> None:
        """Move a runner by so many feet, in rules whose `interpret` leaves feet as they are."""
        self.shift(play, runner, 1 if feet > 0 else -1)

    def take_movement(self, play: Play[OwnState], runner: Runner, feet: int) -> None:
        """Take so many feet off a runner's movement this round, where places are in feet."""

    def go_at_pace(self, play: Play[OwnState], runner: Runner, pace: int) -> None:
        """Take the turn of something that moves by itself."""
        self.shift(play, runner, pace)

    def pace_in_words(self, pace: int) -> str:
        return (self.pace_unit or self.ground).in_words(pace)

    def place_returning(
        self, play: Play[OwnState], pursuit: OpenPursuit, back: Sequence[Runner], at: int | None
    ) -> None:
        """Bring those who rejoin a pursuit to a distance at which it can go on."""

    # Turns

    @abstractmethod
    def next_in_order(self, state: OwnState) -> Sequence[Runner]:
        """The first in the order of turns who have yet to move this round, all of one side."""

    def next_up(self, play: Play[OwnState]) -> Sequence[Runner]:
        """Play what falls between turns, and return who may move now. Nobody ends the round."""
        return self.next_in_order(play.state)

    @abstractmethod
    def auto(self, play: Play[OwnState], who: Sequence[Runner], plan: str) -> None:
        """Choose and take the turns of runners who have begun them and can move."""

    def begin_turn(self, play: Play[OwnState], runner: Runner) -> None:
        """Apply a runner's conditions as its turn begins. It is called only if there are any."""

    def settle_turn_use(self, play: Play[OwnState], runner: Runner, use: TurnUse) -> None:
        """Do whatever follows when a runner's turn goes on anything but its chase roll."""

    def end_turn(self, play: Play[OwnState], runner: Runner) -> None:
        """Do whatever follows a runner's turn, before its lasting effects count down."""

    # Rounds

    def begin_chase(self, play: Play[OwnState]) -> None:
        """Get ready for round 1, without rolling any dice."""

    def roll_for_order(self, play: Play[OwnState]) -> None:
        """Roll for the order of turns, in rules where dice settle it."""

    def begin_round(self, play: Play[OwnState]) -> None:
        """Open a round, after its cues have run and before anyone is given the turn."""

    def end_round(self, play: Play[OwnState]) -> None:
        """Judge the round once everyone has moved. It then waits for any test that is owed."""

    def fit_to_changes(self, play: Play[OwnState], settings: Collection[str]) -> None:
        """Fit the chase to a new route, or to these settings when they change in play."""

    # The route

    def route_ahead(self, state: OwnState) -> list[Waypoint]:
        """The route's stops that are still to come, the nearest first."""
        coming = (each for each in state.route if each.number > state.round)
        return [Waypoint(each, state.settings.round_name(each.number)) for each in coming]

    def fit_to_route(self, play: Play[OwnState], stop: Stop) -> Stop:
        """Number a stop that has only a place, and refuse one that can't be met."""
        if stop.at is not None:
            raise Refusal(f"{play.state.rules.title()} has no at= for an obstacle. Use round=.")
        if stop.number <= play.state.round:
            raise Refusal(f"Round {stop.number} has begun. Without round= it comes at once.")
        return stop

    # Consequences

    def interpret(self, effect: Effect, *, of_obstacle: bool, on_opponent: bool) -> Effect:
        """What an effect amounts to here. `on_opponent` means an opponent of the party."""
        return effect

    def ground_in_words(self, state: OwnState, runner: Runner, ground: int) -> str | None:
        """Say what ground does for a runner, if it isn't simply to gain or lose so many units."""
        return None

    def ground_from_move(self, play: Play[OwnState], ground: int, user: int, move: str) -> int:
        """How much counts of the ground that a runner's move is about to win or cost."""
        return ground

    def lay_obstacle(self, play: Play[OwnState], owed: OwedTest, beside: Runner | None) -> None:
        """Leave an obstacle where that runner is, or else across everyone's way."""
        if owed.by:
            play.do(OwedSet((*play.state.owed, owed)))

    def take_hold(self, play: Play[OwnState], runner: Runner, held: Runner) -> None:
        """Bring two runners together, now that one has a grip on the other."""

    def close_in(self, play: Play[OwnState], quarry: Runner, clock: Clock) -> list[Runner] | None:
        """Find the captors of a quarry that a full clock catches, or None if it isn't caught."""
        return []

    def adjust_test(
        self, state: OwnState, runner: Runner, owed: OwedTest, test: D20Test
    ) -> D20Test:
        """What the rules add to an owed test that has a `purpose`."""
        return test

    def after_test(
        self, play: Play[OwnState], runner: Runner, owed: OwedTest, *, passed: bool
    ) -> None:
        """Do whatever follows when a runner has taken an owed test that has a `purpose`."""
