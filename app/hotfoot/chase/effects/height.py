"""Flying out of reach: getting away by it, and falling."""

from hotfoot.chase.effects import hit_points, lasting
from hotfoot.chase.endings import fates
from hotfoot.chase.engine.play import Play
from hotfoot.chase.events import Landed, RoundsAloftSet
from hotfoot.chase.model.records import Exit, LastingEffect
from hotfoot.chase.model.runners import Runner
from hotfoot.dnd.effects import PRONE
from hotfoot.dnd.notation import read_amount
from hotfoot.text.wording import counted

FALL = "3d6"
ROUNDS_TO_FLY_OFF = 3


def land_the_falling(play: Play) -> None:
    """Hurt each who has stopped flying, along with its mount and all whom it carries."""
    state = play.state
    flyers = [state.runners[key] for key in dict.fromkeys(state.falling) if key in state.runners]
    play.do(Landed())
    for flyer in flyers:
        everyone = state.with_passengers([flyer])
        play.log("{who} {falls|fall} out of the air!", everyone, kind="bad")
        if "prone" not in flyer.stats.conditions:
            lasting.add(play, flyer.mount_or_self, LastingEffect(PRONE, turns=1, source="a fall"))
        hit_points.damage(play, [*everyone, *filter(None, [flyer.mount])], read_amount(FALL))


def note_hindrance(play: Play, runner: Runner) -> None:
    """Start a hindered flyer's count again, and leave this round out of it."""
    if (flyer := play.state.mover_of(runner)).stats.flies:
        play.do(RoundsAloftSet(flyer.id, -1))


def end_round(play: Play) -> None:
    """Count a round for each quarry that no hunter can reach, and let it go after the last."""
    state = play.state
    for quarry in state.running():
        if not (quarry.stats.flies or quarry.rounds_aloft):
            continue
        hunters = state.lineup.behind.get(quarry.id)
        is_clear = hunters and all(state.is_above(quarry, each) for each in hunters)
        rounds = quarry.rounds_aloft + 1 if is_clear and not quarry.held_by else 0
        if rounds != quarry.rounds_aloft:
            play.do(RoundsAloftSet(quarry.id, rounds))
        if rounds and fates.can_slip_away(quarry) and quarry.id not in state.aboard:
            _fly_on(play, quarry, ROUNDS_TO_FLY_OFF - rounds)


def _fly_on(play: Play, quarry: Runner, rounds_left: int) -> None:
    """Say how long the hunters have left to bring a flyer down, or let it go."""
    if rounds_left <= 0:
        play.log("{who} flies off, beyond all reach.", [quarry], kind="deed")
        why = f"{ROUNDS_TO_FLY_OFF} rounds out of reach"
        fates.escape(play, [quarry], why, Exit(play.state.round + 1))
    elif play.is_logging:
        left = counted(rounds_left, play.state.settings.period)
        words = f"{{who}} is flying out of reach, and gets away in {left} unless hindered."
        play.log(words, [quarry], kind="trouble", routine=True)
