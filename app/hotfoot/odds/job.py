"""What the app asks of the forecasting process."""

from hotfoot.chase.model.state import State
from hotfoot.record import Record


class Job(Record):
    ticket: int
    state: State | None
    """None only stops the job before it."""
    balancing: bool = False
    kept: frozenset[str] | None = None
    """The settings that balancing must leave alone."""
