"""Bringing runners back: `stay` for one who just escaped, `rejoin` for anyone."""

from collections.abc import Sequence

from hotfoot.chase.cast import splitting
from hotfoot.chase.effects.exhaustion import has_collapsed
from hotfoot.chase.endings import clocks, fates, prizes
from hotfoot.chase.engine.play import Play
from hotfoot.chase.events import FleeingSet, HuntingSet, edited
from hotfoot.chase.flow import rounds
from hotfoot.chase.model.records import Exit, Pursuit
from hotfoot.chase.model.runners import Runner
from hotfoot.chase.model.state import State
from hotfoot.record import Record
from hotfoot.refusal import Refusal


class _Summons(Record):
    """Whom a `rejoin` calls back, by id, and to where."""

    named: set[int]
    captors: set[int]
    at: int | None


def stay(play: Play, who: Sequence[Runner], off: bool = False) -> None:
    state = play.state
    for runner in state.movers_of(who):
        if not state.flees(runner):
            raise Refusal(f"Only a quarry can stay, and nobody is after {runner.name}.")
        if runner.fleeing == "escaped" and not off:
            if runner.side not in state.lineup.by_quarry or runner.exit.round < state.round:
                raise Refusal(f"It is too late for {runner.name} to stay. Use rejoin.")
            play.do(FleeingSet(runner.id, "running", Exit()))
        play.do(edited(runner, stays=not off))
    play.log("{who} will get away if they can." if off else "{who} {stays|stay} in it.", who)


def rejoin(play: Play, who: Sequence[Runner], at: int | None = None) -> None:
    state = play.state
    was_over = state.over
    if not state.round:
        raise Refusal("The chase hasn't started, so there is nothing to rejoin.")
    who = state.with_passengers(state.movers_of(who))
    caught = [runner for runner in who if runner.fleeing == "caught"]
    summons = _Summons(
        named={runner.id for runner in who},
        captors={captor for runner in caught for captor in runner.exit.captors},
        at=at,
    )
    returned = {
        runner.id: runner
        for pursuit in state.pursuits
        for runner in _rejoin_pursuit(play, pursuit, summons)
    }
    for runner in who:
        if runner.id not in returned or runner.fleeing == "caught":
            raise Refusal(_why_not(state, runner))
    splitting.find_opponents(play, state.movers_of(returned.values()))
    play.log("{who} {is|are} back in the chase!", returned.values(), kind="fate")
    if was_over:
        rounds.begin_round(play)


def _rejoin_pursuit(play: Play, pursuit: Pursuit, summons: _Summons) -> list[Runner]:
    """Bring runners back to one pursuit, and return them. None come without an opponent."""
    quarry = play.state.movers_of(play.state.present(pursuit.quarry))
    hunters = play.state.movers_of(play.state.present(pursuit.hunter))
    hunters = [each for each in hunters if not has_collapsed(each)]
    quarry_back = [each for each in quarry if _flees_again(each, pursuit, summons)]
    hunters_back = [each for each in hunters if _hunts_again(each, pursuit, summons)]
    if not quarry_back and not hunters_back:
        return []
    if pursuit.outcome:
        quarry_back += [
            each for each in quarry if each.exit.unopposed and each.id not in summons.named
        ]
    has_quarry = quarry_back or any(each.fleeing == "running" for each in quarry)
    has_hunters = hunters_back or any(each.hunting == "running" for each in hunters)
    if not (has_quarry and has_hunters):
        return []
    for runner in quarry_back:
        play.do(FleeingSet(runner.id, "running", Exit()))
    for runner in hunters_back:
        play.do(HuntingSet(runner.id, "running"))
    if pursuit.outcome:
        _reopen(play, pursuit)
    _set_distances(play, pursuit, hunters_back + quarry_back, summons)
    return list(play.state.with_passengers(quarry_back + hunters_back))


def _flees_again(quarry: Runner, pursuit: Pursuit, summons: _Summons) -> bool:
    has_stopped = pursuit.outcome is not None or quarry.fleeing != "running"
    return quarry.id in summons.named and has_stopped


def _hunts_again(hunter: Runner, pursuit: Pursuit, summons: _Summons) -> bool:
    if hunter.id in summons.captors and hunter.hunting == "engaged" and hunter.fleeing != "caught":
        return True
    has_stopped = pursuit.outcome is not None or hunter.hunting != "running"
    return hunter.id in summons.named and has_stopped


def _reopen(play: Play, pursuit: Pursuit) -> None:
    fates.set_outcome(play, pursuit, None)
    state = play.state
    if state.is_for_the_prize(pursuit) and state.holder not in state.lineup.running[pursuit.quarry]:
        prizes.change(play, side="")  # It stays won or lost, and they run on without it.
    for clock in play.state.clocks.values():
        if clocks.is_full(play.state, clock):
            clocks.tick(play, clock, -1)


def _set_distances(play: Play, pursuit: Pursuit, back: Sequence[Runner], summons: _Summons) -> None:
    """Place those who rejoin.

    The named move to fit the others, who keep their places if they can. But a quarry with a hunt of
    its own has been fitted to that already, and so moves last.
    """
    lineup = play.state.lineup
    reopened = lineup.by_hunter[pursuit.hunter]
    named = [each for each in back if each.id in summons.named]
    others = [each for each in back if each.id not in summons.named]
    last = [each for each in named if each.side == pursuit.quarry and each.id in lineup.ahead]
    first = [each for each in named if each not in last]
    play.referee.place_returning(play, reopened, first, at=summons.at)
    play.referee.place_returning(play, reopened, others, at=None)
    play.referee.place_returning(play, reopened, last, at=summons.at)


def _why_not(state: State, runner: Runner) -> str:
    if state.lineup.runs(runner) and runner.fleeing != "caught":
        return f"{runner.name} is already running."
    if runner.profile.away:
        return f"{runner.name} is away. Bring them back with: away {runner.name} off"
    if has_collapsed(runner) and state.hunts(runner):
        return f"{runner.name} is {runner.stats.held_by}, and must rest or be healed first."
    return f"Nobody is left on the other side. Rejoin {runner.name} together with an opponent."
