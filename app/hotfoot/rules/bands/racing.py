"""The two racing clocks, one of which each party member's turn ticks."""

from hotfoot.chase import clocks
from hotfoot.chase.play import Play
from hotfoot.chase.records import Clock
from hotfoot.chase.state import State

PARTY, OPPOSITION = "party", "opposition"
SEGMENTS_A_MEMBER, FEWEST_SEGMENTS = 3, 4


def set_clocks(play: Play) -> None:
    state = play.state
    assert state.main_pursuit, "a chase that has started has a pursuit"
    quarry, size = state.main_pursuit.quarry, state.settings["clocks"]
    if size == "auto":
        members = sum(not runner.profile.away for runner in state.members(state.party))
        size = max(FEWEST_SEGMENTS, min(clocks.SIZES[1], SEGMENTS_A_MEMBER * members))
    hunters, fleers = (OPPOSITION, PARTY) if quarry == state.party else (PARTY, OPPOSITION)
    clocks.keep_clock(
        play, Clock(state.next_id, "Quarry captured", size, "caught", hunters, quarry)
    )
    clocks.keep_clock(play, Clock(state.next_id, "Quarry escapes", size, "escaped", fleers, quarry))


def racing_clocks(state: State) -> list[Clock]:
    return [clock for clock in state.clocks.values() if clock.on in (PARTY, OPPOSITION)]


def tick(play: Play, owner: str, by: int = 1) -> None:
    """The first to fill wins, so once one is full neither ticks."""
    state, own = play.state, None
    for clock in racing_clocks(state):
        if state.ticks[clock.id] >= clock.size or clock.side not in state.field.hunt_of:
            return
        own = clock if clock.on == owner else own
    if own:
        clocks.tick_beside_turn(play, own, by)
