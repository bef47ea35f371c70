"""Parting a runner from its mount or its carrier."""

from collections.abc import Sequence

from hotfoot.chase.engine.play import Play
from hotfoot.chase.events import Boarded, Followed, Mounted, edited
from hotfoot.chase.model.runners import Runner

_SEAT_DC = 10


def get_off(play: Play, who: Sequence[Runner]) -> None:
    """Put passengers down where they are. Each keeps after the same quarry."""
    state = play.state
    for runner in who:
        if carrier := state.carrier_of(runner):
            quarry = state.follows.get(state.mover_of(runner).id, ())
            play.do(Boarded(runner.id, None))
            if quarry != state.follows.get(runner.id, ()):
                play.do(Followed(runner.id, quarry))
            play.log("{who} gets off {whom}.", [runner], [carrier])


def dismount(play: Play, rider: Runner) -> None:
    """Part a runner from its mount, if it has one."""
    if rider.mount:
        play.log("{who} leaves {quote} behind.", [rider], quote=rider.mount.name)
        play.do(Mounted(rider.id, None))
        play.do(edited(rider, mode=""))


def stays_on(play: Play, rider: Runner) -> bool:
    """Roll the save by which a rider who is knocked prone keeps its seat."""
    roll = play.roll(rider, rider.stats.test("dex_save"), "holds on", "save", f"DC {_SEAT_DC}")
    words = "{who} stays in the saddle." if roll.meets(_SEAT_DC) else "{who} is unseated."
    play.log(words, [rider], detail=f"{roll.arithmetic} (DC {_SEAT_DC})")
    return roll.meets(_SEAT_DC)
