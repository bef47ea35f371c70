"""Who is caught as a round ends, and by whom."""

from collections.abc import Sequence
from functools import partial

from msgspec.structs import replace

from hotfoot.chase.cast import grips
from hotfoot.chase.events import FleeingSet, HuntingSet
from hotfoot.chase.flow import captures
from hotfoot.chase.model.lineup import OpenPursuit
from hotfoot.chase.model.runners import Runner
from hotfoot.rules.feet.state import FeetPlay, Moved
from hotfoot.text.units import feet


def judge(play: FeetPlay) -> None:
    """Judge captures, from the front of a chain to its back."""
    for side in list(play.state.lineup.by_quarry):
        pursuit = play.state.lineup.by_quarry.get(side)
        if pursuit and play.state.is_anyone_level(pursuit):
            _judge_pursuit(play, pursuit)
            _fall_in_behind(play, pursuit)


def _judge_pursuit(play: FeetPlay, pursuit: OpenPursuit) -> None:
    state, positions = play.state, play.state.positions

    def place(runner: Runner) -> int:
        return positions[runner.id]

    # Sorting and `min` both keep ties in the order added.
    for quarry in sorted(pursuit.quarry, key=place):
        hunters = state.lineup.behind[quarry.id]
        if state.grips:
            hunters = _free_to_catch(play, hunters, quarry)
        level = [each for each in hunters if place(each) >= place(quarry)]
        if able := [each for each in level if state.can_seize(each, quarry)]:
            captor = min(able, key=place)
            if not captor.has_pace:
                play.do(Moved(captor.id, place(quarry)))
            captures.attempt(play, quarry, able, [captor], f"at {feet(place(quarry))}")
    _pile_in(play, state.lineup.by_quarry[pursuit.pursuit.quarry])


def _free_to_catch(play: FeetPlay, hunters: list[Runner], quarry: Runner) -> list[Runner]:
    """List whoever has hold of this quarry, or else the hunters who have hold of nobody."""
    holding = partial(grips.held_by, play.referee, play.state)
    holders = [each for each in hunters if holding(each) is quarry]
    if any(not each.held_by for each in holders):
        return holders
    return [each for each in hunters if not holding(each)]


def _fall_in_behind(play: FeetPlay, pursuit: OpenPursuit) -> None:
    """Bring back hunters who have outrun a quarry that they couldn't catch, to run beside it."""
    state = play.state
    for hunter in pursuit.hunters:
        quarry = state.lineup.ahead.get(hunter.id)
        is_free = not (hunter.has_pace or hunter.held_by)
        if quarry and is_free and state.positions[hunter.id] > state.foremost(quarry):
            play.do(Moved(hunter.id, state.foremost(quarry)))


def _pile_in(play: FeetPlay, pursuit: OpenPursuit) -> None:
    """Have each hunter with nobody left to run after join the nearest fight that it has reached."""
    if pursuit.quarry and not play.state.follows:
        return
    state, positions = play.state, play.state.positions
    quarry_side = state.movers_of(state.present(pursuit.pursuit.quarry))
    caught = [each for each in quarry_side if each.fleeing == "caught"]
    idle = [hunter for hunter in pursuit.hunters if not state.lineup.ahead[hunter.id]]
    free = [hunter for hunter in idle if not hunter.held_by and not hunter.has_pace]
    for quarry in sorted(caught, key=lambda each: -positions[each.id]):
        place = positions[quarry.id]
        if joining := [
            each
            for each in free
            if positions[each.id] >= place and state.would_follow(each, quarry)
        ]:
            free = [hunter for hunter in free if hunter not in joining]
            _join(play, quarry, state.with_passengers(joining))


def _join(play: FeetPlay, quarry: Runner, hunters: Sequence[Runner]) -> None:
    for hunter in hunters:
        play.do(Moved(hunter.id, play.state.positions[quarry.id]))
        play.do(HuntingSet(hunter.id, "engaged"))
    captors = (*quarry.exit.captors, *(hunter.id for hunter in hunters))
    play.do(FleeingSet(quarry.id, "caught", replace(quarry.exit, captors=captors)))
    play.log(
        "{who} {joins|join} the fight with {whom}.",
        hunters,
        play.state.with_passengers([quarry]),
        kind="fate",
    )
