"""The party's points, and its moving on as one."""

from collections.abc import Iterator
from itertools import takewhile
from typing import Any

from hotfoot.chase.endings import fates
from hotfoot.chase.events import Event, MoveUsed
from hotfoot.chase.model.runners import Runner
from hotfoot.refusal import Refusal
from hotfoot.rules.hurdles import endings, track
from hotfoot.rules.hurdles.state import (
    HurdlesPlay,
    HurdlesState,
    PartyMoved,
    PointsSet,
    Scored,
    SecondTurnGiven,
)
from hotfoot.text.wording import counted


def score(play: HurdlesPlay, by: int) -> None:
    """Change the party's points. The tally goes beside the log's latest line, so log why first."""
    state = play.state
    if (points := max(0, state.points + by)) != state.points:
        play.do(PointsSet(points))
    if play.is_logging:
        play.add_detail(tally(state))
    if by > 0:
        clear_if_earned(play)


def worth(state: HurdlesState, runner: Runner, ground: int) -> int:
    """The points that a runner's ground is worth. What an opponent loses, the party gains."""
    if not state.lineup.runs(runner):
        return 0
    return max(-state.points, ground if state.in_party(runner) else -ground)


def ground_in_words(state: HurdlesState, runner: Runner, ground: int) -> str:
    """What becomes of the party's points, to follow the runner's name."""
    points = worth(state, runner, ground)
    if not points:
        return f"{'{gains|gain}' if ground > 0 else '{loses|lose}'} ground, at no cost to the party"
    if points < 0:
        return f"{{costs|cost}} the party {points_in_words(points)}"
    verb = "{wins|win}" if state.in_party(runner) else "{gives|give}"
    return f"{verb} the party {points_in_words(points)}"


def once_for_a_move(play: HurdlesPlay, ground: int, user: int, move: str) -> int:
    """Limit the ground from one use of a move to a single point, however many it lands on."""
    state = play.state
    times = state.runners[user].times_used.get(move, 0) if user in state.runners else 0
    if (use := f"{user} {times} {move}") in state.scored:
        return 0
    play.do(Scored(use))
    return 1 if ground > 0 else -1


def has_just_gained(play: HurdlesPlay) -> bool:
    """Whether the move in hand has won a point or an obstacle by its own effects."""
    return any(isinstance(event, Scored | PartyMoved) for event in _of_this_move(play))


def _of_this_move(play: HurdlesPlay) -> Iterator[Event[Any]]:
    """The events since the latest move was used. `auto` and forecasts use several at one go."""
    return takewhile(lambda event: not isinstance(event, MoveUsed), reversed(play.events))


def tally(state: HurdlesState) -> str:
    needed = track.needed(state, state.party_at)
    return f"party {min(state.points, needed)}/{needed}"


def score_by_hand(play: HurdlesPlay, by: int = 1) -> None:
    if not play.state.in_play:
        raise Refusal(fates.OVER if play.state.over else "The chase hasn't started.")
    if by < 0 and not play.state.points:
        raise Refusal("The party has no point to lose.")
    by = max(by, -play.state.points)
    words = f"The party {'gains' if by >= 0 else 'loses'} {points_in_words(by)}."
    play.log(words, play.state.runners_in_party, detail="by hand", routine=True)
    score(play, by)


def points_in_words(points: int) -> str:
    return "a point" if abs(points) == 1 else counted(abs(points), "point")


def clear_if_earned(play: HurdlesPlay) -> None:
    state = play.state
    if state.points and state.points >= track.needed(state, state.party_at):
        clear(play)


def leap(play: HurdlesPlay) -> None:
    """Clear the obstacle without points. Two who go by one spell clear only one."""
    if not any(isinstance(event, PartyMoved) and event.by_leap for event in _of_this_move(play)):
        clear(play, by_leap=True)


def clear(play: HurdlesPlay, *, by_leap: bool = False) -> None:
    state = play.state
    if not (state.round and state.runners_in_party):
        return
    play.do(PartyMoved(state.party_at + 1, by_leap))
    if play.is_logging:
        words = f"The party clears obstacle {state.party_at}."
        play.log(words, state.runners_in_party, kind="good", routine=True)
    endings.judge(play)
    log_obstacle(play)


def log_obstacle(play: HurdlesPlay) -> None:
    state = play.state
    if play.is_logging and state.runners_in_party and state.party_at < len(state.track):
        obstacle = state.obstacle
        words, terms = f"Obstacle {state.party_at + 1}: {{quote}}", track.terms(state, obstacle)
        play.log(words, state.runners_in_party, quote=obstacle.text, detail=terms, kind="scene")


def give_second_turn(play: HurdlesPlay) -> None:
    """Give a party of one its second turn of the round."""
    state = play.state
    members = state.taking_turns(state.runners_in_party)
    if len(members) == 1 and members[0].acted and state.second_turn_in != state.round:
        play.do(SecondTurnGiven(members[0].id))
