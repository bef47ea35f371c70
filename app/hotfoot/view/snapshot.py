"""A chase at one moment, as ids, numbers and finished words.

It is all that the panes, the JSON and the recap are given. The players' snapshot holds no secret,
so it can be handed over whole. A field marked "GM only" is empty in theirs.
"""

from dataclasses import dataclass, fields
from functools import cached_property
from typing import Any, Literal, NamedTuple

from msgspec.structs import asdict, replace

from hotfoot.record import Record
from hotfoot.text.wording import counted, series_name


class SideView(Record):
    name: str
    goal: str
    is_party: bool


class PrizeView(Record):
    name: str
    holder: int | None
    """None if they don't know who has it."""


class PursuitView(Record):
    hunter: str
    quarry: str
    outcome: str | None


class Tag(Record):
    """A few words beside a runner's name."""

    text: str
    kind: Literal["trouble", "affliction", "wound", "effect", "remark"]
    is_lasting: bool = False
    """Whether it is short for some of the runner's `effects`."""


class ExhaustionView(Record):
    level: int
    """The level that counts now, which for a rider is the mount's."""
    own: int
    from_chase: int
    mount: int


class ComplicationView(Record):
    text: str
    effect: str | None
    """As a command spells it."""


class EffectView(Record):
    """An effect that is on a runner."""

    effect: str
    """As a command spells it."""
    words: str
    source: str
    turns: int | None
    outlasts_chase: bool = False
    """Whether its turns are too many to be worth showing."""

    @property
    def turns_shown(self) -> int | None:
        return None if self.outlasts_chase else self.turns


class MoveView(Record):
    name: str
    left: int | None
    """None if it has no limit, or none that is known."""


class RunnerView(Record):
    id: int
    name: str
    side: str
    pc: bool
    status: str
    running: bool
    """Whether it is present and still in a pursuit."""
    acted: bool
    due: bool
    """Whether the round is waiting for its turn. Several runners may be due at once."""
    held: bool
    away: bool
    hidden: bool
    mount: str | None
    conditions: tuple[str, ...]
    effects: tuple[EffectView, ...]
    owes: tuple[str, ...]
    """The text of each test that it owes, the oldest first."""
    hp: int | None
    """Its hit points. The players get only their own characters'."""
    most_hp: int | None
    exhaustion: ExhaustionView
    standing: str
    """How it is placed, in the rule set's words: "lead 3"."""
    tags: tuple[Tag, ...]
    roll: str
    """What it usually rolls, or the DC that it sets. GM only."""
    speed: int | None
    """GM only."""
    complication: ComplicationView | None
    """GM only. The players have its words among the `troubles`."""
    whereabouts: str = ""
    """Once the chase is over: whom it is fighting, or how far off it is."""
    initiative: int | None = None
    """In the fight once that is settled. Before then, the chase's own, which is GM only."""
    pace: int | None = None
    """What it gains on each turn, if it moves by itself."""
    carrier: int | None = None
    """The runner who carries it, whose name is then its `mount`."""
    driver: int | None = None
    """The passenger who drives it, if it is a vehicle."""
    follows: tuple[int, ...] = ()
    """Its own quarry, unless it is after them all."""
    moves: tuple[MoveView, ...] = ()
    """Its own. GM only."""
    aloft: bool = False
    """Whether it is flying out of a walker's reach."""
    temp_hp: int = 0
    squad: int | None = None
    """The first of those with whom it shares a row and a token, if there are any."""

    @property
    def ailments(self) -> list[Tag]:
        """Whatever lasts on it, for good or ill."""
        return [tag for tag in self.tags if tag.kind in ("affliction", "effect")]

    @property
    def lasting(self) -> list[str]:
        """Its effects in full, those of one source together: "paralyzed (hold person, 9 turns)"."""
        groups: dict[tuple[str, int | None], list[str]] = {}
        for each in self.effects:
            groups.setdefault((each.source, each.turns_shown), []).append(each.words)
        lines = []
        for (source, turns), words in groups.items():
            left = counted(turns, "turn") if turns else ""
            notes = ", ".join(filter(None, [source.rstrip("."), left]))
            lines.append(", ".join(words) + (f" ({notes})" if notes else ""))
        return lines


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
    ways: tuple["WayView", ...] = ()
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


class ClockView(Record):
    name: str
    size: int
    filled: int
    hidden: bool
    ends: str | None
    """The outcome that it brings when it is full."""
    is_time: bool = False
    """Whether it is the time limit, which `progress` tells too."""


class WayView(Record):
    """One of several ways past an obstacle."""

    number: int
    text: str
    tests: str
    terms: str
    """GM only."""

    def __str__(self) -> str:
        """As the players see it: "Leap it (Athletics)"."""
        return f"{self.text} ({self.tests})" if self.tests not in ("", self.text) else self.text


