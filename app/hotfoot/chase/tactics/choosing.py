"""Choosing the move that does most for a runner's side, if any does more than running."""

from collections.abc import Collection, Sequence
from functools import partial

from hotfoot.chase.contract.referee import Referee
from hotfoot.chase.effects import applying, lasting, uses
from hotfoot.chase.flow import budget, turns
from hotfoot.chase.model.runners import Runner
from hotfoot.chase.model.state import State
from hotfoot.chase.moves import aiming, rolls, targeting
from hotfoot.chase.obstacles import owing
from hotfoot.chase.tactics import worth
from hotfoot.chase.tactics.prospects import Gain, Outcomes, Prospects
from hotfoot.dnd.chances import chance_to_meet
from hotfoot.dnd.moves import KnownMove, Move
from hotfoot.record import Record

_LEAST_GAIN = 0.02
"""How much a move must add to its side's chance. One who is safe or sure has less to gain."""
_LEAST_SHARE = 0.25
"""Where that chance is slight, a move need only add this share of it."""

_FAR = 9999

USES_IF_UNKNOWN = 2
"""For a player's move that uses something up, in a forecast."""


class Trick(Record):
    move: Move
    targets: Sequence[Runner]
    chance: float
    """That its user's side then wins."""


def best_trick(
    referee: Referee, state: State, runner: Runner, used: Collection[str]
) -> Trick | None:
    """The next move of a runner's turn, other than those that it has just used."""
    if state.settings.is_long or turns.why_no_turn(state, runner, turns.Needs.ACTION):
        return None
    opponents = state.with_passengers(state.lineup.opponents((runner,)))
    nearest = min(
        [
            _FAR if feet is None else feet
            for feet in map(partial(referee.reach, state, runner), opponents)
        ],
        default=_FAR,
    )
    usable = [
        known.move
        for known in runner.stats.tricks
        if known.move
        and (
            known.move.aim != "opponent"
            or known.move.obstacle
            or (known.move.reach or _FAR) >= nearest
        )
        and known.name not in used
        and _is_usable(state, runner, known)
    ]
    if not usable:
        return None
    prospects = Prospects(referee, state, runner)
    to_beat = prospects.by_running + min(_LEAST_GAIN, _LEAST_SHARE * prospects.by_running)
    if to_beat >= 1:
        return None
    weighed = (_weigh(prospects, runner, each) for each in usable)
    tricks = sorted(
        (each for each in weighed if each and each.chance > to_beat), key=lambda each: -each.chance
    )
    # An action ends the turn, so whatever can go with the best move comes before it.
    quick = (each for each in tricks if each.move.takes != "action")
    fitting = (
        each
        for each in quick
        if each is tricks[0] or not budget.clash(runner, each.move, tricks[0].move)
    )
    return next(fitting, tricks[0] if tricks else None)


def _is_usable(state: State, runner: Runner, known: KnownMove) -> bool:
    move = known.move
    assert move
    if move.holds_on and runner.id in state.lineup.behind:  # It would be going nowhere either.
        return False
    if move.only and move.only != ("quarry" if runner.id in state.lineup.behind else "hunter"):
        return False
    if budget.why_no_room(runner, move) or (move.has_dc and rolls.dc_of(runner, move) is None):
        return False
    is_a_guess = runner.is_played and move.uses_something_up and uses.left(runner, known) is None
    if is_a_guess and runner.times_used.get(move.name, 0) >= USES_IF_UNKNOWN:
        return False
    if move.concentration and lasting.concentration_of(state, runner):
        return False
    is_in_company = runner.mount or runner.stats.is_passenger or runner.stats.has_able_passenger
    if is_in_company and move.aim != "opponent":  # It would leave them, or do nothing for them.
        return False
    is_veiled = any(each.until == "attacking" for each in runner.lasting)
    return not (is_veiled and (move.attack or move.is_spell))


def _weigh(prospects: Prospects, user: Runner, move: Move) -> Trick | None:
    """Choose a move's targets, and work out the chance that it leaves."""
    referee, state = prospects.referee, prospects.state
    lasts = min(move.turns or 1, prospects.rounds)
    own = worth.gain(prospects, user, move.user_effects, lasts) if move.user_effects else Gain()
    if move.takes == "action":
        stakes = referee.stakes(state, user)
        # One who is held gives up its try at breaking free.
        cost = (stakes.run - stakes.held) / 2 if user.held_by else stakes.run - stakes.act
        cost = max(0, cost)  # Dodging a poor roll is no reason for a move.
        own = own.plus(Gain(0 if user.held_by else -cost, -cost))
    runs = move.takes != "action"
    if move.aim != "opponent":
        if (
            move.not_user
            or _has_met(state, user, move)
            or targeting.why_unaffected(referee, state, user, move, user)
        ):
            return None
        own = own.plus(worth.gain(prospects, user, move.effects, lasts, runs=runs))
        return Trick(move, [user], prospects.chance({}, own, runs=runs))
    reached = [
        each
        for each in aiming.usual_targets(referee, state, user, move)
        if each.is_open
        and not (
            _has_met(state, each.runner, move) or targeting.why_unsuited(user, move, each.runner)
        )
    ]
    if not reached:
        return None
    # The nearest are those who can catch it, or whom it can catch.
    targets = [
        each.runner for each in aiming.in_one_area(referee, state, move, reached[: move.targets])
    ]
    outcomes = {each.id: _outcomes(prospects, user, move, each) for each in targets}
    return Trick(move, targets, prospects.chance(outcomes, own, runs=runs))


def _has_met(state: State, other: Runner, move: Move) -> bool:
    """Whether a move is on a runner already, or lies in its way."""
    is_ahead = any(each.source == move.source and other.id in each.by for each in state.owed)
    return is_ahead or any(each.source == move.source for each in other.lasting)


def _outcomes(prospects: Prospects, user: Runner, move: Move, other: Runner) -> Outcomes:
    """What a target gains, which is less than nothing, if a move lands and if it doesn't."""
    state, zone, dc = prospects.state, move.obstacle, rolls.dc_of(user, move)
    if zone and not other.stats.meets(zone):
        return [(1, Gain())]
    lands = rolls.chance_to_land(prospects.referee, state, user, move, other, dc) or 0
    escape, lasts = (zone.escape, zone.turns or 1) if zone else (move.escape, move.turns or 1)
    turns = float(min(lasts, prospects.rounds - other.acted))
    if way_out := owing.way_out(escape, "", dc or 0):
        stays = 1 - chance_to_meet(owing.best_test(other, way_out, in_person=True)[1], way_out.dc)
        turns = sum([stays**each for each in range(prospects.rounds - other.acted)])
    harm = [applying.as_pushed_by(state, user, other, each) for each in move.harm]
    landed = worth.gain(prospects, other, tuple(harm), turns)
    spared = worth.gain(prospects, other, zone.success if zone else move.success, 1)
    return [(lands, landed), (1 - lands, spared)]
