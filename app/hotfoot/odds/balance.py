"""Finding the distance and limits that make an even chase of three to six rounds."""

from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from hotfoot.chase import setup
from hotfoot.chase.dice import QuickDice
from hotfoot.chase.play import Play
from hotfoot.chase.state import State
from hotfoot.odds.forecast import Forecast, Result, playouts
from hotfoot.rules import RULE_SETS

SHORTEST, LONGEST = 3, 6
_ROUND_COST = 0.5
"""Each round outside that span counts as much as this difference between the two shares."""
_SPLIT_COST = 0.25
"""A chase that is all but sure to be split has equal shares, and yet nothing at stake."""
_HEATS = ((10, 48), (20, 20), (70, 6), (250, 1))
"""The runs that each set-up gets in a heat, and how many go on to the next."""


class _Entrant(NamedTuple):
    settings: dict[str, int | str]
    chases: Iterator[Result]
    forecast: Forecast


def search(state: State) -> Iterator[dict[str, int | str] | None]:
    """Yields None as it works, so that it can be dropped, and last the best settings."""
    rules = RULE_SETS[state.rules]
    field = []
    for settings in rules.guide.setups():
        play = Play(state.copy(), rules.referee, QuickDice(0), telling=False)
        setup.configure(play, "", **settings)
        field.append(_Entrant(settings, playouts(play.state, "best"), Forecast()))
    for runs, survivors in _HEATS:
        for entrant in field:
            for result in islice(entrant.chases, runs):
                entrant.forecast.add(result)
                yield None
        field = sorted(field, key=lambda each: unevenness(each.forecast))[:survivors]
    yield field[0].settings


def unevenness(forecast: Forecast) -> float:
    by_outcome = abs(forecast.share("escaped") - forecast.share("caught"))
    by_heads = abs(2 * forecast.getting_away / forecast.quarry - 1)
    lean = (by_outcome + by_heads) / 2 + forecast.share("undecided")
    misfit = max(0, SHORTEST - forecast.rounds, forecast.rounds - LONGEST)
    return lean + _ROUND_COST * misfit + _SPLIT_COST * forecast.share("split")
