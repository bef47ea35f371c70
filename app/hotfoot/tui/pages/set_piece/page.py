"""The route and cues page. A subclass says which chase it changes."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import Self

from hotfoot.chase.model.copies import Copies
from hotfoot.chase.model.state import State
from hotfoot.language.parser import parse
from hotfoot.language.words import compose
from hotfoot.odds.forecast import Forecast
from hotfoot.refusal import Refusal
from hotfoot.session import Session
from hotfoot.text.quoting import in_quotes
from hotfoot.text.wording import percent
from hotfoot.tui.drawing.spans import Line, Span
from hotfoot.tui.keys.actions import Action, always
from hotfoot.tui.pages.base.list_page import CURSOR_ACTIONS, ListPage
from hotfoot.tui.pages.base.page import Controller
from hotfoot.tui.pages.set_piece import cues, route
from hotfoot.tui.pages.set_piece.layout import SetPieceLayout
from hotfoot.tui.pages.set_piece.rows import PieceRow, rows_of
from hotfoot.tui.prompts.clocks import ask_for_clock
from hotfoot.tui.prompts.command import CommandLine
from hotfoot.tui.prompts.prompt import Prompt
from hotfoot.view.builder import take_snapshot

_ABOUT_ADDING = {
    "obstacle": "Something that the chase comes to, with a test to get past it.",
    "cue": "An arrival, words to read aloud or a new scene, in a round or when a clock fills.",
    "clock": "Something that fills up, and can end the chase or set off a cue.",
    "note": "A reminder for you alone, kept at the top of the chase screen.",
    "hook": "Something to climb, ride or topple, read aloud as the chase starts.",
}
_ONLY_WORDS = ("note", "hook", "clock")
"""The kinds of row that have only words: no test to change, and no round."""


class SetPiecePage(ListPage[PieceRow], ABC):
    title = "Route and cues"

    def __init__(self, controller: Controller) -> None:
        super().__init__(controller)
        self.odds_before = ""
        self.catch_up()

    @property
    @abstractmethod
    def session(self) -> Session: ...

    @abstractmethod
    def change(self, *lines: str) -> None:
        """Carry out commands as one step for undo, and save the chase."""

    @abstractmethod
    def take_back(self) -> None:
        """Undo the chase's last change."""

    @property
    def state(self) -> State:
        return self.session.state

    # What it shows

    def layout(self) -> SetPieceLayout:
        return SetPieceLayout(self)

    def catch_up(self) -> None:
        self.session.unit = self.unit
        self.snapshot = take_snapshot(self.state, self.session.history, self.unit, log_lines=0)
        selected = self.row.identity if self.rows else None
        self.show(rows_of(self.state, self.snapshot.prepared))
        self.select(lambda row: row.identity == selected)

    def hint_lines(self) -> list[Line]:
        row, key = self.row, self.keymap.name
        change = key("set_piece.change")
        if row.kind == "switch":
            about = "Its obstacles come in order, and you can change them."
            hint = f"{change} switches it."
        elif not row.number:
            about, hint = _ABOUT_ADDING[row.kind], f"{change} adds one."
        else:
            arrows = f"{key('set_piece.earlier')} {key('set_piece.later')} move it, "
            moving = "" if row.kind in _ONLY_WORDS else f"{change} changes it, {arrows}"
            moving += f"{key('set_piece.way')} adds a way past, " * (row.kind == "obstacle")
            about, hint = row.terms or row.text, f"{moving}{key('set_piece.remove')} removes it."
        return [[Span(about)], [Span(hint, "muted")]]

    def actions(self) -> Sequence[Action[Self]]:
        return (*ACTIONS, *CURSOR_ACTIONS, *super().actions())

    # Changes

    def run(self, *lines: str) -> None:
        before = self._odds_now()
        self.change(*lines)
        self.odds_before = before
        self.catch_up()

    def undo(self) -> None:
        before = self._odds_now()
        self.take_back()
        self.odds_before = before
        self.catch_up()

    def back(self) -> None:
        self.controller.pop()

    def _odds_now(self) -> str:
        status = self.controller.forecasts.status
        return percent(status.party_chance) if isinstance(status, Forecast) else ""

    def activate(self) -> None:
        kind, number = self.row.identity
        if kind == "switch":
            route.switch(self)
        elif not number:
            words = {"note": SetPiecePage.pin, "hook": SetPiecePage.add_hook}
            words["clock"] = SetPiecePage.add_clock
            {"obstacle": route.add, "cue": cues.add, **words}[kind](self)
        elif kind not in _ONLY_WORDS:
            {"obstacle": route.edit, "cue": cues.edit}[kind](self, number)

    def nudge(self, by: int) -> None:
        kind, number = self.row.identity
        if kind == "switch":
            route.switch(self)
        elif number and kind not in _ONLY_WORDS:
            {"obstacle": route.nudge, "cue": cues.nudge}[kind](self, number, by)

    def remove(self) -> None:
        kind, number = self.row.identity
        verbs = {"obstacle": "route remove", "cue": "uncue", "note": "unpin", "hook": "unhook"}
        self.run(
            compose("unclock", self.row.text) if kind == "clock" else f"{verbs[kind]} {number}"
        )

    def pin(self) -> None:
        def accept(text: str) -> None:
            if text:
                self.run(f"note {in_quotes(text)} hidden pinned")

        self.ask(Prompt("Note: ", accept, about=_ABOUT_ADDING["note"]))

    def add_hook(self) -> None:
        def accept(text: str) -> None:
            if text:
                self.run(f"hook {in_quotes(text)}")
                self.select(lambda row: row.identity == ("hook", len(self.state.hooks)))

        self.ask(Prompt("Prop: ", accept, about=_ABOUT_ADDING["hook"]))

    def add_clock(self) -> None:
        ask_for_clock(self, self.run)

    def type_command(self) -> None:
        def accept(line: str) -> None:
            if command := parse(line, self.state, self.session.catalogue, Copies()):
                if not command.can_prepare:
                    raise Refusal(f"{command.verb.name} is for the chase's own screen.")
                self.run(line)

        self.ask(CommandLine(self.session.scope, accept, [], ""))

    def save_scene(self) -> None:
        def accept(name: str) -> None:
            if reply := self.session.execute(compose("scene", "save", name)):
                self.say(reply.message)

        about = "Keeps this route and these props, to choose as the scene of another chase."
        self.ask(Prompt("The scene's name? ", accept, about=about))


