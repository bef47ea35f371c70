"""The turns that every rule set has: act, assist and skip."""

from collections.abc import Sequence

from hotfoot.chase.effects import lasting
from hotfoot.chase.endings import fates
from hotfoot.chase.engine.play import Play
from hotfoot.chase.flow import budget, turns
from hotfoot.chase.flow.turns import Needs
from hotfoot.chase.model.records import LastingEffect
from hotfoot.chase.model.runners import Runner, narrow_group
from hotfoot.dnd.effects import Effect
from hotfoot.refusal import Refusal

ASSISTED = LastingEffect(Effect("advantage"), source="assisted")


def act(
    play: Play, who: Sequence[Runner], what: str = "", still: bool = False, dash: bool = False
) -> None:
    for team in turns.begin_teams(play, who, Needs.NOTHING):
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

    for [helper] in turns.begin_teams(play, [name], Needs.ACTION):
        allies = narrow_group(who, can_be_helped)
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
    for team in turns.begin_teams(play, who or play.state.waiting(), Needs.NOTHING):
        on_foot = [each for each in team if not play.state.rides_along(each)]
        if free := [each for each in on_foot if not (each.held_by or each.spent.action)]:
            play.log("{who} {is|are} skipped.", free, secret=True, kind="quiet")
        for runner in team:
            turns.end_without_running(play, runner, "idle" if runner.held_by else "skipped")
