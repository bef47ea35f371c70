"""Whom a move or an obstacle is aimed at, and whether it can reach them."""

from collections.abc import Sequence
from functools import partial

from hotfoot.chase.contract.meanings import as_bearer, meaning
from hotfoot.chase.contract.referee import Referee
from hotfoot.chase.contract.rule_moves import RuleMove
from hotfoot.chase.engine.play import Play
from hotfoot.chase.flow import budget, turns
from hotfoot.chase.model.runners import Group, Runner
from hotfoot.chase.model.state import State
from hotfoot.chase.moves import targeting
from hotfoot.dnd.moves import Move
from hotfoot.record import Record
from hotfoot.refusal import ANYWAY, Refusal
from hotfoot.text import units
from hotfoot.text.units import Unit
from hotfoot.text.wording import capital, counted, listed


class Target(Record):
    runner: Runner
    feet: int | None
    """None is beyond any reach."""
    in_reach: bool
    unaffected: str | None = None
    """Why the move can't affect it, in words that follow its name."""

    @property
    def distance(self) -> str:
        return "out of sight" if self.feet is None else f"{units.feet(self.feet)} away"

    @property
    def is_open(self) -> bool:
        return self.in_reach and not self.unaffected

    def why_not(self, move: Move, unit: Unit) -> str:
        reach = f"and {move.name} reaches {unit.length(move.farthest or 0)}"
        return f"{self.runner.name} {self.unaffected or f'is {unit.fill(self.distance)}, {reach}'}."


def why_not(
    referee: Referee, state: State, user: Runner, move: Move | RuleMove, *, anyway: bool = False
) -> str | None:
    """Why it can't be used now, whoever it is aimed at."""
    is_out_of_turn = isinstance(move, Move) and move.takes in ("free", "reaction")
    why_unable = turns.why_unable if is_out_of_turn else turns.why_no_turn
    if reason := why_unable(state, user, turns.Needs.ACTION):
        return reason
    if isinstance(move, RuleMove):
        return move.why_not(state, user)
    if not anyway and state.settings.is_long and not move.is_improvised:
        return f"{capital(move.name)} counts for little over {state.settings.scale}.{ANYWAY}"
    if not anyway and (reason := budget.why_no_room(user, move)):
        return reason + ANYWAY
    return _why_aimless(referee, state, user, move)


def _why_aimless(referee: Referee, state: State, user: Runner, move: Move) -> str | None:
    if move.only and not (state.flees(user) if move.only == "quarry" else state.hunts(user)):
        return f"Only a {move.only} can use {move.name}."
    if not (targets := candidates(referee, state, user, move)):
        if move.aim == "opponent" and (others := state.lineup.opponents([user])):
            return _unaffected(others[0])
        return f"{user.name} has no {move.aim} running to use it on."
    carrier = state.carrier_of(user)
    is_for_itself = move.aim == "self" or move.and_user
    if carrier and is_for_itself and any(each.kind == "feet" for each in move.effects):
        return f"{user.name} must get off {carrier.name} to gain by {move.name}."
    if move.aim in ("self", "ally") and move.effects and not move.teleports:
        meant = partial(meaning, referee, as_bearer(state, targets[0].runner), of_obstacle=False)
        if all(meant(each).kind == "none" for each in move.effects):
            return f"Under these rules, {move.name} does nothing for {user.name}'s side."
    return None


def _unaffected(runner: Runner) -> str:
    return f"{runner.name} moves by itself, and no move affects it."


def candidates(referee: Referee, state: State, user: Runner, move: Move) -> list[Target]:
    """Everyone that it could be for, the nearest first."""
    if move.aim == "self":
        return measure(referee, state, user, move, [user])
    lineup = state.lineup
    everyone: list[Runner] = []
    if move.aim != "ally":
        own = lineup.behind if move.only == "quarry" else lineup.ahead
        opponents = own.get(user.id, ()) if move.only else lineup.opponents([user])
        everyone += state.with_passengers(opponents)
    if move.aim != "opponent":
        others = [each for each in lineup.running.get(user.side, ()) if each is not user]
        everyone += others if move.not_user else [user, *others]
    measured = measure(referee, state, user, move, [each for each in everyone if not each.has_pace])
    return sorted(measured, key=lambda each: (not each.is_open, each.feet or 0))


