"""The new-chase page: its rows, balancing, and the ways out of it."""

from collections.abc import Callable, Sequence
from functools import partial
from operator import call
from typing import Self

from hotfoot import notices
from hotfoot.chase.model.runners import Runner
from hotfoot.chase.model.setup import SetUp
from hotfoot.chase.model.state import State
from hotfoot.language.words import compose
from hotfoot.library import scenes
from hotfoot.library.presets import read_all
from hotfoot.odds.balance import Balance
from hotfoot.odds.job import A_START
from hotfoot.refusal import Refusal
from hotfoot.rules import RULE_SETS
from hotfoot.saving.journal import Reader
from hotfoot.session.preparing import Preparation
from hotfoot.text.wording import listed, roll_call
from hotfoot.tui.background.forecasts import ForecastRequest
from hotfoot.tui.drawing.spans import Line, Span
from hotfoot.tui.keys.actions import Action
from hotfoot.tui.pages.base.page import Controller
from hotfoot.tui.pages.library.importing_page import LIST_ACTIONS, ImportingPage
from hotfoot.tui.pages.setup import balancing, cast, party, settings
from hotfoot.tui.pages.setup.actions import ACTIONS
from hotfoot.tui.pages.setup.layout import SetupLayout
from hotfoot.tui.pages.setup.panes import known_stats
from hotfoot.tui.pages.setup.rows import CastRow, SettingRow, cast_rows, setting_rows
from hotfoot.tui.prompts.picker import Choice, Picker

_MOST_FAULTS = 3


