"""What effects are worth in ground, by the stakes that each rule set gives."""

from hotfoot.chase.contract.referee import Referee, Stakes
from hotfoot.chase.effects import applying
from hotfoot.chase.model.runners import Runner
from hotfoot.chase.model.state import State
from hotfoot.chase.tactics.prospects import NO_GAIN, OUT_OF_REACH, Gain, Outlook
from hotfoot.dnd.effects import PRONE, Effect, Effects

_SPOILS_ROLLS = ("blinded", "poisoned", "frightened")


def gain(
    outlook: Outlook, bearer: Runner, effects: Effects, turns: float, *, runs: bool = True
) -> Gain:
    """What a runner gains by bearing some effects. Those that last do so for so many turns."""
    if not effects:
        return NO_GAIN
    referee, state, stakes = outlook.referee, outlook.state, outlook.stakes(bearer)
    at_once, each_turn, holds = 0.0, 0.0, False
    for effect in effects:
        if not applying.is_immune(bearer, effect):
            meant = applying.meaning(referee, state, bearer, effect, of_obstacle=False)
            at_once += _at_once(referee, state, bearer, stakes, meant)
            if not meant.is_at_once:
                each_turn += _each_turn(state, bearer, stakes, meant)
                holds = holds or meant.holds
            if effect.kind == "teleport" and bearer.is_stuck:
                at_once += stakes.run - stakes.held
    if holds:
        each_turn = 0 if bearer.held_by else stakes.held - stakes.run
    if not runs:  # Only the part of this turn that an Act leaves for moving is swayed.
        share = max(0, stakes.act) / stakes.run if stakes.run > 0 else 0
        return Gain(at_once + each_turn * share, at_once + each_turn * (turns - 1 + share))
    now = at_once + (0 if bearer.acted else each_turn)
    catches_nobody = holds and bearer.id in state.lineup.ahead
    return Gain(now - OUT_OF_REACH * catches_nobody, at_once + each_turn * turns)


def _at_once(
    referee: Referee, state: State, bearer: Runner, stakes: Stakes, effect: Effect
) -> float:
    kind = effect.kind
    if kind in ("ground", "feet"):
        return effect.amount / (referee.ground.feet if kind == "feet" else 1)
    if kind == "difficult":
        return -effect.amount / referee.ground.feet
    if effect == PRONE:
        return 0 if "prone" in bearer.stats.conditions else -stakes.prone
    if kind == "unseen" or effect.word == "invisible":
        return stakes.unseen if bearer.id in state.lineup.behind and not bearer.stats.unseen else 0
    if kind == "fly":
        return OUT_OF_REACH * _would_change_reach(state, bearer)
    return effect.helps * stakes.advantage if effect.is_on_a_roll else 0


def _would_change_reach(state: State, bearer: Runner) -> bool:
    """Whether flying would take it above all of its hunters, or up to a quarry."""
    lineup = state.lineup
    if bearer.stats.can_fly or not state.has_sky:
        return False
    if hunters := lineup.behind.get(bearer.id):
        return not any(each.stats.can_fly for each in hunters)
    return any(map(state.is_aloft, lineup.ahead.get(bearer.id, ())))


def _each_turn(state: State, bearer: Runner, stakes: Stakes, effect: Effect) -> float:
    stats = bearer.stats
    if faster := _added_speed(stats.speed, effect):
        return max(stakes.held - stakes.run, min(stakes.best - stakes.run, faster * stakes.foot))
    if effect.kind == "bonus_dash":
        return 0 if stats.bonus_dash else max(stakes.advantage, (stakes.run - stakes.act) / 2)
    if effect.word == "frightened" and bearer.id in state.lineup.ahead:
        return -max(stakes.advantage, stakes.run)
    return (
        -stakes.advantage
        if effect.word in _SPOILS_ROLLS and effect.word not in stats.conditions
        else 0
    )


def _added_speed(speed: int, effect: Effect) -> float:
    match effect.kind:
        case "speed":
            return effect.amount
        case "speed*":
            return speed * effect.amount - speed
        case "speed/":
            return speed / effect.amount - speed
        case "leap":
            return effect.amount / 2
        case "fly":
            return max(0, effect.amount - speed)
    return 0
