"""The chase screen: what is selected, and what happens after each command."""

from collections.abc import Sequence
from functools import cached_property, partial
from pathlib import Path
from typing import TYPE_CHECKING

from hotfoot.chase import sides
from hotfoot.chase.records import Clock
from hotfoot.chase.state import Runner, State
from hotfoot.language import grammar
from hotfoot.refusal import Refusal
from hotfoot.session import Reply, Session
from hotfoot.storage import saves
from hotfoot.storage.journal import TORN
from hotfoot.tui.actions import Action
from hotfoot.tui.ink import Click, Line, Span
from hotfoot.tui.outlook import Question
from hotfoot.tui.pages import chase_actions, chase_remarks, chase_turns
from hotfoot.tui.pages.page import Page
from hotfoot.tui.prompts.command import CommandLine
from hotfoot.tui.prompts.picker import Choice
from hotfoot.view.board import Board

if TYPE_CHECKING:
    from hotfoot.tui.desk import Desk

_REMEMBERED_COMMANDS = 200


class ChasePage(Page):
    layout = "chase"

    def __init__(self, desk: "Desk", path: Path) -> None:
        super().__init__(desk)
        self.session = Session.open(path, desk.catalogue)
        self.board = Board(self.state, self.session.history)
        self.selected: int | None = None
        self.marked: tuple[int, ...] = ()
        self.clock_index: int | None = None
        """Not None while the keys belong to the clocks pane."""
        self.fresh_trouble: int | None = None
        """Whose complication the last command drew, until the GM selects someone."""
        self.showing_hooks = any(entry.tone == "hook" for entry in self.board.latest)
        self.scrolled_back = 0
        self._select_next()
        saves.make_current(path)
        if self.session.journal and self.session.journal.torn:
            self.say(TORN, "warning")

    def close(self) -> None:
        self.session.close()

    @property
    def state(self) -> State:
        return self.session.state

    @property
    def runner(self) -> Runner | None:
        return self.state.runners.get(self.selected or 0)

    @property
    def who(self) -> list[Runner]:
        """The marked, or else the selected."""
        return [self.state.runners[key] for key in self.marked or [self.selected] if key]

    @property
    def names(self) -> list[str]:
        return [runner.name for runner in self.who]

    @property
    def clock(self) -> Clock | None:
        clocks = list(self.state.clocks.values())
        return clocks[self.clock_index] if clocks and self.clock_index is not None else None

    @property
    def troubled(self) -> Runner | None:
        """Whose complication the keys act on."""
        bearers = [pin.bearer for pin in self.board.pins if pin.bearer]
        wanted = (key for key in (self.fresh_trouble, self.selected, *bearers) if key in bearers)
        return self.state.runners.get(next(wanted, None) or 0)

    def run(self, line: str) -> None:
        before = self.state
        if reply := self.session.execute(line):
            self.say(reply.message)
            if self.state is not before:
                self._follow(reply, before)

    def _follow(self, reply: Reply, before: State) -> None:
        state = self.state
        self.board, self.forecast = Board(state, self.session.history), None
        self.marked, self.scrolled_back = (), 0
        told = [line for step in reply.steps for line in step.told]
        self.showing_hooks = any(line.tone == "hook" for line in told)
        troubled = (line.who[0] for line in reversed(told) if line.tone == "trouble" and line.who)
        self.fresh_trouble = next(troubled, None)
        if self.clock_index is not None:
            self.select_clock(0)
        if not self.runner or _turn_order(state) != _turn_order(before):
            self._select_next()

    def _select_next(self) -> None:
        state = self.state
        if waiting := state.waiting():
            self.selected = min(waiting, key=_turn_priority).id
        elif not self.runner:
            first = state.members(next(iter(self.session.rules.referee.order(state)), ""))
            self.selected = next((each.id for each in first or self.board.runners), None)

    def select(self, by: int) -> None:
        if ids := [runner.id for runner in self.board.runners]:
            self.selected = ids[(ids.index(self.selected or ids[0]) + by) % len(ids)]
            self.fresh_trouble = None

    def select_clock(self, by: int) -> None:
        self.clock_index = max(0, min(len(self.state.clocks) - 1, (self.clock_index or 0) + by))

    def toggle_mark(self) -> None:
        if self.selected in self.marked:
            self.marked = tuple(key for key in self.marked if key != self.selected)
        elif self.selected:
            self.marked += (self.selected,)

    def scroll(self, pane: str, by: int) -> None:
        if pane == "log":
            lines = sum(len(step.told) for step in self.session.history.done)
            self.scrolled_back = max(0, min(lines - 1, self.scrolled_back - by))
        elif not self.prompt:
            (self.select_clock if pane == "clocks" else self.select)(by)

    def point_at(self, click: Click) -> None:
        assert isinstance(click.target, int)
        if click.kind == "clock":
            self.clock_index = 0
            self.select_clock(click.target)
        elif click.target == self.selected and self.clock_index is None:
            self.toggle_mark()
        elif click.target in self.state.runners:
            self.selected, self.clock_index, self.fresh_trouble = click.target, None, None

    def press(self, key: str) -> None:
        showing, self.showing_hooks = self.showing_hooks, False
        if not (showing and key == "h" and not self.prompt):
            super().press(key)

    def unbound(self, key: str) -> None:
        if len(key) == 1 and key in "0123456789n":
            chase_turns.usual_turn(self, key)
        else:
            super().unbound(key)

    def own_actions(self) -> Sequence[Action]:
        actions = chase_actions.for_rules(self.state.rules)
        return actions if self.clock_index is None else (*chase_actions.CLOCKS, *actions)

    def palette(self) -> list[Choice[Action]]:
        verbs = chase_actions.typed(self.state.rules)
        return super().palette() + [Choice(e.label, e, e.help, e.help) for e in verbs]

    @cached_property
    def _typed(self) -> list[str]:
        return [step.command for step in self.session.history.done[-_REMEMBERED_COMMANDS:]]

    def open_command_line(self, text: str = "") -> None:
        self.ask(CommandLine(self.session.scope, self._run_typed, self._typed, text))

    def _run_typed(self, line: str) -> None:
        own = {"help": self.desk.open_help, "q": self.desk.quit, "quit": self.desk.quit}
        own.get(line.lower(), partial(self.run, line))()

    def question(self) -> Question:
        state = self.state
        playable = state.phase if state.round else not sides.why_no_chain(state)
        return Question(state if playable and self.desk.preferences.odds else None)

    def heading(self) -> tuple[Line, Line]:
        status = (
            Span("write failed", "bad bold")
            if self.session.write_failed
            else Span("saved", "muted")
        )
        stage = [Span(f" · {self.session.rules.title} · ", "muted"), Span(self.board.stage, "bold")]
        return [Span(self.state.title, "accent bold"), *stage], [status]

    def remarks(self) -> list[Line]:
        return chase_remarks.remarks(self)

    def about(self) -> list[tuple[str, list[str]]]:
        verbs = grammar.verbs(self.state.rules).values()
        return [
            (
                f"{self.session.rules.title}, in this chase",
                self.session.rules.guide.summary(self.state),
            ),
            ("Rolls", [chase_actions.ROLLS]),
            ("Commands, after :", [grammar.usage(verb) for verb in verbs if verb.name != "new"]),
        ]

    def require_someone(self) -> Runner:
        if not self.runner:
            raise Refusal(chase_actions.NOBODY)
        return self.runner


def _turn_priority(runner: Runner) -> int:
    """Player characters first, since one key moves the others. A held non-player needs none."""
    return 0 if runner.profile.pc else 2 if runner.held_by else 1


def _turn_order(state: State) -> tuple[object, ...]:
    return state.round, state.phase, [runner.id for runner in state.waiting()]
