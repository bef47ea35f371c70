"""Cues: commands that wait for a round to begin, or for a clock to fill.

A cue is taken off the list before it runs, and can only set one that is part of its own text. So
each runs once, and cues that set each other off come to an end.
"""

from collections.abc import Iterator
from typing import Any

from msgspec.structs import replace

from hotfoot import limits
from hotfoot.chase.endings import clocks, fates
from hotfoot.chase.engine.command import Command
from hotfoot.chase.engine.play import Play
from hotfoot.chase.events import CueRemoved, CueSet, Event, Logged
from hotfoot.chase.model.copies import Copies
from hotfoot.chase.model.cues import Cue, CuedCommand, Reference
from hotfoot.chase.model.records import Clock
from hotfoot.chase.model.state import State
from hotfoot.chase.prepared import references
from hotfoot.record import Record
from hotfoot.refusal import Refusal
from hotfoot.text.wording import listed, roll_call

SAY_WHEN = "Say when it runs, before the command: cue round=3 … or cue clock=Alarm …"


class Cued(Record):
    """A command that has been checked, with what it took from the library and whom it adds."""

    command: CuedCommand
    copies: Copies
    arrivals: tuple[str, ...] = ()


def set_cue(
    play: Play, command: Cued, round: int = 0, clock: Clock | None = None, replaces: int = 0
) -> None:
    state = play.state
    _require_trigger(state, round, clock)
    if replaces:
        numbered(state, replaces)
    elif len(state.cues) >= limits.CUES:
        raise Refusal(f"A chase can have {limits.CUES} cues at most.")
    number = replaces or state.cues_set + 1
    cue = Cue(
        number,
        command.command,
        command.copies,
        round,
        clock.id if clock else None,
        command.arrivals,
    )
    play.do(CueSet(cue))
    words = f"{when(state, cue)}: {references.text_of(state, cue.command)}"
    play.log(f"Cue {number}, {{quote}}", quote=words, secret=True, kind="quiet")


def _require_trigger(state: State, round: int, clock: Clock | None) -> None:
    if bool(round) == bool(clock):
        raise Refusal("A cue waits for a round or for a clock, not both." if round else SAY_WHEN)
    if state.over:
        raise Refusal(fates.OVER)
    if clock and clocks.is_full(state, clock):
        raise Refusal(f"{clock.name} is already full.")
    if round and round <= state.round:
        raise Refusal(f"Round {round} has begun. The next is round {state.round + 1}.")


def require_cueable(command: Command) -> None:
    verb = command.verb
    if not verb.run or verb.name == "start":
        raise Refusal(f"{verb.name} can't be cued, as it is not something that happens in a chase.")
    if command.is_turn:
        raise Refusal(f"That {verb.name} is a runner's turn, which can't be cued.")


def uncue(play: Play, number: int) -> None:
    cue = numbered(play.state, number)
    play.do(CueRemoved(number))
    text = references.text_of(play.state, cue.command)
    play.log(f"Cue {number} is off: {{quote}}", quote=text, secret=True, kind="quiet")


def numbered(state: State, number: int) -> Cue:
    waiting = {cue.number: cue for cue in state.cues}
    if number not in waiting:
        others = listed([str(each) for each in waiting], "or", most=9)
        raise Refusal(f"No cue {number} is waiting." + (f" Try {others}." if waiting else ""))
    return waiting[number]


def when(state: State, cue: Cue) -> str:
    """Say when a cue runs, as in "round 3" or "Alarm fills"."""
    if cue.clock is None:
        return state.settings.round_name(cue.round)
    return f"{state.cast[cue.clock].name} fills"


def soonest_first(state: State) -> list[Cue]:
    """The waiting cues in order, taking a clock to fill by a segment a round."""

    def rounds_away(cue: Cue) -> int:
        if cue.clock is None:
            return cue.round - state.round
        clock = state.clocks.get(cue.clock)
        return clock.size - state.ticks[clock.id] if clock else 0

    return sorted(state.cues, key=rounds_away)


def run_those_due(play: Play) -> bool:
    """Run each cue whose time has come, and return whether there were any."""
    state, any_due = play.state, False
    while cue := next((each for each in state.cues if _is_due(state, each)), None):
        any_due = True
        try:
            run(play, cue)
        except Refusal as refusal:
            why = f"{refusal} ({references.text_of(state, cue.command)})"
            play.log(f"Cue {cue.number} can't run: {{quote}}", quote=why, kind="bad", secret=True)
    return any_due


def run(play: Play, cue: Cue) -> range:
    """Take a cue off the list and run it. Returns the ids of whatever it has brought."""
    state, first = play.state, play.state.next_id
    play.do(CueRemoved(cue.number))
    for event in _rehearsed(play, cue):
        play.do(_as_cued(event, cue) if isinstance(event, Logged) else event)
    brought = range(first, state.next_id)

    def arrived(each: Reference) -> Reference:
        has_come = each.cue == cue.number and each.nth < len(brought)
        return Reference(each.kind, each.name, (brought[each.nth],)) if has_come else each

    for later in state.cues if brought else ():
        if (command := later.command.with_references(arrived)) != later.command:
            play.do(CueSet(replace(later, command=command)))
    return brought


def _is_due(state: State, cue: Cue) -> bool:
    """Whether a cue's time has come. One whose clock is gone is due, so that the GM hears of it."""
    if cue.clock is None:
        return cue.round <= state.round
    return cue.clock not in state.clocks or clocks.is_full(state, state.clocks[cue.clock])


def _rehearsed(play: Play, cue: Cue) -> list[Event[Any]]:
    """A cue's events, made on a copy so that a refusal leaves nothing half done."""
    assert play.read_cue, "a play that reaches a cue must be able to read it"
    if cue.clock is not None and cue.clock not in play.state.clocks:
        raise Refusal("Its clock was taken away.")
    draft = play.state.copy()
    command = play.read_cue(cue, draft)
    dice = play.dice.for_cue(cue.number, command.typed)
    trial = Play(
        draft,
        play.referee,
        dice,
        is_logging=play.is_logging,
        read_cue=play.read_cue,
        unit=play.unit,
    )
    trial.is_unprompted = not command.typed.says_something
    trial.run(command)
    if dice.has_typed:
        raise Refusal("It has a typed roll with nothing to roll for.")
    return trial.events


def _as_cued(line: Logged, cue: Cue) -> Logged:
    """Mark a line as a cue's. An arrival that comes by itself is news."""
    detail = " · ".join(filter(None, [line.detail, f"cue {cue.number}"]))
    kind = "scene" if line.kind == "quiet" else line.kind
    return replace(line, detail=detail, kind=kind, is_cued=True)


def warnings(state: State) -> Iterator[str]:
    """Say which cues have been left without someone whom they name."""
    for cue in state.cues:
        if names := references.missing(state, cue):
            yield f"Cue {cue.number} is left without {roll_call(names, most=4)}."
