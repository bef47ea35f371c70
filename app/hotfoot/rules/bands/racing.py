"""The two racing clocks, one of which each party member's turn ticks."""

from hotfoot.chase.endings import clocks, fates
from hotfoot.chase.flow import captures
from hotfoot.chase.model.records import Clock
from hotfoot.chase.model.runners import Runner
from hotfoot.chase.obstacles import owing
from hotfoot.rules.bands.state import ENGAGED, BandsPlay, BandsState, GapsSet

PARTY, OPPOSITION = "party", "opposition"
SEGMENTS_A_MEMBER, FEWEST_SEGMENTS = 3, 4


def set_clocks(play: BandsPlay) -> None:
    state = play.state
    assert state.main_pursuit, "a chase that has started has a pursuit"
    quarry, size = state.main_pursuit.quarry, size_of_each(state)
    hunters, fleers = (OPPOSITION, PARTY) if quarry == state.party else (PARTY, OPPOSITION)
    captured = Clock(state.next_id, "Quarry captured", size, ends="caught", on=hunters, side=quarry)
    clocks.keep_clock(play, captured)
    escapes = Clock(state.next_id, "Quarry escapes", size, ends="escaped", on=fleers, side=quarry)
    clocks.keep_clock(play, escapes)


def size_of_each(state: BandsState) -> int:
    if isinstance(state.settings.clocks, int):
        return state.settings.clocks
    segments = SEGMENTS_A_MEMBER * state.party_size(state.present(state.party))
    return max(FEWEST_SEGMENTS, min(clocks.MOST_SEGMENTS, segments))


def tick(play: BandsPlay, owner: str, by: int = 1) -> None:
    """Tick one side's racing clock. The first to fill wins, so once one is full neither ticks."""
    state = play.state
    own = None
    for clock in state.clocks.values():
        if clock.on in (PARTY, OPPOSITION):
            if clocks.is_full(state, clock) or clock.side not in state.lineup.by_quarry:
                return
            own = clock if clock.on == owner else own
    if own:
        clocks.tick_beside_turn(play, own, by)


def close_in(play: BandsPlay, quarry: Runner, clock: Clock) -> list[Runner] | None:
    """Have the nearest hunters close the gap. A racing clock does no more than they could."""
    state, is_racing = play.state, clock.on in (PARTY, OPPOSITION) and clock.ends == "caught"
    hunters = state.lineup.behind.get(quarry.id, [])
    able = [each for each in hunters if not state.is_above(quarry, each)]
    if is_racing and hunters and not able:
        play.log("{who} is flying, out of reach.", [quarry], kind="good", routine=True)
        return None
    hunters = able
    nearest = min([state.gaps[each.id, quarry.id] for each in hunters], default=ENGAGED)
    hunters = [each for each in hunters if state.gaps[each.id, quarry.id] == nearest]
    if nearest != ENGAGED:
        play.do(GapsSet(tuple(((each.id, quarry.id), ENGAGED) for each in hunters)))
    stealth = captures.stealth_to_slip_past(play, quarry, hunters) if is_racing else None
    if not (stealth and owing.take(play, quarry, stealth, option="")):
        return hunters if is_racing else []
    fates.slip_or_be_caught(play, quarry, (), slips=True)
    return None
