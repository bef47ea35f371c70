"""A runner's turn: whether it may take one, and what comes before and after."""

from collections.abc import Iterator, Sequence
from enum import Flag, auto

from hotfoot.chase.cast import grips
from hotfoot.chase.contract.referee import TurnUse
from hotfoot.chase.effects import lasting, uses
from hotfoot.chase.endings import fates
from hotfoot.chase.engine.play import Play
from hotfoot.chase.events import TurnEnded, spending
from hotfoot.chase.model.records import LastingEffect
from hotfoot.chase.model.runners import Group, Runner, narrow_group
from hotfoot.chase.model.state import State
from hotfoot.chase.obstacles import owing
from hotfoot.refusal import Refusal
from hotfoot.text.wording import roll_call

_GONE = {
    "running": "has nobody left to chase",
    "escaped": "has escaped",
    "caught": "has been caught",
    "engaged": "is in a fight",
    "out": "is out of the chase",
}


class Needs(Flag):
    """What a turn takes."""

    NOTHING = 0
    MOVEMENT = auto()
    """The held can't take it."""
    ACTION = auto()
    """The incapacitated can't."""


def why_no_turn(state: State, runner: Runner, needs: Needs = Needs.NOTHING) -> str | None:
    if state.over:
        return fates.OVER
    if runner.profile.away:
        return f"{runner.name} is away."
    if not state.lineup.runs(runner):
        return f"{runner.name} {_GONE[state.status(runner)]}."
    if runner.acted:
        return f"{runner.name} has already moved this round."
    if runner.id not in state.turn and not is_non_player_passenger(state, runner):
        return f"It isn't {runner.name}'s turn. {still_to_move(state)}"
    return why_unable(state, runner, needs)


def is_non_player_passenger(state: State, runner: Runner) -> bool:
    """Whether it is a non-player passenger, who isn't waited for and may Act out of turn."""
    return not runner.profile.pc and state.rides_along(runner)


def why_unable(state: State, runner: Runner, needs: Needs) -> str | None:
    if state.rides_along(runner) and Needs.MOVEMENT in needs:
        carrier = state.mover_of(runner).name
        return f"{runner.name} is carried by {carrier}, and can only act or be skipped."
    if state.only_carries(runner) and not runner.has_pace and Needs.MOVEMENT in needs:
        return f"{runner.name} takes no turn: those aboard make the checks."
    if (condition := runner.stats.incapacitated_by) and Needs.ACTION in needs:
        return f"{runner.name} is {condition}, and can do nothing of the kind."
    if runner.has_pace and needs is Needs.ACTION:
        return f"{runner.name} moves by itself, and does nothing else."
    if runner.held_by and Needs.MOVEMENT in needs:
        choices = "break free, act or " if runner.is_stuck else "act or "
        choices = "" if runner.stats.incapacitated_by else choices
        return f"{runner.name} is held ({runner.held_by}), and can only {choices}be skipped."
    if runner.spent.action and Needs.MOVEMENT in needs:
        return f"{runner.name} has begun attacking. Attack again, or skip to end the turn."
    return None


def still_to_move(state: State) -> str:
    return f"Still to move: {roll_call([runner.name for runner in awaited(state)], most=4)}."


def begin_teams(play: Play, who: Sequence[Runner], needs: Needs) -> Iterator[list[Runner]]:
    """Begin a turn, and yield those who go on to take it together. Each must end it.

    Names joined by commas are one team. Of a group, each who can goes alone.
    """
    if not isinstance(who, Group):
        require_turn(play.state, who, needs)
        if team := begin(play, who, needs):
            yield team
        return
    for runner in those_who_can(play.state, who, needs):
        if play.state.lineup.runs(runner) and (alone := begin(play, [runner], needs)):
            yield alone


def those_who_can(state: State, who: Sequence[Runner], needs: Needs) -> Sequence[Runner]:
    """Pick those who can take the turn. Each who is named must, and of a group at least one."""
    who = narrow_group(who, lambda runner: not why_no_turn(state, runner, needs))
    require_turn(state, who, needs)
    return who


def require_turn(state: State, who: Sequence[Runner], needs: Needs = Needs.NOTHING) -> None:
    for runner in who:
        if reason := why_no_turn(state, runner, needs):
            raise Refusal(reason)


