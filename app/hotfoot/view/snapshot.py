"""A chase at one moment, as ids, numbers and finished words.

It is all that the panes, the JSON and the recap are given. The players' snapshot holds no secret,
so it can be handed over whole. A field marked "GM only" is empty in theirs.
"""

from dataclasses import dataclass, fields
from functools import cached_property
from typing import Any, Literal, NamedTuple

from msgspec.structs import asdict, replace

from hotfoot.record import Record
from hotfoot.text.wording import series_name
from hotfoot.view.lane import LaneView, WayView
from hotfoot.view.runner import RunnerView


class SideView(Record):
    name: str
    goal: str
    is_party: bool


class PrizeView(Record):
    name: str
    holder: int | None
    """None if they don't know who has it."""
    whose: str
    """Such as "with Magpie", or "taken from Magpie by Ash"."""
    is_taken: bool
    """Whether its holder has been caught, and so has lost it."""


class PursuitView(Record):
    hunter: str
    quarry: str
    outcome: str | None


class ClockView(Record):
    name: str
    size: int
    filled: int
    hidden: bool
    ends: str | None
    """The outcome that it brings when it is full."""
    is_time: bool = False
    """Whether it is the time limit, which `progress` tells too."""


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
    """A chase as it is shown. It is compared by identity, so that a pane knows when to redraw."""

    gm: bool
    title: str
    rules: str
    rules_title: str
    round: int
    last_round: int | None
    """When time runs out, if the chase is in play and has a limit."""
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
