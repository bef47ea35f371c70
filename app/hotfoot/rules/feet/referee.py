"""The rules of Feet, as the shared engine asks for them."""

from collections.abc import Sequence

from hotfoot.chase.cast import grips
from hotfoot.chase.contract.referee import Ground, Referee, Stakes, TurnUse
from hotfoot.chase.endings import fates
from hotfoot.chase.events import edited, spending
from hotfoot.chase.flow import turns
from hotfoot.chase.model.lineup import OpenPursuit
from hotfoot.chase.model.records import OwedTest
from hotfoot.chase.model.route import Stop, Waypoint
from hotfoot.chase.model.runners import Runner
from hotfoot.dnd.dice import D20Test
from hotfoot.dnd.effects import Effect
from hotfoot.rules import positions
from hotfoot.rules.feet import (
    captures,
    dashing,
    hiding,
    initiative,
    moving,
    obstacles,
    plans,
    route,
    sight,
    track,
)
from hotfoot.rules.feet.state import FeetPlay, FeetState, Moved, Placed, Vanished
from hotfoot.rules.feet.track import GROUND
from hotfoot.text.units import feet

_GROUND_OF = {"advantage": +1, "disadvantage": -1}
"""There is no chase roll for an obstacle to help or hinder."""


class FeetReferee(Referee[FeetState]):
    complication_effects = ("ground-", "none", "ground+", "speed/2", "prone")
    ground = Ground(feet=GROUND, is_feet=True)
    one_at_a_time = turncoats_stay_put = True

    # Where everyone is

    def place(self, play: FeetPlay, arrivals: Sequence[Runner]) -> None:
        state = play.state
        if state.round:
            # They have this round's turn still to take, so all are measured as it began.
            places = positions.on_arrival(state, arrivals, state.origins, state.settings.lead)
            initiative.roll_the_missing(play)
        else:
            places = positions.at_the_start(state, state.settings.lead)
        for key, place in places.items():
            runner = state.runners[key]
            track.put(play, runner, place if runner.profile.at is None else runner.profile.at)
        obstacles.put_in_the_way_of(play, arrivals)

    def place_returning(
        self, play: FeetPlay, pursuit: OpenPursuit, back: Sequence[Runner], at: int | None
    ) -> None:
        """Put those who rejoin neither level with an opponent nor out of sight."""
        state = play.state
        for runner in sorted(back, key=lambda each: each.side != pursuit.pursuit.quarry):
            usual = positions.on_return(state, pursuit, runner, GROUND, state.settings.sight)
            track.put(play, runner, usual if at is None else at)
        initiative.roll_the_missing(play)

    def shift(self, play: FeetPlay, runner: Runner, ground: int) -> None:
        self.travel(play, runner, GROUND * ground)

    def travel(self, play: FeetPlay, runner: Runner, feet: int) -> None:
        if not play.state.round:
            _move_by_hand(play, runner, feet)
            return
        play.do(Moved(runner.id, play.state.positions[runner.id] + feet))
        if feet > 0:
            obstacles.pass_over(play, runner)
            track.check_finish(play, runner)

    def take_movement(self, play: FeetPlay, runner: Runner, feet: int) -> None:
        state = play.state
        if not runner.acted:
            play.do(spending(runner, feet=runner.spent.feet + feet))
        elif (place := state.positions[runner.id]) > (origin := state.origins[runner.id]):
            play.do(Moved(runner.id, max(origin, place - feet)))

    def go_at_pace(self, play: FeetPlay, runner: Runner, pace: int) -> None:
        obstacles.bring_up_for_passengers(play, runner, pace)
        self.travel(play, runner, pace)

    def move_by_hand(self, play: FeetPlay, who: Sequence[Runner], by: Effect) -> None:
        for runner in who:
            _move_by_hand(play, runner, by.amount * (1 if by.kind == "feet" else GROUND))
            track.check_finish(play, runner)

    def distance(self, state: FeetState, one: Runner, other: Runner) -> int:
        return abs(state.shown_place(one) - state.shown_place(other))

    def reach(self, state: FeetState, user: Runner, others: Sequence[Runner]) -> list[int]:
        """Measure to some runners, less what the user can move forward before it acts."""
        here, run_up = state.shown_place(user), moving.to_run_up_with(state, user)
        ahead = [state.shown_place(each) - here for each in others]
        return [max(0, feet - run_up) if feet > 0 else -feet for feet in ahead]

    def approach(self, play: FeetPlay, user: Runner, other: Runner, within: int) -> None:
        moving.run_up(play, user, play.state.shown_place(other) - within)

    def stakes(self, state: FeetState, runner: Runner) -> Stakes:
        return plans.stakes(
            runner.stats, has_trouble=bool(state.scene and state.settings.complications)
        )

    def lead(self, state: FeetState, hunter: Runner, quarry: Runner) -> float:
        return (state.positions[quarry.id] - state.positions[hunter.id]) / GROUND

    # Turns

    def next_in_order(self, state: FeetState) -> Sequence[Runner]:
        for runner in state.order:
            if not runner.acted:
                return (runner,)
        return ()

    def auto(self, play: FeetPlay, who: Sequence[Runner], plan: str) -> None:
        state = play.state
        for runner in who:
            if state.grips and _holds_its_quarry(play, runner):
                turns.end_without_running(play, runner)
            elif state.hiding and hiding.must_search(state, runner):
                hiding.search(play, runner)
            else:
                moving.take_turn(play, runner, plans.dashes(state, runner, plan))

    def settle_turn_use(self, play: FeetPlay, runner: Runner, use: TurnUse) -> None:
        if use == "skipped" or runner.stats.is_passenger:
            return
        if held_by := runner.held_by:
            play.log(
                "{who} is held, and goes nowhere.",
                [runner],
                detail=held_by,
                kind="bad",
                routine=True,
            )
        elif held := grips.held_by(play.referee, play.state, runner):
            if not runner.spent.stands_still:
                moving.run_up(play, runner, play.state.positions[held.id])
            play.log("{who} keeps hold of {whom}.", [runner], [held], routine=True)
        elif runner.spent.stands_still:
            play.log("{who} stands still.", [runner], routine=True)
        else:
            # When a move is used, `save=` is for its targets, so the app rolls for any Dash.
            moving.move(play, runner, dashes=0, option="save" if use == "idle" else "")

    def end_turn(self, play: FeetPlay, runner: Runner) -> None:
        if runner.stats.unseen and _is_unseen_for_the_last_time(runner):
            play.do(Vanished(runner.id))
        if play.state.aboard:
            obstacles.carry_into(play, runner)
        if runner.id in play.state.turn:  # A passenger may have Acted out of turn.
            obstacles.risk_complication(play)

    # Rounds

    def roll_for_order(self, play: FeetPlay) -> None:
        initiative.roll_the_missing(play)

    def begin_round(self, play: FeetPlay) -> None:
        if play.state.round > 1:  # The last turn of a round is followed by the first of the next.
            obstacles.risk_complication(play)

    def end_round(self, play: FeetPlay) -> None:
        if play.state.settings.finish:
            for runner in play.state.running():
                track.check_finish(play, runner)
        captures.judge(play)
        if fates.goes_on(play):
            sight.judge(play)

    # The route

    def route_ahead(self, state: FeetState) -> list[Waypoint]:
        return route.ahead(state)

    def fit_to_route(self, play: FeetPlay, stop: Stop) -> Stop:
        return route.fit(play, stop)

    # Consequences

    def interpret(self, effect: Effect, *, of_obstacle: bool, on_opponent: bool) -> Effect:
        if effect.kind == "ground":
            return Effect("feet", GROUND * effect.amount)
        if of_obstacle and effect.kind in _GROUND_OF:
            return Effect("feet", GROUND * _GROUND_OF[effect.kind])
        return effect

    def lay_obstacle(self, play: FeetPlay, owed: OwedTest, beside: Runner | None) -> None:
        obstacles.lay(play, owed, beside)

    def take_hold(self, play: FeetPlay, runner: Runner, held: Runner) -> None:
        place = play.state.shown_place(held)
        for each in [held] if runner.stats.is_passenger else [runner, held]:
            play.do(Moved(each.id, place))
        play.add_detail(terms=f"both at {feet(place)}")

    def adjust_test(
        self, state: FeetState, runner: Runner, owed: OwedTest, test: D20Test
    ) -> D20Test:
        """Add cover, blindness and edge to a runner's own test. A dropped obstacle's gets none."""
        if not owed.is_own_roll:
            return test
        if owed.purpose == sight.HIDING:
            test = sight.under_cover(
                state, runner, test, unseen=sight.is_unseen(self, state, runner)
            )
        elif "blinded" in runner.stats.conditions:
            test = test.with_disadvantage("blinded")
        return dashing.with_edge(state, runner, test)

    def after_test(self, play: FeetPlay, runner: Runner, owed: OwedTest, *, passed: bool) -> None:
        if owed.purpose == sight.HIDING:
            sight.after_test(play, runner, passed=passed)
        else:
            obstacles.after_test(play, runner, owed, passed=passed)


def _holds_its_quarry(play: FeetPlay, runner: Runner) -> bool:
    held = grips.held_by(play.referee, play.state, runner)
    return bool(held and play.state.is_behind(runner, held))


def _move_by_hand(play: FeetPlay, runner: Runner, feet: int) -> None:
    state = play.state
    play.do(Placed(runner.id, state.positions[runner.id] + feet, state.origins[runner.id] + feet))
    if not state.round:  # So that it isn't put back on its side's mark.
        play.do(edited(runner, at=state.positions[runner.id]))


def _is_unseen_for_the_last_time(runner: Runner) -> bool:
    """Whether it stops being unseen with this turn, which must still count as the round ends."""
    veils = (
        each
        for each in runner.lasting
        if each.effect.kind == "unseen" or each.effect.word == "invisible"
    )
    return any(veil.turns == 1 for veil in veils)
