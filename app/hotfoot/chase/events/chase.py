"""Events of the chase as a whole: its settings, scene, sides and clocks."""

from copy import copy

from msgspec.structs import asdict

from hotfoot.chase.events.base import Event
from hotfoot.chase.model.records import Clock, Prize, Pursuit, Side
from hotfoot.chase.model.scene import Scene
from hotfoot.chase.model.setup import SetUp
from hotfoot.chase.model.state import State


class SetUpApplied(Event):
    """A blank state takes on all that a set-up holds."""

    tag = "set_up"
    setup: SetUp

    def apply(self, state: State) -> None:
        setup = self.setup
        for name, value in asdict(setup).items():
            setattr(state, name, state.settings.but(value) if name == "settings" else copy(value))
        state.runners = {key: each.copy() for key, each in setup.runners.items()}
        state.cast |= {key: each.profile for key, each in state.runners.items()}
        state.cast |= setup.clocks
        state.notes = ()  # They come back as they are written in the new log.
        state.is_prepared = True
        state.forget_squads()
        state.forget_route()
        state.fit_to_roster()
        state.refresh_everyone()


class Configured(Event):
    """Some settings change, and perhaps the title or the seed."""

    tag = "configured"
    settings: dict[str, int | str]
    title: str = ""
    seed: str = ""
    stated: frozenset[str] | None = None
    """All of the settings that the GM has now set, if that has changed."""

    def apply(self, state: State) -> None:
        state.stated = state.stated if self.stated is None else self.stated
        state.own_title, state.seed = self.title or state.own_title, self.seed or state.seed
        state.settings = state.settings.but(self.settings)
        state.forget_route()
        state.refresh_everyone()


class SceneSet(Event):
    tag = "scene"
    scene: Scene | None

    def apply(self, state: State) -> None:
        state.scene = self.scene
        state.refresh_everyone()
        state.forget_route()


class HooksSet(Event):
    tag = "hooks"
    hooks: tuple[str, ...]

    def apply(self, state: State) -> None:
        state.hooks = self.hooks


class Drawn(Event):
    tag = "drawn"
    text: str
    returned: tuple[str, ...] = ()
    """The rows that can be drawn again, because their group had run out."""

    def apply(self, state: State) -> None:
        kept = state.drawn.difference(self.returned) if self.returned else state.drawn
        state.drawn = kept | {self.text}


class SidesSet(Event):
    tag = "sides"
    sides: tuple[Side, ...]

    def apply(self, state: State) -> None:
        state.sides = self.sides
        state.refresh_everyone()
        state.fit_to_roster()


class PursuitsSet(Event):
    tag = "pursuits"
    pursuits: tuple[Pursuit, ...]
    party: str

    def apply(self, state: State) -> None:
        state.pursuits, state.party = self.pursuits, self.party
        state.forget_lineup()


class PrizeSet(Event):
    tag = "prize"
    prize: Prize | None

    def apply(self, state: State) -> None:
        state.prize = self.prize


class ClockSet(Event):
    tag = "clock"
    clock: Clock

    def apply(self, state: State) -> None:
        state.clocks[self.clock.id] = state.cast[self.clock.id] = self.clock
        state.ticks.setdefault(self.clock.id, 0)


class ClockRemoved(Event):
    tag = "unclock"
    id: int

    def apply(self, state: State) -> None:
        del state.clocks[self.id], state.ticks[self.id]


class Ticked(Event):
    tag = "ticked"
    id: int
    filled: int

    def apply(self, state: State) -> None:
        del state.ticks[self.id]  # So that it moves to the end of the order.
        state.ticks[self.id] = self.filled
