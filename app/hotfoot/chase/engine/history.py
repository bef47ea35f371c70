"""Every command so far, with undo and redo without limit."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Any, Literal

from msgspec.structs import replace

from hotfoot.chase.engine.dice import Amendment
from hotfoot.chase.events import Event, Logged, Rolled, apply_events
from hotfoot.chase.model.copies import Copies
from hotfoot.chase.model.state import State
from hotfoot.record import Record
from hotfoot.refusal import Refusal
from hotfoot.text.wording import counted

_CHECKPOINT_EVERY = 32
_RECENT_STATES = 4


class PastCommand(Record):
    """A command in the history: its text, its events, and what it takes to play it again."""

    id: int
    """A number that never changes, and seeds the command's dice."""
    command: str
    events: tuple[Event[Any], ...]
    copies: Copies | None = None
    amendments: dict[str, Amendment] | None = None
    """Later changes to its rolls, by each roll's key."""
    rerolls: int = 0

    @property
    def log(self) -> list[Logged]:
        return [event for event in self.events if type(event) is Logged]

    @property
    def rolls(self) -> list[Rolled]:
        return [event for event in self.events if type(event) is Rolled]


class Revision(Record):
    """What one undo takes back: new commands, or the latest commands played again."""

    command: str
    played: tuple[PastCommand, ...]
    replaces: int = 0
    start: State | None = None
    """A blank state, if it begins the chase afresh and so replaces every command."""

    @classmethod
    def of(cls, *played: PastCommand) -> "Revision":
        """Make a revision of new commands, labelled with the last one's text."""
        return cls(played[-1].command, played)


class Rewind(Record):
    """An undo or a redo."""

    op: Literal["undo", "redo"]
    times: int

    @property
    def reversed(self) -> "Rewind":
        return Rewind("redo" if self.op == "undo" else "undo", self.times)


Change = Revision | Rewind


class History:
    """The commands done and undone. A state is rebuilt from the nearest checkpoint."""

    def __init__(self, blank: State | None = None) -> None:
        self.done: list[PastCommand] = []
        """The chase as it now runs, from its first command."""
        self.revisions: list[Revision] = []
        self.undone: list[Revision] = []
        self._replaced: list[Sequence[PastCommand]] = []
        """What each revision took the place of."""
        self._checkpoints = [blank or State()]
        self.first_start = self._checkpoints[0]
        self._recent: dict[int, State] = {}
        """The last few states, by their count of commands, for undo and for the lane's trails."""

    @property
    def rules(self) -> str:
        return self._checkpoints[0].rules

    @property
    def next_id(self) -> int:
        """The next command's id. Undo frees an id, so a command given again has the same dice."""
        return self.done[-1].id + 1 if self.done else 0

    def apply(self, change: Change) -> None:
        if isinstance(change, Revision):
            self._revise(change)
            self.undone.clear()
        elif change.op == "undo":
            for revision in self.to_undo(change.times):
                self._replace_last(len(revision.played), self._replaced.pop())
                self.undone.append(self.revisions.pop())
                if revision.start:
                    starts = (each.start for each in reversed(self.revisions) if each.start)
                    self._checkpoints = [next(starts, self.first_start)]
        else:
            for _ in self.to_redo(change.times):
                self._revise(self.undone.pop())

    def _revise(self, revision: Revision) -> None:
        if not 0 <= revision.replaces < max(1, len(self.done)):
            raise ValueError("only a fresh start can replace the command that made the chase")
        replaces = len(self.done) if revision.start else revision.replaces
        self._replaced.append(self._replace_last(replaces, revision.played))
        self.revisions.append(revision)
        if revision.start:
            self._checkpoints = [revision.start]

    def _replace_last(self, count: int, played: Sequence[PastCommand]) -> Sequence[PastCommand]:
        old: Sequence[PastCommand] = ()
        if count:
            old = self.done[-count:]
            del self.done[-count:]
            del self._checkpoints[len(self.done) // _CHECKPOINT_EVERY + 1 :]
            self._keep_recent({})
        self.done += played
        return old

    def to_undo(self, times: int) -> list[Revision]:
        """The revisions to take back, latest first. The one that made the chase is never one."""
        _require(times, len(self.revisions) - 1, "undo")
        return self.revisions[-times:][::-1]

    def to_redo(self, times: int) -> list[Revision]:
        _require(times, len(self.undone), "redo")
        return self.undone[-times:][::-1]

    def state_after(self, count: int) -> State:
        """A fresh copy of the state after so many commands."""
        nearest = min(count // _CHECKPOINT_EVERY, len(self._checkpoints) - 1)
        start, state = nearest * _CHECKPOINT_EVERY, self._checkpoints[nearest]
        if count < self._next_checkpoint:  # Otherwise a checkpoint is to be made on the way.
            start = max((each for each in self._recent if start < each <= count), default=start)
            state = self._recent.get(start, state)
        state = state.copy()
        for index in range(start, count):
            apply_events(state, self.done[index].events)
            if index + 1 == self._next_checkpoint:
                self._checkpoints.append(state.copy())
            if index + 1 >= len(self.done) - 2:
                self._keep_recent({index + 1: state.copy()})
        return state

    def present(self) -> State:
        return self.state_after(len(self.done))

    def keep_checkpoint(self, present: State) -> None:
        self._keep_recent({len(self.done): present})
        if len(self.done) == self._next_checkpoint:
            self._checkpoints.append(present)

    def _keep_recent(self, new: dict[int, State]) -> None:
        wanted = range(len(self.done) - _RECENT_STATES, len(self.done) + 1)
        self._recent = {key: each for key, each in (self._recent | new).items() if key in wanted}

    @property
    def _next_checkpoint(self) -> int:
        return len(self._checkpoints) * _CHECKPOINT_EVERY

    def news(self, back: int = 1) -> list[Logged]:
        """The log lines of the latest revisions. Of commands played again, only the changed."""
        pairs = zip(self.revisions[-back:], self._replaced[-back:], strict=True)
        return [line for revision, old in pairs for line in new_log_lines(revision.played, old)]

    def news_backwards(self) -> Iterator[list[Logged]]:
        """What each revision logged, from the latest back."""
        for revision, old in zip(reversed(self.revisions), reversed(self._replaced), strict=True):
            yield new_log_lines(revision.played, old)

    def log_backwards(self) -> Iterator[Logged]:
        for played in reversed(self.done):
            yield from reversed(played.log)


def new_log_lines(
    played: Sequence[PastCommand], old: Sequence[PastCommand], detail: bool = True
) -> list[Logged]:
    """The lines of some commands that others didn't have, with or without regard to detail."""

    def comparable(line: Logged) -> Logged:
        return line if detail else replace(line, detail="", terms="")

    unmatched = Counter(comparable(line) for each in old for line in each.log)
    lines = []
    for line in (line for each in played for line in each.log):
        if unmatched and unmatched[comparable(line)]:
            unmatched[comparable(line)] -= 1
        else:
            lines.append(line)
    return lines


def _require(times: int, most: int, verb: str) -> None:
    if most < 1:
        raise Refusal(f"There is nothing to {verb}.")
    if not 1 <= times <= most:
        raise Refusal(f"You can {verb} only {counted(most, 'command')}.")