class SetupPage(ImportingPage[SettingRow | CastRow]):
    title = "New chase"

    def __init__(self, controller: Controller, start: SetUp | Reader | None = None) -> None:
        """Start from a set-up, from a chase kept for later, or else with the usual party."""
        super().__init__(controller)
        self.shows_house_rules = False
        self.first_party = party.FirstParty(controller.catalogue)
        self.parties_brought = [controller.preferences.party] if start else []
        self._write_failed = False
        faults = scenes.faults()
        if isinstance(start, Reader):
            self.preparation = Preparation.resume(controller.catalogue, start)
        else:
            self.preparation = Preparation.new(controller.catalogue, start)
            try:
                if not start:
                    party.offer(self)
            except Refusal as refusal:
                faults.append(str(refusal))
            self.preparation.take_as_offered()
        if self.state.leg > 1:
            self.title = f"Leg {self.state.leg}"
        self.catch_up()
        self.select_empty_side()
        self.say(" ".join((faults + self.preset_faults)[:_MOST_FAULTS]), "warning")
        if not self.message:
            self.say(self.state.about)
        controller.catalogue.tell_fault()
        controller.chores.add(iter(RULE_SETS.values()))  # Looking one up imports it.

    def introduce_leg(self, after: State) -> None:
        """Say which chase this one follows, who is new in it, and how to go on."""
        self.title = f"Leg {self.state.leg}, after {after.title}"
        old = {each.name for each in after.runners.values()}
        new = [each.name for each in self.state.runners.values() if each.name not in old]
        who = f"New in this leg: {roll_call(new, most=3)}." if new else "All go on as they are."
        start = f"Press {self.keymap.name('setup.start')} to start."
        self.say(" ".join(filter(None, [self.message and self.message.text, who, start])))

    def layout(self) -> SetupLayout:
        return SetupLayout(self)

    @property
    def state(self) -> State:
        return self.preparation.state

    @property
    def first_leg(self) -> "SetupPage":
        return self

    @property
    def saved_party(self) -> str:
        """The saved party that was last brought in and is still in the chase, if any is."""
        parties, here = self.controller.catalogue.library.parties, party.players(self.state)
        for name in reversed(self.parties_brought):
            if {each.name for each in parties.get(name, ())} & {each.name for each in here}:
                return name
        return ""

    @property
    def side_names(self) -> list[str]:
        return [side.name for side in self.state.sides_in_order]

    @property
    def empty_sides(self) -> list[str]:
        return [side for side in self.side_names if not self.state.members(side)]

    @property
    def side(self) -> str:
        """The side under the cursor, or else the first that is empty, or else the last."""
        if isinstance(self.row, CastRow):
            return self.row.side.name
        return next(iter(self.empty_sides), self.side_names[-1])

    @property
    def runner(self) -> Runner | None:
        return self.row.runner if isinstance(self.row, CastRow) else None

    def heading(self) -> tuple[Line, Line]:
        left, _ = super().heading()
        if self._write_failed:
            return left, [Span("write failed", "bad bold")]
        return left, [Span("saved" if self.preparation.has_work else "", "muted")]

    def actions(self) -> Sequence[Action[Self]]:
        return (*ACTIONS, *LIST_ACTIONS, *super().actions())

    def hint_lines(self) -> list[Line]:
        key = self.keymap.name
        change, arrows = key("setup.change"), f"{key('setup.less')} {key('setup.more')}"
        if isinstance(self.row, SettingRow):
            about = [Span(self.row.help)]
            hint = settings.hint(self, self.row)
        elif runner := self.runner:
            about = [Span(f"{runner.name}  ", "bold"), Span(known_stats(runner, self.unit))]
            hint = (
                f"{change} stats, {arrows} side, {key('setup.mount')} ride, "
                f"{key('setup.pace')} move by itself, {key('setup.follow')} follow, "
                f"{key('setup.secret')} secret, {key('setup.remove')} remove"
            )
        else:
            typing = f"{key('setup.add_players')} takes the players' names."
            finding = f"{key('setup.add')} finds a creature, or takes a new name."
            about = [Span(f"{typing} {finding}")]
            hint = (
                f"{key('setup.goal')} gives this side a goal, {key('setup.prize')} names a prize, "
                f"and {key('setup.add_side')} adds a side that hunts it."
            )
        return [about, [Span(hint, "muted")]]

    def select_empty_side(self) -> None:
        empty = self.empty_sides
        self.select(lambda row: isinstance(row, CastRow) and row.side.name in empty)

    def switch_pane(self) -> None:
        other = CastRow if isinstance(self.row, SettingRow) else SettingRow
        self.select(lambda row: isinstance(row, other))

    def toggle_house_rules(self) -> None:
        self.shows_house_rules = not self.shows_house_rules
        self._show_rows()

    def open_set_piece(self) -> None:
        from hotfoot.tui.pages.setup.set_piece import PreparingPage

        self.controller.push(PreparingPage(self))

    # Changes

    def activate(self) -> None:
        if isinstance(self.row, SettingRow):
            settings.ask_for(self, self.row)
        elif self.runner:
            cast.edit(self)
        else:
            cast.add(self)

    def nudge(self, by: int) -> None:
        if isinstance(self.row, SettingRow):
            settings.nudge(self, self.row, by)
        elif self.runner:
            cast.change_side(self, self.runner, by)

    def do(self, *lines: str) -> None:
        self.preparation.do(*lines)
        self.changed()

    def set(self, name: str, value: str) -> None:
        if name == "rules":
            self.preparation.set_rules(value)
        else:
            self.preparation.do(compose("set", **{name: value}))
        self.changed()

    def amend(self, label: str, **changes: object) -> None:
        self.preparation.amend(label, **changes)
        self.changed()

    def undo(self) -> None:
        self.preparation.undo()
        self.changed()

    def changed(self) -> None:
        """Save a change and show it. If it can't be written, it goes to disk with the next."""
        try:
            self._write()
        except Refusal as refusal:
            notices.post(str(refusal))
        self._show_rows()

    def _write(self) -> None:
        self._write_failed = True
        self.preparation.autosave()
        self._write_failed = False
        if not self.saved_party:
            self.first_party.follow(party.players(self.state))

    def _show_rows(self) -> None:
        selected = self.row.identity if self.rows else None
        own = setting_rows(self.preparation, self._scenes, self.presets, self.shows_house_rules)
        self.show([*own, *cast_rows(self.state)])
        self.select(lambda row: row.identity == selected)

    # Imports

    def import_party(self) -> str | None:
        return self.saved_party or None

    def catch_up(self) -> None:
        self.preparation.session.unit = self.unit
        self._scenes = [*scenes.paths(), scenes.NONE]
        self.presets, self.preset_faults = read_all()
        self._show_rows()

    def imported(self, name: str | None, /) -> None:
        if name:
            party.bring(self, self.controller.catalogue.library.party_named(name))
        elif not self.saved_party:
            party.offer(self)
        self.changed()

    # Forecasts

    def balance(self) -> None:
        self.preparation.require_ready()
        balancing.ask_for_aim(self, self.state, stopped_by="setup.back")

    def stop_balancing(self) -> None:
        super().stop_balancing()
        self.preparation.keep_start()

    def forecast_request(self) -> ForecastRequest:
        if self.waiting and self.waiting.aim != A_START:
            offer = partial(balancing.offer, self, self.state, run=self.do)
            return ForecastRequest(self.state, self.waiting.aim, offer)
        if self.preparation.needs_a_start:
            return ForecastRequest(self.state, A_START, self._take_start)
        # Asking even while a side is empty has the forecaster ready by the time that it is filled.
        return ForecastRequest(self.state)

    def _take_start(self, found: Balance) -> None:
        waiting, self.waiting = self.waiting, None
        self.preparation.propose(found.settings)
        self.changed()
        if waiting:
            waiting.then()

    # Leaving

    def start(self) -> None:
        empty = self.empty_sides
        chase = self.controller.open_chase(self.preparation.save_to_play(), start=True)
        if said := party.remember(self):
            chase.say(said)
        elif empty:
            add = self.keymap.name("chase.newcomer")
            chase.say(f"Nobody runs for {listed(empty)} yet. Press {add} to send someone in.")

    def keep_for_later(self) -> None:
        path = self.preparation.save()
        said = party.remember(self)
        self.controller.open_home(select=path).say(said)

    def back(self) -> None:
        if self.waiting:
            self.stop_balancing()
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
        self.ask(Picker("Leave this chase? ", ways, call))

    def _throw_away(self) -> None:
        self.preparation.discard()
        undo = self.keymap.name("home.undelete")
        home = self.controller.open_home()
        home.say(f"The set-up is in the trash. Press {undo} to bring it back.")

    def before_quitting(self) -> None:
        if self.preparation.has_work:
            self.preparation.save()
            party.remember(self)