class TroubleView(Record):
    """Something that waits on a roll, or on the GM."""

    kind: Literal["owed", "ahead", "incident", "complication", "terrain"]
    runners: tuple[int, ...]
    names: str
    text: str
    tests: str
    """The skills or saves that it calls for."""
    terms: str
    """What it asks for and what it does, in words. GM only."""
    ways: tuple[WayView, ...] = ()
    """If it offers a choice. Its `tests` and `terms` then tell of each."""

    @property
    def bearer(self) -> int | None:
        """Whose complication it is."""
        return self.runners[0] if self.kind == "complication" else None


class WaypointView(NamedTuple):
    """One of the route's obstacles that is still to come."""

    number: int
    when: str
    """Such as "round 3" or "120 ft"."""
    text: str
    terms: str


class CueView(NamedTuple):
    number: int
    when: str
    """Such as "round 3" or "Alarm fills"."""
    command: str


class PreparedView(NamedTuple):
    """The route, cues and notes that the GM has prepared, the soonest first."""

    route: tuple[WaypointView, ...] = ()
    cues: tuple[CueView, ...] = ()
    notes: tuple[str, ...] = ()
    """The pinned notes."""
    just_cued: tuple[str, ...] = ()
    """What the cues that the last command set off have brought about."""


class Headline(Record):
    """How a chase ended, in a few words and from the party's side."""

    text: str
    tone: Literal["good", "bad", "mixed"]


class EndingView(Record):
    """How one pursuit ended."""

    heading: str
    """Empty when it is the only one."""
    fates: tuple[str, ...]


class LogLine(Record):
    round: int
    kind: str
    text: str
    arithmetic: str
    """GM only."""
    secret: bool
    """Whether the players' log leaves it out."""
    names_the_hidden: bool
    is_live_trouble: bool
    """Whether it announced one of the snapshot's `troubles`."""
    who: tuple[str, ...] = ()
    """The names of those whom it is about."""

    def __str__(self) -> str:
        return f"{self.text}  {self.arithmetic}" if self.arithmetic else self.text


@dataclass(frozen=True, eq=False)
class Snapshot:
    """A chase as it is shown. It is compared by identity, so a pane knows when to redraw."""

    gm: bool
    title: str
    rules: str
    rules_title: str
    round: int
    period: str
    """What a round is called, such as "Hour" in a long pursuit."""
    phase: str | None
    """The side that is to move."""
    progress: str
    """Such as "Round 2 of 6 · Quarry to move"."""
    over: bool
    outcome: str | None
    headline: Headline | None
    party_flees: bool
    main_quarry: str | None
    """The side whose fate `outcome` and the forecast tell."""
    sides: tuple[SideView, ...]
    """Those with someone in them, from front to back."""
    pursuits: tuple[PursuitView, ...]
    prize: PrizeView | None
    runners: tuple[RunnerView, ...]
    """In the roster's order."""
    lane: LaneView
    clocks: tuple[ClockView, ...]
    troubles: tuple[TroubleView, ...]
    endings: tuple[EndingView, ...]
    hooks: tuple[str, ...]
    """GM only. The players have those that were read out, in their log."""
    prepared: PreparedView
    """GM only."""
    log: tuple[LogLine, ...]
    """The end of the log, oldest first."""
    latest: tuple[LogLine, ...]
    """What the last command brought about."""
    gist: tuple[LogLine, ...]
    """The same without arithmetic, and with all who did the same thing in one line."""

    @cached_property
    def by_id(self) -> dict[int, RunnerView]:
        return {runner.id: runner for runner in self.runners}

    @cached_property
    def squads(self) -> dict[int, list[int]]:
        """The ids of those who share each row, by the first. Most have one to themselves."""
        squads: dict[int, list[int]] = {}
        for runner in self.runners:
            squads.setdefault(self.row_of(runner.id), []).append(runner.id)
        return squads

    @cached_property
    def rows(self) -> list[RunnerView]:
        """The runners, with each squad as one who has all of its numbers: "Zombie 1–4"."""
        return [
            replace(self.by_id[first], name=series_name([self.by_id[key].name for key in squad]))
            if squad[1:]
            else self.by_id[first]
            for first, squad in self.squads.items()
        ]

    def row_of(self, runner: int) -> int:
        return self.by_id[runner].squad or runner

    @property
    def ending_lines(self) -> list[str]:
        return [line for each in self.endings for line in (each.heading, *each.fates) if line]

    @property
    def prize_in_words(self) -> str:
        """Such as "The seal, with Magpie"."""
        if not self.prize:
            return ""
        holder = self.by_id.get(self.prize.holder or 0)
        return f"{self.prize.name}, with {holder.name if holder else 'one of the quarry'}"

    def members(self, side: str) -> list[RunnerView]:
        return [runner for runner in self.runners if runner.side == side]

    def as_data(self) -> dict[str, Any]:
        """Every field, ready for `json.dumps`."""
        return {field.name: _as_data(getattr(self, field.name)) for field in fields(self)}


def _as_data(value: object) -> object:
    if isinstance(value, Record):
        return {name: _as_data(each) for name, each in asdict(value).items()}
    if not isinstance(value, tuple):
        return value
    items = [_as_data(item) for item in value]
    names = getattr(value, "_fields", None)
    return dict(zip(names, items, strict=True)) if names else items
