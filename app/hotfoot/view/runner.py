"""The part of a snapshot that tells of one runner."""

from typing import Literal

from hotfoot.record import Record
from hotfoot.text.wording import counted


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
    def lasting(self) -> list[str]:
        """Spell out its effects, source by source: "paralyzed (hold person, 9 turns)"."""
        groups: dict[tuple[str, int | None], list[str]] = {}
        for each in self.effects:
            groups.setdefault((each.source, each.turns_shown), []).append(each.words)
        lines = []
        for (source, turns), words in groups.items():
            left = counted(turns, "turn") if turns else ""
            notes = ", ".join(filter(None, [source.rstrip("."), left]))
            lines.append(", ".join(words) + (f" ({notes})" if notes else ""))
        return lines
