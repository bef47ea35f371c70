"""What a page wants of the forecaster, and which of its answers still hold."""

from collections import deque
from collections.abc import Callable
from dataclasses import replace
from enum import Enum, auto

from hotfoot import notices
from hotfoot.chase.model.state import State
from hotfoot.odds.balance import Balance
from hotfoot.odds.forecast import Forecast
from hotfoot.odds.job import A_START, Crashed, Job, Refused
from hotfoot.record import Record
from hotfoot.refusal import Refusal
from hotfoot.storage import faults

Answer = Forecast | Balance | Refused | Crashed
_MOST_KEPT = 8


class ForecastRequest(Record):
    state: State | None = None
    aim: str = ""
    """If given, the request is for settings and not for odds. See `Job.aim`."""
    on_balanced: Callable[[Balance], None] | None = None

    def same_as(self, other: "ForecastRequest") -> bool:
        return self.state is other.state and self.aim == other.aim


class NoForecast(Enum):
    UNWANTED = auto()
    PENDING = auto()
    FAILED = auto()


ForecastStatus = Forecast | NoForecast


class Forecasts:
    """Turns the top page's request into jobs. Tickets keep a late answer from a newer job."""

    def __init__(self, wanted: Callable[[], ForecastRequest]) -> None:
        self.ticket = 0
        self._wanted = wanted
        self._asked = ForecastRequest()
        self._crashes = 0
        """How often the forecaster has died on what is now asked of it."""
        self._must_ask_again = False
        self._answers: deque[tuple[State | None, ForecastStatus]] = deque(maxlen=_MOST_KEPT)
        """The latest first. In play, one holds again if an undo brings its state back."""

    @property
    def status(self) -> ForecastStatus:
        """The forecast of the state that the page wants one for, or why there is none."""
        if (state := self._wanted().state) is None:
            return NoForecast.UNWANTED
        for made_from, forecast in self._answers:
            if made_from is state or (state.round and made_from == state):
                return forecast
        return NoForecast.PENDING

    def next_job(self) -> Job | None:
        """Work for the forecaster, if what is wanted has changed or it has lost its job."""
        wanted = self._wanted()
        if not wanted.same_as(self._asked):
            self._crashes = 0
        elif not self._must_ask_again:
            return None
        self._asked, self.ticket, self._must_ask_again = wanted, self.ticket + 1, False
        is_known = wanted.state and wanted.state.round and isinstance(self.status, Forecast)
        return Job(self.ticket, None if is_known and not wanted.aim else wanted.state, wanted.aim)

    def take(self, ticket: int, answer: Answer) -> None:
        """Take an answer. It refuses if settings were asked for and none will come."""
        if isinstance(answer, Crashed):
            notices.post(faults.report("The forecast stopped on a fault", answer.details))
            self._crashes += 1
            self._must_ask_again = self._crashes == 1
            if self._must_ask_again:
                return
            ticket, answer = self.ticket, Refused("The chase couldn't be balanced.")
        if ticket != self.ticket or not self._wanted().same_as(self._asked):
            return
        if isinstance(answer, Forecast):
            if isinstance(known := self.status, Forecast) and known.runs > answer.runs:
                answer = replace(known, cause=answer.cause)
            self._answers.appendleft((self._asked.state, answer))
        elif isinstance(answer, Refused):
            self._answers.appendleft((self._asked.state, NoForecast.FAILED))
            if self._asked.on_balanced:
                raise Refusal(answer.reason)
        elif self._asked.on_balanced:
            self._asked.on_balanced(answer)
            if self._asked.aim == A_START:  # It has been set, so its forecast holds.
                self._answers.appendleft((self._wanted().state, answer.forecast))
