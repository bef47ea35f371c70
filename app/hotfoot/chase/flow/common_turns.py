"""The turns that every rule set has: act, assist, skip, and letting the app choose."""

from collections.abc import Sequence

from hotfoot.chase.cast import squads
from hotfoot.chase.effects import lasting
from hotfoot.chase.endings import fates
from hotfoot.chase.engine.play import Play
from hotfoot.chase.events import Rolled
from hotfoot.chase.flow import budget, rounds, turns
from hotfoot.chase.flow.turns import Needs
from hotfoot.chase.model.records import LastingEffect
from hotfoot.chase.model.runners import Runner, members_who
from hotfoot.chase.model.state import State
from hotfoot.chase.obstacles import owing
from hotfoot.dnd.effects import Effect
from hotfoot.refusal import Refusal

ASSISTED = LastingEffect(Effect("advantage"), source="assisted")


def act(
    play: Play, who: Sequence[Runner], what: str = "", still: bool = False, dash: bool = False
) -> None:
    for team in turns.teams(play, who, Needs.NOTHING):
        log_act(play, team, what)
        for runner in team:
            budget.set_gait(play, runner, still=still, dash=dash)
            turns.end_without_running(play, runner)


def log_act(play: Play, team: Sequence[Runner], what: str) -> None:
    words = "{who} {acts|act}" + (": {quote}" if what else ".")
    play.log(words, team, quote=what, kind="deed", routine=not what)


def assist(play: Play, name: Runner, who: Sequence[Runner]) -> None:
    def can_be_helped(ally: Runner) -> bool:
        return ally is not name and ally.side == name.side and play.state.lineup.runs(ally)

    for [helper] in turns.teams(play, [name], Needs.ACTION):
        allies = members_who(who, can_be_helped)
        for ally in allies:
            if not can_be_helped(ally):
                raise Refusal(
                    f"{helper.name} can only assist an ally who is running, not {ally.name}."
                )
            lasting.add(play, ally, ASSISTED)
        detail = "advantage on the next roll"
        play.log("{who} assists {whom}.", [helper], allies, detail=detail, kind="deed")
        turns.end_without_running(play, helper, "useful")


def skip(play: Play, who: Sequence[Runner] = ()) -> None:
    if play.state.over:
        raise Refusal(fates.OVER)
    for team in turns.teams(play, who or play.state.waiting(), Needs.NOTHING):
        if free := [each for each in team if not (each.held_by or each.spent.action)]:
            play.log("{who} {is|are} skipped.", free, secret=True, kind="quiet")
        for runner in team:
            turns.end_without_running(play, runner, "idle" if runner.held_by else "skipped")


def non_players(state: State) -> list[Runner]:
    """A vehicle that a player drives is theirs to move, unless `auto` has nobody else."""
    return [runner for runner in state.waiting() if not runner.is_played]


def auto(play: Play, who: Sequence[Runner] = ()) -> None:
    state = play.state
    due = [each for each in state.waiting() if not (each.profile.pc or _only_carries(state, each))]
    if who:
        follow_plan(play, turns.those_who_can(state, who, Needs.NOTHING), "best")
    elif any(not runner.is_played for runner in due):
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
    """Those due now, or turn after turn up to the next player. With no player, for one round."""
    state, round = play.state, play.state.round
    while due := non_players(state):
        follow_plan(play, due, "best")
        if not play.referee.one_at_a_time:
            return
        rounds.carry_on(play)
        if state.round != round and not any(each.profile.pc for each in state.running()):
            return
        if state.round > round + 1:
            return


def follow_plan(play: Play, who: Sequence[Runner], plan: str) -> None:
    """Take some runners' turns as the app sees fit."""
    if len(who) > 1 and (squad_of := squads.squad_of(play.state)):
        with squads.as_one(play, squad_of):
            _follow_plan(play, who, plan)
    else:
        _follow_plan(play, who, plan)


def _follow_plan(play: Play, who: Sequence[Runner], plan: str) -> None:
    if play.state.owed:
        owing.take_up_offer(play, who)
    if able := turns.begin(play, who, Needs.MOVEMENT):
        play.referee.auto(play, able, plan)
