"""The new-chase screen: its keys, balancing, and the ways out of it."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Self

from hotfoot import notices
from hotfoot.chase import sides
from hotfoot.chase.state import Runner, State
from hotfoot.library import scenes
from hotfoot.refusal import Refusal
from hotfoot.text.wording import listed
from hotfoot.tui.drawing.spans import Line, Span
from hotfoot.tui.forecasts import Answer, Question
from hotfoot.tui.keys.actions import Action, always
from hotfoot.tui.list_page import LIST_ACTIONS, ListPage
from hotfoot.tui.page import Host
from hotfoot.tui.prompts.picker import Choice, Picker
from hotfoot.tui.setup import cast, party, settings
from hotfoot.tui.setup.cast import needs_runner
from hotfoot.tui.setup.layout import SetupLayout
from hotfoot.tui.setup.preparation import Preparation
from hotfoot.tui.setup.rows import Option, Place, options, places
from hotfoot.view.plain import stat_line

_MOST_FAULTS = 3


class SetupPage(ListPage[Option | Place]):
    title = "New chase"

    def __init__(self, controller: Host) -> None:
        super().__init__(controller)
        self.balancing = False
        self.preparation = Preparation(controller.catalogue)
        self.first_party = party.FirstParty(controller.catalogue)
        self._write_failed = False
        faults = scenes.faults()
        try:
            party.offer(self)
        except Refusal as refusal:
            faults.append(str(refusal))
        self.preparation.take_as_offered()
        self.resume()
        self.select_empty_side()
        self.say(" ".join(faults[:_MOST_FAULTS]), "warning")
        controller.catalogue.tell_fault()

    def layout(self) -> SetupLayout:
        return SetupLayout(self)

    @property
    def state(self) -> State:
        return self.preparation.state

    @property
    def chain(self) -> list[str]:
        return [side.name for side in sides.front_to_back(self.state)]

    @property
    def empty_sides(self) -> list[str]:
        return [side for side in self.chain if not self.state.members(side)]

    @property
    def side(self) -> str:
        """The side under the cursor, or else the first that is empty, or else the last."""
        if isinstance(self.row, Place):
            return self.row.side.name
        return next(iter(self.empty_sides), self.chain[-1])

    @property
    def runner(self) -> Runner | None:
        return self.row.runner if isinstance(self.row, Place) else None

    def heading(self) -> tuple[Line, Line]:
        left, _ = super().heading()
        if self._write_failed:
            return left, [Span("write failed", "bad bold")]
        return left, [Span("saved" if self.preparation.has_work else "", "muted")]

    def own_actions(self) -> Sequence[Action[Self]]:
        return ACTIONS

    def remarks(self) -> list[Line]:
        if isinstance(self.row, Option):
            about = [Span(self.row.help)]
            hint = "← → change it, and Enter lists the choices."
        elif runner := self.runner:
            about = [Span(f"{runner.name}  ", "bold"), Span(stat_line(runner.character))]
            hint = "Enter edits a stat, ← → change sides, m mounts, v is secret, x removes."
        else:
            adding = "Enter finds a creature or takes a new name. p types in a player character."
            about = [Span(adding, "muted")]
            hint = "g gives this side a goal, and c adds a side that hunts it."
        return [about, [Span(hint, "muted")]]

    def select_empty_side(self) -> None:
        empty = self.empty_sides
        self.select(lambda row: isinstance(row, Place) and row.side.name in empty)

    def switch_pane(self) -> None:
        other = Place if isinstance(self.row, Option) else Option
        self.select(lambda row: isinstance(row, other))

    # Changes

    def change(self) -> None:
        if isinstance(self.row, Option):
            settings.ask_for(self, self.row)
        elif self.runner:
            cast.edit(self)
        else:
            cast.add(self)

    def nudge(self, by: int) -> None:
        if isinstance(self.row, Option):
            settings.nudge(self, self.row, by)
        elif self.runner:
            cast.change_side(self, self.runner, by)

    def do(self, *lines: str) -> None:
        self.preparation.do(*lines)
        self.changed()

    def set(self, name: str, value: str) -> None:
        if name == "rules":
            self.preparation.set_rules(value)
        elif name == "scene":
            self.preparation.set_scene(value)
        else:
            self.preparation.set(**{name: value})
        self.changed()

    def undo(self) -> None:
        self.preparation.undo()
        self.changed()

    def changed(self) -> None:
        """A change that can't be written is kept on screen, and goes to disk with the next."""
        try:
            self._write()
        except Refusal as refusal:
            notices.post(str(refusal))
        self._show_rows()
        if sides.why_no_chain(self.state):
            self.balancing = False

    def _write(self) -> None:
        self._write_failed = True
        self.preparation.autosave()
        self._write_failed = False
        if not self.preparation.party:
            self.first_party.follow(party.players(self.state))

    def _show_rows(self) -> None:
        selected = self.row.identity if self.rows else None
        self.show([*options(self.preparation, self._scenes), *places(self.state)])
        self.select(lambda row: row.identity == selected)

    # Imports

    def import_party(self) -> str | None:
        return self.preparation.party or None

    def resume(self) -> None:
        self._scenes = [*scenes.paths(), scenes.NONE]
        self._show_rows()

    def imported(self, name: str | None, /) -> None:
        if name:
            party.bring(self, self.controller.catalogue.library.party_named(name))
        elif not self.preparation.party:
            party.offer(self)
        self.changed()

    # Forecasts

    def balance(self) -> None:
        self.preparation.require_ready()
        self.balancing = True

    def question(self) -> Question:
        wanted = self.balancing or self.controller.preferences.odds
        playable = not sides.why_no_chain(self.state)
        return Question(self.state if wanted and playable else None, self.balancing)

    def answer(self, answer: Answer) -> None:
        if not isinstance(answer, dict):
            super().answer(answer)
            return
        then, self.waiting, self.balancing = self.waiting, None, False
        self.preparation.set(**answer)
        self.changed()
        even = " ".join(f"{name}={value}" for name, value in answer.items())
        self.say(f"As even as it gets: {even}")
        if then:
            then()

    # Leaving

    def start(self) -> None:
        empty = self.empty_sides
        chase = self.controller.open_chase(self.preparation.save(ready=True), start=True)
        if said := party.remember(self):
            chase.say(said)
        elif empty:
            chase.say(f"Nobody runs for {listed(empty)} yet. Press N to send someone in.")

    def keep_for_later(self) -> None:
        path = self.preparation.save()
        said = party.remember(self)
        self.controller.open_home(select=path).say(said)

    def back(self) -> None:
        if self.balancing:
            self.waiting, self.balancing = None, False
        elif self.preparation.has_work:
            self._ask_before_leaving()
        else:
            self.controller.pop()

    def _ask_before_leaving(self) -> None:
        ways: list[Choice[Callable[[], None]]] = [
            Choice("Keep setting up", lambda: None),
            Choice("Save it for later", self.keep_for_later),
            Choice("Throw it away", self._throw_away),
        ]
        self.ask(Picker("Leave this chase? ", ways, lambda way: way()))

    def _throw_away(self) -> None:
        self.preparation.discard()
        self.controller.open_home().say("The set-up is in the trash. Press u to bring it back.")

    def before_quitting(self) -> None:
        if self.preparation.has_work:
            self.preparation.save()
            party.remember(self)