def _needs_an_obstacle(page: SetPiecePage) -> str | None:
    return None if page.row.kind == "obstacle" and page.row.number else "Select an obstacle first."


def _needs_a_piece(page: SetPiecePage) -> str | None:
    return None if page.row.number else "Select an obstacle, a cue, a note or a prop first."


ACTIONS: tuple[Action[SetPiecePage], ...] = (
    Action("set_piece.add", "Obstacle", "Add an obstacle to the route", route.add, footer=always),
    Action("set_piece.cue", "Cue", "Have something happen later", cues.add, footer=always),
    Action("set_piece.back", "Done", "Go back", lambda page: page.back(), footer=always),
    Action("set_piece.undo", "Undo", "Take back the last change", SetPiecePage.undo, footer=always),
    Action(
        "set_piece.save_scene",
        "Keep scene",
        "Keep the route and props as a scene",
        SetPiecePage.save_scene,
        footer=always,
    ),
    Action("set_piece.way", "Way", "Offer a way past it", route.add_way, _needs_an_obstacle),
    Action("set_piece.pin", "Note", "Pin a note for yourself", SetPiecePage.pin),
    Action("set_piece.hook", "Prop", "Add something for the players to use", SetPiecePage.add_hook),
    Action("set_piece.clock", "Clock", "Start a progress clock", SetPiecePage.add_clock),
    Action("set_piece.command", "Command", "Type any other change", SetPiecePage.type_command),
    Action("set_piece.change", "Change", "Change what is selected", SetPiecePage.activate),
    Action("set_piece.earlier", "Earlier", "Have it come sooner", lambda page: page.nudge(-1)),
    Action("set_piece.later", "Later", "Have it come later", lambda page: page.nudge(+1)),
    Action("set_piece.remove", "Remove", "Take it out", SetPiecePage.remove, _needs_a_piece),
    Action(
        "set_piece.odds",
        "Odds",
        "Show one chance, all the odds, or none",
        lambda page: page.controller.step_odds(),
    ),
)
