"""The chase page: an open session, its snapshot, and how keys and clicks reach them."""

from collections.abc import Sequence
from functools import cached_property
from pathlib import Path
from typing import Self

from hotfoot.chase.cast import sides
from hotfoot.chase.contract.guide import Guide
from hotfoot.chase.model.runners import Runner
from hotfoot.chase.model.state import State
from hotfoot.dnd.dice import D20Test
from hotfoot.odds.balance import Balance
from hotfoot.refusal import Refusal
from hotfoot.saving.journal import TORN
from hotfoot.session import Session
from hotfoot.storage import saves
from hotfoot.tui.background.forecasts import ForecastRequest
from hotfoot.tui.drawing.spans import Line, Span
from hotfoot.tui.keys.actions import Action
from hotfoot.tui.keys.keymap import ROLL_KEYS
from hotfoot.tui.pages.base.page import Controller, Page, Section
from hotfoot.tui.pages.chase import turn_keys
from hotfoot.tui.pages.chase.actions import commands, for_rules
from hotfoot.tui.pages.chase.availability import nobody_yet, when_under_way
from hotfoot.tui.pages.chase.clock_actions import CLOCKS
from hotfoot.tui.pages.chase.hint_lines import hint_lines
from hotfoot.tui.pages.chase.layout import ChaseLayout
from hotfoot.tui.pages.chase.opening import open_saved
from hotfoot.tui.pages.chase.selection import Selection
from hotfoot.tui.prompts.command import CommandLine
from hotfoot.view.builder import SCREENFUL, take_snapshot
from hotfoot.view.snapshot import ClockView, LogLine

_REMEMBERED_COMMANDS = 200


