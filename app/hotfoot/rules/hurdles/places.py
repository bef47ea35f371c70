"""Where runners start, where late arrivals join, and where those who rejoin come back."""

from collections.abc import Sequence

from hotfoot.chase.events import edited
from hotfoot.chase.model.lineup import OpenPursuit
from hotfoot.chase.model.runners import Runner
from hotfoot.rules.hurdles import party
from hotfoot.rules.hurdles.state import HurdlesPlay, HurdlesState, PartyMoved
from hotfoot.rules.positions import Moved, on_return


def put(play: HurdlesPlay, runner: Runner, position: int) -> None:
    """Put a runner at a place within the track. A running member takes all of the party along."""
    state = play.state
    position = max(0, min(len(state.track), position))
    if state.in_party(runner) and state.lineup.runs(runner) and position != state.party_at:
        play.do(PartyMoved(position))
        if state.round:
            party.log_obstacle(play)
    if position != state.positions[runner.id]:
        play.do(Moved(runner.id, position))


def gather_party(play: HurdlesPlay) -> None:
    """Put any member who is running again with the rest."""
    state = play.state
    for member in state.runners_in_party:
        if state.positions[member.id] != state.party_at:
            play.do(Moved(member.id, state.party_at))


def move_by_hand(play: HurdlesPlay, runner: Runner, obstacles: int) -> None:
    put(play, runner, play.state.positions[runner.id] + obstacles)
    if not play.state.round:  # So that it isn't put back on its side's mark.
        play.do(edited(runner, at=play.state.positions[runner.id]))
        line_up(play, [runner])


def line_up(play: HurdlesPlay, arrivals: Sequence[Runner]) -> None:
    """Place everyone before the start. The latest `at=` of any member is the whole party's."""
    state = play.state
    members = state.members(state.party)
    marked = [each for each in (*members, *arrivals) if each.profile.at is not None]
    party_mark = next((each.profile.at for each in marked[::-1] if state.in_party(each)), None)
    for runner in state.runners.values():
        at = party_mark if state.in_party(runner) else runner.profile.at
        if runner.profile.at not in (None, at):
            play.do(edited(runner, at=at))
        usual = 0 if state.hunts(runner) else state.settings.lead
        # The track grows with the party's head start, so its length can't be the party's limit.
        length = state.settings.length if state.in_party(runner) else len(state.track)
        put(play, runner, usual if at is None else min(at, length - 1))


def bring_in(play: HurdlesPlay, arrivals: Sequence[Runner]) -> None:
    """Place those who arrive in the middle of a chase."""
    for runner in arrivals:
        at = runner.profile.at
        put(play, runner, _arrival(play.state, runner, arrivals) if at is None else at)


def _arrival(state: HurdlesState, runner: Runner, arrivals: Sequence[Runner]) -> int:
    """A latecomer's place: with the party, by its side's rearmost, or at the usual lead."""
    if state.in_party(runner):
        return state.party_at
    side = state.lineup.running.get(runner.side, ())
    if allies := [each for each in side if each not in arrivals]:
        return state.rearmost(allies)
    if state.hunts(runner):
        return state.party_at - state.settings.lead
    return min(state.party_at + state.settings.lead, len(state.track) - 1)


def place_returning(
    play: HurdlesPlay, pursuit: OpenPursuit, back: Sequence[Runner], at: int | None
) -> None:
    """Put those who rejoin where they were, but short of the finish and of an escaping lead."""
    state, last = play.state, len(play.state.track) - 1
    for runner in back:
        if at is not None:
            position = at
        elif state.in_party(runner) and any(each not in back for each in state.runners_in_party):
            position = state.party_at
        else:
            position = min(last, on_return(state, pursuit, runner, 1, state.settings.escape - 1))
        put(play, runner, position)
    if back and at is None:
        _make_room(play, pursuit)


def _make_room(play: HurdlesPlay, pursuit: OpenPursuit) -> None:
    """Move the other side out of the way, when those who rejoin are at an end of the track."""
    state = play.state
    positions, last = state.positions, len(state.track) - 1
    for quarry in pursuit.quarry:
        put(play, quarry, max(1, min(last, positions[quarry.id])))
    rear = state.rearmost(pursuit.quarry)
    for hunter in pursuit.hunters:
        put(play, hunter, min(rear - 1, positions[hunter.id]))
