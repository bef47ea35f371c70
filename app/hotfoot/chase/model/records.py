"""The immutable parts of a chase, which events carry and saves store."""

from typing import Literal, get_args

from msgspec.structs import replace

from hotfoot.dnd.creature import WALKING_SPEED, Creature
from hotfoot.dnd.effects import Effect, Effects
from hotfoot.dnd.obstacles import Obstacle
from hotfoot.record import Record

Status = Literal["running", "escaped", "caught", "engaged", "out"]
Outcome = Literal["escaped", "caught", "split"]
STATUSES: tuple[Status, ...] = get_args(Status)


class Profile(Record):
    """Who a runner is, and what the GM has said about them."""

    name: str
    side: str
    sheet: Creature
    pc: bool = False
    hidden: bool = False
    mode: str = ""
    """How it or its mount gets along, if not in whichever way is fastest."""
    at: int | None = None
    """Where the GM put them to start, in the rule set's own terms."""
    away: bool = False
    stays: bool = False
    pace: int | None = None
    """What it gains on each turn if it moves by itself, in the rule set's own terms."""
    tactics: str = ""
    """If they aren't the chase's."""
    former_names: tuple[str, ...] = ()
    """What it and its stat block were called before, which is as secret as it is."""

    @property
    def names(self) -> tuple[str, ...]:
        """Every name by which it could be known."""
        return tuple(dict.fromkeys([self.name, self.sheet.name, *self.former_names]))

    @property
    def running_sheet(self) -> Creature:
        """Its stat block, with a speed if it has only a pace, since speed 0 would hold it."""
        mode = self.mode or "walk"
        if self.pace is None or self.sheet.speed(mode):
            return self.sheet
        return replace(self.sheet, speeds={mode: WALKING_SPEED})

    def after(self, old: "Profile") -> "Profile":
        """This profile, remembering the names of the one that it replaces."""
        gone = tuple([each for each in old.names if each not in (self.name, self.sheet.name)])
        return replace(self, former_names=gone)


class Exhaustion(Record):
    came_with: int = 0
    gained: int = 0
    """From this chase, and so what a rest removes."""

    @property
    def own(self) -> int:
        return self.came_with + self.gained


class Spent(Record):
    """What a runner has used of this round's movement, action, bonus action and reaction."""

    feet: int = 0
    """What it has moved before acting, in rules that count that."""
    stands_still: bool = False
    extra_dash: bool = False
    """It adds a Dash that isn't its action to this turn's movement."""
    action: bool = False
    attacks: int = 0
    has_hindered: bool = False
    """Whether anything that it did with its action has hindered an opponent."""
    bonus_action: bool = False
    bonus_spell: Literal["", "without a slot", "with a slot"] = ""
    reaction: bool = False
    has_begun: bool = False
    """Whether its conditions have had their effect on this turn."""


NOTHING_SPENT = Spent()


class LastingEffect(Record):
    """An effect that a runner bears."""

    effect: Effect
    turns: int | None = None
    """How many more of the bearer's turns it holds for."""
    source: str = ""
    """The move or obstacle that it came from."""
    user: int | None = None
    """Whose move it came from."""
    concentration: bool = False
    """Whether it ends when that user stops concentrating."""
    repeat: Obstacle | None = None
    """The test that ends it: a save as each of the runner's turns ends, or a check as an action."""
    level: int | None = None
    """That of the spell that it came from."""
    until: str = ""
    """What ends it early, along with all else from its source."""
    after: Effects = ()
    """What follows for a turn when it ends."""
    shape: Creature | None = None

    @property
    def is_for_one_roll(self) -> bool:
        return self.turns is None and self.effect.is_on_a_roll

    @property
    def takes_breaking(self) -> bool:
        """Whether it takes a check to get out of, as a net does, and not just a save."""
        return bool(self.repeat and not self.repeat.tests[0].endswith("_save"))


class Grip(Record):
    """One runner's hold on another."""

    held: int
    source: str
    """The move, under which the held one bears its effects."""
    round: int = 0
    """When it was taken."""
    reach: int = 5
    """How far apart the two can be, in feet."""


class Exit(Record):
    """How a quarry left its pursuit, for `stay` and `rejoin` to reverse."""

    round: int = 0
    captors: tuple[int, ...] = ()
    unopposed: bool = False
    """It escaped only because no hunter was left."""
    overtaken_by: tuple[int, ...] = ()
    """Captors that move by themselves, and so went on without a fight."""
    was_absent: bool = False
    """It came back from being away only when the pursuit was over."""


class Side(Record):
    name: str
    hunts: str | None = None
    goal: str = ""


class Note(Record):
    """A line that the GM wrote in the log before the start."""

    text: str
    hidden: bool = False


class PartysPlace(Record):
    """Where a chase that came from a file puts whichever party plays it."""

    side: str = ""
    commands: tuple[str, ...] = ()
    """Those that seat or spread out its members, who are "Player 1" and so on."""


class Prize(Record):
    """The thing that a chase is about."""

    name: str
    holder: int | None = None
    """With none, it goes to the first of the quarry once the chase is on."""
    hidden: bool = False
    """Whether the players aren't told who has it."""
    side: str = ""
    """The quarry whose pursuit it decides, once the chase is on."""
    passed_in: int = 0
    """The last round in which it was thrown."""

    @property
    def in_a_sentence(self) -> str:
        first, _, rest = self.name.partition(" ")
        return f"{first.lower()} {rest}" if rest and first in ("The", "A", "An") else self.name


class Pursuit(Record):
    hunter: str
    quarry: str
    outcome: Outcome | None = None


class Clock(Record):
    id: int
    name: str
    size: int
    ends: Literal["caught", "escaped"] | None = None
    on: str | None = None
    """What ticks it by itself: a round, a success, a failure, or a rule set's own trigger."""
    side: str | None = None
    hidden: bool = False


class OwedTest(Record):
    """A test that some runners have still to take."""

    obstacle: Obstacle
    by: tuple[int, ...]
    due: Literal["turn", "round", "optional", "place"] = "turn"
    """Before each one's next turn, before the round can end, only if they care to, or on coming
    to its place, which the rule set watches for."""
    faced: tuple[int, ...] = ()
    source: str = ""
    """What its effects are listed under, if not its text."""
    user: int | None = None
    """Whose move it came from."""
    concentration: bool = False
    """Whether it ends when that user stops concentrating."""
    in_person: bool = False
    """A rider takes it, and never the mount."""
    purpose: str = ""
    """A rule set's own word for it, if the rule set must hear how it went."""
    place: int = 0
    """Where it lies, in the rule set's own terms."""
    is_own_roll: bool = False
    """It spends whatever waits for the runner's next roll."""
    level: int | None = None
    """That of the spell that it came from."""
    captors: tuple[int, ...] = ()
    """Who catches one who fails it, if that is what is at stake."""

    def after(self, runner_id: int) -> "OwedTest":
        """The same test, once that runner has faced it or been let off."""
        others = tuple([key for key in self.by if key != runner_id])
        return replace(self, by=others, faced=(*self.faced, runner_id))

    @property
    def stays(self) -> bool:
        """Whether it stays when nobody owes it: an offer does, and so does a zone with a place."""
        return self.due == "optional" or (self.due == "place" and bool(self.source))

    @property
    def is_underfoot(self) -> bool:
        """Whether a move has left it on the ground."""
        return bool(self.source) and not (self.in_person or self.obstacle.air)
