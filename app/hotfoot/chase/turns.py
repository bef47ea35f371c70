"""A runner's turn: whether it may take one, and what comes before and after."""

from collections.abc import Iterator, Sequence
from enum import Flag, auto

from hotfoot.chase import fates, lasting, owing
from hotfoot.chase.events import TurnEnded
from hotfoot.chase.play import Play
from hotfoot.chase.state import Group, Runner, State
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
    LEGS = auto()
    """The held can't take it."""
    WITS = auto()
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
    if runner.id not in state.turn:
        return f"It isn't {runner.name}'s turn. {still_to_move(state)}"
    return why_unable(runner, needs)


def why_unable(runner: Runner, needs: Needs) -> str | None:
    if needs and (condition := runner.form.incapacitated_by) and Needs.WITS in needs:
        return f"{runner.name} is {condition}, and can do nothing of the kind."
    if needs is Needs.WITS and runner.has_pace:
        return f"{runner.name} moves by itself, and does nothing else."
    if runner.held_by and Needs.LEGS in needs:
        return f"{runner.name} is held ({runner.held_by}), and can only act or be skipped."
    return None


def still_to_move(state: State) -> str:
    return f"Still to move: {roll_call([runner.name for runner in state.waiting()], most=4)}."


def teams(play: Play, who: Sequence[Runner], needs: Needs) -> Iterator[list[Runner]]:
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
    """Each who is named must be able to take the turn, and of a group at least one."""
    if isinstance(who, Group):
        who = [runner for runner in who if not why_no_turn(state, runner, needs)] or who
    require_turn(state, who, needs)
    return who


def require_turn(state: State, who: Sequence[Runner], needs: Needs = Needs.NOTHING) -> None:
    for runner in who:
        if reason := why_no_turn(state, runner, needs):
            raise Refusal(reason)


def begin(play: Play, who: Sequence[Runner], needs: Needs) -> list[Runner]:
    """The app rolls what they owe. Returns those who have a choice: the rest have spent it."""
    able = []
    for runner in who:
        if play.state.owed:
            owing.roll_before_turn(play, runner)
            if not play.state.lineup.runs(runner):
                continue
        if runner.profile.pace is not None:
            _pass(play, runner)
            continue
        if runner.lasting:
            play.referee.begin_turn(play, runner)
        if (runner.held_by or runner.lasting) and why_unable(runner, needs):
            forgo(play, runner)
        else:
            able.append(runner)
    return able


def end(play: Play, runner: Runner) -> None:
    play.do(TurnEnded(runner.id))
    play.referee.end_turn(play, runner)
    if (runner.lasting or runner.complication) and play.referee.never_rolls(play.state, runner):
        lasting.spend(play, runner)
    if runner.lasting:
        lasting.count_down(play, runner)
        owing.repeat_saves(play, runner)


def forgo(play: Play, runner: Runner, *, to_some_end: bool = False) -> None:
    """End a turn that had no chase roll."""
    if play.state.lineup.runs(runner):
        play.referee.forgo(play, runner, to_some_end=to_some_end)
    end(play, runner)


def is_waited_for(runner: Runner) -> bool:
    """A held non-player has nothing to decide, and nor has what moves by itself."""
    profile = runner.profile
    return profile.pace is None and (profile.pc or not runner.held_by)


def pass_unattended(play: Play, who: Sequence[Runner]) -> None:
    """Take the turns of those who aren't waited for."""
    for runner in who:
        if play.state.owed:
            owing.roll_before_turn(play, runner)
        if not is_waited_for(runner):
            _pass(play, runner)


def _pass(play: Play, runner: Runner) -> None:
    pace = runner.profile.pace
    if pace is None or runner.held_by or not play.state.lineup.runs(runner):
        forgo(play, runner)
        return
    if play.telling:
        words = f"moves on {play.referee.pace_in_words(pace)}" if pace else "holds its pace"
        play.tell(f"{{who}} {words}.", [runner], detail="by itself", routine=True)
    play.referee.go_at_pace(play, runner, pace)
    end(play, runner)
