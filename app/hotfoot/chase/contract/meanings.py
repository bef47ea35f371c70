"""What an effect amounts to, under one rule set and for one runner."""

from functools import lru_cache

from hotfoot.chase.contract.referee import Referee
from hotfoot.chase.model.runners import Runner
from hotfoot.chase.model.state import State
from hotfoot.dnd.current_stats import CurrentStats
from hotfoot.dnd.effects import NOTHING, Effect
from hotfoot.record import Record


class Bearer(Record):
    """A runner, as far as it matters to what an effect amounts to."""

    stats: CurrentStats
    in_party: bool
    rides_along: bool


def as_bearer(state: State, runner: Runner) -> Bearer:
    return Bearer(runner.stats, runner.profile.side == state.party, state.rides_along(runner))


@lru_cache(maxsize=2048)
def meaning(
    referee: Referee, bearer: Bearer | None, effect: Effect, *, of_obstacle: bool
) -> Effect:
    """Work out what an effect amounts to for its bearer, or else for anyone.

    A passenger never gains or loses feet, and ground only under rules in which it rolls.
    """
    plain = referee.ground.plain(effect)
    on_opponent = bool(bearer and not (bearer.in_party or bearer.stats.own.is_immune(plain)))
    meant = referee.interpret(plain, of_obstacle=of_obstacle, on_opponent=on_opponent)
    if bearer and bearer.stats.is_passenger and meant.kind in ("ground", "feet", "difficult"):
        return NOTHING if bearer.rides_along or plain.kind in ("feet", "difficult") else meant
    return meant
