"""Throwing the prize to an ally, which takes nothing of its holder's turn."""

from collections.abc import Sequence
from math import inf

from hotfoot.chase.contract.referee import Referee
from hotfoot.chase.effects import lasting
from hotfoot.chase.endings import prizes
from hotfoot.chase.engine.play import Play
from hotfoot.chase.flow import turns
from hotfoot.chase.model.runners import Runner
from hotfoot.chase.model.state import State
from hotfoot.dnd.dice import D20Test
from hotfoot.dnd.moves import ARMS_LENGTH
from hotfoot.refusal import Refusal

FARTHEST = 30
"""In feet."""
CATCH_DC = 10
NO_PRIZE = "This chase is for no prize."


def why_not(referee: Referee, state: State, catcher: Runner) -> str | None:
    holder, prize = state.holder, state.prize
    if not (holder and prize and prize.side):
        return NO_PRIZE
    if reason := turns.why_no_turn(state, holder, turns.Needs.ACTION):
        return reason
    if prize.passed_in == state.round:
        return f"{prize.name} can be passed only once a round."
    if catcher is holder or catcher.side != holder.side or catcher.id not in state.lineup.behind:
        return f"{holder.name} can only pass it to an ally who is running."
    if catcher.stats.incapacitated_by or catcher.has_pace or catcher.sheet.vehicle:
        return f"{catcher.name} can't catch anything."
    feet = referee.distance_of_allies(state, holder, catcher)
    is_in_range = feet is not None and feet <= (0 if state.settings.is_long else FARTHEST)
    return None if is_in_range else f"{catcher.name} is too far from {holder.name}."


def catching(referee: Referee, state: State, catcher: Runner) -> D20Test | None:
    """The catcher's test. One who is level with the holder is simply handed the prize."""
    holder = state.holder
    assert holder
    is_near = (referee.distance_of_allies(state, holder, catcher) or 0) <= ARMS_LENGTH
    if is_near and state.is_aloft(holder) == state.is_aloft(catcher):
        return None
    return lasting.modify_test(catcher, catcher.stats.test("acrobatics", in_person=True), own=False)


def throw(play: Play, catcher: Runner, option: str = "roll") -> None:
    state, holder = play.state, play.state.holder
    if reason := why_not(play.referee, state, catcher):
        raise Refusal(reason)
    assert holder
    prizes.change(play, passed_in=state.round)
    detail = ""
    if test := catching(play.referee, state, catcher):
        roll = play.roll(catcher, test, "tries to catch it", option, f"DC {CATCH_DC}")
        detail = f"{roll.arithmetic} (DC {CATCH_DC})"
        if not roll.meets(CATCH_DC):
            prizes.log(play, "{who} can't get {quote} to {whom}.", holder, catcher, detail=detail)
            return
    prizes.change(play, holder=catcher.id)
    prizes.log(play, "{who} passes {quote} to {whom}.", holder, catcher, detail=detail)


def throw_to_a_better_lead(play: Play, due: Sequence[Runner]) -> None:
    """Have a non-player who has the prize, and is about to take its turn, pass it on if it pays.

    An ally who has already moved only seems to be further ahead, so it is no better.
    """
    state, referee, holder = play.state, play.referee, play.state.holder
    if not holder or holder.is_player_controlled or holder not in due or not referee.allows_passing:
        return

    def lead(quarry: Runner) -> float:
        if quarry.held_by:
            return -inf
        hunters = state.lineup.behind.get(quarry.id, ())
        return min([referee.lead(state, each, quarry) for each in hunters], default=inf)

    allies = state.lineup.running.get(holder.side, ())
    better = [
        each
        for each in allies
        if lead(each) > lead(holder)
        and (holder.held_by or not each.acted)
        and not why_not(referee, state, each)
    ]
    if better:
        throw(play, max(better, key=lead), option="")
