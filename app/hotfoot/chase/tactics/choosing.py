"""Choosing the move that does most for a runner's side, if any does more than running."""

from collections.abc import Collection, Sequence

from hotfoot.chase.contract.referee import Referee
from hotfoot.chase.effects import lasting, uses
from hotfoot.chase.endings import clocks
from hotfoot.chase.flow import budget, turns
from hotfoot.chase.model.runners import Runner
from hotfoot.chase.model.state import State
from hotfoot.chase.moves import aiming, rolls
from hotfoot.chase.obstacles import owing
from hotfoot.chase.tactics import worth
from hotfoot.chase.tactics.worth import Outlook
from hotfoot.dnd.chances import chance_to_meet
from hotfoot.dnd.effects import Effect, Effects
from hotfoot.dnd.moves import KnownMove, Move
from hotfoot.record import Record

_ROUNDS_AHEAD = 4
_LEAST_WORTH = 0.15
"""The share of a held turn's loss that a move must beat running by."""
_CROWD = 1.3
USES_IF_UNKNOWN = 2
"""For a player's move that uses something up, in a forecast."""


class Trick(Record):
    move: Move
    targets: Sequence[Runner]
    worth: float
    """In ground, beyond what its user gives up for it."""


def best_trick(
    referee: Referee, state: State, runner: Runner, used: Collection[str]
) -> Trick | None:
    """The next move of a runner's turn, other than those that it has just used."""
    if turns.why_no_turn(state, runner, turns.Needs.ACTION):
        return None
    left = clocks.rounds_left(state)
    outlook = Outlook(referee, state, min(_ROUNDS_AHEAD, left or _ROUNDS_AHEAD))
    if _is_settled(outlook, runner, left):
        return None
    stakes, tricks = referee.stakes(state, runner), []
    for known in runner.stats.tricks:
        if known.move and known.move.name not in used and _is_usable(state, runner, known):
            tricks.append(_appraise(outlook, runner, known.move))
    least = _LEAST_WORTH * (stakes.run - stakes.held)
    if not (
        tricks := sorted(
            (each for each in tricks if each.worth > least), key=lambda each: -each.worth
        )
    ):
        return None
    # An action ends the turn, so anything that can go with it comes first.
    best = tricks[0]
    quick = (each for each in tricks if each.move.takes != "action")
    return next((each for each in quick if each is best or not _clash(each.move, best.move)), best)


def _clash(one: Move, other: Move) -> bool:
    return bool(one.level and other.level) or one.takes == other.takes


def _is_settled(outlook: Outlook, runner: Runner, rounds_left: int | None) -> bool:
    """Whether a quarry is safe, or a hunter sure, by running alone and with bad luck."""
    referee, state = outlook.referee, outlook.state
    stakes = referee.stakes(state, runner)

    def gains_on(other: Runner) -> float:
        its = referee.stakes(state, other)
        return stakes.run - stakes.luck - (its.held if other.held_by else its.run)

    def is_safe_from(hunter: Runner) -> bool:
        lead, gain = referee.lead(state, hunter, runner), gains_on(hunter)
        outlasts = rounds_left is not None and lead + gain * rounds_left > 0
        return state.is_above(runner, hunter) or (lead > 0 and (gain > 0 or outlasts))

    def is_sure_of(quarry: Runner) -> bool:
        closes = gains_on(quarry) * min(2, rounds_left or 2)
        return state.can_seize(runner, quarry) and closes >= referee.lead(state, runner, quarry)

    if runner.held_by:
        return False
    hunters, quarry = state.lineup.behind.get(runner.id, ()), state.lineup.ahead.get(runner.id, ())
    return all(map(is_safe_from, hunters)) and all(map(is_sure_of, quarry))


def _is_usable(state: State, runner: Runner, known: KnownMove) -> bool:
    move = known.move
    assert move
    if budget.why_no_room(runner, move) or (move.has_dc and rolls.dc_of(runner, move) is None):
        return False
    is_a_guess = runner.is_played and move.uses_something_up and uses.left(runner, known) is None
    if is_a_guess and runner.times_used.get(move.name, 0) >= USES_IF_UNKNOWN:
        return False
    if move.concentration and lasting.concentration_of(state, runner):
        return False
    if move.teleports and (runner.mount or runner.stats.is_passenger or state.passengers(runner)):
        return False
    is_veiled = any(each.until == "attacking" for each in runner.lasting)
    return not (is_veiled and (move.attack or move.is_spell))


