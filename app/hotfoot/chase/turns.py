"""Rounds, phases and the turns that every rule set has."""

from collections.abc import Sequence

from hotfoot.chase import afflictions, clocks, complications, fates, sides
from hotfoot.chase.events import AdvantageSet, PhaseBegan, RoundBegan, TurnEnded
from hotfoot.chase.play import Entries, Play
from hotfoot.chase.state import Runner, State
from hotfoot.refusal import Refusal
from hotfoot.text.wording import roll_call

OVER = "The chase is over. Press u to undo, or use rejoin to send someone back in."
_GONE = {
    "running": "has nobody left to chase",
    "escaped": "has escaped",
    "caught": "has been caught",
    "engaged": "is in a fight",
    "out": "is out of the chase",
}


def start(play: Play) -> None:
    if play.state.round:
        raise Refusal(OVER if play.state.over else "The chase has already started.")
    sides.require_one_chain(play.state)
    play.referee.set_clocks(play)
    tell_hooks(play)
    begin_round(play)


def tell_hooks(play: Play) -> None:
    if scene := play.state.scene:
        for hook in scene.hooks:
            play.tell("{quote}", quote=hook, tone="hook")


def begin_round(play: Play) -> None:
    play.do(RoundBegan(play.state.round + 1))
    if play.telling:
        play.tell(f"Round {play.state.round}", tone="round")
    _begin_phase(play, play.referee.order(play.state)[0])
    if fates.goes_on(play):
        play.referee.begin_round(play)


def _begin_phase(play: Play, side: str) -> None:
    play.do(PhaseBegan(side))
    for runner in play.state.field.running.get(side, ()):
        if runner.complication:
            complications.land(play, runner)


def carry_on(play: Play) -> None:
    """Play out all that follows by itself, until someone must be waited for."""
    state = play.state
    while state.phase is not None and fates.goes_on(play):
        waiting = state.waiting()
        if waiting and (any(map(_is_waited_for, waiting)) or _is_stalled(state)):
            return
        for runner in waiting:
            forgo(play, runner)
        _end_phase(play, state.phase)


def _is_waited_for(runner: Runner) -> bool:
    """A held non-player has nothing to decide."""
    return runner.profile.pc or not runner.held_by


def _is_stalled(state: State) -> bool:
    """With only held non-players left, turns that resolved by themselves might never stop."""
    return not any(map(_is_waited_for, state.running()))


def _end_phase(play: Play, side: str) -> None:
    play.referee.end_phase(play, side)
    if not fates.goes_on(play):
        return
    order = play.referee.order(play.state)
    if side != order[-1]:
        _begin_phase(play, order[order.index(side) + 1])
        return
    play.referee.end_round(play)
    if fates.goes_on(play) and clocks.end_round(play):
        begin_round(play)


def why_no_turn(state: State, runner: Runner, *, rolling: bool = False) -> str | None:
    if state.over:
        return OVER
    if runner.profile.away:
        return f"{runner.name} is away."
    if not state.field.runs(runner):
        return f"{runner.name} {_GONE[state.status(runner)]}."
    if runner.acted:
        return f"{runner.name} has already moved this round. Press u to undo."
    if runner.side != state.phase:
        return f"It isn't {runner.name}'s turn. {_still_to_move(state)}"
    if rolling and runner.held_by:
        return f"{runner.name} is held ({runner.held_by}), and can only act (a) or be skipped (s)."
    return None


def _still_to_move(state: State) -> str:
    return f"Still to move: {roll_call([runner.name for runner in state.waiting()], most=4)}."


def require_turn(state: State, who: Sequence[Runner], *, rolling: bool = False) -> None:
    for runner in who:
        if reason := why_no_turn(state, runner, rolling=rolling):
            raise Refusal(reason)


def end_turn(play: Play, runner: Runner) -> None:
    play.do(TurnEnded(runner.id))
    if runner.conditions:
        afflictions.count_down(play, runner)


def forgo(play: Play, runner: Runner) -> None:
    """End a turn that had no chase roll."""
    play.referee.forgo(play, runner)
    end_turn(play, runner)


def act(play: Play, who: Sequence[Runner], what: str = "") -> None:
    require_turn(play.state, who)
    play.tell("{who} {acts|act}" + (": {quote}" if what else "."), who, quote=what)
    for runner in who:
        forgo(play, runner)


def assist(play: Play, name: Runner, who: Sequence[Runner]) -> None:
    helper = name
    require_turn(play.state, [helper])
    for ally in who:
        if ally is helper or ally.side != helper.side or not play.state.field.runs(ally):
            raise Refusal(f"{helper.name} can only assist an ally who is running, not {ally.name}.")
        play.do(AdvantageSet(ally.id, "assisted"))
    sums = "advantage on the next roll"
    play.tell("{who} assists {whom}.", [helper], who, sums=sums, tone="good")
    forgo(play, helper)


def skip(play: Play, who: Sequence[Runner] = ()) -> None:
    if play.state.over:
        raise Refusal(OVER)
    who = who or play.state.waiting()
    require_turn(play.state, who)
    if free := [runner for runner in who if not runner.held_by]:
        play.tell("{who} {is|are} skipped.", free, secret=True, tone="quiet")
    for runner in who:
        if runner.held_by:
            forgo(play, runner)
        else:
            end_turn(play, runner)


def non_players(state: State) -> list[Runner]:
    return [runner for runner in state.waiting() if not runner.profile.pc]


def auto(
    play: Play, who: Sequence[Runner] = (), roll: Entries = (), adv: bool = False, dis: bool = False
) -> None:
    state = play.state
    who = who or non_players(state)
    if not who:
        raise Refusal(OVER if state.over else f"No non-player is due. {_still_to_move(state)}")
    require_turn(state, who)
    follow_plan(play, who, "best", roll, adv, dis)


def follow_plan(
    play: Play,
    who: Sequence[Runner],
    plan: str,
    roll: Entries = (),
    adv: bool = False,
    dis: bool = False,
) -> None:
    held = [runner for runner in who if runner.held_by]
    free = [runner for runner in who if not runner.held_by] if held else who
    if free:
        play.referee.auto(play, free, plan, roll, adv, dis)
    for runner in held:
        forgo(play, runner)
