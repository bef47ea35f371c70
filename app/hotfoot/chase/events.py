"""What can happen in a chase, in terms that every rule set shares.

An event records an outcome. Applying one holds no rule and rolls nothing, so a save replays the
same after a rule, a table or a creature has changed. Tags and field names are the save format.
"""

from collections.abc import Hashable, Iterable
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Any, ClassVar, Generic, Literal, Self

from typing_extensions import TypeVar

from hotfoot.chase.records import (
    Clock,
    Exhaustion,
    Exit,
    Lasting,
    Owed,
    Profile,
    Pursuit,
    Side,
    Status,
)
from hotfoot.chase.scene import Obstacle, Scene
from hotfoot.chase.state import Matchup, Runner, State
from hotfoot.dnd.dice import Modifier

State_contra = TypeVar("State_contra", bound=State, default=State, contravariant=True)

LineKind = Literal[
    "plain",
    "good",
    "bad",
    "quiet",
    "deed",
    "trouble",
    "fate",
    "round",
    "clock",
    "scene",
    "hook",
    "note",
]


class Event(Generic[State_contra]):
    __slots__ = ()

    tag: ClassVar[str]
    """What a save calls it."""

    def apply(self, state: State_contra) -> None:
        """Change the state."""

    @classmethod
    @lru_cache(maxsize=8192)
    def shared(cls, *fields: Hashable) -> Self:
        """For the few that a forecast makes by the million, since frozen ones are slow to make."""
        return cls(*fields)


def evolve(state: State, events: Iterable[Event[Any]]) -> None:
    for event in events:
        event.apply(state)


@dataclass(frozen=True, slots=True)
class Told(Event):
    """A line of the log. It names people and clocks by id, so that secrets can be left out."""

    tag = "told"
    round: int
    words: str
    """May hold {who}, {whom}, {quote}, and {one|many} to agree with who."""
    who: tuple[int, ...] = ()
    whom: tuple[int, ...] = ()
    quote: str = ""
    detail: str = ""
    """The arithmetic or the reason, which only the GM sees."""
    kind: LineKind = "plain"
    secret: bool = False
    routine: bool = False
    """Too everyday for the recap."""
    is_cued: bool = False


@dataclass(frozen=True, slots=True)
class Rolled(Event):
    """A d20 test."""

    tag = "rolled"
    key: str
    """Which of its command's rolls it is, however often the command is played again."""
    who: int
    doing: str
    """What it was for, in words that follow a name."""
    total: int
    faces: tuple[int, ...] = ()
    """None are known if only a total was typed."""
    modifiers: tuple[Modifier, ...] = ()
    typed: str = ""
    is_save: bool = False


@dataclass(frozen=True, slots=True)
class Configured(Event):
    tag = "configured"
    title: str
    seed: str
    settings: dict[str, int | str]

    def apply(self, state: State) -> None:
        state.title, state.seed = self.title, self.seed
        state.settings = state.settings.but(self.settings)
        state.reroute()
        for runner in state.runners.values():
            state.refresh_form(runner)


@dataclass(frozen=True, slots=True)
class SceneSet(Event):
    tag = "scene"
    scene: Scene | None

    def apply(self, state: State) -> None:
        state.scene = self.scene
        state.reroute()


@dataclass(frozen=True, slots=True)
class HooksSet(Event):
    tag = "hooks"
    hooks: tuple[str, ...]

    def apply(self, state: State) -> None:
        state.hooks = self.hooks


@dataclass(frozen=True, slots=True)
class Drawn(Event):
    tag = "drawn"
    text: str
    returned: tuple[str, ...] = ()
    """The rows that can be drawn again, because their group had run out."""

    def apply(self, state: State) -> None:
        kept = state.drawn.difference(self.returned) if self.returned else state.drawn
        state.drawn = kept | {self.text}


@dataclass(frozen=True, slots=True)
class OwedSet(Event):
    tag = "owed"
    owed: tuple[Owed, ...]

    def apply(self, state: State) -> None:
        state.owed = self.owed


