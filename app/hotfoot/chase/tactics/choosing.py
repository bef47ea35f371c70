"""Choosing the move that does most for a runner's side, if any does more than running."""

from collections.abc import Collection, Sequence
from itertools import islice

from hotfoot.chase.contract.referee import Referee
from hotfoot.chase.effects import applying, lasting, uses
from hotfoot.chase.flow import budget, turns
from hotfoot.chase.model.runners import Runner
from hotfoot.chase.model.state import State
from hotfoot.chase.moves import aiming, rolls, targeting
from hotfoot.chase.obstacles import owing
from hotfoot.chase.tactics import worth
from hotfoot.chase.tactics.prospects import NO_GAIN, SLIGHT, Gain, Outcomes, Outlook, Prospects
from hotfoot.dnd.chances import chance_to_meet
from hotfoot.dnd.moves import Move
from hotfoot.record import Record

_LEAST_SHARE = 0.25
"""Where its side's chance is slight, a move need only add this share of it."""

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
    """The next move of a runner's turn, other than those that it has just used.

    Weighing a move is slow, so those that can't be used or can't help are ruled out first.
    """
    if state.settings.is_long or not (usable := _usable(referee, state, runner, used)):
        return None
    outlook, options = Outlook(referee, state), []
    for move in usable:
        if own := _own_gain(outlook, runner, move):
            options.append((move, own))
    if not options or turns.why_no_turn(state, runner, turns.Needs.ACTION):
        return None
    prospects = Prospects(outlook, runner)
    to_beat = prospects.by_running + min(SLIGHT, _LEAST_SHARE * prospects.by_running)
    if to_beat >= 1:
        return None
    tricks = []
    for move, own in options:
        targets, outcomes = [runner], {}
        if move.aim == "opponent" and (targets := _targets(referee, state, runner, move)):
            outcomes = {each.id: _outcomes(outlook, runner, move, each) for each in targets}
        runs = move.takes != "action"
        if targets and (chance := prospects.chance(outcomes, own, runs=runs)) > to_beat:
            tricks.append(Trick(move, targets, chance))
    return _first_of(runner, tricks) if tricks else None


def _first_of(runner: Runner, tricks: list[Trick]) -> Trick:
    """Pick the move to make now. An action ends the turn, so what can go with it comes first."""
    best, *others = sorted(tricks, key=lambda each: -each.chance)
    for each in others if best.move.takes == "action" else ():
        if each.move.takes != "action" and not budget.clash(runner, each.move, best.move):
            return each
    return best


def _usable(referee: Referee, state: State, runner: Runner, used: Collection[str]) -> list[Move]:
    is_veiled = runner.lasting and any(each.until == "attacking" for each in runner.lasting)
    is_concentrating = lasting.concentration_of(state, runner)
    moves = []
    for known in runner.stats.tricks:
        move = known.move
        assert move
        if known.name in used or (move.concentration and is_concentrating):
            continue
        if is_veiled and (move.attack or move.is_spell):  # It would end its cover.
            continue
        if not _has_a_target(referee, state, runner, move):
            continue
        if budget.why_no_room(runner, move) or (move.has_dc and rolls.dc_of(runner, move) is None):
            continue
        if runner.is_player_controlled and _is_taken_to_be_spent(runner, move):
            continue
        moves.append(move)
    return moves


def _has_a_target(referee: Referee, state: State, user: Runner, move: Move) -> bool:
    """Whether a move has anyone to be aimed at. The app aims only at its user, or at opponents."""
    flees = user.id in state.lineup.behind
    if move.only and move.only != ("quarry" if flees else "hunter"):
        return False
    if flees and move.holds_on:  # It would be going nowhere either.
        return False
    if move.aim != "opponent":
        # It would leave those whom it rides or carries, or do nothing for them.
        is_in_company = user.mount or user.stats.is_passenger or user.stats.has_able_passenger
        return not (is_in_company or move.not_user or _has_met(state, user, move))
    if move.obstacle or not move.reach:
        return True
    opponents = state.with_passengers(state.lineup.opponents((user,)))
    for feet in referee.reach(state, user, opponents):
        if feet is not None and feet <= move.reach:
            return True
    return False


def _is_taken_to_be_spent(player: Runner, move: Move) -> bool:
    is_a_guess = move.uses_something_up and uses.left(player, move.name) is None
    return is_a_guess and player.times_used.get(move.name, 0) >= USES_IF_UNKNOWN


def _own_gain(outlook: Outlook, user: Runner, move: Move) -> Gain | None:
    """What a move gains or costs its user. None if it is for its user, and does it no good."""
    lasts, runs = min(move.turns or 1, outlook.rounds), move.takes != "action"
    own = worth.gain(outlook, user, move.user_effects, lasts)
    if not runs:
        stakes = outlook.stakes(user)
        # One who is held gives up its try at breaking free.
        cost = (stakes.run - stakes.held) / 2 if user.held_by else stakes.run - stakes.act
        cost = max(0, cost)  # Dodging a poor roll is no reason for a move.
        own = own.plus(Gain(0 if user.held_by else -cost, -cost))
    if move.aim == "opponent":
        return own
    own = own.plus(worth.gain(outlook, user, move.effects, lasts, runs=runs))
    if own.now <= 0 and own.in_all <= 0:
        return None
    return (
        None if targeting.why_unaffected(outlook.referee, outlook.state, user, move, user) else own
    )


def _targets(referee: Referee, state: State, user: Runner, move: Move) -> list[Runner]:
    """The nearest opponents, who are those that can catch it, or that it can catch."""
    reached = (
        each
        for each in aiming.usual_targets(referee, state, user, move)
        if each.is_open
        and not (
            _has_met(state, each.runner, move) or targeting.why_unsuited(user, move, each.runner)
        )
    )
    nearest = list(islice(reached, move.targets))
    return [each.runner for each in aiming.in_one_area(referee, state, move, nearest)]


def _has_met(state: State, other: Runner, move: Move) -> bool:
    """Whether a move is on a runner already, or lies in its way."""
    for owed in state.owed:
        if other.id in owed.by and owed.source == move.source:
            return True
    return bool(other.lasting) and any(each.source == move.source for each in other.lasting)


def _outcomes(outlook: Outlook, user: Runner, move: Move, other: Runner) -> Outcomes:
    """What a target gains, which is less than nothing, if a move lands and if it doesn't."""
    referee, state, rounds = outlook.referee, outlook.state, outlook.rounds
    zone, dc = move.obstacle, rolls.dc_of(user, move)
    if zone and not other.stats.meets(zone):
        return [(1, NO_GAIN)]
    lands = rolls.chance_to_land(referee, state, user, move, other, dc) or 0
    escape, lasts = (zone.escape, zone.turns or 1) if zone else (move.escape, move.turns or 1)
    turns = float(min(lasts, rounds - other.acted))
    if way_out := owing.way_out(escape, "", dc or 0):
        stays = 1 - chance_to_meet(owing.best_test(other, way_out, in_person=True)[1], way_out.dc)
        turns = sum([stays**each for each in range(rounds - other.acted)])
    harm = [applying.as_pushed_by(state, user, other, each) for each in move.harm]
    landed = worth.gain(outlook, other, tuple(harm), turns)
    spared = worth.gain(outlook, other, zone.success if zone else move.success, 1)
    return [(lands, landed), (1 - lands, spared)]
