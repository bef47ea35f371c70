"""The course of a chase: its start, and all that follows by itself between commands."""

from collections.abc import Sequence

from hotfoot.chase.cast import grips, sides
from hotfoot.chase.effects import exhaustion, height, uses
from hotfoot.chase.endings import clocks, fates, prizes
from hotfoot.chase.engine.play import Play, ids_of
from hotfoot.chase.events import RoundBegan, RoundClosing, TurnGiven
from hotfoot.chase.flow import passing, turns
from hotfoot.chase.model.runners import Runner
from hotfoot.chase.model.state import State
from hotfoot.chase.obstacles import complications, owing
from hotfoot.chase.prepared import cues, notes
from hotfoot.refusal import Refusal


def start(play: Play) -> None:
    prepare_start(play)
    finish_start(play)


def prepare_start(play: Play) -> None:
    """The part of a start that rolls no dice, which a forecast plays once for all of its runs."""
    if play.state.round:
        raise Refusal(fates.OVER if play.state.over else "The chase has already started.")
    sides.require_one_chain(play.state)
    play.referee.begin_chase(play)


def finish_start(play: Play) -> None:
    play.referee.roll_for_order(play)
    notes.log_hooks(play)
    begin_round(play)


def begin_round(play: Play) -> None:
    play.do(RoundBegan(play.state.round + 1))
    if play.is_logging:
        play.log(play.state.settings.round_name(play.state.round).title(), kind="round")
    if play.state.prize and play.state.round == 1:
        prizes.put_at_stake(play)
    if play.state.cues:
        cues.run_those_due(play)
    if fates.goes_on(play):
        for runner in play.state.running():
            if runner.uses_spent:
                uses.roll_recharges(play, runner)
        play.referee.begin_round(play)


def prepare_for_turn(play: Play) -> bool:
    """Start the chase, or end a round that waits for a roll, so that a turn can be taken.

    Returns False if that has ended the chase.
    """
    state = play.state
    if state.is_ending_round:
        owing.roll_for_the_round(play, players_too=True)
        advance(play)
        return not state.over
    if not state.round:
        start(play)
        advance(play)
    return True


def advance(play: Play) -> Sequence[Runner]:
    """Play out all that follows by itself, until someone must be waited for.

    Returns those who have the turn. They are none if a roll is owed, or the chase is over.
    """
    state, waited_for = play.state, None
    # A cue may change who is waited for, so the chase is looked at again after each.
    while (state.cues and cues.run_those_due(play)) or waited_for is None:
        waited_for = _go_further(play)
    return waited_for


def _go_further(play: Play) -> Sequence[Runner] | None:
    """Play the next thing that happens by itself. If nothing does, return who has the turn."""
    state = play.state
    if not state.round or state.over or not fates.goes_on(play):
        return ()
    if state.grips:
        grips.end_those_broken(play)
    if state.falling:
        height.land_the_falling(play)
    elif state.is_ending_round:
        if state.owed and not owing.roll_for_the_round(play, players_too=False):
            return ()
        _close_round(play)
    elif due := play.referee.next_up(play):
        return due if _give_turn(play, due) else None
    elif not state.over:
        play.do(RoundClosing())
        play.referee.end_round(play)
    return None


def _give_turn(play: Play, due: Sequence[Runner]) -> bool:
    """Give some runners the turn. Returns whether any of them must be waited for."""
    state = play.state
    side, given, with_complications = due[0].profile.side, state.turn, []
    is_new = side != state.phase
    for runner in due:
        if runner.id not in given:
            is_new = True
            if runner.complication:
                with_complications.append(runner)
    if is_new:
        play.do(TurnGiven(side, ids_of(due)))
    if with_complications:
        for runner in with_complications:
            complications.take_effect(play, runner)
        return False  # What landed may have changed who is due.
    if turns.any_waited_for(state, due) or _is_stalled(state):
        return True
    if state.prize:
        passing.throw_to_a_better_lead(play, due)
    turns.pass_automatic_turns(play, due)
    return False


def _is_stalled(state: State) -> bool:
    """Whether nobody is left to wait for, so that turns passing by themselves might never stop."""
    return not turns.any_waited_for(state, state.running())


def _close_round(play: Play) -> None:
    height.end_round(play)
    exhaustion.end_if_nobody_can_move(play)
    if fates.goes_on(play) and clocks.end_round(play):
        begin_round(play)
