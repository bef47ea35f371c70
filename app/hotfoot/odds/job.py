"""What the app asks of the forecasting process, and what it hears when there is no answer."""

from hotfoot.chase.model.state import State
from hotfoot.record import Record

A_START = "start"


class Job(Record):
    ticket: int
    state: State | None
    """The chase to forecast. A job without one only stops the job before it."""
    aim: str = ""
    """What to search for in place of a forecast: `A_START`, or a difficulty for `balance`."""


class Refused(Record):
    """The chase has no odds, as when it can't start."""

    reason: str


class Crashed(Record):
    """The process has died, or couldn't be given its job. The next job starts another."""

    details: str
