"""Progress clocks: ticking them, and the endings that they bring."""

from typing import Literal

from msgspec.structs import replace

from hotfoot import limits
from hotfoot.chase.endings import fates
from hotfoot.chase.engine.play import Play
from hotfoot.chase.events import ClockRemoved, ClockSet, Configured, Ticked
from hotfoot.chase.model.lineup import OpenPursuit
from hotfoot.chase.model.records import Clock
from hotfoot.chase.model.runners import Runner
from hotfoot.chase.model.state import State
from hotfoot.refusal import Refusal
from hotfoot.text.lookup import fold
from hotfoot.text.wording import quoted

FEWEST_SEGMENTS, MOST_SEGMENTS = limits.CLOCK_SIZES
TRIGGERS = ("round", "success", "failure")
"""What may tick a GM's clock."""
TIME = "time"
"""The trigger of the clock that shows `rounds=`."""


def add_clock(
    play: Play,
    name: str,
    size: int,
    ends: Literal["caught", "escaped"] | None = None,
    on: str | None = None,
    side: str | None = None,
    hidden: bool = False,
) -> None:
    state = play.state
    if len(state.clocks) >= limits.CLOCKS:
        raise Refusal(f"A chase can have {limits.CLOCKS} clocks at most.")
    if _is_taken(state, name):
        raise Refusal(f"There is already a clock {quoted(name)}.")
    if side and all(each.hunts != side for each in state.sides):
        raise Refusal(f"Nobody hunts {side}, so it can't be caught or escape.")
    clock = Clock(state.next_id, name, size, ends, on, side, hidden)
    play.do(ClockSet(clock))
    play.log(f"A clock of {size} starts: {{whom}}.", whom=[clock], kind="clock")


def remove_clock(play: Play, clock: Clock) -> None:
    play.do(ClockRemoved(clock.id))
    play.log("The clock {whom} is taken away.", whom=[clock], kind="clock")
    if clock.on == TIME:
        play.do(Configured({"rounds": 0}))


def keep_clock(play: Play, wanted: Clock, filled: int = 0) -> None:
    """Make, resize or (at size 0) remove a clock that a setting calls for."""
    state = play.state
    old = _ticked_by(state, wanted.on)
    if not wanted.size:
        if old:
            play.do(ClockRemoved(old.id))
        return
    if not old and _is_taken(state, wanted.name):
        raise Refusal(f"The rules need the name {quoted(wanted.name)}. Remove that clock first.")
    clock = replace(old, size=wanted.size) if old else wanted
    if clock != old:
        play.do(ClockSet(clock))
        ticks = state.ticks[clock.id] if old else filled
        # A setting never fills a clock, which would end the chase.
        play.do(Ticked(clock.id, min(ticks, clock.size - 1)))


def set_time_limit(play: Play) -> None:
    state = play.state
    time = Clock(state.next_id, "Time", state.settings.rounds, ends="escaped", on=TIME)
    keep_clock(play, time, filled=max(0, state.round - 1))


def rounds_left(state: State) -> int | None:
    for clock in state.clocks.values():
        if clock.on == TIME:
            return clock.size - state.ticks[clock.id]
    return None


def _ticked_by(state: State, trigger: str | None) -> Clock | None:
    return next((clock for clock in state.clocks.values() if clock.on == trigger), None)


def _is_taken(state: State, name: str) -> bool:
    return any(fold(clock.name) == fold(name) for clock in state.clocks.values())


def is_full(state: State, clock: Clock) -> bool:
    return state.ticks[clock.id] >= clock.size


def tick(play: Play, clock: Clock, by: int = 1) -> bool:
    """Tick a clock, and return whether it moved, since ticks stop at empty and at full."""
    before = play.state.ticks[clock.id]
    if not 0 <= (after := before + by) <= clock.size:
        after = 0 if after < 0 else clock.size
    if after != before:
        play.do(Ticked(clock.id, after))
    return after != before


def tick_beside_turn(play: Play, clock: Clock, by: int = 1) -> None:
    if tick(play, clock, by) and play.is_logging:
        play.add_detail(f"{clock.name} clock {play.state.ticks[clock.id]}/{clock.size}")


def tick_by_hand(play: Play, clock: Clock, by: int = 1) -> None:
    state = play.state
    if clock.ends and not state.round and state.ticks[clock.id] + by >= clock.size:
        raise Refusal(f"Filling {clock.name} would end the chase before it has started.")
    moved = tick(play, clock, by)
    _log_ticks(play, clock)
    if moved and clock.ends and is_full(state, clock):
        _bring_ending(play, clock)


def _log_ticks(play: Play, clock: Clock) -> None:
    filled = play.state.ticks[clock.id]
    play.log(f"{{whom}}: {filled} of {clock.size}.", whom=[clock], kind="clock", routine=True)


def tick_for_roll(play: Play, runner: Runner, *, succeeded: bool) -> None:
    if runner.is_player_controlled:
        trigger = "success" if succeeded else "failure"
        for clock in play.state.clocks.values():
            if clock.on == trigger:
                tick_beside_turn(play, clock)


def end_round(play: Play) -> bool:
    """Tick the round's clocks and bring any ending. Returns whether the chase goes on.

    Clocks that filled in the round come first, then round clocks, and the time limit last.
    """
    state = play.state
    if not state.clocks:
        return True
    if not _bring_endings(play):
        return False
    for trigger in ("round", TIME):
        any_due = False
        for clock in state.clocks.values():
            if clock.on == trigger:
                any_due = True
                if tick(play, clock) and trigger != TIME:
                    _log_ticks(play, clock)
        if any_due and not _bring_endings(play):
            return False
    return True


def _bring_endings(play: Play) -> bool:
    """Bring the full clocks' endings, first filled first. Returns whether the chase goes on."""
    state = play.state
    for key, filled in state.ticks.items():
        clock = state.clocks[key]
        if filled >= clock.size and clock.ends:
            _bring_ending(play, clock)
            if not fates.goes_on(play):
                return False
    return True


def _bring_ending(play: Play, clock: Clock) -> None:
    """End the pursuits that a full clock governs.

    A clock that lets the quarry go still catches one who is held, but not one who has only stopped
    to fight its own quarry.
    """
    everyone = [quarry for each in _pursuits_under(play.state, clock) for quarry in each.quarry]
    if not everyone:
        return
    # Everyone is judged before any capture changes who is running.
    escaping = [each for each in everyone if clock.ends == "escaped" and not each.stats.held_by]
    caught = [each for each in everyone if each not in escaping]
    play.log(
        "{whom} is up." if clock.on == TIME else "The clock “{whom}” is full.",
        whom=[clock],
        kind="clock",
        routine=clock.on not in (None, TIME, *TRIGGERS),  # A rule set's own is no part of a story.
    )
    why = "time ran out" if clock.on == TIME else clock.name
    fates.escape(play, escaping, why)
    for quarry, captors in [(each, play.referee.close_in(play, each, clock)) for each in caught]:
        if captors is not None:
            fates.catch(play, quarry, captors, detail=quarry.stats.held_by or why)


def _pursuits_under(state: State, clock: Clock) -> list[OpenPursuit]:
    """List the pursuits that a clock ends: all of them for time, and otherwise one side's."""
    pursuits = state.lineup.pursuits
    if clock.on == TIME:
        return pursuits
    if clock.side:
        return [each for each in pursuits if each.pursuit.quarry == clock.side]
    return [each for each in pursuits if each.pursuit == state.main_pursuit]
