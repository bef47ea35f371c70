"""The seam between the shared engine and a rule set."""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple, Protocol

from hotfoot.chase.play import Entries, Play
from hotfoot.chase.state import Hunt, Runner, State
from hotfoot.chase.verbs import Ask, Setting, Verb
from hotfoot.dnd.dice import D20Test


class Referee(Protocol):
    """The rules, called at each point of a round."""

    def order(self, state: State) -> list[str]:
        """The sides, in the order of their phases."""

    def place(self, play: Play, arrivals: Sequence[Runner]) -> None:
        """Put arrivals where they start. Before round 1, that may move everyone."""

    def recall(self, play: Play, hunt: Hunt, back: Sequence[Runner], at: int | None) -> None:
        """Bring those who rejoin a hunt to a distance at which it can go on."""

    def shift(self, play: Play, runner: Runner, by: int) -> None:
        """Move a runner, in its own favour when `by` is positive."""

    def forgo(self, play: Play, runner: Runner) -> None:
        """What a turn without a chase roll costs: an Act, or being held."""

    def auto(
        self, play: Play, who: Sequence[Runner], plan: str, roll: Entries, adv: bool, dis: bool
    ) -> None:
        """Choose and take the turns of runners who can move."""

    def set_clocks(self, play: Play) -> None:
        """Make or resize the rule set's own clocks."""

    def begin_round(self, play: Play) -> None: ...

    def end_phase(self, play: Play, side: str) -> None: ...

    def end_round(self, play: Play) -> None: ...

    def wins_on_points(self, state: State, hunt: Hunt, quarry: Runner) -> bool:
        """Whether a quarry gets away when time runs out."""


class Column(NamedTuple):
    label: str
    note: str = ""


class Track(NamedTuple):
    """One row of the lane: a side, or the runner from whom the others are measured."""

    owner: Runner | str
    places: dict[int, list[Runner]]
    """By column."""
    finish: int | None = None
    arrow: str = ""


class Lane(NamedTuple):
    columns: list[Column]
    tracks: list[Track]
    caption: str = ""


class Pick(NamedTuple):
    """One choice for an option of a turn, which may settle others too."""

    label: str
    detail: str
    odds: str
    options: Mapping[str, str]


class Guide(Protocol):
    """What a rule set shows the GM, as data."""

    def lane(self, state: State) -> Lane:
        """Where everyone is."""

    def standing(self, state: State, runner: Runner) -> str:
        """A few words on how a runner is placed."""

    def usual_test(self, state: State, runner: Runner) -> D20Test | int:
        """What a runner usually rolls, or the DC that it sets."""

    def usual_turn(self, state: State, who: Sequence[Runner]) -> tuple[str, dict[str, str]]:
        """The verb and options that a typed number stands for."""

    def auto_asks(self, state: State, who: Sequence[Runner]) -> list[Ask]:
        """The rolls that players must make when these runners move."""

    def picks(
        self, state: State, who: Sequence[Runner], option: str, chosen: Mapping[str, str]
    ) -> list[Pick]:
        """The choices for one of a verb's `picks`, given the options chosen so far."""

    def odds(self, state: State, who: Sequence[Runner]) -> list[str]:
        """At most two lines of exact odds for the choice in front of these runners."""

    def setups(self) -> Iterator[dict[str, int | str]]:
        """The distances and limits among which to look for an even chase."""

    def summary(self, state: State) -> list[str]:
        """This chase's rules, a short paragraph each."""


class RuleSet(NamedTuple):
    name: str
    blurb: str
    settings: tuple[Setting, ...]
    verbs: tuple[Verb, ...]
    effects: tuple[str, ...]
    """What a complication can do besides give a condition. The first is the usual one."""
    places: Mapping[str, int]
    """What `at=` takes, when it isn't a number."""
    referee: Referee
    guide: Guide
    clock_settings: frozenset[str] = frozenset()
    """The settings that size its own clocks."""

    @property
    def title(self) -> str:
        return self.name.title()
