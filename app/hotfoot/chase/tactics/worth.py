"""What effects are worth in ground, by the stakes that each rule set gives."""

from hotfoot.chase.contract.referee import Referee, Stakes
from hotfoot.chase.effects import applying
from hotfoot.chase.model.runners import Runner
from hotfoot.chase.model.state import State
from hotfoot.dnd.effects import PRONE, Effect, Effects
from hotfoot.record import Record

_SPOILS_ROLLS = ("blinded", "poisoned", "frightened")
_OUT_OF_REACH = 3
"""Getting out of reach for good, or reaching one who is, counts as so many turns of a hold."""


class Outlook(Record):
    """How a runner is placed."""

    referee: Referee
    state: State
    rounds: int
    """How many more are worth thinking of."""


def gain(outlook: Outlook, bearer: Runner, effects: Effects, turns: float) -> float:
    """The ground that a runner gains by bearing some effects, those that last for so many turns."""
    referee, state = outlook.referee, outlook.state
    stakes, total = referee.stakes(state, bearer), 0.0
    meant = [
        applying.meaning(referee, state, bearer, each, of_obstacle=False)
        for each in effects
        if not applying.is_immune(bearer, each)
    ]
    if any(each.holds for each in meant):
        total -= 0 if bearer.held_by else (stakes.run - stakes.held) * turns
        meant = [each for each in meant if each.is_at_once]
    for effect in meant:
        if effect.is_at_once:
            total += _ground(referee, effect)
        elif effect == PRONE:
            total -= 0 if "prone" in bearer.stats.conditions else stakes.prone
        else:
            total += _lasting(outlook, bearer, stakes, effect, turns)
    if bearer.is_stuck and any(each.kind == "teleport" for each in effects):
        total += stakes.run - stakes.held
    return total


def _ground(referee: Referee, effect: Effect) -> float:
    if effect.kind == "feet":
        return effect.amount / referee.ground.feet
    return effect.amount if effect.kind == "ground" else 0


def _lasting(
    outlook: Outlook, bearer: Runner, stakes: Stakes, effect: Effect, turns: float
) -> float:
    stats, kind = bearer.stats, effect.kind
    if faster := _added_speed(stats.speed, effect):
        each_turn = max(
            stakes.held - stakes.run, min(stakes.best - stakes.run, faster * stakes.foot)
        )
        return each_turn * turns + (_of_height(outlook, bearer, stakes) if kind == "fly" else 0)
    if kind == "fly":
        return _of_height(outlook, bearer, stakes)
    if kind == "unseen" or effect.word == "invisible":
        is_hunted = bearer.id in outlook.state.lineup.behind and not stats.unseen
        return stakes.unseen * min(1, turns / 2) if is_hunted else 0
    if kind == "bonus_dash":
        return 0 if stats.bonus_dash else max(stakes.edge, (stakes.run - stakes.act) / 2) * turns
    if effect.word == "frightened" and bearer.id in outlook.state.lineup.ahead:
        return -max(stakes.edge, stakes.run) * turns
    if effect.word in _SPOILS_ROLLS:
        return 0 if effect.word in stats.conditions else -stakes.edge * turns
    return effect.helps * stakes.edge * min(1, turns) if effect.is_on_a_roll else 0


def _added_speed(speed: int, effect: Effect) -> float:
    amount = effect.amount
    if effect.kind in ("speed*", "speed/"):
        return speed * (amount if effect.kind == "speed*" else 1 / amount) - speed
    return {"speed": amount, "leap": amount / 2, "fly": max(0, amount - speed)}.get(effect.kind, 0)


def _of_height(outlook: Outlook, bearer: Runner, stakes: Stakes) -> float:
    """What it is worth to take to the air, apart from the speed."""
    state, lineup = outlook.state, outlook.state.lineup
    if bearer.stats.can_fly or not state.has_height or (state.scene and not state.scene.sky):
        return 0
    hunters = lineup.behind.get(bearer.id)
    is_clear = hunters and not any(each.stats.can_fly for each in hunters)
    reaches = any(map(state.is_aloft, lineup.ahead.get(bearer.id, ())))
    return _OUT_OF_REACH * (stakes.run - stakes.held) if is_clear or reaches else 0
