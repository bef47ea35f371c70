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
from hotfoot.rules import RULE_SETS
from hotfoot.text import capital, roll_call
from hotfoot.view import story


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
        return [
            declared[name]
            for name in dict.fromkeys([*self.state.chain, *peopled])
            if name in peopled
        ]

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
        state, profile = self.state, runner.profile
        running = state.field.runs(runner)
        standing = self.rules.guide.standing(state, runner) if running else state.status(runner)
        return Row(
            runner.id,
            profile.name,
            profile.side,
            profile.pc,
            running,
            runner.acted,
            running and profile.side == state.phase and not runner.acted,
            self._usual_roll(runner) if self.gm else "",
            "away" if profile.away else "" if standing == "running" else standing,
            tuple(self._tags(runner, running)),
        )

    def _usual_roll(self, runner: Runner) -> str:
        test = self.rules.guide.usual_test(self.state, runner)
        return f"DC {test}" if isinstance(test, int) else test.formula + ("", "▲", "▼")[test.edge]

    def _tags(self, runner: Runner, running: bool) -> Iterator[Tag]:
        profile, form = runner.profile, runner.form
        if runner.complication:
            yield Tag(f"!{complications.in_brief(runner.complication.effect)}", "trouble")
        if running and runner.held_by and runner.held_by not in form.conditions:
            yield Tag(runner.held_by, "bad")
        for condition in runner.conditions:
            yield Tag(condition.name + (f" ({condition.turns})" if condition.turns else ""), "bad")
        if form.exhaustion:
            yield Tag(f"exhausted {form.exhaustion}", "bad")
        plain = (
            runner.advantage and "advantage",
            profile.hidden and "hidden",
            profile.stays and "stays",
            profile.mount and f"on {profile.mount.name}",
            profile.mode != "walk" and profile.mode,
            running and runner.fleeing == "escaped" and "clear of pursuit",
        )
        yield from (Tag(text, "quiet") for text in plain if text)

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
        state, pins = self.state, []
        if state.offer and (targets := state.yet_to_face()):
            incident = state.offer.incident
            everyone = len(targets) == sum(map(len, state.field.running.values()))
            names = "Everyone" if everyone else roll_call([each.name for each in targets], most=4)
            pins.append(Pin(None, names, incident.text, incident.terms if self.gm else ""))
        for runner in state.runners.values():
            if (trouble := runner.complication) and state.field.runs(runner):
                meaning = complications.meaning(trouble.effect)
                pins.append(Pin(runner.id, runner.name, trouble.text, meaning * self.gm))
        return pins

    def entries(self, told: Iterable[Told]) -> Iterator[story.Entry]:
        return filter(None, (story.entry_of(each, self.state.cast, self.gm) for each in told))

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
