"""Whom a move or an obstacle can reach, and the exact chance that it lands."""

from collections.abc import Sequence
from functools import partial

from hotfoot.chase.contract.referee import Referee
from hotfoot.chase.contract.rule_moves import RuleMove
from hotfoot.chase.effects import applying
from hotfoot.chase.engine.play import Play
from hotfoot.chase.flow import turns
from hotfoot.chase.model.moves import SPELL, Move
from hotfoot.chase.model.runners import Group, Runner
from hotfoot.chase.model.state import State
from hotfoot.chase.obstacles import owing
from hotfoot.dnd.abilities import ABILITIES, SKILLS
from hotfoot.dnd.chances import chance, chance_to_meet, outcomes
from hotfoot.dnd.dice import D20Test, Roll
from hotfoot.dnd.obstacles import Obstacle
from hotfoot.record import Record
from hotfoot.refusal import Refusal
from hotfoot.text import units
from hotfoot.text.units import Unit
from hotfoot.text.wording import counted, listed

_BASE_DC = 8
_UNARMOURED = 10


class Target(Record):
    runner: Runner
    feet: int | None
    """None is beyond any reach."""
    in_reach: bool

    @property
    def distance(self) -> str:
        return "out of sight" if self.feet is None else f"{units.feet(self.feet)} away"


def why_not(referee: Referee, state: State, user: Runner, move: Move | RuleMove) -> str | None:
    """Why it can't be used now, whoever it is aimed at."""
    if isinstance(move, Move) and move.takes == "free":
        return turns.why_unable(state, user, turns.Needs.ACTION) or _why_aimless(
            referee, state, user, move
        )
    if reason := turns.why_no_turn(state, user, turns.Needs.ACTION):
        return reason
    if isinstance(move, RuleMove):
        return move.why_not(state, user)
    if move.takes == "bonus" and user.spent.bonus_action:
        return f"{user.name} has already used a bonus action this turn."
    return _why_aimless(referee, state, user, move)


def _why_aimless(referee: Referee, state: State, user: Runner, move: Move) -> str | None:
    if not (targets := candidates(referee, state, user, move)):
        if move.aim == "opponent" and (others := state.lineup.opponents([user])):
            return _unaffected(others[0])
        return f"{user.name} has no {move.aim} running to use it on."
    carrier = state.carrier_of(user)
    is_for_itself = move.aim == "self" or move.and_user
    if carrier and is_for_itself and any(each.kind == "feet" for each in move.effects):
        return f"{user.name} must get off {carrier.name} to gain by {move.name}."
    meant = [
        applying.meaning(referee, state, targets[0].runner, each, of_obstacle=False)
        for each in move.effects
    ]
    if meant and move.aim != "opponent" and all(effect.kind == "none" for effect in meant):
        return f"Under these rules, {move.name} does nothing for {user.name}'s side."
    return None


def _unaffected(runner: Runner) -> str:
    return f"{runner.name} moves by itself, and no move affects it."


def candidates(referee: Referee, state: State, user: Runner, move: Move) -> list[Target]:
    """Everyone that it could be for, the nearest first."""
    if move.aim == "self":
        return [Target(user, 0, in_reach=True)]
    if move.aim == "ally":
        others = [each for each in state.lineup.running.get(user.side, ()) if each is not user]
        everyone = others if move.not_user else [user, *others]
    else:
        everyone = list(state.with_passengers(state.lineup.opponents([user])))
    measured = [target(referee, state, user, move, each) for each in everyone if not each.has_pace]
    return sorted(measured, key=lambda each: (not each.in_reach, each.feet or 0))


def target(referee: Referee, state: State, user: Runner, move: Move, other: Runner) -> Target:
    """What a quarry leaves behind reaches its hunters at any distance, as they will come to it."""
    feet = 0 if other is user else referee.reach(state, user, other)
    will_come = bool(move.obstacle) and state.is_behind(other, user)
    is_near = move.reach is None or (feet is not None and feet <= move.reach)
    return Target(other, feet, will_come or is_near)


