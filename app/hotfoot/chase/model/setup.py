"""A set-up: all that a chase begins with, as one value."""

from typing import Any, Self

from msgspec import field

from hotfoot.chase.model.cues import Cue
from hotfoot.chase.model.records import Clock, Note, PartysPlace, Prize, Profile, Side
from hotfoot.chase.model.route import Stop
from hotfoot.chase.model.runners import Runner
from hotfoot.chase.model.scene import Scene
from hotfoot.chase.model.settings import Value
from hotfoot.chase.model.state import USUAL_SIDES, PairedDistances, State
from hotfoot.dnd.current_stats import UNKNOWN_STATS
from hotfoot.record import Record


class SetUp(Record):
    """All that a chase begins with. It can be taken from any chase, and begins a new one.

    Each field but `settings` is the field of that name in a `State`. Runners are kept whole, with
    their ids, so all that they bear and all that names them still holds.
    """

    rules: str
    settings: dict[str, Value] = field(default_factory=dict)
    """Any that is left out has its default."""
    stated: frozenset[str] = frozenset()
    own_title: str = ""
    seed: str = ""
    leg: int = 1
    scene: Scene | None = None
    hooks: tuple[str, ...] = ()
    sides: tuple[Side, ...] = USUAL_SIDES
    runners: dict[int, Runner] = field(default_factory=dict)
    aboard: dict[int, int] = field(default_factory=dict)
    follows: dict[int, tuple[int, ...]] = field(default_factory=dict)
    cast: dict[int, Profile] = field(default_factory=dict)
    """Only those who have been removed, whom cues and spells may still name."""
    clocks: dict[int, Clock] = field(default_factory=dict)
    ticks: dict[int, int] = field(default_factory=dict)
    own_route: tuple[Stop, ...] = ()
    cues: tuple[Cue, ...] = ()
    cues_set: int = 0
    pinned: tuple[str, ...] = ()
    notes: tuple[Note, ...] = ()
    prize: Prize | None = None
    distances_by_hand: PairedDistances = ()
    about: str = ""
    partys_place: PartysPlace = PartysPlace()
    legs: tuple[dict[str, Any], ...] = ()

    @classmethod
    def of(cls, state: State) -> Self:
        state = state.copy()
        for runner in state.with_mounts():
            runner.stats = UNKNOWN_STATS
        gone = {key: each for key, each in state.cast.items() if key not in state.runners}
        parts = {name: getattr(state, name) for name in cls.__struct_fields__}
        parts["settings"] = state.settings.by_name()
        parts["cast"] = {key: each for key, each in gone.items() if isinstance(each, Profile)}
        return cls(**parts)
