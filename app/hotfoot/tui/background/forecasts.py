"""What a page wants of the forecaster, and which of its answers still hold."""

from collections.abc import Callable
from enum import Enum, auto

from hotfoot.chase.model.state import State
from hotfoot.odds.balance import Balance
from hotfoot.odds.forecast import Forecast
from hotfoot.odds.job import Job
from hotfoot.record import Record

Answer = Forecast | Balance


class ForecastRequest(Record):
    state: State | None = None
    on_balanced: Callable[[Balance], None] | None = None
    """If given, the request is for settings that make the chase even, and not for odds."""
    kept: frozenset[str] | None = None
    """The settings that those must leave alone."""

    def same_as(self, other: "ForecastRequest") -> bool:
        return self.state is other.state and self.on_balanced == other.on_balanced


class NoForecast(Enum):
    UNWANTED = auto()
    PENDING = auto()


ForecastStatus = Forecast | NoForecast


class Forecasts:
    """Each job has a ticket, so that a late answer is never taken for that of a newer one."""

    def __init__(self, wanted: Callable[[], ForecastRequest]) -> None:
        self.ticket = 0
        self._wanted = wanted
        self._asked = ForecastRequest()
        self._latest: tuple[State | None, ForecastStatus] = (None, NoForecast.UNWANTED)

    @property
    def status(self) -> ForecastStatus:
        """A forecast holds for the state that it was made from, and for no other."""
        if (state := self._wanted().state) is None:
            return NoForecast.UNWANTED
        made_from, forecast = self._latest
        return forecast if made_from is state else NoForecast.PENDING

    def next_job(self) -> Job | None:
        """Work for the forecaster, if what is wanted has changed."""
        wanted = self._wanted()
        if wanted.same_as(self._asked):
            return None
        self._asked, self.ticket = wanted, self.ticket + 1
        return Job(self.ticket, wanted.state, wanted.on_balanced is not None, wanted.kept)

    def take(self, ticket: int, answer: Answer) -> None:
        if ticket != self.ticket or not self._wanted().same_as(self._asked):
            return
        if isinstance(answer, Forecast):
            self._latest = (self._asked.state, answer)
        elif self._asked.on_balanced:
            self._asked.on_balanced(answer)
