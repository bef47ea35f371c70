"""Cues: commands that wait for a round to begin, or for a clock to fill.

A cue is taken off the list before it runs, and can only set one that is part of its own text. So
each runs once, and cues that set each other off come to an end.
"""

from contextlib import suppress
from typing import Any

from msgspec.structs import replace

from hotfoot import limits
from hotfoot.chase.endings import clocks, fates
from hotfoot.chase.engine.command import Command
from hotfoot.chase.engine.play import Play
from hotfoot.chase.events import CueRemoved, CueSet, Event, Logged
from hotfoot.chase.model.copies import Copies
from hotfoot.chase.model.moves import Move
from hotfoot.chase.model.records import Clock, Cue
from hotfoot.chase.model.state import State
from hotfoot.record import Record
from hotfoot.refusal import Refusal
from hotfoot.text.wording import listed

SAY_WHEN = "Say when it runs, before the command: cue round=3 … or cue clock=Alarm …"


class Cued(Record):
    """A command that has been checked, and what it took from the library."""

    command: Command
    copies: Copies


def set_cue(
    play: Play, command: Cued, round: int = 0, clock: Clock | None = None, replaces: int = 0
) -> None:
    state = play.state
    _require_trigger(state, round, clock)
    _require_no_turn(command.command)
    if replaces:
        _numbered(state, replaces)
    elif len(state.cues) >= limits.CUES:
        raise Refusal(f"A chase can have {limits.CUES} cues at most.")
    number = replaces or state.cues_set + 1
    cue = Cue(number, command.command.text, command.copies, round, clock.id if clock else None)
    play.do(CueSet(cue))
    words = f"{when(state, cue)}: {cue.command}"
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


def _require_no_turn(command: Command) -> None:
    verb, arguments = command.verb, command.arguments
    if not verb.run or verb.name == "start":
        raise Refusal(f"{verb.name} can't be cued, as it is not something that happens in a chase.")
    move = arguments.get("move")
    is_a_free_move = isinstance(move, Move) and move.takes == "free"
    is_an_act = (move and not is_a_free_move) or (verb.name == "obstacle" and "by" in arguments)
    if verb.is_turn or is_an_act:
        raise Refusal(f"That {verb.name} is a runner's turn, which can't be cued.")


def uncue(play: Play, number: int) -> None:
    cue = _numbered(play.state, number)
    play.do(CueRemoved(number))
    play.log(f"Cue {number} is off: {{quote}}", quote=cue.command, secret=True, kind="quiet")


def _numbered(state: State, number: int) -> Cue:
    waiting = {cue.number: cue for cue in state.cues}
    if number not in waiting:
        others = listed([str(each) for each in waiting], "or", most=9)
        raise Refusal(f"No cue {number} is waiting." + (f" Try {others}." if waiting else ""))
    return waiting[number]


def when(state: State, cue: Cue) -> str:
    """Such as "round 3" or "Alarm fills"."""
    return f"round {cue.round}" if cue.clock is None else f"{state.cast[cue.clock].name} fills"


def soonest_first(state: State) -> list[Cue]:
    """A clock is taken to fill by a segment a round."""

    def rounds_away(cue: Cue) -> int:
        if cue.clock is None:
            return cue.round - state.round
        clock = state.clocks.get(cue.clock)
        return clock.size - state.ticks[clock.id] if clock else 0

    return sorted(state.cues, key=rounds_away)


def run_those_due(play: Play) -> bool:
    """Returns whether there were any."""
    state, any_due = play.state, False
    while cue := next((each for each in state.cues if _is_due(state, each)), None):
        play.do(CueRemoved(cue.number))
        any_due = True
        try:
            events = _rehearsed(play, cue)
        except Refusal as refusal:
            words, why = f"Cue {cue.number} can't run: {{quote}}", f"{refusal} ({cue.command})"
            line = Logged(state.round, words, quote=why, kind="bad", secret=True)
            events = [line] if play.is_logging else []
        for event in events:
            play.do(_as_cued(event, cue) if isinstance(event, Logged) else event)
    return any_due


def _is_due(state: State, cue: Cue) -> bool:
    """One whose clock is gone is due, so that the GM hears of it."""
    if cue.clock is None:
        return cue.round <= state.round
    return cue.clock not in state.clocks or clocks.is_full(state, state.clocks[cue.clock])


def _rehearsed(play: Play, cue: Cue) -> list[Event[Any]]:
    """On a copy, so that a cue which is refused half way leaves nothing half done."""
    assert play.read_cue, "a play that reaches a cue must be able to read it"
    if cue.clock is not None and cue.clock not in play.state.clocks:
        raise Refusal("Its clock was taken away.")
    draft = play.state.copy()
    command = play.read_cue(cue, draft)
    dice = play.dice.for_cue(cue.number, command.typed)
    trial = Play(draft, play.referee, dice, is_logging=play.is_logging, read_cue=play.read_cue)
    trial.is_unprompted = not command.typed.says_something
    trial.run(command)
    if dice.has_typed:
        raise Refusal("It has a typed roll with nothing to roll for.")
    return trial.events


def _as_cued(line: Logged, cue: Cue) -> Logged:
    """An arrival is routine when the GM types it, but news when it comes by itself."""
    detail = " · ".join(filter(None, [line.detail, f"cue {cue.number}"]))
    kind = "scene" if line.kind == "quiet" else line.kind
    return replace(line, detail=detail, kind=kind, is_cued=True)


def foresee(play: Play, before_round: int | None) -> None:
    """Run the cues that may come earlier, so that a new cue can name whom they bring."""
    for cue in soonest_first(play.state):
        if before_round is None or cue.round <= before_round:
            with suppress(Refusal):
                for event in _rehearsed(play, cue):
                    play.do(event)