class ChasePage(Page):
    offers_palette = True

    def __init__(self, controller: Controller, path: Path) -> None:
        super().__init__(controller)
        self.session: Session = open_saved(path, controller.catalogue)
        self.session.unit = self.unit
        self.snapshot = take_snapshot(self.state, self.session.history, self.unit)
        self.selection: Selection = Selection(self.snapshot, self._first_to_move)
        self.hooks_shown = self._new_hooks
        self.scrolled_back = 0
        self._opened_at = path
        self._shown: Path | None = None
        self._show_the_players()
        if self.session.journal and self.session.journal.torn:
            self.say(TORN, "warning")

    @property
    def state(self) -> State:
        return self.session.state

    @property
    def guide(self) -> Guide:
        return self.session.rules.guide

    # What is selected

    @property
    def runner(self) -> Runner | None:
        return self.state.runners.get(self.selection.runner or 0)

    def require_runner(self) -> Runner:
        if not self.runner:
            raise Refusal(nobody_yet(self))
        return self.runner

    @property
    def who(self) -> list[Runner]:
        return [self.state.runners[key] for key in self.selection.who]

    @property
    def names(self) -> list[str]:
        return [runner.name for runner in self.who]

    @property
    def movers(self) -> list[Runner]:
        """Whose turn a typed roll takes: the selection's, or that of the vehicle that it is on."""
        state, who = self.state, self.who
        if who and all(state.rides_along(each) and not state.owed_by(each) for each in who):
            vehicle = state.mover_of(who[0])
            if (
                vehicle.is_player_controlled
                and state.driver_of(vehicle)
                and vehicle in state.waiting()
            ):
                return [vehicle]
        return who

    @property
    def takes_a_typed_roll(self) -> bool:
        """Whether the usual turn has a roll of its own."""
        movers = self.movers
        return bool(movers) and isinstance(self.guide.usual_test(self.state, movers[0]), D20Test)

    @property
    def with_complication(self) -> Runner | None:
        return self.state.runners.get(self.selection.with_complication or 0)

    @property
    def to_waive(self) -> Runner | None:
        """The selection if it owes a test, or else whoever has a complication or owes one."""
        everyone = (*self.who, *self.state.running())
        owing = [each for each in everyone if self.snapshot.by_id[each.id].owes]
        if owing and (owing[0] in self.who or not self.with_complication):
            return owing[0]
        return self.with_complication

    @property
    def clock(self) -> ClockView | None:
        index, clocks = self.selection.clock, self.snapshot.clocks
        return clocks[index] if clocks and index is not None else None

    # Commands

    def run(self, line: str, *more: str) -> None:
        before, session = self.state, self.session
        with session.undoing_on_fault():
            reply = session.execute_together([line, *more]) if more else session.execute(line)
            if reply and self.state is not before:
                snapshot = take_snapshot(self.state, session.history, self.unit)
                self.selection.follow(snapshot, self._first_to_move)
                self.snapshot, self.scrolled_back = snapshot, 0
                # An undo can leave the hooks last in the log. They were already read out.
                self.hooks_shown = self._new_hooks if reply.news else ()
        if reply:
            self.say(reply.message)
        self._show_the_players()

    def undo(self) -> None:
        """Take back the last command, and say which it was in the log's words."""
        history, undone = self.session.history, self.snapshot.latest
        self.run("undo")
        if self.session.history is history:  # Or else it has gone back to an earlier leg.
            self._say_in_brief("Undid", undone)

    def redo(self) -> None:
        history = self.session.history
        self.run("redo")
        if self.session.history is history:
            self._say_in_brief("Redid", self.snapshot.latest)

    def _say_in_brief(self, verb: str, lines: Sequence[LogLine]) -> None:
        if lines:
            self.say(f"{verb}: {lines[0].text}{' …' if lines[1:] else ''}")

    def start(self) -> None:
        turn_keys.start(self)

    @property
    def _first_to_move(self) -> int | None:
        return next((runner.id for runner in self.guide.first_to_move(self.state)), None)

    @property
    def _new_hooks(self) -> tuple[str, ...]:
        """The GM's own hooks, as the chase starts. The scene's are shown only when asked for."""
        return self.state.hooks if any(line.kind == "hook" for line in self.snapshot.latest) else ()

    def open_command_line(self, text: str = "") -> None:
        self.ask(CommandLine(self.session.scope, self._run_typed, self._typed, text))

    @cached_property
    def _typed(self) -> list[str]:
        return [each.command for each in self.session.history.revisions[-_REMEMBERED_COMMANDS:]]

    def _run_typed(self, line: str) -> None:
        if line.lower() == "help":
            self.controller.open_help()
        elif line.lower() in ("q", "quit"):
            self.controller.quit()
        elif (command := self.session.parse(line)) and command.verb.name == "balance":
            self.wait_for_balance(self.state, "chase.unmark", **command.arguments)
        else:
            self.run(line)

    def _take_balance(self, found: Balance) -> None:
        self.waiting, changes = None, found.changes(self.state.settings)
        if found.settings:
            self.run(found.command)
        self.say(self.unit.fill(" ".join([found.verdict, *changes])))

    def unmark(self) -> None:
        self.waiting = None
        self.selection.unmark()

    # The save

    def before_quitting(self) -> None:
        if self.session.journal:
            self.session.journal.rescue()
            self._show_the_players()

    def close(self) -> None:
        self.session.close()

    @property
    def _saved_at(self) -> Path:
        return self.session.journal.path if self.session.journal else self._opened_at

    def _show_the_players(self) -> None:
        """Make this the current chase once it has started, and again if it moves to a new file."""
        if self.state.round and self._shown != self._saved_at:
            self._shown = self._saved_at
            saves.make_current(self._shown)

    # What it shows

    def layout(self) -> ChaseLayout:
        return ChaseLayout(self)

    def heading(self) -> tuple[Line, Line]:
        left = [
            Span(self.snapshot.title, "accent bold"),
            Span(f" · {self.snapshot.rules_title} · ", "muted"),
            Span(self.snapshot.progress, "bold"),
        ]
        if self.session.write_failed:
            return left, [Span("write failed", "bad bold")]
        if self._saved_at != self._opened_at:
            return left, [Span("saved in a new file", "warning")]
        return left, [Span("saved", "muted")]

    def catch_up(self) -> None:
        if self.session.unit == self.unit:
            return
        self.session.unit = self.unit
        lines = self.scrolled_back + SCREENFUL
        self.snapshot = take_snapshot(self.state, self.session.history, self.unit, log_lines=lines)

    def hint_lines(self) -> list[Line]:
        return hint_lines(self)

    def help_sections(self) -> list[Section]:
        from hotfoot.tui.pages.chase.help import sections

        return list(sections(self))

    @property
    def offers_players_page(self) -> bool:
        return not when_under_way(self)

    def forecast_request(self) -> ForecastRequest:
        state = self.state
        if self.waiting:
            return ForecastRequest(state, self.waiting.aim, self._take_balance)
        playable = not state.over if state.round else not sides.why_no_chain(state)
        return ForecastRequest(state if playable and self.controller.preferences.odds else None)

    # Keys and the mouse

    def actions(self) -> Sequence[Action[Self]]:
        clocks = () if self.selection.clock is None else CLOCKS
        return (*clocks, *for_rules(self.state.rules), *super().actions())

    def palette(self) -> Sequence[Action[Self]]:
        return (*self.actions(), *commands(self.state.rules))

    def press(self, key: str) -> None:
        # Any key puts the hooks away, and then their own key mustn't bring them back.
        was_showing, self.hooks_shown = self.hooks_shown, ()
        if self.prompt:
            self.prompt.press(key)
        elif key in ROLL_KEYS:
            turn_keys.usual_turn(self, key)
        elif not (was_showing and key in self.keymap.keys("chase.hooks")):
            super().press(key)

    def click(self, kind: str, target: int) -> None:
        selection = self.selection
        if kind == "clock":
            selection.select_clock(target)
        elif kind == "incident":
            turn_keys.face(self)
        elif kind == "runner" and target == selection.runner and selection.clock is None:
            selection.toggle_mark()
        elif kind == "runner" and target in self.snapshot.by_id:
            selection.leave_clocks()
            selection.select(target)

    def scroll(self, pane: str, by: int) -> None:
        if pane == "log":
            self._scroll_log(by)
        elif self.prompt:
            return  # The selection is what the prompt asks about.
        elif pane == "clocks":
            self.selection.move_among_clocks(by)
        else:
            self.selection.move(by)

    def _scroll_log(self, by: int) -> None:
        back = max(0, self.scrolled_back - by)
        self.snapshot = take_snapshot(
            self.state, self.session.history, self.unit, log_lines=back + SCREENFUL
        )
        self.scrolled_back = max(0, min(len(self.snapshot.log) - 1, back))
