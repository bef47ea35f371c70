"""Events that befall one runner."""

from typing import Any

from msgspec.structs import replace

from hotfoot.chase.events.base import Event
from hotfoot.chase.model.records import Exhaustion, Exit, Grip, LastingEffect, Profile, Status
from hotfoot.chase.model.runners import Matchup, Runner
from hotfoot.chase.model.scene import Row
from hotfoot.chase.model.state import State
from hotfoot.dnd.creature import Creature
from hotfoot.dnd.obstacles import Obstacle


class MoveUsed(Event):
    tag = "move"
    id: int
    name: str

    def apply(self, state: State) -> None:
        runner = state.runners[self.id]
        runner.recent_moves = tuple(dict.fromkeys([self.name, *runner.recent_moves]))
        runner.count_use(self.name)


class UsesSpentSet(Event):
    tag = "uses"
    id: int
    spent: dict[str, int]

    def apply(self, state: State) -> None:
        state.runner(self.id).uses_spent = self.spent


class Improvised(Event):
    tag = "improvised"
    id: int
    obstacle: Obstacle

    def apply(self, state: State) -> None:
        state.runners[self.id].last_obstacle = self.obstacle
        state.runners[self.id].count_use(self.obstacle.text)


class ProfileSet(Event):
    """Someone joins, or is edited."""

    tag = "profile"
    id: int
    profile: Profile

    def apply(self, state: State) -> None:
        if runner := state.runners.get(self.id):
            old_side, runner.profile = runner.side, self.profile.after(runner.profile)
        else:
            old_side, runner = None, Runner(self.id, self.profile)
            state.runners[self.id] = runner
        state.refresh_stats(runner)
        state.cast[self.id] = state.runners[self.id].profile
        state.forget_squads()
        if self.profile.side != old_side:
            state.fit_to_roster()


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
        state.forget_squads()
        state.fit_to_roster()


class Mounted(Event):
    """Someone gets on a mount of their own, or off it."""

    tag = "mounted"
    id: int
    mount: Creature | None

    def apply(self, state: State) -> None:
        rider, sheet = state.runners[self.id], self.mount
        rider.mount = Runner(-self.id, Profile(sheet.name, rider.side, sheet)) if sheet else None
        state.refresh_stats(rider)


class Boarded(Event):
    tag = "boarded"
    id: int
    carrier: int | None
    """None for one who gets off."""

    def apply(self, state: State) -> None:
        others = {key: on for key, on in state.aboard.items() if key != self.id}
        _reseat(state, others | ({self.id: self.carrier} if self.carrier else {}))
        state.keep_together()
        state.forget_lineup()


def _reseat(state: State, aboard: dict[int, int]) -> None:
    """Change who is aboard what, and refresh the stats of those whom that affects."""
    changed = {key for pair in aboard.items() ^ state.aboard.items() for key in pair}
    state.aboard = aboard
    for key in changed & state.runners.keys():
        state.refresh_stats(state.runners[key])


class Followed(Event):
    tag = "followed"
    id: int
    quarry: tuple[int, ...] = ()
    """None are named for a hunter who is after them all."""

    def apply(self, state: State) -> None:
        state.follows.pop(self.id, None)
        if self.quarry:
            state.follows[self.id] = self.quarry
        state.forget_lineup()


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
        state.forget_lineup()


class HuntingSet(Event):
    tag = "hunting"
    id: int
    status: Status

    def apply(self, state: State) -> None:
        state.runners[self.id].hunting = self.status
        if state.aboard:
            state.keep_together()
        state.forget_lineup()


class ExhaustionSet(Event):
    tag = "exhaustion"
    id: int
    exhaustion: Exhaustion

    def apply(self, state: State) -> None:
        runner = state.runner(self.id)
        runner.exhaustion = self.exhaustion
        state.refresh_and_note_fall(runner)


class LastingSet(Event):
    tag = "lasting"
    id: int
    lasting: tuple[LastingEffect, ...]

    def apply(self, state: State) -> None:
        runner = state.runner(self.id)
        runner.lasting = self.lasting
        state.refresh_and_note_fall(runner)


class DamageSet(Event):
    tag = "damage"
    id: int
    damage: int
    temp_hp: int = 0

    def apply(self, state: State) -> None:
        runner = state.runner(self.id)
        runner.damage, runner.temp_hp = self.damage, self.temp_hp
        if (runner.hp == 0) != runner.stats.own.down:
            state.refresh_and_note_fall(runner)


class GripSet(Event):
    tag = "grip"
    id: int
    grip: Grip | None

    def apply(self, state: State) -> None:
        if self.grip:
            state.grips[self.id] = self.grip
        else:
            del state.grips[self.id]


class Landed(Event):
    """Everyone who was falling has come down."""

    tag = "landed"

    def apply(self, state: State) -> None:
        state.falling = ()


class RoundsAloftSet(Event):
    tag = "aloft"
    id: int
    rounds: int

    def apply(self, state: State) -> None:
        state.runners[self.id].rounds_aloft = self.rounds


class TriedOn(Event):
    """A move that works only once in a chase has been tried on someone."""

    tag = "tried"
    id: int
    move: str

    def apply(self, state: State) -> None:
        state.runner(self.id).tried_on |= {self.move}


class ComplicationSet(Event):
    tag = "complication"
    id: int
    complication: Row | None

    def apply(self, state: State) -> None:
        state.runners[self.id].complication = self.complication


class SkillUsed(Event):
    tag = "skill"
    id: int
    skill: str
    against: str | None

    def apply(self, state: State) -> None:
        runner = state.runners[self.id]
        runner.last_skill, runner.chose_skill = Matchup(self.skill, self.against), True


def edited(runner: Runner, **changes: Any) -> ProfileSet:
    return ProfileSet(runner.id, replace(runner.profile, **changes))
