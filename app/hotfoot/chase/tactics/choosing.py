"""Choosing the move that does most for a runner's side, if any does more than running."""

from collections.abc import Collection, Sequence
from functools import lru_cache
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
from hotfoot.chase.tactics.worth import Standing
from hotfoot.dnd.chances import chance_to_meet
from hotfoot.dnd.moves import Move
from hotfoot.record import Record

_LEAST_SHARE = 0.25
"""Where its side's chance is slight, a move need only add this share of it."""

USES_IF_UNKNOWN = 2
"""For a player's move that uses something up, in a forecast."""
_Option = tuple[Move, Gain]
"""A move, and what it gains or costs its own user."""


class Trick(Record):
    move: Move
    targets: Sequence[Runner]
    chance: float
    """That its user's side then wins."""


def best_trick(
    referee: Referee, state: State, runner: Runner, used: Collection[str]
) -> Trick | None:
    """The next move of a runner's turn, other than those that it has just used.

    Weighing a move is slow, so those that can't help or can't be used are ruled out first.
    """
    if state.settings.is_long:
        return None
    outlook = Outlook(referee, state)
    options = _options(worth.standing_of(outlook, runner), outlook.rounds)
    if not (options := _usable(outlook, runner, options, used)):
        return None
    if turns.why_no_turn(state, runner, turns.Needs.ACTION):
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


@lru_cache(maxsize=1024)
def _options(standing: Standing, rounds: int) -> list[_Option]:
    """List the moves that might do their user some good, wherever everyone is."""
    moves = (known.move for known in standing.bearer.stats.tricks if known.move)
    gains = ((move, _own_gain(standing, move, rounds)) for move in moves if _suits(standing, move))
    return [(move, own) for move, own in gains if own]


def _suits(standing: Standing, move: Move) -> bool:
    """Whether the app could use a move for this runner. It aims only at its user, or opponents."""
    stats = standing.bearer.stats
    if move.only and move.only != ("quarry" if standing.flees else "hunter"):
        return False
    if standing.flees and move.holds_on:  # It would be going nowhere either.
        return False
    if move.has_dc and rolls.dc_of(stats.own.sheet, move) is None:
        return False
    # A move for itself would leave those whom it rides or carries, or do nothing for them.
    is_in_company = stats.mover is not stats.own or stats.is_passenger or stats.has_able_passenger
    return move.aim == "opponent" or not (is_in_company or move.not_user)


def _usable(
    outlook: Outlook, runner: Runner, options: list[_Option], used: Collection[str]
) -> list[_Option]:
    """Keep the options that a runner can take now."""
    state, usable = outlook.state, []
    is_veiled = runner.lasting and any(each.until == "attacking" for each in runner.lasting)
    for move, own in options:
        if move.name in used or (move.concentration and lasting.concentration_of(state, runner)):
            continue
        if is_veiled and (move.attack or move.is_spell):  # It would end its cover.
            continue
        if runner.is_player_controlled and _is_taken_to_be_spent(runner, move):
            continue
        if _has_a_target(outlook, runner, move) and not budget.why_no_room(runner, move):
            usable.append((move, own))
    return usable


def _has_a_target(outlook: Outlook, user: Runner, move: Move) -> bool:
    referee, state = outlook.referee, outlook.state
    if move.aim != "opponent":
        is_new = not _has_met(state, user, move)
        return is_new and not targeting.why_unaffected(referee, state, user, move, user)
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


def _own_gain(standing: Standing, move: Move, rounds: int) -> Gain | None:
    """What a move gains or costs its user. None if it is for its user, and does it no good."""
    lasts, runs = min(move.turns or 1, rounds), move.takes != "action"
    own, stakes = worth.gain(standing, move.user_effects, lasts), standing.stakes
    if not runs:
        # One who is held gives up its try at breaking free.
        cost = (stakes.run - stakes.held) / 2 if standing.is_held else stakes.run - stakes.act
        cost = max(0, cost)  # Dodging a poor roll is no reason for a move.
        own = own.plus(Gain(0 if standing.is_held else -cost, -cost))
    if move.aim == "opponent":
        return own
    own = own.plus(worth.gain(standing, move.effects, lasts, runs=runs))
    return own if own.now > 0 or own.in_all > 0 else None


def _targets(referee: Referee, state: State, user: Runner, move: Move) -> list[Runner]:
    """The nearest opponents, who are those that can catch it, or that it can catch."""
    reached = (
        each
        for each in aiming.usual_targets(referee, state, user, move)
        if each.is_open
        and not _has_met(state, each.runner, move)
        and not targeting.why_unsuited(user.stats, move, each.runner.stats)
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
    zone, dc = move.obstacle, rolls.dc_of(user.sheet, move)
    if zone and not other.stats.meets(zone):
        return ((1, NO_GAIN),)
    lands = rolls.chance_to_land(referee, state, user, move, other, dc) or 0
    escape, lasts = (zone.escape, zone.turns or 1) if zone else (move.escape, move.turns or 1)
    turns = float(min(lasts, rounds - other.acted))
    if way_out := owing.way_out(escape, "", dc or 0):
        stays = 1 - chance_to_meet(owing.best_test(other, way_out, in_person=True)[1], way_out.dc)
        turns = sum([stays**each for each in range(rounds - other.acted)])
    harm = [applying.as_pushed_by(state, user, other, each) for each in move.harm]
    standing = worth.standing_of(outlook, other)
    landed = worth.gain(standing, tuple(harm), turns)
    spared = worth.gain(standing, zone.success if zone else move.success, 1)
    return (lands, landed), (1 - lands, spared)
