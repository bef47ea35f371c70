"""One projection of a chase, which the panes, the JSON, `watch` and `recap` all read."""

from collections.abc import Iterable, Iterator
from functools import cached_property
from typing import NamedTuple

from hotfoot.chase import complications
from hotfoot.chase.events import ClockRemoved, Left, Told, evolve
from hotfoot.chase.history import History
from hotfoot.chase.records import Clock, Side
from hotfoot.chase.ruleset import Lane
from hotfoot.chase.state import Runner, State
from hotfoot.dnd.dice import ADVANTAGE, DISADVANTAGE
from hotfoot.rules import RULE_SETS
from hotfoot.text.wording import capital, roll_call
from hotfoot.view import story

_EDGE_MARKS = {ADVANTAGE: "▲", DISADVANTAGE: "▼"}


class Tag(NamedTuple):
    text: str
    tone: str


class Row(NamedTuple):
    id: int
    name: str
    side: str
    pc: bool
    running: bool
    acted: bool
    due: bool
    """Still to move in this phase."""
    roll: str
    standing: str
    tags: tuple[Tag, ...]


class Pin(NamedTuple):
    """Something live that waits on the GM or on a roll: an incident or a complication."""

    bearer: int | None
    names: str
    text: str
    terms: str


class Board:
    def __init__(self, state: State, history: History, *, gm: bool = True) -> None:
        self.gm = gm
        self.state = state if gm else _without_secrets(state)
        self.rules = RULE_SETS[state.rules]
        self._history = history

    @cached_property
    def sides(self) -> list[Side]:
        """Those with someone in them, from front to back."""
        peopled = dict.fromkeys(runner.side for runner in self.state.runners.values())
        declared = {side.name: side for side in self.state.sides}
        in_order = dict.fromkeys([*self.state.chain, *peopled])
        return [declared[name] for name in in_order if name in peopled]

    def shows(self, side: str | None) -> bool:
        """Players know of a side only through someone whom they can see in it."""
        return self.gm or any(each.name == side for each in self.sides)

    @property
    def stage(self) -> str:
        """Such as "Round 2 · Quarry to move"."""
        state = self.state
        if state.over:
            return f"Over in round {state.round}"
        if not state.round:
            return "Not started"
        turn = f" · {capital(state.phase or '')} to move" if self.shows(state.phase) else ""
        return f"Round {state.round}{turn}"

    @cached_property
    def runners(self) -> list[Runner]:
        """Side by side, from front to back."""
        return [runner for side in self.sides for runner in self.state.members(side.name)]

    @cached_property
    def rows(self) -> list[Row]:
        return [self.row(runner) for runner in self.runners]

    def row(self, runner: Runner) -> Row:
        running = self.state.field.runs(runner)
        return Row(
            id=runner.id,
            name=runner.name,
            side=runner.side,
            pc=runner.profile.pc,
            running=running,
            acted=runner.acted,
            due=running and runner.side == self.state.phase and not runner.acted,
            roll=self._usual_roll(runner) if self.gm else "",
            standing=self._standing(runner),
            tags=(*self._troubles(runner), *self._remarks(runner)),
        )

    def _standing(self, runner: Runner) -> str:
        if runner.profile.away:
            return "away"
        if self.state.field.runs(runner):
            return self.rules.guide.standing(self.state, runner)
        status = self.state.status(runner)
        return "" if status == "running" else status

    def _usual_roll(self, runner: Runner) -> str:
        test = self.rules.guide.usual_test(self.state, runner)
        if isinstance(test, int):
            return f"DC {test}"
        return test.formula + _EDGE_MARKS.get(test.edge, "")

    def _troubles(self, runner: Runner) -> Iterator[Tag]:
        if runner.complication:
            yield Tag(f"!{complications.in_brief(runner.complication.effect)}", "trouble")
        held_by = runner.held_by
        if held_by and held_by not in runner.form.conditions and self.state.field.runs(runner):
            yield Tag(held_by, "bad")
        for condition in runner.conditions:
            turns = f" ({condition.turns})" if condition.turns else ""
            yield Tag(condition.name + turns, "bad")
        if runner.form.exhaustion:
            yield Tag(f"exhausted {runner.form.exhaustion}", "bad")

    def _remarks(self, runner: Runner) -> Iterator[Tag]:
        profile = runner.profile
        if runner.advantage:
            yield Tag("advantage", "quiet")
        if profile.hidden:
            yield Tag("hidden", "quiet")
        if profile.stays:
            yield Tag("stays", "quiet")
        if profile.mount:
            yield Tag(f"on {profile.mount.name}", "quiet")
        if profile.mode != "walk":
            yield Tag(profile.mode, "quiet")
        if runner.fleeing == "escaped" and self.state.field.runs(runner):
            yield Tag("clear of pursuit", "quiet")

    @cached_property
    def lane(self) -> Lane:
        lane = self.rules.guide.lane(self.state)
        return lane._replace(tracks=[track for track in lane.tracks if track.places])

    @property
    def clocks(self) -> list[tuple[Clock, int]]:
        return [(clock, self.state.ticks[clock.id]) for clock in self.state.clocks.values()]

    @property
    def hooks(self) -> tuple[str, ...]:
        return (*(self.state.scene.hooks if self.state.scene else ()), *self.state.hooks)

    @cached_property
    def pins(self) -> list[Pin]:
        pins = [*self._incident_pins(), *self._complication_pins()]
        return pins if self.gm else [pin._replace(terms="") for pin in pins]

    def _incident_pins(self) -> Iterator[Pin]:
        state = self.state
        if state.offer and (targets := state.yet_to_face()):
            hits_everyone = len(targets) == len(state.running())
            names = (
                "Everyone" if hits_everyone else roll_call([each.name for each in targets], most=4)
            )
            incident = state.offer.incident
            yield Pin(bearer=None, names=names, text=incident.text, terms=incident.terms)

    def _complication_pins(self) -> Iterator[Pin]:
        for runner in self.state.running():
            if trouble := runner.complication:
                yield Pin(
                    runner.id, runner.name, trouble.text, complications.meaning(trouble.effect)
                )

    def entries(self, told: Iterable[Told]) -> Iterator[story.Entry]:
        entries = (story.entry_of(line, self.state.cast, gm=self.gm) for line in told)
        return filter(None, entries)

    @cached_property
    def latest(self) -> list[story.Entry]:
        """What the last command brought about."""
        return list(self.entries(self._history.done[-1].told))

    def log_backwards(self) -> Iterator[story.Entry]:
        return self.entries(self._history.log_backwards())


def _without_secrets(state: State) -> State:
    public = state.copy()
    evolve(public, [Left(key) for key, runner in state.runners.items() if runner.profile.hidden])
    evolve(public, [ClockRemoved(key) for key, clock in state.clocks.items() if clock.hidden])
    return public
