"""One command being decided: the state it works on, its dice, and the events that result."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import zip_longest
from typing import TYPE_CHECKING, TypeVar

from hotfoot.chase.events import Drawn, Event, Told
from hotfoot.chase.records import Clock
from hotfoot.chase.scene import Complication, Incident
from hotfoot.chase.state import Runner, State
from hotfoot.dnd.dice import D20Test, RandomSource, Roll, die, roll
from hotfoot.dnd.entry import Entry
from hotfoot.refusal import Refusal
from hotfoot.text.wording import counted

if TYPE_CHECKING:
    from hotfoot.chase.ruleset import RuleSet

Entries = Sequence[Entry | None]
TableEntry = TypeVar("TableEntry", Incident, Complication)


class Play:
    """Rules act through this. Each event takes effect at once, so the next rule sees it."""

    def __init__(
        self, state: State, rules: "RuleSet", random: RandomSource, *, telling: bool = True
    ) -> None:
        self.state = state
        self.rules = rules
        self.referee = rules.referee
        self.random = random
        self.telling = telling
        """False in a forecast, where nobody reads the log."""
        self.rolled = False
        self.events: list[Event] = []

    def do(self, event: Event) -> None:
        event.apply(self.state)
        self.events.append(event)

    def tell(
        self,
        words: str,
        who: Iterable[Runner | Clock] = (),
        whom: Iterable[Runner | Clock] = (),
        *,
        quote: str = "",
        sums: str = "",
        tone: str = "plain",
        secret: bool = False,
    ) -> None:
        if self.telling:
            self.do(Told(self.state.round, words, _ids(who), _ids(whom), quote, sums, tone, secret))

    def add_sums(self, sums: str) -> None:
        """Note something beside the latest line of the log."""
        for index in reversed(range(len(self.events))):
            if isinstance(line := self.events[index], Told):
                self.events[index] = replace(line, sums=f"{line.sums} · {sums}".lstrip(" ·"))
                return

    def roll(self, tests: Sequence[D20Test], entries: Entries = ()) -> list[Roll]:
        """One roll for each test, from the entry typed for it if there is one."""
        self.rolled = True
        if not entries:
            return [roll(test, self.random) for test in tests]
        if any(entries[len(tests) :]):
            raise Refusal(f"That is {counted(len(entries), 'roll')}, but {len(tests)} to make.")
        typed = zip_longest(tests, entries[: len(tests)])
        return [roll(test, self.random, entry) for test, entry in typed]

    def die(self, sides: int) -> int:
        self.rolled = True
        return die(sides, self.random)

    def draw(self, table: Sequence[TableEntry], face: int | None = None) -> TableEntry:
        """Roll on a table, which repeats no entry while it has unused ones."""
        unused = [entry for entry in table if entry.text not in self.state.drawn]
        if face:
            entry = _entry_at(face, table)
        else:
            pool = unused or table
            entry = _entry_at(self.die(faces_of(pool)), pool)
        returned = () if unused else tuple([each.text for each in table])
        self.do(Drawn(entry.text, returned))
        return entry


def faces_of(table: Sequence[TableEntry]) -> int:
    return sum([entry.weight for entry in table])


def _entry_at(face: int, table: Sequence[TableEntry]) -> TableEntry:
    for entry in table:
        face -= entry.weight
        if face <= 0:
            break
    return entry


def _ids(named: Iterable[Runner | Clock]) -> tuple[int, ...]:
    return tuple(each.id for each in named)
