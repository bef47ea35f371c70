"""An event is a fact that a command brought about. A save holds events, and replays them."""

from collections.abc import Iterable
from typing import Any, ClassVar, Generic

from typing_extensions import TypeVar

from hotfoot.chase.model.state import State
from hotfoot.record import Record

State_contra = TypeVar("State_contra", bound=State, default=State, contravariant=True)


class Event(Record, Generic[State_contra], gc=False):
    tag: ClassVar[str]
    """What a save calls it."""

    def apply(self, state: State_contra) -> None:
        """Change the state."""


def apply_events(state: State, events: Iterable[Event[Any]]) -> None:
    for event in events:
        event.apply(state)
