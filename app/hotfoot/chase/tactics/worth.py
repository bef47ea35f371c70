"""What effects are worth in ground, by the stakes that each rule set gives."""

from functools import lru_cache

from hotfoot.chase.contract.meanings import Bearer, as_bearer, meaning
from hotfoot.chase.contract.referee import Referee, Stakes
from hotfoot.chase.model.runners import Runner
from hotfoot.chase.model.state import State
from hotfoot.chase.tactics.prospects import NO_GAIN, OUT_OF_REACH, Gain, Outlook
from hotfoot.dnd.effects import PRONE, Effect, Effects
from hotfoot.record import Record

_SPOILS_ROLLS = ("blinded", "poisoned", "frightened")


class Standing(Record):
    """How things stand for one runner: all that an effect's worth to it depends on.

    A forecast meets the same few again and again, so each effect is weighed once for each.
    """

    referee: Referee
    bearer: Bearer
    stakes: Stakes
    flees: bool
    hunts: bool
    acted: bool
    is_held: bool
    is_stuck: bool
    gains_by_flying: bool


def standing_of(outlook: Outlook, runner: Runner) -> Standing:
    state = outlook.state
    return Standing(
        outlook.referee,
        as_bearer(state, runner),
        outlook.stakes(runner),
        flees=runner.id in state.lineup.behind,
        hunts=runner.id in state.lineup.ahead,
        acted=runner.acted,
        is_held=bool(runner.held_by),
        is_stuck=runner.is_stuck,
        gains_by_flying=runner.stats.could_take_off and _would_change_reach(state, runner),
    )


def _would_change_reach(state: State, runner: Runner) -> bool:
    """Whether flying would take it above all of its hunters, or up to a quarry."""
    if not state.has_sky:
        return False
    if hunters := state.lineup.behind.get(runner.id):
        return not any(each.stats.can_fly for each in hunters)
    return any(map(state.is_aloft, state.lineup.ahead.get(runner.id, ())))


@lru_cache(maxsize=2048)
def gain(standing: Standing, effects: Effects, turns: float, *, runs: bool = True) -> Gain:
    """What a runner gains by bearing some effects. Those that last do so for so many turns."""
    if not effects:
        return NO_GAIN
    bearer, stakes = standing.bearer, standing.stakes
    at_once, each_turn, holds = 0.0, 0.0, False
    for effect in effects:
        if not bearer.stats.own.is_immune(effect):
            meant = meaning(standing.referee, bearer, effect, of_obstacle=False)
            at_once += _at_once(standing, meant)
            if not meant.is_at_once:
                each_turn += _each_turn(standing, meant)
                holds = holds or meant.holds
            if effect.kind == "teleport" and standing.is_stuck:
                at_once += stakes.run - stakes.held
    if holds:
        each_turn = 0 if standing.is_held else stakes.held - stakes.run
    if not runs:  # Only the part of this turn that an Act leaves for moving is swayed.
        share = max(0, stakes.act) / stakes.run if stakes.run > 0 else 0
        return Gain(at_once + each_turn * share, at_once + each_turn * (turns - 1 + share))
    now = at_once + (0 if standing.acted else each_turn)
    catches_nobody = holds and standing.hunts
    return Gain(now - OUT_OF_REACH * catches_nobody, at_once + each_turn * turns)


def _at_once(standing: Standing, effect: Effect) -> float:
    kind, stats, stakes = effect.kind, standing.bearer.stats, standing.stakes
    if kind in ("ground", "feet"):
        return effect.amount / (standing.referee.ground.feet if kind == "feet" else 1)
    if kind == "difficult":
        return -effect.amount / standing.referee.ground.feet
    if effect == PRONE:
        return 0 if "prone" in stats.conditions else -stakes.prone
    if kind == "unseen" or effect.word == "invisible":
        return stakes.unseen if standing.flees and not stats.unseen else 0
    if kind == "fly":
        return OUT_OF_REACH * standing.gains_by_flying
    return effect.helps * stakes.advantage if effect.is_on_a_roll else 0


def _each_turn(standing: Standing, effect: Effect) -> float:
    stats, stakes = standing.bearer.stats, standing.stakes
    if faster := _added_speed(stats.speed, effect):
        return max(stakes.held - stakes.run, min(stakes.best - stakes.run, faster * stakes.foot))
    if effect.kind == "bonus_dash":
        return 0 if stats.bonus_dash else max(stakes.advantage, (stakes.run - stakes.act) / 2)
    if effect.word == "frightened" and standing.hunts:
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