def aimed_at(
    play: Play, user: Runner, move: Move, named: Sequence[Runner], anyway: bool
) -> list[Target]:
    """Those named, or else those whom it is plainly for."""
    referee, state = play.referee, play.state
    if move.aim == "self" and named and list(named) != [user]:
        raise Refusal(f"Only its user gains by {move.name}. For someone else, use effect.")
    if isinstance(named, Group):
        running = [each for each in named if state.lineup.runs(each) and not each.has_pace] or named
        chosen = _near([target(referee, state, user, move, each) for each in running], anyway)
    elif named:
        chosen = [target(referee, state, user, move, each) for each in named]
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
        if not each.in_reach and not anyway:
            raise Refusal(f"{out_of_reach(each, move, play.unit)} Add anyway to allow it.")
    return chosen


def out_of_reach(far: Target, move: Move, unit: Unit) -> str:
    reach = unit.length(move.reach or 0)
    return f"{far.runner.name} is {unit.fill(far.distance)}, and {move.name} reaches {reach}."


def usual_targets(referee: Referee, state: State, user: Runner, move: Move) -> list[Target]:
    """In the middle of a chain, an obstacle is left for those behind."""
    everyone = candidates(referee, state, user, move)
    if move.obstacle:
        return [each for each in everyone if state.is_behind(each.runner, user)] or everyone
    return everyone


def _near(targets: list[Target], anyway: bool) -> list[Target]:
    """Those in reach. If there are none, the first stays, to be named in the refusal."""
    return [each for each in targets if each.in_reach] or (targets if anyway else targets[:1])


def _plainly_for(user: Runner, move: Move, near: list[Target]) -> list[Target]:
    if move.targets > 1 or len(near) == 1 or near[0].runner is user:
        return near[: move.targets]
    names = listed([each.runner.name for each in near], "or", most=4)
    raise Refusal(f"Say whom with on=. It could be {names}.")


def dc_of(user: Runner, move: Move) -> int | None:
    """None if it is still to be given, or is rolled."""
    sheet = user.profile.sheet
    if isinstance(move.dc, int):
        return move.dc
    if move.dc in ABILITIES:
        return _BASE_DC + sheet.prof + sheet.modifier(move.dc)
    return sheet.spell_dc if move.dc == SPELL else None


def contest(user: Runner, move: Move) -> D20Test | None:
    """The user's own check, if that is what sets the DC."""
    return user.stats.test(str(move.dc), in_person=True) if move.dc in SKILLS else None


def attack(user: Runner, move: Move) -> D20Test:
    """A spell attack follows from a spell DC. Any other uses Strength or Dexterity."""
    sheet = user.profile.sheet
    if move.dc == SPELL and sheet.spell_dc:
        return D20Test((("to hit", sheet.spell_dc - _BASE_DC),))
    abilities = ("int", "wis", "cha") if move.dc == SPELL else ("str", "dex")
    return D20Test((("to hit", sheet.prof + max(map(sheet.modifier, abilities))),))


def armour_class(runner: Runner) -> int:
    sheet = runner.profile.sheet
    return sheet.ac or _UNARMOURED + sheet.modifier("dex")


def hits(defender: Runner, roll: Roll) -> bool:
    return roll.natural == 20 or (roll.natural != 1 and roll.meets(armour_class(defender)))


def chance_to_land(user: Runner, move: Move, other: Runner, dc: int | None) -> float | None:
    """None while the DC isn't known."""
    harm = move.obstacle.fail if move.obstacle else move.effects
    if harm and all(applying.is_immune(other, effect) for effect in harm):
        return 0.0
    if move.obstacle and not owing.affected_by(move.obstacle, [other]):
        return 0.0
    if move.attack:
        return chance(attack(user, move), partial(hits, other))
    if not move.has_dc:
        return 1.0
    if dc is None and (check := contest(user, move)):
        return sum(odds * _to_fail(other, move, roll.total) for roll, odds in outcomes(check))
    return None if dc is None else _to_fail(other, move, dc)


def _to_fail(other: Runner, move: Move, dc: int) -> float:
    tests = move.obstacle.tests if move.obstacle else move.save
    _, test = owing.best_test(other, Obstacle("", tests, dc), in_person=not move.obstacle)
    return 1 - chance_to_meet(test, dc)
