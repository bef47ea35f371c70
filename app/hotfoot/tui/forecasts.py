"""What a page asks of the forecaster, and what it has to show for that."""

from enum import Enum, auto
from typing import NamedTuple

from hotfoot.chase.state import State
from hotfoot.odds.forecast import Forecast


class Question(NamedTuple):
    state: State | None = None
    balancing: bool = False

    def same_as(self, other: "Question") -> bool:
        return self.state is other.state and self.balancing == other.balancing


Answer = Forecast | dict[str, int | str]
"""A forecast, or when balancing the settings that make the chase even."""


class NoForecast(Enum):
    UNWANTED = auto()
    PENDING = auto()


Outlook = Forecast | NoForecast
