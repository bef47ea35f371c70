"""The context in which a rule runs: a draft of the state, dice, and the events so far."""

from collections.abc import Callable, Iterable
from typing import TYPE_CHECKING, Any, Final, Generic

from msgspec.structs import replace
from typing_extensions import TypeVar

from hotfoot.chase.engine.command import Command
from hotfoot.chase.engine.dice import Dice
from hotfoot.chase.events import Drawn, Event, LineKind, Logged
from hotfoot.chase.model.cues import Cue
from hotfoot.chase.model.records import Clock, LastingEffect
from hotfoot.chase.model.runners import Runner
from hotfoot.chase.model.scene import ObstacleTable, Row
from hotfoot.chase.model.state import State
from hotfoot.dnd.dice import D20Test, Roll, die, roll_term
from hotfoot.dnd.notation import Amount
from hotfoot.text.units import FEET, Unit
from hotfoot.text.wording import dotted

if TYPE_CHECKING:
    from hotfoot.chase.contract.referee import Referee


CueReader = Callable[[Cue, State], Command]
"""Makes a command of a cue. It is passed in, since `chase` can't import the parser."""


State_co = TypeVar("State_co", bound=State, default=State, covariant=True)


class Play(Generic[State_co]):
    """What every rule is given. Each event takes effect at once, so the next rule sees it."""

    def __init__(
        self,
        state: State_co,
        referee: "Referee[Any]",
        dice: Dice,
        *,
        is_logging: bool = True,
        read_cue: CueReader | None = None,
        unit: Unit = FEET,
    ) -> None:
        self.state: Final = state
        self.referee = referee
        self.dice = dice
        self.is_logging = is_logging
        """False in a forecast, where nobody reads the log. No outcome may depend on it."""
        self.read_cue = read_cue
        """Needed by any play in which a round may begin or a clock may fill."""
        self.unit = unit
        """The unit of distances in refusals. Log lines have blanks instead."""
        self.is_unprompted = False
        """True in a cue that says nothing of its dice, so that nobody was asked for a roll."""
        self.new_effects: list[LastingEffect] = []
        """The effects that began in this play, whose ending the log needn't mention."""
        self.events: list[Event[Any]] = []

    def run(self, command: Command) -> None:
        """Run a command's own rule, without what follows from it, such as the next round."""
        assert command.verb.run, "the session's own verbs have no rule"
        command.verb.run(self, **command.rule_arguments)

    def do(self, event: Event[State_co]) -> None:
        event.apply(self.state)
        self.events.append(event)

    def log(
        self,
        words: str,
        who: Iterable[Runner | Clock] = (),
        whom: Iterable[Runner | Clock] = (),
        *,
        quote: str = "",
        detail: str = "",
        terms: str = "",
        kind: LineKind = "plain",
        secret: bool = False,
        routine: bool = False,
        user: int | None = None,
        cause: str = "",
    ) -> None:
        """Add a line to the log.

        Users' own words go in `quote` or `detail`, and distances in `words` or `terms`.
        """
        if self.is_logging:
            line = self.state.round, words, ids_of(who), ids_of(whom), quote, detail, kind
            self.do(Logged(*line, secret, routine, user=user, terms=terms, cause=cause))

    def add_detail(self, detail: str = "", *, terms: str = "") -> None:
        """Note something beside the latest line of the log."""
        for index in reversed(range(len(self.events))) if self.is_logging else ():
            if isinstance(line := self.events[index], Logged):
                detail, terms = dotted(line.detail, detail), dotted(line.terms, terms)
                self.events[index] = replace(line, detail=detail, terms=terms)
                return

    def roll(
        self, runner: Runner, test: D20Test, doing: str, option: str = "roll", needs: str = ""
    ) -> Roll:
        """Roll a d20 test, using the next roll typed in `option` if there is one.

        With no option the app always rolls. `doing` and `needs` are words for the prompt.
        """
        result, record = self.dice.roll(runner, test, doing, option, needs)
        if record:
            self.do(record)
        return result

    def die(self, sides: int, purpose: str) -> int:
        return die(sides, self.dice.random(purpose))

    def total_of(self, amount: Amount, purpose: str) -> int:
        return sum(
            roll_term(term, self.dice.random(purpose)) if term.sides else term.sign * term.times
            for term in amount
        )

    def draw(self, table: ObstacleTable, purpose: str, face: int | None = None) -> Row:
        """Roll on a table, or take the row at a face.

        The die picks the group of rows, which keeps the table's odds. If the row that it lands on
        has been used, another of that group that hasn't takes its place.
        """
        row, drawn = table.row_at(face or self.die(table.faces, purpose)), self.state.drawn
        returned: tuple[str, ...] = ()
        if row.obstacle.text in drawn:
            group = table.group_of[row.obstacle.text]
            unused = ObstacleTable(group, without=drawn)
            if not unused.rows:
                returned = tuple([each.obstacle.text for each in group])
            elif not face:
                row = unused.row_at(self.die(unused.faces, purpose))
        self.do(Drawn(row.obstacle.text, returned))
        return row


def ids_of(named: Iterable[Runner | Clock]) -> tuple[int, ...]:
    return tuple([each.id for each in named])
