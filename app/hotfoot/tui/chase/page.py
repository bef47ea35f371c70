"""The chase screen: how keys and clicks reach the tracker, and what it says of itself."""

from collections.abc import Sequence
from pathlib import Path
from typing import Self

from hotfoot.chase import sides
from hotfoot.language import grammar
from hotfoot.storage import saves
from hotfoot.storage.journal import TORN
from hotfoot.tui.chase import actions, turns
from hotfoot.tui.chase.layout import ChaseLayout
from hotfoot.tui.chase.opening import open_saved
from hotfoot.tui.chase.remarks import remarks
from hotfoot.tui.chase.tracker import Tracker
from hotfoot.tui.drawing.spans import Line, Span
from hotfoot.tui.forecasts import Question
from hotfoot.tui.keys.actions import Action
from hotfoot.tui.page import Host, Section
from hotfoot.tui.prompts.picker import Choice

_STARTS_A_ROLL = frozenset("0123456789n")
_ABOUT_ROLLS = (
    "Type a digit to start the usual roll. 14 is a total. n14 is the die, and the app adds the "
    "modifiers. 6/12 is two rolls. 14+d4 has a bonus. Enter alone lets the app roll."
)


class ChasePage(Tracker):
    def __init__(self, controller: Host, path: Path) -> None:
        super().__init__(controller, open_saved(path, controller.catalogue))
        self._opened_at = self._saved_at = path
        saves.make_current(path)
        if self.session.journal and self.session.journal.torn:
            self.say(TORN, "warning")

    def layout(self) -> ChaseLayout:
        return ChaseLayout(self)

    def heading(self) -> tuple[Line, Line]:
        left = [
            Span(self.state.title, "accent bold"),
            Span(f" · {self.session.rules.title} · ", "muted"),
            Span(self.snapshot.progress, "bold"),
        ]
        if self.session.write_failed:
            return left, [Span("write failed", "bad bold")]
        if self._saved_at != self._opened_at:
            return left, [Span("saved in a new file", "warning")]
        return left, [Span("saved", "muted")]

    def run(self, line: str) -> None:
        super().run(line)
        self._follow_save()

    def before_quitting(self) -> None:
        if self.session.journal:
            self.session.journal.rescue()
            self._follow_save()

    def _follow_save(self) -> None:
        """The players' view goes along when the chase moves to a new file."""
        if self.session.journal and self.session.journal.path != self._saved_at:
            self._saved_at = self.session.journal.path
            saves.make_current(self._saved_at)

    def remarks(self) -> list[Line]:
        return remarks(self)

    def about(self) -> list[Section]:
        commands = [grammar.usage(verb) for verb in actions.verbs_in_play(self.state.rules)]
        return [
            Section(f"{self.session.rules.title}, in this chase", self.guide.summary(self.state)),
            Section("Rolls", [_ABOUT_ROLLS]),
            Section("Commands, after :", commands),
        ]

    def own_actions(self) -> Sequence[Action[Self]]:
        usual = actions.for_rules(self.state.rules)
        return usual if self.clock_index is None else (*actions.CLOCKS, *usual)

    def palette(self) -> list[Choice[Action[Self]]]:
        choices = super().palette()
        for action in actions.commands(self.state.rules):
            choices.append(Choice(action.label, action, action.help, keywords=action.help))
        return choices

    def press(self, key: str) -> None:
        # Any key puts the hooks away, and then their own key mustn't bring them back.
        was_showing, self.showing_hooks = self.showing_hooks, False
        if not was_showing or self.prompt or key not in actions.HOOKS.keys:
            super().press(key)

    def unbound(self, key: str) -> None:
        if key in _STARTS_A_ROLL:
            turns.usual_turn(self, key)
        else:
            super().unbound(key)

    def point_at(self, kind: str, target: int) -> None:
        if kind == "clock":
            self.select_clock(target)
        elif kind == "runner":
            self._point_at_runner(target)

    def _point_at_runner(self, runner: int) -> None:
        if runner == self.selected and self.clock_index is None:
            self.toggle_mark()
        elif runner in self.state.runners:
            self.leave_clocks()
            self.select(runner)

    def scroll(self, pane: str, by: int) -> None:
        if pane == "log":
            self.scroll_log(by)
        elif self.prompt:
            return  # The selection is what the prompt asks about.
        elif pane == "clocks":
            self.step_clock(by)
        else:
            self.step(by)

    def question(self) -> Question:
        state = self.state
        playable = state.phase if state.round else not sides.why_no_chain(state)
        return Question(state if playable and self.controller.preferences.odds else None)
