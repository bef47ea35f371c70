"""Where a play's dice come from.

A command's dice aren't one stream. Each roll has a key, made of who rolls and what for, and dice
of its own that follow from that key, the command's id and the chase's seed. So when a command is
played again, every roll that it still makes falls as it did, whatever has changed around it.
"""

from collections import Counter
from collections.abc import Mapping, Sequence
from math import floor
from random import Random
from typing import Protocol

from hotfoot.chase.engine.ways import WayChoices
from hotfoot.chase.events import Rolled
from hotfoot.chase.model.runners import Runner
from hotfoot.dnd.dice import D20Test, RandomSource, Roll, roll, with_extras
from hotfoot.dnd.notation import TypedRoll, read_roll
from hotfoot.record import Record
from hotfoot.refusal import Refusal
from hotfoot.text.wording import counted


class Dice(Protocol):
    """Where a rule gets its rolls."""

    ways: WayChoices | None
    """The ways past obstacles that the GM has typed, in a command that takes them."""

    def roll(
        self, runner: Runner, test: D20Test, doing: str, option: str, needs: str
    ) -> tuple[Roll, Rolled | None]:
        """Roll a d20 test, and return its event too unless this is a forecast."""

    def random(self, purpose: str, /) -> RandomSource:
        """A source of randomness for any other dice."""

    @property
    def has_typed(self) -> bool:
        """Whether a roll that the GM typed is still to be used."""

    def has_typed_in(self, option: str) -> bool: ...

    def for_cue(self, number: int, typed: "TypedDice") -> "Dice":
        """Make a cue's own dice, so that it uses no roll typed for the command that set it off."""


class QuickDice:
    """Dice for forecasts, which come from one stream and leave no events."""

    has_typed = False
    ways: WayChoices | None = None

    def __init__(self, seed: object) -> None:
        self._random = Random(f"forecast:{seed}").random

    def roll(
        self, runner: Runner, test: D20Test, doing: str, option: str, needs: str
    ) -> tuple[Roll, None]:
        """Roll a test with nothing typed, and forget the die that isn't kept."""
        face = floor(self._random() * 20) + 1
        if test.net_advantage:
            other = floor(self._random() * 20) + 1
            face = other if (other - face) * test.net_advantage > 0 else face
        result = Roll(test, face + test.bonus, face)
        return with_extras(result, None, self._random) if test.dice else result, None

    def random(self, purpose: str, /) -> RandomSource:
        return self._random

    def has_typed_in(self, option: str) -> bool:
        return False

    def for_cue(self, number: int, typed: "TypedDice") -> Dice:
        return CommandDice(str(self._random()), typed, {}) if typed.says_something else self


class Amendment(Record):
    """A later change to one roll, which overrides what its command said."""

    typed: str = ""
    rerolls: int = 0


class TypedDice(Record):
    """The rolls, advantage and disadvantage that the GM typed in a command."""

    rolls: Mapping[str, Sequence[TypedRoll | None]]
    """By option, such as `roll` or `save`. None stands for a roll that is left to the app."""
    adv: bool = False
    dis: bool = False
    ways: Sequence[int] | None = None

    @property
    def says_something(self) -> bool:
        return self.adv or self.dis or any(self.rolls.values())


class RollRequest(Record):
    """A roll that the GM could type, and all that a prompt should say of it."""

    key: str
    option: str
    runner: Runner
    doing: str
    """What the roll is for, in words that follow the runner's name: "dashes"."""
    test: D20Test
    needs: str
    """The DC, and where it comes from."""