def begin(play: Play, who: Sequence[Runner], needs: Needs) -> list[Runner]:
    """Begin some runners' turns, rolling what they owe. Returns those who still have a choice."""
    state, able = play.state, []
    for runner in who:
        if state.owed and state.owed_by(runner):
            owing.roll_before_turn(play, runner)
            if not state.lineup.runs(runner):
                continue
        if runner.profile.pace is not None or (
            state.aboard and Needs.MOVEMENT in needs and state.only_carries(runner)
        ):
            _pass(play, runner)
            continue
        if runner.stats.conditions:
            apply_conditions(play, runner)
            if not state.lineup.runs(runner):
                continue
        is_stopped = runner.held_by or runner.stats.incapacitated_by
        if (is_stopped or runner.spent.action or state.aboard) and why_unable(state, runner, needs):
            _struggle(play, runner)
        else:
            able.append(runner)
    return able


def apply_conditions(play: Play, runner: Runner) -> None:
    """Have a runner's conditions take effect as its turn begins, unless they already have."""
    if not (runner.stats.is_passenger or runner.spent.action or runner.spent.has_begun):
        play.do(spending(runner, has_begun=True))
        play.referee.begin_turn(play, runner)


def end(play: Play, runner: Runner) -> None:
    play.do(TurnEnded(runner.id))
    play.referee.end_turn(play, runner)
    if runner.id in play.state.grips:
        grips.end_turn(play, runner)
    if (runner.lasting or runner.complication) and play.state.never_rolls(runner):
        lasting.use_up(play, runner)
    if runner.lasting:
        _wear_off(play, runner)
    if runner.mount:
        _wear_off(play, runner.mount)


def _wear_off(play: Play, bearer: Runner) -> None:
    lasting.count_down(play, bearer)
    if bearer.lasting:
        owing.repeat_saves(play, bearer)


def end_without_running(play: Play, runner: Runner, use: TurnUse = "idle") -> None:
    """End a turn that had no chase roll."""
    if runner.spent.action:
        use = "hindered" if runner.spent.has_hindered else "failed"
    if play.state.lineup.runs(runner):
        play.referee.settle_turn_use(play, runner, use)
    end(play, runner)


def break_free(play: Play, runner: Runner, option: str) -> None:
    """Spend a turn that has begun on getting out of the oldest grip on a runner or its mount."""
    bearer, grip = oldest_grip(runner)
    is_free = owing.take(play, bearer, owing.test_to_end(bearer, grip), option)
    end_without_running(play, runner, "useful" if is_free else "idle")


def oldest_grip(runner: Runner) -> tuple[Runner, LastingEffect]:
    bearers = filter(None, (runner, runner.mount))
    return next((its, each) for its in bearers for each in its.lasting if each.takes_breaking)


def _struggle(play: Play, runner: Runner) -> None:
    """End the turn of one who can't run. If breaking free would help, it tries."""
    if runner.is_stuck and not (runner.stats.incapacitated_by or runner.spent.action):
        break_free(play, runner, option="")
    else:
        end_without_running(play, runner)


def needs_no_turn(state: State, runner: Runner) -> bool:
    """Whether its turn passes by itself, once the rest who are due have taken theirs."""
    if runner.profile.pace is not None:
        return True
    return bool(state.aboard) and (
        is_non_player_passenger(state, runner) or state.only_carries(runner)
    )


def awaited(state: State) -> list[Runner]:
    """Those who may move now, as the GM is told of them."""
    waiting = state.waiting()
    return [each for each in waiting if not needs_no_turn(state, each)] or waiting


def any_waited_for(state: State, who: Sequence[Runner]) -> bool:
    """Whether any has a choice to make. A held non-player has none, unless it can teleport."""
    for runner in who:
        if not state.lineup.all_take_turns and needs_no_turn(state, runner):
            continue
        if runner.profile.pc or not runner.held_by:
            return True
        if uses.can_teleport_free(runner, state.settings.tactics):
            return True
    return False


def pass_automatic_turns(play: Play, who: Sequence[Runner]) -> None:
    """Take the turns of those who aren't waited for."""
    for runner in who:
        if play.state.owed:
            owing.roll_before_turn(play, runner)
        if not any_waited_for(play.state, [runner]):
            _pass(play, runner)


def _pass(play: Play, runner: Runner) -> None:
    pace = runner.profile.pace
    if not play.state.lineup.runs(runner):
        end_without_running(play, runner)
        return
    if runner.held_by:
        _struggle(play, runner)
        return
    if pace is None:
        end(play, runner)
        return
    if play.is_logging:
        words = f"moves on {play.referee.pace_in_words(pace)}" if pace else "holds its pace"
        play.log(f"{{who}} {words}.", [runner], detail="by itself", routine=True)
    play.referee.go_at_pace(play, runner, pace)
    end(play, runner)
