"""What a rule set shows, as data: its lane, its odds and its help."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from typing import Generic, Literal

from hotfoot import limits
from hotfoot.chase.contract.referee import OwnState
from hotfoot.chase.model.route import Stop
from hotfoot.chase.model.runners import Runner
from hotfoot.chase.model.scene import ObstacleTable, Scene
from hotfoot.chase.model.settings import Value
from hotfoot.dnd.dice import D20Test
from hotfoot.dnd.obstacles import Obstacle, Way
from hotfoot.record import Record
from hotfoot.text.units import FEET, Unit
from hotfoot.text.wording import percent


class Distance(Record):
    feet: int


OddsLine = list[str | float | Distance]
"""Words, with each chance and distance among them as a value."""

Ladder = Sequence[Mapping[str, Value]]
"""Distances and limits, in order from the hardest on the quarry to the easiest."""


def joined(parts: Iterable[OddsLine], between: str) -> OddsLine:
    line: OddsLine = []
    for part in parts:
        line += [between, *part] if line else part
    return line


def odds_text(line: OddsLine, unit: Unit = FEET) -> str:
    parts = (unit.length(each.feet) if isinstance(each, Distance) else each for each in line)
    return "".join(part if isinstance(part, str) else percent(part) for part in parts)


class Column(Record):
    label: str
    note: str = ""


class Ruler(Record):
    """An even scale, for which the view picks the columns that show everyone."""

    units: tuple[int, ...]
    """The distances that may lie between two columns. So may ten times each, and so on."""
    label: Callable[[int], str]


class Mark(Record):
    """Something that lies across a track."""

    place: int
    kind: Literal["limit", "obstacle"]
    """A limit is a distance from opponents at which something changes."""
    text: str
    is_secret: bool = False


class Track(Record):
    """One road of the lane. A place is a distance on the lane's ruler, or else a column's index."""

    side: str
    places: dict[int, int]
    """By runner id."""
    finish: int | None = None
    marks: tuple[Mark, ...] = ()
    group: str = ""
    """The letter of those who have split off together."""
    anchors: tuple[int, ...] = ()
    """Those on it from whom the rest are measured, if places aren't on the ground."""


class Approach(Record):
    """One way to get past what a card shows."""

    name: str
    dc: int
    chances: dict[int, float]
    """By runner id."""
    is_plain: bool = True
    """Whether the players can see that it would do."""


class Card(Record):
    """What stands in one of the lane's columns."""

    obstacle: Obstacle
    stage: Literal["behind", "present", "ahead"]
    """As the party meets it. What is ahead is a secret."""
    approaches: Sequence[Approach] = ()
    stakes: str = ""
    progress: tuple[int, int] | None = None
    """How much the party has done of it, and how much it takes."""


class Lane(Record):
    """The chase runs from left to right."""

    scale: Ruler | list[Column]
    tracks: list[Track]
    caption: str = ""


class Guide(ABC, Generic[OwnState]):
    """What a rule set shows, as data.

    Lanes, standings, summaries, terms and stakes may hold `feet` blanks, and so no users' words.
    The exception is the text of an obstacle's `Mark`, which is shown as it is.
    """

    counts_points = False
    """Whether an obstacle takes points to clear, and so hits nobody in particular."""
    roll_hint = ""
    """Shown beside a roll that is being typed."""
    any_skill_will_do = False
    """Whether the party picks the skills that it rolls, so that a forecast can't know them."""
    has_scenes_time_limit = False
    """Whether a new chase takes the time limit that its scene suggests."""
    difficulty_caveat = ""
    """What the GM should know of a new chase's difficulty."""

    @abstractmethod
    def lane(self, state: OwnState) -> Lane:
        """Where everyone is."""

    @abstractmethod
    def standing(self, state: OwnState, runner: Runner) -> str:
        """A few words on how a runner is placed."""

    @abstractmethod
    def usual_test(self, state: OwnState, runner: Runner) -> D20Test | int | str:
        """What a runner usually rolls, or the DC that it sets, or a word if it does neither."""

    @abstractmethod
    def usual_turn(self, state: OwnState, who: Sequence[Runner]) -> tuple[str, dict[str, str]]:
        """The verb and options that a typed number stands for."""

    @abstractmethod
    def summary(self, state: OwnState) -> list[str]:
        """This chase's rules, a short paragraph each."""

    def odds(self, state: OwnState, who: Sequence[Runner]) -> list[OddsLine]:
        """At most two lines of exact odds for the choice in front of these runners."""
        return []

    def cards(self, state: OwnState) -> Sequence[Card]:
        """The cards for the lane's first columns. A lane that has any is drawn as a row of them."""
        return ()

    def squads(self, state: OwnState) -> Mapping[int, int]:
        """Who may share a row and a token: for each one's id, that of the first among them."""
        return state.squads

    def turn_order(self, state: OwnState) -> Sequence[Runner]:
        """Everyone, if the roster is to list them in the order of their turns and not by side."""
        return ()

    def notes(self, state: OwnState, runner: Runner) -> list[str]:
        """What the players may know of their own character's `usual_test`, in a few words each."""
        return []

    def route_terms(self, state: OwnState, stop: Stop) -> str | None:
        """What an obstacle on the route asks for, if it is not the usual owed test."""
        return None

    def way_terms(self, state: OwnState, way: Way) -> str | None:
        """What a way past an obstacle asks for. It is empty if these rules don't offer it."""
        return None

    def terrain(self, state: OwnState) -> tuple[Obstacle, Sequence[Runner], str] | None:
        """An obstacle that sways this round's turns: itself, whose turns, and how, in words."""
        return None

    def rolled_tables(self, state: OwnState, scene: Scene) -> dict[str, ObstacleTable]:
        """For a printed sheet: the tables that a walker rolls on, under when that is."""
        return {}

    def opening(self, state: OwnState) -> tuple[str, Sequence[Runner]] | None:
        """A verb that the app asks some players to roll for, before it starts the chase."""
        return None

    def first_to_move(self, state: OwnState) -> Sequence[Runner]:
        """Whom to select before the chase has started."""
        return [runner for side in state.chain for runner in state.members(side)]

    def starts(self, state: OwnState) -> Ladder:
        """The starting distances from which the new-chase screen picks by itself."""
        return ()

    def left_to_pick(self, state: OwnState) -> set[str]:
        """The settings that the app picks: the starting distance, until the GM sets one."""
        starts = self.starts(state)
        return set(starts[0]) if starts and state.stated.isdisjoint(starts[0]) else set()

    def ladders(self, state: OwnState) -> Iterator[Ladder]:
        """The ladders that `balance` searches, the most pleasing first."""
        yield [{"rounds": rounds} for rounds in (6, 5, 4)]

    def rounds_for_route(self, state: OwnState) -> int:
        """How many rounds it may take to come to the route's last obstacle."""
        return state.route.last_number

    def time_limit(self, state: OwnState, wanted: int) -> int:
        """The wanted time limit, or a later one if it would come before something prepared."""
        on_rounds = {key: each.size for key, each in state.clocks.items() if each.on == "round"}
        cued = [on_rounds.get(cue.clock or 0, cue.round) for cue in state.cues]
        rounds = max(wanted, self.rounds_for_route(state), *cued)
        return rounds if wanted and rounds <= limits.CLOCK_SIZES[1] else 0

    def chase_fields(self, state: OwnState) -> dict[str, object]:
        """The rule set's own fields of a chase's JSON."""
        return {}

    def runner_fields(self, state: OwnState, runner: Runner) -> dict[str, object]:
        """The rule set's own fields of a participant's JSON."""
        return {}
