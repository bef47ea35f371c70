"""Who is in the chase: adding, editing, hiding and removing them."""

import re
from collections.abc import Mapping, Sequence
from typing import Any

from msgspec.structs import replace

from hotfoot import limits
from hotfoot.chase.cast import riding, sides, splitting
from hotfoot.chase.effects import dismounting, exhaustion, lasting, uses
from hotfoot.chase.endings import fates
from hotfoot.chase.engine.play import Play
from hotfoot.chase.events import (
    Boarded,
    ClockSet,
    ExhaustionSet,
    FleeingSet,
    HuntingSet,
    Left,
    ProfileSet,
    TurnGiven,
    edited,
)
from hotfoot.chase.model.records import Clock, Exhaustion, Exit, Profile
from hotfoot.chase.model.runners import Runner
from hotfoot.chase.model.state import State
from hotfoot.dnd.creature import Creature
from hotfoot.dnd.effects import Effect
from hotfoot.dnd.stats import MOVES, restat
from hotfoot.record import Record
from hotfoot.refusal import Refusal
from hotfoot.text.checking import as_name
from hotfoot.text.lookup import fold
from hotfoot.text.units import feet
from hotfoot.text.wording import listed, quoted, roll_call

_OF_THE_PROFILE = ("name", "side", "pc", "hidden", "mode", "at", "pace", "tactics")


class Newcomer(Record):
    name: str
    namesake: Creature | None
    """The library's creature of exactly that name."""


def add(
    play: Play,
    side: str,
    name: Newcomer | None = None,
    copies: int | None = None,
    party: Sequence[Creature] = (),
    **stats: Any,
) -> None:
    state = play.state
    if state.over:
        raise Refusal(fates.OVER)
    if name and party:
        raise Refusal("Add either a name or a party, not both.")
    if not name and (copies or "from" in stats):
        raise Refusal("A party comes as it was saved, so it takes no x2 or from=.")
    if name:
        sheet = stats.pop("from", name.namesake) or Creature(name.name)
        names = _numbered(state, name.name, copies) if copies else [name.name]
        profiles = [Profile(each, side, sheet) for each in names]
    else:
        absent = [sheet for sheet in party if not named(state, sheet.name)]
        profiles = [Profile(sheet.name, side, sheet, pc=True) for sheet in absent]
    if len(state.runners) + len(profiles) > limits.PARTICIPANTS:
        raise Refusal(f"A chase can have {limits.PARTICIPANTS} participants at most.")
    arrivals = [_write(play, state.next_id, profile, stats) for profile in profiles]
    words = "{who} {joins|join} the chase." if arrivals else "That party is already here."
    play.log(words, arrivals, detail=side, kind="quiet", secret=not arrivals)
    _settle(play, arrivals)
    if arrivals:
        _point_out_other_modes(play, arrivals)


def _numbered(state: State, name: str, copies: int) -> list[str]:
    pattern = re.compile(rf"{re.escape(fold(name))} (\d+)")
    matches = (pattern.fullmatch(fold(runner.name)) for runner in state.runners.values())
    last = max((int(match[1]) for match in matches if match), default=0)
    return [as_name(f"{name} {last + number}") for number in range(1, copies + 1)]


def named(state: State, name: str) -> Runner | None:
    key = fold(name)
    return next((each for each in state.runners.values() if fold(each.name) == key), None)


def _write(play: Play, key: int, profile: Profile, stats: Mapping[str, Any]) -> Runner:
    """Record a profile, with the typed stats laid over it."""
    changes = {name: stats[name] for name in _OF_THE_PROFILE if name in stats}
    if changes.get("pace") == "none":
        changes["pace"] = None
    profile = replace(profile, sheet=restat(profile.sheet, stats), **changes)
    if (other := named(play.state, profile.name)) and other.id != key:
        raise Refusal(f"{other.name} is already in the chase. Use another name, or x2 for more.")
    for known in profile.sheet.moves if MOVES in stats else ():
        if not known.move:
            raise Refusal(f"There is no move {quoted(known.name)}.")
    if "mode" in stats:
        mount = key in play.state.runners and play.state.runners[key].mount
        riding.require_mode(mount.profile.sheet if mount else profile.sheet, profile.mode)
    play.do(ProfileSet(key, profile))
    runner = play.state.runners[key]
    if MOVES in stats:
        uses.restore(play, runner)
    if "exhaustion" in stats:
        _set_exhaustion(play, runner, stats["exhaustion"])
    return runner


def _set_exhaustion(play: Play, runner: Runner, level: int) -> None:
    """Set a typed level of exhaustion. Any that the chase hasn't caused is what it came with."""
    gained = min(runner.mount_or_self.exhaustion.gained, level)
    play.do(ExhaustionSet(runner.mount_or_self.id, Exhaustion(level - gained, gained)))


def _point_out_other_modes(play: Play, arrivals: Sequence[Runner]) -> None:
    """Tell the GM how to get a creature moving that can't walk, such as a shark."""
    first = arrivals[0]
    modes = [mode for mode, speed in first.profile.sheet.speeds.items() if speed and mode != "walk"]
    if modes and not first.stats.speed:
        words = f"{{who}} can't walk. Edit in mode={modes[0]} to get moving."
        play.log(words, arrivals, secret=True, kind="trouble")


def _settle(play: Play, arrivals: Sequence[Runner] = ()) -> None:
    """Fit the chase to a roster that has changed, and place whoever is new to it."""
    sides.line_up(play)
    if play.state.round and not play.state.over:
        for runner in arrivals:
            _stay_out_of_finished_pursuits(play, runner)
    play.referee.place(play, arrivals)
    for runner in arrivals:
        exhaustion.check_collapse(play, runner)


