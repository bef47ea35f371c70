"""Riding: another runner who carries its passengers, or a mount, which takes no turn."""

from collections.abc import Sequence
from typing import NamedTuple

from msgspec.structs import replace

from hotfoot.chase.effects import dismounting, exhaustion
from hotfoot.chase.engine.play import Play
from hotfoot.chase.events import Boarded, OwedSet, edited
from hotfoot.chase.events.runners import Mounted
from hotfoot.chase.model.runners import Group, Runner
from hotfoot.chase.model.state import State
from hotfoot.dnd.creature import Creature
from hotfoot.dnd.moves import ARMS_LENGTH
from hotfoot.refusal import ANYWAY, Refusal
from hotfoot.text.units import feet


class Ride(NamedTuple):
    """The runner and the creature that a name could stand for. "off" stands for neither."""

    runner: Runner | None = None
    creature: Creature | None = None


def mount(
    play: Play,
    who: Sequence[Runner],
    creature: Ride,
    mode: str | None = None,
    own: bool = False,
    anyway: bool = False,
) -> None:
    """Put runners aboard the ally of that name, or else give each a mount of its own."""
    carrier, sheet = creature
    if carrier and not own:
        others = [each for each in who if each is not carrier]
        if not sheet or any(each.side == carrier.side for each in others):
            boarding = others if others and isinstance(who, Group) else who
            _board(play, boarding, carrier, mode, anyway=anyway)
            return
    _give_mounts(play, who, sheet or (carrier.character if carrier else None), mode)


def why_not_aboard(state: State, runner: Runner, carrier: Runner) -> str | None:
    if runner is carrier:
        return f"{runner.name} can't be their own carrier."
    if carrier in state.with_passengers([runner]):
        return f"{runner.name} is carrying {carrier.name}, so can't ride them."
    if runner.side != carrier.side:
        return f"{runner.name} can't ride {carrier.name}, who is on another side."
    if runner.has_pace:
        return f"{runner.name} moves by itself, and rides nothing."
    if absent := [each for each in (runner, carrier) if each.profile.away]:
        return f"{absent[0].name} is away."
    if (runner.fleeing, runner.hunting) != (carrier.fleeing, carrier.hunting):
        its, carriers = state.status(runner), state.status(carrier)
        return f"{runner.name} is {its}, and {carrier.name} is {carriers}. Use rejoin or status."
    return None


def _require_reach(play: Play, runner: Runner, carrier: Runner) -> None:
    """Refuse unless one of the two can come within arm's length of the other."""
    state, referee = play.state, play.referee
    reaches = (*referee.reach(state, runner, [carrier]), *referee.reach(state, carrier, [runner]))
    if state.in_play and all(each is None or each > ARMS_LENGTH for each in reaches):
        apart = play.unit.at(state.settings.scale).length(
            referee.distance(state, runner, carrier) or 0
        )
        raise Refusal(f"{runner.name} is {apart} from {carrier.name}.{ANYWAY}")


def _board(
    play: Play, who: Sequence[Runner], carrier: Runner, mode: str | None, *, anyway: bool
) -> None:
    state = play.state
    for runner in who:
        if reason := why_not_aboard(state, runner, carrier):
            raise Refusal(reason)
        if not anyway:
            _require_reach(play, runner, carrier)
        if runner.mount:
            _set_mount(play, runner, None, "")
        if state.carrier_of(runner) is not carrier:
            play.do(Boarded(runner.id, carrier.id))
        _leave_the_ground(play, runner)
    if mode:
        require_mode(carrier.mount_or_self.profile.sheet, mode)
        play.do(edited(carrier, mode=mode))
    speed = feet(carrier.stats.speed)
    terms, detail = f"{speed}, halved by the load" if carrier.stats.is_burdened else speed, ""
    if carrier.profile.pace is not None:
        terms = f"its pace is {play.referee.pace_in_words(carrier.profile.pace)}"
    elif driver := state.driver_of(carrier):
        detail = f"{driver.name} drives"
    play.log("{who} {rides|ride} {whom}.", who, [carrier], terms=terms, detail=detail)


def _leave_the_ground(play: Play, runner: Runner) -> None:
    """Let a new passenger off the tests of the obstacles that lie ahead on the ground."""
    owed = tuple(
        replace(each, by=tuple(key for key in each.by if key != runner.id))
        if each.due in ("place", "optional") and not each.obstacle.air
        else each
        for each in play.state.owed
    )
    if owed != play.state.owed:
        play.do(OwedSet(tuple(each for each in owed if each.by or each.stays)))


def _give_mounts(
    play: Play, who: Sequence[Runner], sheet: Creature | None, mode: str | None
) -> None:
    were_passengers = [each for each in who if each.stats.is_passenger]
    dismounting.get_off(play, who)
    riders = who if sheet or mode else [each for each in who if each not in were_passengers]
    for runner in riders:
        _set_mount(play, runner, sheet, mode or "")
    if sheet:
        stats = who[0].stats
        terms = f"{stats.mode} {feet(stats.natural_speed)}"
        play.log("{who} {mounts|mount} up: {quote}.", who, quote=sheet.name, terms=terms)
    elif riders:
        play.log("{who} {is|are} on foot.", riders)
    for runner in who:
        exhaustion.check_collapse(play, runner)


def _set_mount(play: Play, runner: Runner, sheet: Creature | None, mode: str) -> None:
    require_mode(sheet or runner.profile.sheet, mode)
    play.do(Mounted(runner.id, sheet))
    play.do(edited(runner, mode=mode))


def require_mode(creature: Creature, mode: str) -> None:
    if mode in ("fly", "burrow") and not creature.speed(mode):
        raise Refusal(f"{creature.name} has no {mode} speed. Give it one with {mode}=30.")