@dataclass(frozen=True, slots=True)
class SidesSet(Event):
    tag = "sides"
    sides: tuple[Side, ...]

    def apply(self, state: State) -> None:
        state.sides = self.sides
        state.follow_roster()


@dataclass(frozen=True, slots=True)
class PursuitsSet(Event):
    tag = "pursuits"
    pursuits: tuple[Pursuit, ...]
    party: str

    def apply(self, state: State) -> None:
        state.pursuits, state.party = self.pursuits, self.party
        state.regroup()


@dataclass(frozen=True, slots=True)
class RoundBegan(Event):
    """Any test that was only on offer lapses."""

    tag = "round"
    round: int

    def apply(self, state: State) -> None:
        state.round, state.turn, state.phase = self.round, (), None
        state.closing = state.over = False
        state.fight_order = ()
        if state.owed:
            state.owed = tuple([each for each in state.owed if each.due != "optional"])
        for runner in state.runners.values():
            runner.acted = runner.used_bonus = False


@dataclass(frozen=True, slots=True)
class TurnGiven(Event):
    tag = "given"
    side: str
    ids: tuple[int, ...] = ()

    def apply(self, state: State) -> None:
        state.phase, state.turn = self.side, self.ids


@dataclass(frozen=True, slots=True)
class TurnEnded(Event):
    tag = "turn"
    id: int

    def apply(self, state: State) -> None:
        state.runners[self.id].acted = True


@dataclass(frozen=True, slots=True)
class BonusUsed(Event):
    tag = "bonus"
    id: int

    def apply(self, state: State) -> None:
        state.runners[self.id].used_bonus = True


@dataclass(frozen=True, slots=True)
class MoveUsed(Event):
    tag = "move"
    id: int
    name: str

    def apply(self, state: State) -> None:
        runner = state.runners[self.id]
        runner.recent_moves = tuple(dict.fromkeys([self.name, *runner.recent_moves]))


@dataclass(frozen=True, slots=True)
class Improvised(Event):
    tag = "improvised"
    id: int
    obstacle: Obstacle

    def apply(self, state: State) -> None:
        state.runners[self.id].last_obstacle = self.obstacle


@dataclass(frozen=True, slots=True)
class FightOrdered(Event):
    tag = "fight"
    order: tuple[tuple[int, int], ...]

    def apply(self, state: State) -> None:
        state.fight_order = self.order


@dataclass(frozen=True, slots=True)
class RoundClosing(Event):
    tag = "closing"

    def apply(self, state: State) -> None:
        state.turn, state.phase, state.closing = (), None, True


@dataclass(frozen=True, slots=True)
class ChaseEnded(Event):
    tag = "ended"

    def apply(self, state: State) -> None:
        state.turn, state.phase, state.owed = (), None, ()
        state.closing, state.over = False, True


@dataclass(frozen=True, slots=True)
class ProfileSet(Event):
    """Someone joins, or is edited."""

    tag = "profile"
    id: int
    profile: Profile

    def apply(self, state: State) -> None:
        if runner := state.runners.get(self.id):
            old_side, runner.profile = runner.side, self.profile
            state.refresh_form(runner)
        else:
            old_side, form = None, state.form_for(self.profile, (), Exhaustion(), down=False)
            state.runners[self.id] = Runner(self.id, self.profile, form, is_played=self.profile.pc)
        state.cast[self.id] = self.profile
        state.regroup()
        if self.profile.side != old_side:
            state.follow_roster()


@dataclass(frozen=True, slots=True)
class Left(Event):
    tag = "left"
    id: int

    def apply(self, state: State) -> None:
        del state.runners[self.id]
        state.follows.pop(self.id, None)
        if state.aboard:
            _reseat(
                state, {key: on for key, on in state.aboard.items() if self.id not in (key, on)}
            )
        state.regroup()
        state.follow_roster()


