"""What effects amount to here, where there is no speed and only the party rolls."""

from hotfoot.chase.model.runners import Runner
from hotfoot.dnd.effects import PRONE, STOPPED, Effect

LEAP = 120
"""The feet from which a gain clears an obstacle."""

_SWAYING = {"prone": -1, "blinded": -1, "poisoned": -1, "frightened": -1, "invisible": +1}
"""The conditions that are advantage or disadvantage for one who rolls."""


def interpret(effect: Effect, *, on_opponent: bool) -> Effect:
    if effect.kind == "feet" and effect.amount < LEAP:
        return Effect("ground", _sign(effect.amount))
    if on_opponent and (ground := _ground_for_an_opponent(effect)):
        return Effect("ground", ground)
    return effect


def _ground_for_an_opponent(effect: Effect) -> int:
    """The ground that an effect is worth to an opponent, who has no roll for it to sway."""
    if effect.is_at_once or effect == STOPPED:
        return 0
    return -1 if effect == PRONE else effect.helps


def sway(opponent: Runner) -> tuple[int, str]:
    """The ground that its conditions are worth on each of its turns, and which they are."""
    swaying = [each for each in opponent.stats.conditions if each in _SWAYING]
    if opponent.stats.is_cowed:  # It has stopped already.
        swaying.remove("frightened")
    return sum({_SWAYING[each] for each in swaying}), ", ".join(swaying)


def _sign(amount: int) -> int:
    return 1 if amount > 0 else -1
