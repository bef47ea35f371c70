"""An open chase, what is selected in it, and what follows from each command."""

from collections.abc import Sequence
from functools import cached_property

from hotfoot.chase.events import Told
from hotfoot.chase.records import Clock
from hotfoot.chase.ruleset import Guide
from hotfoot.chase.state import Runner, State
from hotfoot.refusal import Refusal
from hotfoot.session import Session
from hotfoot.tui.page import Host, Page
from hotfoot.tui.prompts.command import CommandLine
from hotfoot.view.builder import SCREENFUL, take_snapshot

NOBODY = "Nobody is in this chase yet. Press N to add someone."
_REMEMBERED_COMMANDS = 200


class Tracker(Page):
    def __init__(self, controller: Host, session: Session) -> None:
        super().__init__(controller)
        self.session = session
        self.snapshot = take_snapshot(session.state, session.history)
        self.selected: int | None = None
        self.marked: tuple[int, ...] = ()
        self.clock_index: int | None = None
        """Not None while the keys belong to the clocks pane."""
        self.showing_hooks = any(line.kind == "hook" for line in self.snapshot.latest)
        self.scrolled_back = 0
        self._fresh_trouble: int | None = None
        """Whose complication the last command drew, until the GM selects someone."""
        self._select_next()

    def close(self) -> None:
        self.session.close()

    @property
    def state(self) -> State:
        return self.session.state

    @property
    def guide(self) -> Guide:
        return self.session.rules.guide

    @property
    def runner(self) -> Runner | None:
        return self.state.runners.get(self.selected) if self.selected else None

    def require_runner(self) -> Runner:
        if not self.runner:
            raise Refusal(NOBODY)
        return self.runner

    @property
    def who(self) -> list[Runner]:
        """The marked, or else the selected."""
        if self.marked:
            return [self.state.runners[key] for key in self.marked]
        return [self.runner] if self.runner else []

    @property
    def names(self) -> list[str]:
        return [runner.name for runner in self.who]

    @property
    def clock(self) -> Clock | None:
        if self.clock_index is None or not self.state.clocks:
            return None
        return list(self.state.clocks.values())[self.clock_index]

    @property
    def troubled(self) -> Runner | None:
        """Whose complication the keys act on."""
        bearers = [each.bearer for each in self.snapshot.troubles if each.bearer]
        for key in (self._fresh_trouble, self.selected, *bearers):
            if key and key in bearers:
                return self.state.runners[key]
        return None

    # Commands

    def run(self, line: str) -> None:
        before = self.state
        if reply := self.session.execute(line):
            self.say(reply.message)
            if self.state is not before:
                self._follow([told for step in reply.steps for told in step.told], before)

    def _follow(self, news: Sequence[Told], before: State) -> None:
        self.snapshot = take_snapshot(self.state, self.session.history)
        self.marked = ()
        self.scrolled_back = 0
        self.showing_hooks = any(told.tone == "hook" for told in news)
        troubled = [told.who[0] for told in news if told.tone == "trouble" and told.who]
        self._fresh_trouble = troubled[-1] if troubled else None
        if self.clock_index is not None:
            self.select_clock(self.clock_index)
        if not self.runner or _turn_order(self.state) != _turn_order(before):
            self._select_next()

    def open_command_line(self, text: str = "") -> None:
        self.ask(CommandLine(self.session.scope, self._run_typed, self._typed, text))

    @cached_property
    def _typed(self) -> list[str]:
        return [step.command for step in self.session.history.done[-_REMEMBERED_COMMANDS:]]

    def _run_typed(self, line: str) -> None:
        match line.lower():
            case "help":
                self.controller.open_help()
            case "q" | "quit":
                self.controller.quit()
            case _:
                self.run(line)

    # The selection

    def _select_next(self) -> None:
        if waiting := self.state.waiting():
            self.selected = min(waiting, key=_turn_priority).id
        elif not self.runner:
            self.selected = self._first_to_move()

    def _first_to_move(self) -> int | None:
        order = self.session.rules.referee.order(self.state)
        opening_side = self.snapshot.members(order[0]) if order else []
        return next((runner.id for runner in opening_side or self.snapshot.runners), None)

    def select(self, runner: int) -> None:
        self.selected = runner
        self._fresh_trouble = None

    def step(self, by: int) -> None:
        if self.selected:
            ids = [runner.id for runner in self.snapshot.runners]
            self.select(ids[(ids.index(self.selected) + by) % len(ids)])

    def toggle_mark(self) -> None:
        if self.selected in self.marked:
            self.marked = tuple(key for key in self.marked if key != self.selected)
        elif self.selected:
            self.marked += (self.selected,)

    def unmark(self) -> None:
        self.marked = ()

    def select_clock(self, index: int = 0) -> None:
        self.clock_index = max(0, min(len(self.state.clocks) - 1, index))

    def step_clock(self, by: int) -> None:
        self.select_clock((self.clock_index or 0) + by)

    def leave_clocks(self) -> None:
        self.clock_index = None

    def show_hooks(self) -> None:
        self.showing_hooks = True

    def scroll_log(self, by: int) -> None:
        back = max(0, self.scrolled_back - by)
        self.snapshot = take_snapshot(self.state, self.session.history, log_lines=back + SCREENFUL)
        self.scrolled_back = max(0, min(len(self.snapshot.log) - 1, back))


def _turn_priority(runner: Runner) -> int:
    """Player characters first, since one key moves the others. A held non-player needs none."""
    if runner.profile.pc:
        return 0
    return 2 if runner.held_by else 1


def _turn_order(state: State) -> tuple[object, ...]:
    return state.round, state.phase, [runner.id for runner in state.waiting()]