def _once_balanced(leave: Callable[[SetupPage], None]) -> Callable[[SetupPage], None]:
    def run(page: SetupPage) -> None:
        if page.balancing:
            page.waiting = partial(leave, page)
            page.say("As soon as the chase is even. Esc stops that.")
        else:
            leave(page)

    return run


ACTIONS: tuple[Action[SetupPage], ...] = (
    Action(
        ("s", "ctrl+s"), "Start", "Begin round 1", _once_balanced(SetupPage.start), footer=always
    ),
    Action(("a",), "Add", "Add a creature to this side", cast.add, footer=always),
    Action(
        (" ",),
        "Absent",
        "Leave someone out tonight",
        cast.toggle_absent,
        needs_runner,
        footer=always,
    ),
    Action(("w",), "Swap sides", "The hunters become the quarry", cast.swap_sides, footer=always),
    Action(
        ("b",),
        "Balance",
        "Pick distance and limits for an even chase",
        SetupPage.balance,
        footer=always,
    ),
    Action(("P",), "Party", "Bring in another saved party", party.choose, footer=always),
    Action(("p",), "Player", "Type in a player character", cast.add_player),
    Action(("K",), "Keep party", "Save these player characters as a party", party.keep),
    Action(("enter", "e"), "Change", "Change this setting or stat", SetupPage.change),
    Action(("right", "l"), "More", "The next value, or the next side", lambda page: page.nudge(+1)),
    Action(("left", "h"), "Less", "The value or the side before", lambda page: page.nudge(-1)),
    Action(("tab", "shift+tab"), "Other pane", "Between settings and sides", SetupPage.switch_pane),
    Action(("r",), "Rules", "Switch the rule set", settings.next_rules),
    Action(("g",), "Goal", "Say what this side wants", cast.set_goal),
    Action(("c",), "Chain", "Add a side that hunts the last one", cast.add_side),
    Action(("m",), "Mount", "Put someone on a creature", cast.mount, needs_runner),
    Action(("v",), "Secret", "Keep someone from the players", cast.toggle_hidden, needs_runner),
    Action(("x", "delete"), "Remove", "Take someone out", cast.remove, needs_runner),
    Action(("u", "ctrl+z"), "Undo", "Take back the last change", SetupPage.undo),
    Action(
        ("S",),
        "Save for later",
        "Keep it prepared, without starting",
        _once_balanced(SetupPage.keep_for_later),
    ),
    Action(("o",), "Odds", "Hide or show the forecast", lambda page: page.controller.toggle_odds()),
    Action(("escape",), "Back", "Go to the home screen", SetupPage.back),
    *LIST_ACTIONS,
)