def measure(
    referee: Referee, state: State, user: Runner, move: Move, others: Sequence[Runner]
) -> list[Target]:
    """Measure a move against some runners. What a quarry drops reaches all of its hunters."""
    riders, farthest, targets = [state.runners[abs(each.id)] for each in others], move.farthest, []
    for other, rider, feet in zip(others, riders, referee.reach(state, user, riders), strict=True):
        unaffected = targeting.why_unaffected(referee, state, user, move, other)
        if rider is user:
            targets.append(Target(other, 0, True, unaffected))
            continue
        is_near = farthest is None or (feet is not None and feet <= farthest)
        in_reach = is_near or (bool(move.obstacle) and state.is_behind(rider, user))
        targets.append(Target(other, referee.distance(state, user, rider), in_reach, unaffected))
    return targets


def aimed_at(
    play: Play, user: Runner, move: Move, named: Sequence[Runner], anyway: bool
) -> list[Target]:
    """Settle a move's targets: those named, or else those whom it is plainly for."""
    referee, state = play.referee, play.state
    if move.aim == "self" and named and list(named) != [user]:
        raise Refusal(f"Only its user gains by {move.name}. For someone else, use effect.")
    if isinstance(named, Group):
        running = [each for each in named if state.lineup.runs(each) and not each.has_pace] or named
        chosen = _near(measure(referee, state, user, move, running), anyway)
    elif named:
        chosen = measure(referee, state, user, move, named)
    elif usual := usual_targets(referee, state, user, move):
        chosen = _plainly_for(user, move, _near(usual, anyway))
    else:
        raise Refusal(f"Once {user.name}'s turn begins, no {move.aim} is left to use it on.")
    if len(chosen) > move.targets and not anyway:
        most = counted(move.targets, "target")
        raise Refusal(f"{move.name.capitalize()} takes {most} at most. Add anyway for more.")
    for each in chosen:
        if each.runner.has_pace:
            raise Refusal(_unaffected(each.runner))
        if not each.is_open and not anyway:
            raise Refusal(each.why_not(move, play.unit) + ANYWAY)
    together = in_one_area(referee, state, move, chosen)
    if together != chosen and named and not isinstance(named, Group) and not anyway:
        across = play.unit.length(move.area or 0)
        raise Refusal(f"{capital(move.name)} is only {across} across.{ANYWAY}")
    return chosen if anyway else together


def in_one_area(referee: Referee, state: State, move: Move, targets: list[Target]) -> list[Target]:
    """The first of some targets, and those who are near enough to it for a move's area."""
    if move.area is None or move.obstacle or not targets:
        return targets
    first, *others = [state.runners[abs(each.runner.id)] for each in targets]
    apart = [0, *(referee.distance(state, first, each) for each in others)]
    return [
        its
        for its, feet in zip(targets, apart, strict=True)
        if feet is not None and feet <= move.area
    ]


def usual_targets(referee: Referee, state: State, user: Runner, move: Move) -> list[Target]:
    """List whom a move is for by default. Mid-chain, an obstacle is left for those behind."""
    everyone = candidates(referee, state, user, move)
    if move.obstacle:
        return [each for each in everyone if state.is_behind(each.runner, user)] or everyone
    return everyone


def _near(targets: list[Target], anyway: bool) -> list[Target]:
    """Those in reach. If there are none, the first stays, to be named in the refusal."""
    return [each for each in targets if each.is_open] or (targets if anyway else targets[:1])


def _plainly_for(user: Runner, move: Move, near: list[Target]) -> list[Target]:
    is_for_its_user = near[0].runner is user and move.aim != "anyone"
    if move.targets > 1 or len(near) == 1 or is_for_its_user:
        return near[: move.targets]
    names = listed([each.runner.name for each in near], "or", most=4)
    raise Refusal(f"Say whom with on=. It could be {names}.")
