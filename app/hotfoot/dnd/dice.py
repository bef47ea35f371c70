"""The d20 test: what is added to it, how it is rolled, and its exact chances."""

from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from hotfoot.dnd.entry import Bonus, Entry, Reading
from hotfoot.text.wording import signed

RandomSource = Callable[[], float]
"""The only source of chance: `random()` is the one method whose output Python keeps stable."""

Modifier = tuple[str, int]
"""A reason, and the amount that it adds."""

ADVANTAGE, STRAIGHT, DISADVANTAGE = +1, 0, -1
"""The edge of a test."""

_WHICH_IS_KEPT = {ADVANTAGE: "adv", STRAIGHT: "first", DISADVANTAGE: "dis"}


class D20Test:
    """A check or save, with the reason for each thing that helps or hinders it."""

    __slots__ = ("advantages", "bonus", "disadvantages", "edge", "modifiers")

    def __init__(
        self,
        modifiers: tuple[Modifier, ...],
        advantages: tuple[str, ...] = (),
        disadvantages: tuple[str, ...] = (),
    ) -> None:
        self.modifiers = modifiers
        self.advantages = advantages
        self.disadvantages = disadvantages
        self.bonus = sum(amount for _, amount in modifiers)
        self.edge = _edge(advantages, disadvantages)

    def plus(self, reason: str, amount: int) -> "D20Test":
        added = ((reason, amount),) if amount else ()
        return D20Test(self.modifiers + added, self.advantages, self.disadvantages)

    def helped(self, reason: str) -> "D20Test":
        return D20Test(self.modifiers, (*self.advantages, reason), self.disadvantages)

    def hindered(self, reason: str) -> "D20Test":
        return D20Test(self.modifiers, self.advantages, (*self.disadvantages, reason))

    def ruled(self, adv: bool, dis: bool) -> "D20Test":
        """With the advantage or disadvantage that the GM called for."""
        test = self.helped("GM") if adv else self
        return test.hindered("GM") if dis else test

    @property
    def passive(self) -> int:
        return 10 + self.bonus + 5 * self.edge

    @property
    def formula(self) -> str:
        return f"d20{signed(self.bonus)}"

    @property
    def edge_words(self) -> str:
        helps, hindrances = ", ".join(self.advantages), ", ".join(self.disadvantages)
        if helps and hindrances:
            return f"{helps} cancels {hindrances}"
        if helps:
            return f"advantage ({helps})"
        if hindrances:
            return f"disadvantage ({hindrances})"
        return ""


def _edge(advantages: Sequence[str], disadvantages: Sequence[str]) -> int:
    """Any amount of both cancels."""
    if bool(advantages) == bool(disadvantages):
        return STRAIGHT
    return ADVANTAGE if advantages else DISADVANTAGE


class Roll(NamedTuple):
    test: D20Test
    total: int
    natural: int | None
    """The face of the die that was kept, unless only a total was typed."""
    seen: tuple[int, ...] = ()
    """Both numbers, when two were rolled."""
    extras: tuple[Modifier, ...] = ()

    @property
    def sums(self) -> str:
        """The arithmetic, such as "d20 14 +2 Athletics = 16"."""
        added = self.extras if self.natural is None else self.test.modifiers + self.extras
        first = self.total - sum(amount for _, amount in added)
        words = [f"total {first}" if self.natural is None else f"d20 {first}"]
        if self.seen:
            both = "/".join(map(str, self.seen))
            words.append(f"({_WHICH_IS_KEPT[self.test.edge]} {both})")
        words += [f"{signed(amount)} {reason}".strip() for reason, amount in added]
        return " ".join(words) + (f" = {self.total}" if added else "")

    @property
    def short_sums(self) -> str:
        """The same without its reasons, such as "14+2=16", for a line with many rolls."""
        if self.natural is None:
            return str(self.total)
        return f"{self.natural}{signed(self.total - self.natural)}={self.total}"


def die(sides: int, random: RandomSource) -> int:
    return int(random() * sides) + 1


def roll(test: D20Test, random: RandomSource, entry: Entry | None = None) -> Roll:
    """Make a test from what was typed, rolling whatever is missing."""
    if entry is not None:
        return _complete(test, random, entry)
    face = die(20, random)
    if test.edge == STRAIGHT:
        return Roll(test, face + test.bonus, face)
    faces = (face, die(20, random))
    face = max(faces) if test.edge == ADVANTAGE else min(faces)
    return Roll(test, face + test.bonus, face, faces)


def _complete(test: D20Test, random: RandomSource, entry: Entry) -> Roll:
    base = _keep(test, entry.readings) if entry.readings else roll(test, random)
    extras = tuple(_roll_bonus(bonus, random) for bonus in entry.bonuses)
    return base._replace(total=base.total + sum(amount for _, amount in extras), extras=extras)


def _roll_bonus(bonus: Bonus, random: RandomSource) -> Modifier:
    if not bonus.sides:
        return "", bonus.sign * bonus.times
    return bonus.dice, bonus.sign * sum(die(bonus.sides, random) for _ in range(bonus.times))


def _keep(test: D20Test, readings: Sequence[Reading]) -> Roll:
    seen = tuple(reading.number for reading in readings) if len(readings) > 1 else ()
    rolls = [
        Roll(test, number + test.bonus, number, seen) if is_face else Roll(test, number, None, seen)
        for number, is_face in readings
    ]
    if test.edge == STRAIGHT:
        return rolls[0]
    keep = max if test.edge == ADVANTAGE else min
    return keep(rolls, key=lambda each: each.total)


@lru_cache(maxsize=256)
def outcomes(test: D20Test) -> Sequence[tuple[Roll, float]]:
    """Every way that a test can fall, with its chance."""
    return [
        (Roll(test, face + test.bonus, face), _chance_to_keep(face, test.edge))
        for face in range(1, 21)
    ]


def _chance_to_keep(face: int, edge: int) -> float:
    if edge == STRAIGHT:
        return 1 / 20
    # Of the 400 pairs, a face is kept over itself once, and over each worse face twice.
    worse_faces = face - 1 if edge == ADVANTAGE else 20 - face
    return (1 + 2 * worse_faces) / 400


def chance(test: D20Test, happens: Callable[[Roll], bool]) -> float:
    return sum(odds for result, odds in outcomes(test) if happens(result))


def group_succeeds(successes: int, members: int) -> bool:
    return 2 * successes >= members


def group_chance(chances: Iterable[float]) -> float:
    """The chance that a group check succeeds, from each member's own."""
    by_successes = [1.0]
    for own in chances:
        # A count is reached by failing with that many already, or succeeding with one fewer.
        by_successes = [
            that_many * (1 - own) + one_fewer * own
            for one_fewer, that_many in pairwise([0.0, *by_successes, 0.0])
        ]
    members = len(by_successes) - 1
    return sum(odds for count, odds in enumerate(by_successes) if group_succeeds(count, members))
