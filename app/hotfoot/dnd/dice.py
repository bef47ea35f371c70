"""The d20 test: what is added to it, and how it is rolled."""

from collections.abc import Callable, Sequence
from math import floor
from typing import Any

from hotfoot.dnd.notation import Amount, Reading, Term, TypedRoll
from hotfoot.record import Record
from hotfoot.text.wording import signed

RandomSource = Callable[[], float]
"""The only source of chance: `random()` is the one method whose output Python keeps stable."""

Modifier = tuple[str, int]
"""A reason, and the amount that it adds."""

ADVANTAGE, STRAIGHT, DISADVANTAGE = +1, 0, -1
"""The net advantage of a test."""

_WHICH_IS_KEPT = {ADVANTAGE: "adv", STRAIGHT: "first", DISADVANTAGE: "dis"}


class D20Test:
    """A check or save, with the reason for each thing that helps or hinders it."""

    _PARTS = ("modifiers", "advantages", "disadvantages", "dice", "harder", "fails", "is_save")
    __slots__ = (*_PARTS, "bonus", "net_advantage", "passive")

    def __init__(
        self,
        modifiers: tuple[Modifier, ...],
        advantages: tuple[str, ...] = (),
        disadvantages: tuple[str, ...] = (),
        dice: Amount = (),
        harder: int = 0,
        fails: str = "",
        is_save: bool = False,
    ) -> None:
        self.modifiers = modifiers
        self.advantages = advantages
        self.disadvantages = disadvantages
        self.dice = dice
        """Rolled and added, as for bardic inspiration."""
        self.harder = harder
        """How much higher every DC is for it."""
        self.fails = fails
        """Why it fails whatever is rolled."""
        self.is_save = is_save
        self.bonus = sum([amount for _, amount in modifiers])
        self.net_advantage = _net_advantage(advantages, disadvantages)
        usual = sum([term.sign * term.times * (term.sides + 1) // 2 for term in dice])
        self.passive = 10 + self.bonus + 5 * self.net_advantage + usual - harder

    def but(self, **changes: Any) -> "D20Test":
        return D20Test(**{part: getattr(self, part) for part in self._PARTS} | changes)

    def plus(self, reason: str, amount: int) -> "D20Test":
        return self.but(modifiers=(*self.modifiers, (reason, amount))) if amount else self

    def with_advantage(self, reason: str) -> "D20Test":
        return self.but(advantages=(*self.advantages, reason))

    def with_disadvantage(self, reason: str) -> "D20Test":
        return self.but(disadvantages=(*self.disadvantages, reason))

    @property
    def formula(self) -> str:
        return f"d20{signed(self.bonus)}" + "".join(map(str, self.dice)).replace("-", "−")

    @property
    def advantage_words(self) -> str:
        helps, hindrances = ", ".join(self.advantages), ", ".join(self.disadvantages)
        if helps and hindrances:
            return f"{helps} cancels {hindrances}"
        if helps:
            return f"advantage ({helps})"
        if hindrances:
            return f"disadvantage ({hindrances})"
        return ""


def _net_advantage(advantages: Sequence[str], disadvantages: Sequence[str]) -> int:
    """Settle advantage or disadvantage. Any amount of both cancels."""
    if bool(advantages) == bool(disadvantages):
        return STRAIGHT
    return ADVANTAGE if advantages else DISADVANTAGE


class Roll(Record):
    test: D20Test
    total: int
    natural: int | None
    """The face of the die that was kept, unless only a total was typed."""
    seen: tuple[int, ...] = ()
    """Both numbers, when two were rolled."""
    extras: tuple[Modifier, ...] = ()

    @property
    def score(self) -> int:
        """The total as it counts against a DC."""
        return self.total - self.test.harder

    def meets(self, dc: int) -> bool:
        return self.total - self.test.harder >= dc and not self.test.fails

    @property
    def added(self) -> tuple[Modifier, ...]:
        """What was added to the die. A typed total has the test's modifiers in it already."""
        return self.extras if self.natural is None else self.test.modifiers + self.extras

    @property
    def arithmetic(self) -> str:
        """The sum in full, as in "d20 14 +2 Athletics = 16"."""
        if self.test.fails:
            return f"no roll: {self.test.fails}"
        first = self.total - sum(amount for _, amount in self.added)
        words = [f"total {first}" if self.natural is None else f"d20 {first}"]
        if self.seen:
            both = "/".join(map(str, self.seen))
            words.append(f"({_WHICH_IS_KEPT[self.test.net_advantage]} {both})")
        words += [f"{signed(amount)} {reason}".strip() for reason, amount in self.added]
        if self.added:
            words.append(f"= {self.total}")
        if self.test.harder:
            words.append(f"at DC +{self.test.harder}")
        return " ".join(words)

    @property
    def in_brief(self) -> str:
        """The sum without its reasons, as in "14+2=16", for a line with many rolls."""
        if self.natural is None:
            return str(self.total)
        return f"{self.natural}{signed(self.total - self.natural)}={self.total}"


def die(sides: int, random: RandomSource) -> int:
    return floor(random() * sides) + 1


def roll_term(term: Term, random: RandomSource) -> int:
    if not term.sides:
        return term.sign * term.times
    return term.sign * sum([die(term.sides, random) for _ in range(term.times)])


def roll(test: D20Test, random: RandomSource, typed: TypedRoll | None = None) -> Roll:
    """Make a test from what was typed, rolling whatever is missing."""
    dice = range(1 if test.net_advantage == STRAIGHT else 2)
    readings = (typed and typed.readings) or [Reading(die(20, random), True) for _ in dice]
    return with_extras(_keep(test, readings), typed, random)


def with_extras(result: Roll, typed: TypedRoll | None, random: RandomSource) -> Roll:
    """Add the test's other dice to a roll, and any that were typed."""
    terms = () if result.natural is None else result.test.dice
    extras = tuple(
        (term.dice if term.sides else "", roll_term(term, random))
        for term in (*terms, *(typed.bonuses if typed else ()))
    )
    total = result.total + sum(amount for _, amount in extras)
    return Roll(result.test, total, result.natural, result.seen, extras)


def _keep(test: D20Test, readings: Sequence[Reading]) -> Roll:
    seen = tuple(reading.number for reading in readings) if len(readings) > 1 else ()
    rolls = [
        Roll(test, number + test.bonus, number, seen) if is_face else Roll(test, number, None, seen)
        for number, is_face in readings
    ]
    if test.net_advantage == STRAIGHT:
        return rolls[0]
    keep = max if test.net_advantage == ADVANTAGE else min
    return keep(rolls, key=lambda each: each.total)


def group_succeeds(successes: int, members: int) -> bool:
    return 2 * successes >= members
