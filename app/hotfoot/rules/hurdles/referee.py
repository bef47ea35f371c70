"""A round of Hurdles: the quarry's side moves, then the hunters, and ground is points."""

from collections.abc import Collection, Sequence
from functools import lru_cache

from hotfoot.chase.contract.referee import Ground, Stakes, TurnUse
from hotfoot.chase.endings import fates
from hotfoot.chase.flow.phases import PhasedReferee
from hotfoot.chase.model.lineup import OpenPursuit
from hotfoot.chase.model.route import Stop, Waypoint
from hotfoot.chase.model.runners import Runner
from hotfoot.dnd.effects import Effect
from hotfoot.rules.hurdles import checks, endings, meanings, opponents, party, places, track
from hotfoot.rules.hurdles.state import HurdlesPlay, HurdlesState


class HurdlesReferee(PhasedReferee[HurdlesState]):
    ground = track.GROUND
    pace_unit = Ground("an obstacle", "obstacles")
    two_sides_only = True
    allows_passing = False

    # Where everyone is

    def place(self, play: HurdlesPlay, arrivals: Sequence[Runner]) -> None:
        if play.state.round:
            places.bring_in(play, arrivals)
        else:
            track.lay(play)
            places.line_up(play, arrivals)
            track.lay(play)  # A GM's route begins wherever the party now is.

    def place_returning(
        self, play: HurdlesPlay, pursuit: OpenPursuit, back: Sequence[Runner], at: int | None
    ) -> None:
        places.place_returning(play, pursuit, back, at)

    def shift(self, play: HurdlesPlay, runner: Runner, ground: int) -> None:
        party.score(play, party.worth(play.state, runner, ground))

    def ground_in_words(self, state: HurdlesState, runner: Runner, ground: int) -> str:
        return party.ground_in_words(state, runner, ground)

    def ground_from_move(self, play: HurdlesPlay, ground: int, user: int, move: str) -> int:
        return party.once_for_a_move(play, ground, user, move)

    def travel(self, play: HurdlesPlay, runner: Runner, feet: int) -> None:
        if not play.state.lineup.runs(runner):
            return
        if not play.state.round:
            places.move_by_hand(play, runner, +1)
        elif play.state.in_party(runner):
            party.leap(play)
        else:
            play.add_detail(f"past obstacle {opponents.step(play, runner)}")

    def go_at_pace(self, play: HurdlesPlay, runner: Runner, pace: int) -> None:
        """Move something by its pace. One of the party takes all of it along."""
        for _ in range(pace):
            if play.state.in_party(runner):
                party.clear(play)
            else:
                opponents.step(play, runner)

    def move_by_hand(self, play: HurdlesPlay, who: Sequence[Runner], by: Effect) -> None:
        """Move runners by whole obstacles. One member takes all of the party along."""
        together = [each for each in who if each in play.state.runners_in_party]
        for runner in together[:1] + [each for each in who if each not in together]:
            places.move_by_hand(play, runner, self.ground.units_in(by))

    def distance(self, state: HurdlesState, one: Runner, other: Runner) -> int:
        return track.FEET_AN_OBSTACLE * abs(state.positions[one.id] - state.positions[other.id])

    def stakes(self, state: HurdlesState, runner: Runner) -> Stakes:
        return _stakes(track.needed(state, state.party_at), state.in_party(runner))

    def lead(self, state: HurdlesState, hunter: Runner, quarry: Runner) -> float:
        obstacles = state.positions[quarry.id] - state.positions[hunter.id]
        return obstacles * track.needed(state, state.party_at)

    def interpret(self, effect: Effect, *, of_obstacle: bool, on_opponent: bool) -> Effect:
        return meanings.interpret(effect, on_opponent=on_opponent)

    # Turns

    def order(self, state: HurdlesState) -> list[str]:
        return state.chain

    def next_up(self, play: HurdlesPlay) -> Sequence[Runner]:
        """Judge whatever the last command has brought about, and return who may move now."""
        places.gather_party(play)
        endings.judge(play)
        party.clear_if_earned(play)
        return super().next_up(play) if fates.goes_on(play) else ()

    def auto(self, play: HurdlesPlay, who: Sequence[Runner], plan: str) -> None:
        if play.state.in_party(who[0]):
            checks.follow_plan(play, who, plan)
        else:
            opponents.go_on(play, who)

    def begin_turn(self, play: HurdlesPlay, runner: Runner) -> None:
        if play.state.in_party(runner) or runner.held_by:
            return
        ground, conditions = meanings.sway(runner)
        cause = next(
            (
                each
                for each in runner.lasting
                if each.user and each.effect.word in conditions.split(", ")
            ),
            None,
        )
        if ground and cause and cause.user:
            ground = party.once_for_a_move(play, ground, cause.user, cause.source)
        if ground:
            words = f"{{who}} {party.ground_in_words(play.state, runner, ground)}."
            play.log(words, [runner], detail=conditions)
            self.shift(play, runner, ground)

    def settle_turn_use(self, play: HurdlesPlay, runner: Runner, use: TurnUse) -> None:
        state, held_by = play.state, runner.held_by or ""
        if runner.stats.is_passenger or (state.only_carries(runner) and not held_by):
            return
        if not state.in_party(runner):
            if held_by:
                play.log(
                    "{who} is held, and gets no further.", [runner], detail=held_by, routine=True
                )
        elif held_by or use in ("idle", "skipped"):
            why = "is held" if held_by else "makes no check"
            words = f"{{who}} {why}, and {party.ground_in_words(state, runner, -1)}."
            play.log(words, [runner], detail=held_by, kind="bad", routine=True)
            party.score(play, -1)
        elif use == "costly" and not party.has_just_gained(play):
            words = f"{{who}} {party.ground_in_words(state, runner, +1)}."
            play.log(words, [runner], detail="for what it spent", kind="good", routine=True)
            party.score(play, +1)

    def end_turn(self, play: HurdlesPlay, runner: Runner) -> None:
        if play.state.in_party(runner):
            party.give_second_turn(play)

    # Rounds

    def begin_chase(self, play: HurdlesPlay) -> None:
        track.lay(play)
        track.settle_route(play)

    def begin_round(self, play: HurdlesPlay) -> None:
        if play.state.round == 1:
            party.log_obstacle(play)

    def fit_to_changes(self, play: HurdlesPlay, settings: Collection[str]) -> None:
        before = play.state.obstacle
        track.lay(play)
        if not play.state.round:
            self.place(play, ())
        elif play.state.obstacle != before:
            party.log_obstacle(play)

    def end_round(self, play: HurdlesPlay) -> None:
        endings.judge_leads(play)

    # The route

    def route_ahead(self, state: HurdlesState) -> list[Waypoint]:
        return track.ahead(state)

    def fit_to_route(self, play: HurdlesPlay, stop: Stop) -> Stop:
        return track.fit_to_route(play, stop)


@lru_cache(maxsize=64)
def _stakes(points: int, in_party: bool) -> Stakes:
    """Weigh a turn: an opponent's passes a whole obstacle, and a member's wins part of one."""
    if in_party:
        return Stakes(run=0.7, best=1.1, prone=0.3, advantage=0.35, unseen=1, luck=points)
    return Stakes(run=points, best=points, held=0, advantage=0, unseen=0, luck=points)
