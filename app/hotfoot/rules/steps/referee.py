"""A round of Steps: who starts where, who is caught, and who gets away."""

from collections.abc import Sequence

from hotfoot.chase.cast import squads
from hotfoot.chase.contract.referee import Ground, Stakes, TurnUse
from hotfoot.chase.endings import fates
from hotfoot.chase.events import edited, spending
from hotfoot.chase.flow import budget, captures
from hotfoot.chase.flow.phases import PhasedReferee
from hotfoot.chase.model.lineup import OpenPursuit
from hotfoot.chase.model.runners import Runner
from hotfoot.chase.tactics import auto
from hotfoot.dnd.effects import Effect
from hotfoot.dnd.moves import ARMS_LENGTH
from hotfoot.rules import positions
from hotfoot.rules.positions import Moved
from hotfoot.rules.steps import hiding, incidents, plans, strides, track
from hotfoot.rules.steps.state import StepsPlay, StepsState
from hotfoot.rules.steps.track import FEET_A_STEP


class StepsReferee(PhasedReferee[StepsState]):
    ground = Ground("a step", "steps", FEET_A_STEP)
    turncoats_stay_put = True

    # Where everyone is

    def place(self, play: StepsPlay, arrivals: Sequence[Runner]) -> None:
        state = play.state
        if state.round:
            steps = positions.on_arrival(state, arrivals, state.positions, state.settings.lead)
        else:
            steps = positions.at_the_start(state, state.settings.lead)
        for key, step in steps.items():
            at = state.runners[key].profile.at
            if (step := step if at is None else at) != state.positions[key]:
                play.do(Moved(key, step))

    def place_returning(
        self, play: StepsPlay, pursuit: OpenPursuit, back: Sequence[Runner], at: int | None
    ) -> None:
        state = play.state
        for runner in sorted(back, key=lambda each: each.side != pursuit.pursuit.quarry):
            usual = positions.on_return(state, pursuit, runner, 1, state.settings.escape - 1)
            play.do(Moved(runner.id, usual if at is None else at))

    def shift(self, play: StepsPlay, runner: Runner, ground: int) -> None:
        _move(play, runner, track.steps_taken(play.state, runner, ground))

    def go_at_pace(self, play: StepsPlay, runner: Runner, pace: int) -> None:
        """Move something by its pace. It doesn't stop at the first quarry, as a hunter would."""
        track.move(play, runner, pace)

    def move_by_hand(self, play: StepsPlay, who: Sequence[Runner], by: Effect) -> None:
        for runner in who:
            _move(play, runner, self.ground.units_in(by))

    def distance(self, state: StepsState, one: Runner, other: Runner) -> int:
        return FEET_A_STEP * abs(state.positions[one.id] - state.positions[other.id])

    def reach(self, state: StepsState, user: Runner, others: Sequence[Runner]) -> list[int]:
        """Measure to some runners. One who is at least as fast can lunge across a single step."""
        can_lunge = not (user.held_by or user.spent.stands_still or user.stats.is_cowed)

        def to(other: Runner) -> int:
            feet = self.distance(state, user, other)
            if can_lunge and feet == FEET_A_STEP:
                is_as_fast = other.held_by or user.stats.speed >= other.stats.speed
                return ARMS_LENGTH if is_as_fast else feet
            return feet

        return [to(each) for each in others]

    def stakes(self, state: StepsState, runner: Runner) -> Stakes:
        return plans.stakes(state.settings, runner.stats, runner.is_player_controlled)

    def ground_in_words(self, state: StepsState, runner: Runner, ground: int) -> str | None:
        is_cut_short = ground > 0 and track.steps_taken(state, runner, ground) != ground
        return "{catches|catch} up" if is_cut_short and not runner.stats.is_cowed else None

    def interpret(self, effect: Effect, *, of_obstacle: bool, on_opponent: bool) -> Effect:
        """Turn feet into the nearest whole steps, and at least one."""
        return Effect("ground", self.ground.units_in(effect)) if effect.kind == "feet" else effect

    # Turns

    def order(self, state: StepsState) -> list[str]:
        return state.lineup.chain

    def begin_turn(self, play: StepsPlay, runner: Runner) -> None:
        if "prone" in runner.stats.conditions and not runner.held_by:
            track.move(play, runner, -1)
            play.log(
                "{who} {gets|get} up, and {loses|lose} a step.",
                [runner],
                detail="prone",
                kind="bad",
                routine=True,
            )

    def settle_turn_use(self, play: StepsPlay, runner: Runner, use: TurnUse) -> None:
        if use == "skipped" or runner.stats.is_passenger:
            return
        if held_by := runner.held_by:
            track.move(play, runner, -1)
            play.log(
                "{who} {is|are} held, and {loses|lose} a step.",
                [runner],
                detail=held_by,
                kind="bad",
                routine=True,
            )
        elif runner.spent.extra_dash:  # The Dash that wasn't its action is this turn's Run.
            play.do(spending(runner, extra_dash=False))
            strides.roll_for_steps(play, [runner], dashing=False)
        elif runner.spent.stands_still or play.state.settings.act_cost:
            track.move(play, runner, -1)
            why = "standing still" if runner.spent.stands_still else "act_cost=1"
            play.log("{who} {loses|lose} a step.", [runner], detail=why, kind="bad", routine=True)

    def auto(self, play: StepsPlay, who: Sequence[Runner], plan: str) -> None:
        state = play.state
        dashers = plans.dashers(state, who, plan)
        for runner in who:
            if state.hiding and hiding.is_sent_to_search(state, runner):
                hiding.search(play, [runner])
            else:
                if runner.stats.bonus_dash and runner.id in dashers:
                    _use_bonus_dash(play, runner, plan)
                strides.run_or_dash(play, (runner,), dashing=runner.id in dashers)

    # Rounds

    def begin_round(self, play: StepsPlay) -> None:
        incidents.open_round(play)

    def end_phase(self, play: StepsPlay, side: str) -> None:
        if play.state.hiding:
            hiding.flush_out(play)
        if pursuit := play.state.lineup.by_hunter.get(side):
            _judge_captures(play, pursuit)
        if play.state.hiding and (pursuit := play.state.lineup.by_hunter.get(side)):
            hiding.slip_away(play, pursuit)
        if pursuit := play.state.lineup.by_quarry.get(side):
            _judge_escapes(play, pursuit)


