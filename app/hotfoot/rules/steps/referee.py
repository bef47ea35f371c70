"""A round of Steps: who starts where, who is caught, and who gets away."""

from collections.abc import Sequence

from hotfoot.chase import fates, sides
from hotfoot.chase.events import Moved, edited
from hotfoot.chase.play import Entries, Play
from hotfoot.chase.state import Hunt, Runner, State
from hotfoot.rules.steps import incidents, plans, strides, track
from hotfoot.rules.steps.track import foremost, rearmost, step_of


def order(state: State) -> list[str]:
    return state.chain


def place(play: Play, arrivals: Sequence[Runner]) -> None:
    state = play.state
    if state.round:
        steps = {each.id: _arrival_step(state, each, arrivals) for each in arrivals}
    else:
        marks = _starting_marks(state)
        steps = {key: marks.get(each.side, 0) for key, each in state.runners.items()}
    for key, step in steps.items():
        runner = state.runners[key]
        step = step if runner.profile.at is None else runner.profile.at
        if step != runner.position:
            play.do(Moved(key, step))


def _starting_marks(state: State) -> dict[str, int]:
    chain = state.chain or [side.name for side in sides.front_to_back(state)]
    lead = state.settings["lead"]
    return {side: rank * lead for rank, side in enumerate(reversed(chain))}


def _arrival_step(state: State, runner: Runner, arrivals: Sequence[Runner]) -> int:
    """Beside its side's rearmost runner, or else at the usual lead from its opponents."""
    new = {each.id for each in arrivals}
    if allies := [each for each in state.field.running.get(runner.side, ()) if each.id not in new]:
        return rearmost(allies)
    lead: int = state.settings["lead"]
    if quarry := state.field.ahead.get(runner.id):
        return rearmost(quarry) - lead
    hunters = state.field.behind.get(runner.id)
    return foremost(hunters) + lead if hunters else step_of(runner)


def recall(play: Play, hunt: Hunt, back: Sequence[Runner], at: int | None) -> None:
    quarry = [runner for runner in back if runner.side == hunt.pursuit.quarry]
    hunters = [runner for runner in back if runner.side == hunt.pursuit.hunter]
    for runner in quarry + hunters:
        play.do(Moved(runner.id, _return_step(play.state, hunt, runner) if at is None else at))


def _return_step(state: State, hunt: Hunt, runner: Runner) -> int:
    """Where it was, but at a lead of 1 to `escape` − 1."""
    longest_lead: int = max(1, state.settings["escape"] - 1)
    if runner.side == hunt.pursuit.quarry:
        low, high = foremost(hunt.hunters) + 1, foremost(hunt.hunters) + longest_lead
    else:
        low, high = rearmost(hunt.quarry) - longest_lead, rearmost(hunt.quarry) - 1
    return max(low, min(high, step_of(runner)))


def shift(play: Play, runner: Runner, by: int) -> None:
    track.move(play, runner, by)
    if not play.state.round:  # So that it isn't put back on its side's mark.
        play.do(edited(runner, at=runner.position))


def forgo(play: Play, runner: Runner) -> None:
    if runner.held_by:
        track.move(play, runner, -1)
        play.tell("{who} is held, and loses a step.", [runner], sums=runner.held_by, tone="bad")
    elif play.state.settings["act_cost"]:
        track.move(play, runner, -1)
        play.tell("{who} loses a step.", [runner], sums="act_cost=1", tone="bad")


def auto(play: Play, who: Sequence[Runner], plan: str, roll: Entries, adv: bool, dis: bool) -> None:
    tests = [strides.own_test(runner, adv, dis) for runner in who]
    choices = plans.dashes(play.state, who, plan)
    for runner, dashing, result in zip(who, choices, play.roll(tests, roll), strict=True):
        strides.stride(play, (runner,), (result,), dashing=dashing)


def set_clocks(play: Play) -> None:
    """Steps has no clocks of its own."""


def begin_round(play: Play) -> None:
    # An incident changes nothing until someone chooses to face it, so a forecast rolls none.
    if play.telling and play.state.scene and play.state.scene.incidents:
        incidents.roll_incident(play)


def end_phase(play: Play, side: str) -> None:
    state = play.state
    if hunt := state.field.hunt_by.get(side):
        _judge_captures(play, hunt)
    if hunt := state.field.hunt_of.get(side):
        _judge_escapes(play, hunt)


def _judge_captures(play: Play, hunt: Hunt) -> None:
    if foremost(hunt.hunters) < rearmost(hunt.quarry):
        return
    able = [hunter for hunter in hunt.hunters if not hunter.held_by]
    for quarry in hunt.quarry:
        if captors := [hunter for hunter in able if step_of(hunter) >= step_of(quarry)]:
            fates.catch(play, quarry, captors, f"lead {track.lead_over(captors, quarry)}")


def _judge_escapes(play: Play, hunt: Hunt) -> None:
    front, escape = foremost(hunt.hunters), play.state.settings["escape"]
    if foremost(hunt.quarry) - front < escape:
        return
    for quarry in hunt.quarry:
        if (lead := step_of(quarry) - front) >= escape and fates.can_slip_away(quarry):
            fates.escape(play, [quarry], f"lead {lead} (escape at {escape})")


def end_round(play: Play) -> None:
    """Steps has judged everything by the end of the last phase."""


def wins_on_points(state: State, hunt: Hunt, quarry: Runner) -> bool:
    head_start: int = state.settings["lead"]
    return track.lead_over(hunt.hunters, quarry) >= head_start
