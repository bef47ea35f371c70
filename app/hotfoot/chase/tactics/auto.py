"""Taking turns for the non-players, or in a forecast for everyone."""

from collections.abc import Sequence

from hotfoot.chase.cast import squads
from hotfoot.chase.effects import uses
from hotfoot.chase.endings import fates
from hotfoot.chase.engine.play import Play
from hotfoot.chase.events import Rolled
from hotfoot.chase.flow import passing, rounds, turns
from hotfoot.chase.flow.turns import Needs
from hotfoot.chase.model.runners import Runner
from hotfoot.chase.model.state import State
from hotfoot.chase.moves import using
from hotfoot.chase.obstacles import owing
from hotfoot.chase.tactics import choosing
from hotfoot.refusal import Refusal

_TO_RUN = Needs.MOVEMENT


def non_players(state: State) -> list[Runner]:
    """List the non-players who are due. A vehicle that a player drives is not one."""
    return [runner for runner in state.waiting() if not runner.is_player_controlled]


def auto(play: Play, who: Sequence[Runner] = ()) -> None:
    state = play.state
    due = [each for each in state.waiting() if not (each.profile.pc or _only_carries(state, each))]
    if who:
        follow_plan(play, turns.those_who_can(state, who, Needs.NOTHING), "best")
    elif any(not runner.is_player_controlled for runner in due):
        _move_non_players(play)
    elif due:
        follow_plan(play, due, "best")
    elif state.over:
        raise Refusal(fates.OVER)
    elif not any(isinstance(event, Rolled) for event in play.events):
        raise Refusal(f"No non-player is due. {turns.still_to_move(state)}")


def _only_carries(state: State, runner: Runner) -> bool:
    return state.only_carries(runner) and not runner.has_pace


def _move_non_players(play: Play) -> None:
    """Move the non-players up to the next player's turn. With no player, play one round."""
    state, round = play.state, play.state.round
    while due := non_players(state):
        follow_plan(play, due, "best")
        if not play.referee.one_at_a_time:
            return
        rounds.advance(play)
        if state.round != round and not any(each.profile.pc for each in state.running()):
            return
        if state.round > round + 1:
            return


def follow_plan(play: Play, who: Sequence[Runner], plan: str) -> None:
    """Take some runners' turns as the app sees fit."""
    if play.state.prize:
        passing.throw_to_a_better_lead(play, who)
    if len(who) > 1 and play.state.squads:
        with squads.as_one(play):
            _follow_plan(play, who, plan)
    else:
        _follow_plan(play, who, plan)


def _follow_plan(play: Play, who: Sequence[Runner], plan: str) -> None:
    state = play.state
    if state.owed and (offer := state.offer):
        owing.take_up_offer(play, who, offer)
    has_used_tricks = False
    for runner in who:
        if runner.stats.tricks and may_use_tricks(state, runner, plan):
            _use_tricks(play, runner)
            has_used_tricks = True
    if has_used_tricks:
        who = [each for each in filter(state.lineup.runs, who) if not each.acted]
    if able := turns.begin(play, who, _TO_RUN):
        play.referee.auto(play, able, plan)


def may_use_tricks(state: State, runner: Runner, plan: str) -> bool:
    """Whether the app picks a runner's moves. It does a player's only with the plan `skills`."""
    if runner.is_player_controlled:
        return plan == "skills"
    return plan in ("best", "skills") and uses.uses_tricks(runner, state.settings.tactics)


def _use_tricks(play: Play, runner: Runner) -> None:
    """Use those of a runner's own moves that are worth it."""
    state = play.state
    if state.owed:
        owing.roll_before_turn(play, runner)
    used: set[str] = set()
    while not runner.acted:
        # Getting up can cost ground, and so put a target out of reach.
        if runner.stats.conditions and not runner.held_by and state.lineup.runs(runner):
            turns.apply_conditions(play, runner)
        if not (trick := choosing.best_trick(play.referee, state, runner, used)):
            return
        used.add(trick.move.name)
        # A hunter teleports as far as it can, to cut off a quarry who is yet to move.
        wishes = using.Wishes(trick.targets, feet=trick.move.teleports or None)
        using.make(play, runner, trick.move, wishes)