@dataclass(frozen=True, slots=True)
class Boarded(Event):
    tag = "boarded"
    id: int
    carrier: int | None
    """None for one who gets off."""

    def apply(self, state: State) -> None:
        others = {key: on for key, on in state.aboard.items() if key != self.id}
        _reseat(state, others | ({self.id: self.carrier} if self.carrier else {}))
        state.keep_together()
        state.regroup()


def _reseat(state: State, aboard: dict[int, int]) -> None:
    """Only those whose company changes need a new form."""
    changed = {key for pair in aboard.items() ^ state.aboard.items() for key in pair}
    state.aboard = aboard
    for key in changed & state.runners.keys():
        state.refresh_form(state.runners[key])


@dataclass(frozen=True, slots=True)
class Followed(Event):
    tag = "followed"
    id: int
    quarry: tuple[int, ...] = ()
    """None are named for a hunter who is after them all."""

    def apply(self, state: State) -> None:
        state.follows.pop(self.id, None)
        if self.quarry:
            state.follows[self.id] = self.quarry
        state.regroup()


@dataclass(frozen=True, slots=True)
class FleeingSet(Event):
    tag = "fleeing"
    id: int
    status: Status
    exit: Exit

    def apply(self, state: State) -> None:
        runner = state.runners[self.id]
        runner.fleeing, runner.exit = self.status, self.exit
        if state.aboard:
            state.keep_together()
        state.regroup()


@dataclass(frozen=True, slots=True)
class HuntingSet(Event):
    tag = "hunting"
    id: int
    status: Status

    def apply(self, state: State) -> None:
        state.runners[self.id].hunting = self.status
        if state.aboard:
            state.keep_together()
        state.regroup()


@dataclass(frozen=True, slots=True)
class ExhaustionSet(Event):
    tag = "exhaustion"
    id: int
    exhaustion: Exhaustion

    def apply(self, state: State) -> None:
        runner = state.runners[self.id]
        runner.exhaustion = self.exhaustion
        state.refresh_form(runner)


@dataclass(frozen=True, slots=True)
class LastingSet(Event):
    tag = "lasting"
    id: int
    lasting: tuple[Lasting, ...]

    def apply(self, state: State) -> None:
        runner = state.runners[self.id]
        runner.lasting = self.lasting
        state.refresh_form(runner)


@dataclass(frozen=True, slots=True)
class DamageSet(Event):
    tag = "damage"
    id: int
    damage: int

    def apply(self, state: State) -> None:
        runner = state.runners[self.id]
        runner.damage = self.damage
        state.refresh_form(runner)


@dataclass(frozen=True, slots=True)
class ComplicationSet(Event):
    tag = "complication"
    id: int
    complication: Obstacle | None

    def apply(self, state: State) -> None:
        state.runners[self.id].complication = self.complication


@dataclass(frozen=True, slots=True)
class SkillUsed(Event):
    tag = "skill"
    id: int
    skill: str
    against: str | None

    def apply(self, state: State) -> None:
        runner = state.runners[self.id]
        runner.last_skill, runner.chose_skill = Matchup(self.skill, self.against), True


@dataclass(frozen=True, slots=True)
class ClockSet(Event):
    tag = "clock"
    clock: Clock

    def apply(self, state: State) -> None:
        state.clocks[self.clock.id] = state.cast[self.clock.id] = self.clock
        state.ticks.setdefault(self.clock.id, 0)


@dataclass(frozen=True, slots=True)
class ClockRemoved(Event):
    tag = "unclock"
    id: int

    def apply(self, state: State) -> None:
        del state.clocks[self.id], state.ticks[self.id]


@dataclass(frozen=True, slots=True)
class Ticked(Event):
    tag = "ticked"
    id: int
    filled: int

    def apply(self, state: State) -> None:
        del state.ticks[self.id]  # So that it moves to the end of the order.
        state.ticks[self.id] = self.filled


SHARED_EVENTS: tuple[type[Event], ...] = tuple(
    kind for kind in list(globals().values()) if isinstance(kind, type) and hasattr(kind, "tag")
)


def edited(runner: Runner, **changes: Any) -> ProfileSet:
    return ProfileSet(runner.id, replace(runner.profile, **changes))
