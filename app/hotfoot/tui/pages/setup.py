"""The new-chase screen: its rows, and changing the settings among them."""

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, NamedTuple

from hotfoot.chase import setup, sides
from hotfoot.chase.records import Side
from hotfoot.chase.state import Runner, State
from hotfoot.chase.verbs import Kind, Setting
from hotfoot.language.words import compose
from hotfoot.library import scenes
from hotfoot.odds.forecast import Forecast
from hotfoot.refusal import Refusal
from hotfoot.rules import RULE_SETS
from hotfoot.text import counted, listed
from hotfoot.tui.actions import Action
from hotfoot.tui.ink import Line, Span
from hotfoot.tui.outlook import Question
from hotfoot.tui.pages import setup_cast as cast
from hotfoot.tui.pages.draft import Draft
from hotfoot.tui.pages.listing import LIST_ACTIONS, ListPage
from hotfoot.tui.prompts.picker import Choice, Picker
from hotfoot.tui.prompts.prompt import Reword
from hotfoot.view.plain import stat_line

if TYPE_CHECKING:
    from hotfoot.tui.desk import Desk


class Option(NamedTuple):
    name: str
    label: str
    value: str
    choices: Sequence[str]
    help: str
    unit: str = ""

    @property
    def shown(self) -> str:
        if self.unit and self.value.isdecimal():
            return counted(int(self.value), self.unit) if int(self.value) else "none"
        return self.value.title() if self.name == "rules" else self.value


class Place(NamedTuple):
    """A runner's row, or with none the row that adds one to the side."""

    side: Side
    runner: Runner | None = None


class SetupPage(ListPage[Option | Place]):
    layout = "setup"
    title = "New chase"

    def __init__(self, desk: "Desk") -> None:
        super().__init__(desk)
        self.draft = Draft(desk.catalogue)
        self.party = ""
        self.balancing = False
        self._scenes = [*scenes.paths(), scenes.NONE]
        self.refresh()
        faults = scenes.faults()
        try:
            cast.offer_party(self)
        except Refusal as refusal:
            faults.append(str(refusal))
        self.select_empty_side()
        self.say(" ".join(faults[:3]), "warning")

    def select_empty_side(self) -> None:
        members = self.draft.state.members
        self.show(self.rows, lambda row: isinstance(row, Place) and not members(row.side.name))

    def resume(self) -> None:
        self._scenes = [*scenes.paths(), scenes.NONE]
        self.refresh()
        if not self.party:
            cast.offer_party(self)

    def refresh(self) -> None:
        state, was = self.draft.state, self.row if self.rows else None
        places = [
            Place(side, runner)
            for side in sides.front_to_back(state)
            for runner in (*state.members(side.name), None)
        ]
        self.forecast = None
        self.show([*self._options(), *places], lambda row: _identity(row) == _identity(was))

    def _options(self) -> list[Option]:
        state, rules = self.draft.state, self.draft.session.rules
        scene = state.scene.name if state.scene else scenes.NONE
        place = (
            f"{state.scene.title}: hooks, incidents and complications."
            if state.scene
            else "No tables."
        )
        return [
            Option("title", "Title", self.draft.title, (), "What the home screen calls it."),
            Option("rules", "Rules", rules.name, list(RULE_SETS), rules.blurb),
            Option("scene", "Scene", scene, self._scenes, place),
            *(_option(each, state) for each in (*rules.settings, *setup.SETTINGS)),
        ]

    def do(self, *lines: str) -> None:
        self.draft.do(*lines)
        self.refresh()

    def undo(self) -> None:
        self.draft.undo()
        self.refresh()

    def set(self, name: str, value: str) -> None:
        if name == "rules":
            self.draft.set_rules(value)
        elif name == "scene":
            self.draft.set_scene(value)
        else:
            self.draft.do(compose("set", **{name: value}))
        self.refresh()

    def nudge(self, by: int) -> None:
        row = self.row
        if isinstance(row, Place):
            cast.change_side(self, by)
            return
        at = row.choices.index(row.value) if row.value in row.choices else 0
        for step in range(1, len(row.choices)):
            try:
                self.set(row.name, row.choices[(at + by * step) % len(row.choices)])
                return
            except Refusal as refusal:
                # A faulty scene is reported, and doesn't block the way to the next.
                self.say(str(refusal), "warning")

    def enter(self) -> None:
        row = self.row
        if isinstance(row, Place):
            (cast.edit if row.runner else cast.add)(self)
        elif row.choices:
            choices = [Choice(each, each) for each in row.choices]
            self.ask(Picker(f"{row.label}? ", choices, lambda v: self.set(row.name, v), row.help))
        else:
            self.ask(Reword(f"{row.label}: ", lambda text: self.set(row.name, text), row.value))

    def switch_pane(self) -> None:
        kind = Place if isinstance(self.row, Option) else Option
        self.show(self.rows, lambda row: isinstance(row, kind))

    def question(self) -> Question:
        state, wanted = self.draft.state, self.balancing or self.desk.preferences.odds
        return Question(state if wanted and not sides.why_no_chain(state) else None, self.balancing)

    def answer(self, answer: Forecast | dict[str, int | str]) -> None:
        if isinstance(answer, Forecast):
            self.forecast = answer
            return
        self.balancing = False
        self.do(*(compose("set", **{name: value}) for name, value in answer.items()))
        self.say(f"As even as it gets: {' '.join(f'{k}={v}' for k, v in answer.items())}")

    def balance(self) -> None:
        self.draft.session.asks("start")
        self.balancing = True

    def back(self) -> None:
        if self.balancing:
            self.balancing = False
        elif self._has_work:
            ways: list[Choice[Callable[[], None]]] = [
                Choice("Keep setting up", lambda: None),
                Choice("Save it for later", self.keep_for_later),
                Choice("Throw it away", self.desk.pop),
            ]
            self.ask(Picker("Leave this chase? ", ways, lambda way: way()))
        else:
            self.desk.pop()

    @property
    def _has_work(self) -> bool:
        return len(self.draft.state.runners) > len(cast.party_members(self))

    def before_quitting(self) -> None:
        if self._has_work:
            self.draft.save()
            cast.remember_party(self)

    def keep_for_later(self) -> None:
        path = self.draft.save()
        said = cast.remember_party(self)
        home = self.desk.open_home()
        home.reload(path)
        home.say(said)

    def imported(self, party: str | None) -> None:
        if party:
            cast.bring(self, self.desk.catalogue.shelf.party_named(party))

    def begin(self) -> None:
        from hotfoot.tui.pages.chase import ChasePage

        state = self.draft.state
        empty = [side.name for side in state.sides if not state.members(side.name)]
        path = self.draft.save(ready=True)
        self.desk.replace_all(chase := ChasePage(self.desk, path))
        chase.run("start")
        waiting = f"Nobody runs for {listed(empty)} yet. Press N to send someone in." * bool(empty)
        chase.say(cast.remember_party(self) or waiting)

    def import_party(self) -> str | None:
        return self.party or None

    def remarks(self) -> list[Line]:
        row = self.row
        if isinstance(row, Option):
            return [
                [Span(row.help)],
                [Span("← → change it, and Enter lists the choices.", "muted")],
            ]
        if row.runner:
            hint = "Enter edits a stat, ← → change sides, m mounts, v hides, x removes."
            stats = [Span(f"{row.runner.name}  ", "bold"), Span(stat_line(row.runner.character))]
            return [stats, [Span(hint, "muted")]]
        hint = "Enter finds a creature or takes a new name. p types in a player character."
        return [
            [Span(hint, "muted")],
            [Span("g gives this side a goal, and c adds a side that hunts it.", "muted")],
        ]

    def own_actions(self) -> Sequence[Action]:
        return ACTIONS