class CommandDice:
    """The dice of a real command: they use what the GM typed, in order, and roll the rest."""

    def __init__(self, seed: str, typed: TypedDice, amendments: Mapping[str, Amendment]) -> None:
        self.requests: list[RollRequest] = []
        self.ways = None if typed.ways is None else WayChoices(typed.ways)
        self._seed = seed
        self._typed = typed
        self._amendments = amendments
        self._taken: Counter[str] = Counter()
        self._counts: Counter[str] = Counter()
        self._key_prefix = ""

    @property
    def was_used(self) -> bool:
        return bool(self._counts)

    @property
    def has_typed(self) -> bool:
        return any(map(self.has_typed_in, self._typed.rolls))

    def has_typed_in(self, option: str) -> bool:
        return any(self._typed.rolls.get(option, ())[self._taken[option] :])

    def roll(
        self, runner: Runner, test: D20Test, doing: str, option: str, needs: str
    ) -> tuple[Roll, Rolled]:
        key, typed = self._next_key(f"{runner.id} {option or 'app'}"), None
        if option == "roll":
            test = self._with_gms_advantage(test)
        if option in self._typed.rolls:
            self.requests.append(RollRequest(key, option, runner, doing, test, needs))
            typed = self._take(option)
        if amendment := self._amendments.get(key):
            typed = read_roll(amendment.typed)
        result = roll(test, self._source(key, amendment.rerolls if amendment else 0), typed)
        faces = (result.seen or (result.natural,)) if result.natural else ()
        text, is_save = str(typed or ""), test.is_save or option == "save"
        return result, Rolled(
            key, runner.id, doing, result.total, faces, result.added, text, is_save
        )

    def random(self, purpose: str, /) -> RandomSource:
        return self._source(self._next_key(purpose))

    def for_cue(self, number: int, typed: TypedDice) -> Dice:
        dice = CommandDice(self._seed, typed, self._amendments)
        dice._counts, dice._key_prefix = self._counts, f"cue {number} "
        return dice

    def require_all_used(self) -> None:
        """Refuse if a typed roll is left over, so that none is ever ignored."""
        for option, rolls in self._typed.rolls.items():
            if any(rolls[self._taken[option] :]):
                made = self._taken[option] or "none"
                raise Refusal(f"That is {counted(len(rolls), option)}, but {made} to make.")

    def _with_gms_advantage(self, test: D20Test) -> D20Test:
        test = test.with_advantage("GM") if self._typed.adv else test
        return test.with_disadvantage("GM") if self._typed.dis else test

    def _take(self, option: str) -> TypedRoll | None:
        rolls, index = self._typed.rolls[option], self._taken[option]
        self._taken[option] += 1
        return rolls[index] if index < len(rolls) else None

    def _next_key(self, purpose: str) -> str:
        purpose = self._key_prefix + purpose
        self._counts[purpose] += 1
        return f"{purpose} {self._counts[purpose]}"

    def _source(self, key: str, rerolls: int = 0) -> RandomSource:
        return Random(f"{self._seed}:{key}:{rerolls}").random


class SquadDice:
    """Other dice, but those of one squad who make the same test share a roll."""

    def __init__(self, dice: Dice, squads: Mapping[int, int]) -> None:
        self._dice, self._squads, self.ways = dice, squads, dice.ways
        self._shared: dict[object, tuple[list[Roll], list[int]]] = {}
        """For each squad and test: the rolls so far, and the id of each who has taken one."""

    def roll(
        self, runner: Runner, test: D20Test, doing: str, option: str, needs: str
    ) -> tuple[Roll, Rolled | None]:
        if not (squad := self._squads.get(runner.id)):
            return self._dice.roll(runner, test, doing, option, needs)
        alike = (
            squad,
            test.modifiers,
            test.net_advantage,
            test.dice,
            test.harder,
            test.fails,
            option,
        )
        rolls, takers = self._shared.setdefault(alike, ([], []))
        nth = takers.count(runner.id)
        takers.append(runner.id)
        if nth < len(rolls):
            return rolls[nth], None
        result, record = self._dice.roll(runner, test, doing, option, needs)
        rolls.append(result)
        return result, record

    def random(self, purpose: str, /) -> RandomSource:
        return self._dice.random(purpose)

    @property
    def has_typed(self) -> bool:
        return self._dice.has_typed

    def has_typed_in(self, option: str) -> bool:
        return self._dice.has_typed_in(option)

    def for_cue(self, number: int, typed: TypedDice) -> Dice:
        return self._dice.for_cue(number, typed)
