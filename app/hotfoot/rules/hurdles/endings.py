"""Who is caught, and who gets away."""

from hotfoot.chase.endings import fates
from hotfoot.chase.model.lineup import OpenPursuit
from hotfoot.chase.model.records import Exit
from hotfoot.chase.model.runners import Runner
from hotfoot.rules.hurdles import track
from hotfoot.rules.hurdles.state import HurdlesPlay, HurdlesState


def judge(play: HurdlesPlay) -> None:
    """Judge the endings that wait for nothing: clearing the last obstacle, and being reached."""
    state = play.state
    positions, length = state.positions, len(state.track)
    for pursuit in state.lineup.pursuits:
        if pursuit.quarry and state.foremost(pursuit.quarry) >= length:
            through = [each for each in pursuit.quarry if positions[each.id] >= length]
            fates.escape(play, through, "past the last obstacle")
    for pursuit in state.lineup.pursuits:
        if state.is_anyone_level(pursuit):
            _judge_captures(play, pursuit)


def _judge_captures(play: HurdlesPlay, pursuit: OpenPursuit) -> None:
    state, positions = play.state, play.state.positions
    able = [each for each in pursuit.hunters if not (each.held_by or each.stats.is_cowed)]
    front = max([positions[each.id] for each in able], default=-1)
    reached = [each for each in pursuit.quarry if positions[each.id] <= front]
    party_goes_on = pursuit.pursuit.hunter == state.party and len(reached) < len(pursuit.quarry)
    for position in sorted({positions[each.id] for each in reached}):
        there = [each for each in reached if positions[each.id] == position]
        level = [each for each in able if positions[each.id] >= position]
        captors = [each for each in level if each.has_pace or not party_goes_on]
        fates.catch_together(play, there, captors, f"at obstacle {position + 1}")


def judge_leads(play: HurdlesPlay) -> None:
    """Let each quarry go whose lead is long enough, as the round ends."""
    state, escape = play.state, play.state.settings.escape
    for pursuit in state.lineup.pursuits:
        far = [each for each in pursuit.quarry if (track.lead_of(state, each) or 0) >= escape]
        if gone := [each for each in far if _can_slip_away(state, each)]:
            # The GM first sees this escape in the next round, and can still have the quarry stay.
            fates.escape(play, gone, f"a lead of {escape} or more", Exit(state.round + 1))


def _can_slip_away(state: HurdlesState, quarry: Runner) -> bool:
    """Whether a quarry is free to escape. The party moves as one, and takes the held along."""
    if state.in_party(quarry) and not quarry.profile.stays:
        return any(map(fates.can_slip_away, state.movers_of(state.runners_in_party)))
    return fates.can_slip_away(quarry)