def _use_bonus_dash(play: StepsPlay, runner: Runner, plan: str) -> None:
    """Have a runner add its own bonus Dash to a Dash, as a player would with Cunning Action."""
    if auto.may_use_tricks(play.state, runner, plan) and budget.has_bonus_dash(runner):
        budget.add_dash(play, runner)


def _move(play: StepsPlay, runner: Runner, steps: int) -> None:
    track.move(play, runner, steps)
    if not play.state.round:  # So that it isn't put back on its side's mark.
        play.do(edited(runner, at=play.state.positions[runner.id]))


def _judge_captures(play: StepsPlay, pursuit: OpenPursuit) -> None:
    state, steps = play.state, play.state.positions
    if not state.is_anyone_level(pursuit):
        return
    # Everyone is judged before any capture changes who is running.
    level = {
        quarry.id: [
            each
            for each in state.lineup.behind[quarry.id]
            if steps[each.id] >= steps[quarry.id] and state.can_seize(each, quarry)
        ]
        for quarry in pursuit.quarry
        if quarry.id not in state.hiding
    }
    reached = [each for each in pursuit.quarry if level.get(each.id)]
    for quarry in squads.two_of_each(state, reached):
        hunters = level[quarry.id]
        captors = squads.two_of_each(state, sorted(hunters, key=lambda each: bool(each.held_by)))
        captures.attempt(play, quarry, hunters, captors, f"lead {state.lead_over(hunters, quarry)}")


def _judge_escapes(play: StepsPlay, pursuit: OpenPursuit) -> None:
    state = play.state
    behind, escape = state.lineup.behind, state.settings.escape
    last = state.rearmost(pursuit.hunters) if pursuit.hunters else 0
    for quarry in pursuit.quarry:
        if state.positions[quarry.id] - last >= escape and (hunters := behind[quarry.id]):
            lead = state.lead_over(hunters, quarry)
            if lead >= escape and fates.can_slip_away(quarry):
                fates.escape(play, [quarry], f"lead {lead} (escape at {escape})")
    fates.free_the_unfollowed(play, pursuit, state.round)