def _stay_out_of_finished_pursuits(play: Play, runner: Runner) -> None:
    if not fates.in_open_pursuit(play.state, runner.side):
        raise Refusal(f"The chase is over for {runner.side}. Use rejoin to reopen it.")
    fates.miss_finished_pursuits(play, runner)


def edit(play: Play, runner: Runner, **stats: Any) -> None:
    if not stats:
        raise Refusal(f"Say what to change, as in: edit {runner.name} speed=35")
    profile, was_up = runner.profile, runner.hp != 0
    turncoat = stats.get("side", profile.side) != profile.side
    if turncoat and play.state.over:
        raise Refusal(fates.OVER)
    if turncoat or stats.get("pace", "none") != "none" or "at" in stats:
        dismounting.get_off(play, [runner])
    if turncoat and (passengers := play.state.passengers(runner)):
        _change_sides_together(play, runner, passengers, stats)
        return
    if turncoat:
        splitting.forget(play, runner)
        profile = replace(profile, at=None)
        play.do(FleeingSet(runner.id, "running", Exit()))
        play.do(HuntingSet(runner.id, "running"))
    if "from" in stats:
        profile = replace(profile, sheet=stats.pop("from") or Creature(profile.name))
    _write(play, runner.id, profile, stats)
    changed = listed([each.replace("_", " ") for each in stats] or ["stat block"])
    play.log("You change {who}'s {quote}.", [runner], quote=changed, secret=True, kind="quiet")
    if "at" in stats or (turncoat and not play.state.round):
        _settle(play, [runner])
        return
    if turncoat:
        _join_new_side(play, runner)
    _settle(play)
    if turncoat or "exhaustion" in stats or (was_up and runner.hp == 0):
        exhaustion.check_collapse(play, runner)


def _change_sides_together(
    play: Play, carrier: Runner, passengers: Sequence[Runner], stats: Mapping[str, Any]
) -> None:
    for each in passengers:
        play.do(Boarded(each.id, None))
    edit(play, carrier, **stats)
    for each in passengers:
        edit(play, each, side=carrier.side)
        play.do(Boarded(each.id, carrier.id))


def _join_new_side(play: Play, turncoat: Runner) -> None:
    """Place someone who changes sides in play. Any turn was given to the side that they left."""
    state = play.state
    sides.line_up(play)
    _stay_out_of_finished_pursuits(play, turncoat)
    if state.phase and turncoat.id in state.turn:
        play.do(TurnGiven(state.phase, tuple(key for key in state.turn if key != turncoat.id)))
    if not play.referee.turncoats_stay_put:
        play.referee.place(play, [turncoat])


def remove(play: Play, who: Sequence[Runner]) -> None:
    for runner in who:
        lasting.lose_concentration(play, runner)
        splitting.lose(play, runner)
        play.do(Left(runner.id))
    play.log("{who} {leaves|leave} the chase.", who, kind="quiet")
    _settle(play)


def away(play: Play, who: Sequence[Runner], off: bool = False) -> None:
    changed = [runner for runner in who if runner.profile.away == off]
    if not off:
        passengers = [each for runner in changed for each in play.state.passengers(runner)]
        dismounting.get_off(play, [*changed, *passengers])
        _require_someone_left(play.state, who)
    for runner in changed:
        # Once the chase is on, whoever returns is a late arrival, wherever they started.
        at = None if play.state.round else runner.profile.at
        play.do(edited(runner, away=not off, at=at))
    play.log("{who} {is|are} " + ("back." if off else "away."), who, kind="quiet")
    if off and play.state.round:
        for runner in changed:
            fates.miss_finished_pursuits(play, runner)
        _settle(play, [runner for runner in changed if play.state.lineup.runs(runner)])


def _require_someone_left(state: State, leaving: Sequence[Runner]) -> None:
    """Refuse an absence that would leave a side empty, and so decide the chase."""
    gone = {runner.id for runner in leaving}
    for _, hunters, quarry in state.lineup.pursuits:
        for side in (hunters, quarry):
            if side and gone.issuperset(runner.id for runner in side):
                names = roll_call([runner.name for runner in side], most=4)
                raise Refusal(
                    f"Without {names}, nobody would be running for {side[0].side}. "
                    "Use status to settle how it ends."
                )


def hide(play: Play, name: Runner | Clock) -> None:
    _set_hidden(play, name, hidden=True)
    play.log("{who} is hidden from the players.", [name], secret=True, kind="quiet")


def reveal(play: Play, name: Runner | Clock) -> None:
    _set_hidden(play, name, hidden=False)
    play.log("{who} comes into view.", [name], kind="quiet")


def _set_hidden(play: Play, secret: Runner | Clock, *, hidden: bool) -> None:
    if isinstance(secret, Clock):
        play.do(ClockSet(replace(secret, hidden=hidden)))
    else:
        play.do(edited(secret, hidden=hidden))


def move(play: Play, who: Sequence[Runner], by: Effect) -> None:
    play.referee.move_by_hand(play, play.state.movers_of(who), by)
    direction = "{gains|gain}" if by.amount >= 0 else "{loses|lose}"
    how_far = feet(by.amount, plus=True) if by.kind == "feet" else f"{by.amount:+d}"
    play.log(f"{{who}} {direction} ground.", who, terms=f"{how_far} by hand", routine=True)