def _identity(row: Option | Place | None) -> object:
    if isinstance(row, Place):
        return row.runner.id if row.runner else ("side", row.side.name)
    return row and row.name


def _option(setting: Setting, state: State) -> Option:
    param = setting.param
    span = range(param.span[0], param.span[1] + 1) if param.kind is Kind.NUMBER else ()
    value, choices = str(state.settings[param.name]), [*param.choices, *map(str, span)]
    return Option(param.name, setting.label, value, choices, setting.help, setting.unit)


def _busy(page: SetupPage) -> str | None:
    return "Still looking for an even chase. Esc stops that." if page.balancing else None


def _on_runner(page: SetupPage) -> bool:
    return isinstance(page.row, Place) and page.row.runner is not None


def _no_runner(page: SetupPage) -> str | None:
    return None if _on_runner(page) else "Select someone first."


ACTIONS = (
    Action(("s", "ctrl+s"), "Start", "Begin round 1", SetupPage.begin, _busy, True),
    Action(("a",), "Add", "Add a creature to this side", cast.add, footer=True),
    Action((" ",), "Absent", "Leave someone out tonight", cast.toggle_absent, _no_runner, True),
    Action(("w",), "Swap sides", "The hunters become the quarry", cast.swap_sides, footer=True),
    Action(
        ("b",),
        "Balance",
        "Pick distance and limits for an even chase",
        SetupPage.balance,
        footer=True,
    ),
    Action(("P",), "Party", "Bring in another saved party", cast.choose_party, footer=True),
    Action(("p",), "Player", "Type in a player character", cast.add_player),
    Action(("K",), "Keep party", "Save these player characters as a party", cast.keep_party),
    Action(("enter", "e"), "Change", "Change this setting or stat", SetupPage.enter),
    Action(("right", "l"), "More", "The next value, or the next side", lambda page: page.nudge(+1)),
    Action(("left", "h"), "Less", "The value or the side before", lambda page: page.nudge(-1)),
    Action(("tab", "shift+tab"), "Other pane", "Between settings and sides", SetupPage.switch_pane),
    Action(("r",), "Rules", "Switch the rule set", cast.next_rules),
    Action(("g",), "Goal", "Say what this side wants", cast.set_goal),
    Action(("c",), "Chain", "Add a side that hunts the last one", cast.add_side),
    Action(("m",), "Mount", "Put someone on a creature", cast.mount, _no_runner),
    Action(("v",), "Hidden", "Keep someone from the players", cast.toggle_hidden, _no_runner),
    Action(("x", "delete"), "Remove", "Take someone out", cast.remove, _no_runner),
    Action(("u", "ctrl+z"), "Undo", "Take back the last change", SetupPage.undo),
    Action(
        ("S",),
        "Save for later",
        "Keep it prepared, without starting",
        SetupPage.keep_for_later,
        _busy,
    ),
    Action(("o",), "Odds", "Hide or show the forecast", lambda page: page.desk.toggle_odds()),
    Action(("escape",), "Back", "Go to the home screen", SetupPage.back),
    *LIST_ACTIONS,
)
