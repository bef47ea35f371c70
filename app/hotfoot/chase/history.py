"""Every command so far, with undo and redo without limit."""

from collections import Counter
from collections.abc import Iterator
from random import Random
from typing import Literal, NamedTuple

from hotfoot.chase.events import Event, Told, evolve
from hotfoot.chase.state import State
from hotfoot.refusal import Refusal
from hotfoot.text.wording import counted

_CHECKPOINT_EVERY = 32


class Step(NamedTuple):
    """One command, with all that followed from it."""

    command: str
    events: tuple[Event, ...]

    @property
    def told(self) -> list[Told]:
        return [event for event in self.events if isinstance(event, Told)]


class Change(NamedTuple):
    op: Literal["do", "reroll", "undo", "redo"]
    step: Step | None = None
    times: int = 1


class History:
    """States are rebuilt from the nearest checkpoint, so a long chase keeps few of them."""

    def __init__(self) -> None:
        self.done: list[Step] = []
        self.undone: list[Step] = []
        self._rerolls: Counter[int] = Counter()
        self._checkpoints = [State()]

    def apply(self, change: Change) -> None:
        match change.op:
            case "undo":
                self._take_back(change.times)
            case "redo":
                self.done += self.to_redo(change.times)
                del self.undone[-change.times :]
            case "reroll":
                self._take_back(1)
                self._rerolls[len(self.done)] += 1
        if change.step:
            self.done.append(change.step)
            self.undone.clear()

    def _take_back(self, times: int) -> None:
        self.undone += self.to_undo(times)
        del self.done[-times:]
        del self._checkpoints[len(self.done) // _CHECKPOINT_EVERY + 1 :]

    def to_undo(self, times: int) -> list[Step]:
        """The latest first. The command that made the chase is never among them."""
        _require(times, len(self.done) - 1, "undo")
        return self.done[-times:][::-1]

    def to_redo(self, times: int) -> list[Step]:
        _require(times, len(self.undone), "redo")
        return self.undone[-times:][::-1]

    def state_after(self, count: int) -> State:
        """A fresh copy of the state after so many commands."""
        nearest = min(count // _CHECKPOINT_EVERY, len(self._checkpoints) - 1)
        state = self._checkpoints[nearest].copy()
        for index in range(nearest * _CHECKPOINT_EVERY, count):
            evolve(state, self.done[index].events)
            if index + 1 == self._next_checkpoint:
                self._checkpoints.append(state.copy())
        return state

    def keep_checkpoint(self, present: State) -> None:
        if len(self.done) == self._next_checkpoint:
            self._checkpoints.append(present)

    @property
    def _next_checkpoint(self) -> int:
        return len(self._checkpoints) * _CHECKPOINT_EVERY

    def dice(self, seed: object, position: int, *, rerolling: bool = False) -> Random:
        """The same place in the history always has the same dice, until it is rerolled."""
        rerolls = self._rerolls[position] + (1 if rerolling else 0)
        return Random(f"{seed}:{position}:{rerolls}")

    def log_backwards(self) -> Iterator[Told]:
        for step in reversed(self.done):
            yield from reversed(step.told)


def _require(times: int, most: int, verb: str) -> None:
    if most < 1:
        raise Refusal(f"There is nothing to {verb}.")
    if not 1 <= times <= most:
        raise Refusal(f"You can {verb} only {counted(most, 'command')}.")
