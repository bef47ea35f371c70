"""Bringing runners back: `stay` for one who just escaped, `rejoin` for anyone."""

from collections.abc import Sequence

from hotfoot.chase import clocks, fates, turns
from hotfoot.chase.events import FleeingSet, HuntingSet, edited
from hotfoot.chase.play import Play
from hotfoot.chase.records import Exit, Pursuit
from hotfoot.chase.state import Runner, State
from hotfoot.dnd.form import COLLAPSE
from hotfoot.refusal import Refusal


def stay(play: Play, who: Sequence[Runner], off: bool = False) -> None:
    state = play.state
    for runner in who:
        if not state.flees(runner):
            raise Refusal(f"Only a quarry can stay, and nobody is after {runner.name}.")
        if runner.fleeing == "escaped" and not off:
            if runner.side not in state.field.hunt_of or runner.exit.round < state.round:
                raise Refusal(f"It is too late for {runner.name} to stay. Use rejoin.")
            play.do(FleeingSet(runner.id, "running", Exit()))
        play.do(edited(runner, stays=not off))
    play.tell("{who} will get away if they can." if off else "{who} {stays|stay} in it.", who)


def rejoin(play: Play, who: Sequence[Runner], at: int | None = None) -> None:
    state = play.state
    was_over = state.over
    if not state.round:
        raise Refusal("The chase hasn't started, so there is nothing to rejoin.")
    captors = {key for runner in who if runner.fleeing == "caught" for key in runner.exit.captors}
    returned = [
        runner
        for pursuit in state.pursuits
        for runner in _rejoin_pursuit(play, pursuit, who, captors, at)
    ]
    for runner in who:
        if runner not in returned or runner.fleeing == "caught":
            raise Refusal(_why_not(state, runner))
    play.tell(
        "{who} {is|are} back in the chase!", {r.id: r for r in returned}.values(), tone="fate"
    )
    if was_over:
        turns.begin_round(play)


def _rejoin_pursuit(
    play: Play, pursuit: Pursuit, who: Sequence[Runner], captors: set[int], at: int | None
) -> list[Runner]:
    state = play.state
    named, finished = {runner.id for runner in who}, pursuit.outcome is not None
    quarry = [each for each in state.members(pursuit.quarry) if not each.profile.away]
    hunters = [each for each in state.members(pursuit.hunter) if _can_hunt(each)]
    quarry_back = [
        each for each in quarry if each.id in named and (finished or each.fleeing != "running")
    ]
    hunters_back = [
        each
        for each in hunters
        if (each.id in named and (finished or each.hunting != "running"))
        or (each.id in captors and each.hunting == "engaged" and each.fleeing != "caught")
    ]
    if not quarry_back and not hunters_back:
        return []
    if finished:
        quarry_back += [each for each in quarry if each.exit.unopposed and each.id not in named]
    has_quarry = quarry_back or any(each.fleeing == "running" for each in quarry)
    if not has_quarry or not (hunters_back or any(each.hunting == "running" for each in hunters)):
        return []
    for runner in quarry_back:
        play.do(FleeingSet(runner.id, "running", Exit()))
    for runner in hunters_back:
        play.do(HuntingSet(runner.id, "running"))
    if finished:
        _reopen(play, pursuit)
    _set_distances(play, pursuit, [*hunters_back, *quarry_back], named, at)
    return [*quarry_back, *hunters_back]


def _can_hunt(runner: Runner) -> bool:
    return not runner.profile.away and runner.form.exhaustion < COLLAPSE


def _reopen(play: Play, pursuit: Pursuit) -> None:
    fates.set_outcome(play, pursuit, None)
    for clock in play.state.clocks.values():
        if clocks.is_full(play.state, clock):
            clocks.tick(play, clock, -1)


def _set_distances(
    play: Play, pursuit: Pursuit, back: Sequence[Runner], named: set[int], at: int | None
) -> None:
    """Those who were named move to fit the others, who keep their places if they can.

    But a quarry with a hunt of its own has been fitted to that already, and so moves last.
    """
    field = play.state.field
    hunt, called = field.hunt_by[pursuit.hunter], [each for each in back if each.id in named]
    last = [each for each in called if each.side == pursuit.quarry and each.id in field.ahead]
    play.referee.recall(play, hunt, [each for each in called if each not in last], at)
    play.referee.recall(play, hunt, [each for each in back if each.id not in named], None)
    play.referee.recall(play, hunt, last, at)


def _why_not(state: State, runner: Runner) -> str:
    if state.field.runs(runner) and runner.fleeing != "caught":
        return f"{runner.name} is already running."
    if runner.profile.away:
        return f"{runner.name} is away. Bring them back with: away {runner.name} off"
    if runner.form.exhaustion >= COLLAPSE and state.hunts(runner):
        return f"{runner.name} is unconscious from exhaustion, and must rest first."
    return f"Nobody is left on the other side. Rejoin {runner.name} together with an opponent."