def _appraise(outlook: Outlook, user: Runner, move: Move) -> Trick:
    referee, state = outlook.referee, outlook.state
    if aiming.why_not(referee, state, user, move):
        return Trick(move, (), 0)
    if move.aim == "opponent":
        targets, gain = _against(outlook, user, move)
    else:
        is_new = all(each.source != move.source for each in user.lasting)
        is_open = (
            is_new and not move.not_user and aiming.target(referee, state, user, move, user).is_open
        )
        targets, turns = [user], min(move.turns or 1, outlook.rounds)
        gain = worth.gain(outlook, user, move.effects, turns) if is_open else 0
    if move.user_effects:
        gain += worth.gain(outlook, user, move.user_effects, min(move.turns or 1, outlook.rounds))
    if move.takes == "action":
        gain -= _cost_of_acting(outlook, user)
    return Trick(move, targets, gain if targets else 0)


def _cost_of_acting(outlook: Outlook, user: Runner) -> float:
    """The ground that it gives up. That matters less to a hunter whose allies are as near."""
    referee, state = outlook.referee, outlook.state
    stakes = referee.stakes(state, user)
    if user.held_by:
        return (stakes.run - stakes.held) / 2  # It could have tried to break free.
    cost = max(0, stakes.run - stakes.act)
    if user.id in state.lineup.behind or not (quarry := state.lineup.ahead.get(user.id)):
        return cost
    own = referee.lead(state, user, quarry[0])
    allies = state.lineup.behind[quarry[0].id]
    return cost / max(
        1, sum(_is_a_threat(outlook, each, quarry[0], own) and not each.acted for each in allies)
    )


def _is_a_threat(outlook: Outlook, hunter: Runner, quarry: Runner, within: float) -> bool:
    return not hunter.held_by and outlook.referee.lead(outlook.state, hunter, quarry) <= within


def _against(outlook: Outlook, user: Runner, move: Move) -> tuple[list[Runner], float]:
    """Whom to aim a move at, and the ground that it is likely to cost them."""
    referee, state = outlook.referee, outlook.state
    reached = [
        each
        for each in aiming.usual_targets(referee, state, user, move)
        if each.is_open and not _has_met(state, each.runner, move)
    ]
    losses = {each.runner.id: _likely_loss(outlook, user, move, each.runner) for each in reached}
    reached.sort(key=lambda each: -losses[each.runner.id])
    targets = [
        each.runner for each in aiming.in_one_area(referee, state, move, reached[: move.targets])
    ]
    if not targets:
        return [], 0
    loss = sum(losses[each.id] for each in targets)
    if not (hunters := state.lineup.behind.get(user.id)) or targets[0] not in hunters:
        # One quarry is a catch, so the rest count for less.
        return targets, (loss + losses[targets[0].id]) / 2
    # It takes only one hunter to catch it, so hindering some of them does less than its share.
    stakes = referee.stakes(state, user)
    nearest = min(referee.lead(state, each, user) for each in hunters if each in targets)
    threats = sum(_is_a_threat(outlook, each, user, nearest + stakes.luck) for each in hunters)
    return targets, loss / max(1, threats, len(targets)) ** _CROWD


def _has_met(state: State, other: Runner, move: Move) -> bool:
    """Whether a move is on a runner already, or lies in its way."""
    is_ahead = any(each.source == move.source and other.id in each.by for each in state.owed)
    return is_ahead or any(each.source == move.source for each in other.lasting)


def _likely_loss(outlook: Outlook, user: Runner, move: Move, other: Runner) -> float:
    referee, state = outlook.referee, outlook.state
    dc = rolls.dc_of(user, move)
    lands = rolls.chance_to_land(referee, state, user, move, other, dc) or 0
    zone = move.obstacle
    if zone and not owing.affected_by(zone, [other]):
        return 0
    escape, lasts = (zone.escape, zone.turns or 1) if zone else (move.escape, move.turns or 1)
    turns = float(min(lasts, outlook.rounds))
    if escape:
        way_out = owing.way_out(escape, "", dc or 0)
        assert way_out
        stays = 1 - chance_to_meet(owing.best_test(other, way_out, in_person=True)[1], way_out.dc)
        turns = sum(stays**each for each in range(outlook.rounds))
    spared = zone.success if zone else move.success
    return -(
        lands * worth.gain(outlook, other, _as_pushed(state, user, other, move.harm), turns)
        + (1 - lands) * worth.gain(outlook, other, spared, 1)
    )


def _as_pushed(state: State, user: Runner, other: Runner, harm: Effects) -> Effects:
    """A hunter's push sends its quarry further on."""
    if not state.is_behind(user, other):
        return harm
    return tuple([Effect("feet", each.amount) if each.kind == "push" else each for each in harm])
