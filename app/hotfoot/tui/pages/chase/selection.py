"""Who or what the keys of the chase page act on, and how that follows the play."""

from hotfoot.view.runner import RunnerView
from hotfoot.view.snapshot import Snapshot


class Selection:
    def __init__(self, snapshot: Snapshot, first_to_move: int | None) -> None:
        self.runner: int | None = None
        self.marked: tuple[int, ...] = ()
        self.clock: int | None = None
        """The clock's place in its pane. It is None unless that pane has the keys."""
        self._snapshot = snapshot
        self._latest_complication: int | None = None
        """Whose complication the last command drew, until the GM selects someone."""
        self._select_next(first_to_move)

    @property
    def who(self) -> tuple[int, ...]:
        """The marked runners, or the selected one if none is marked."""
        return self.marked or ((self.runner,) if self.runner else ())

    @property
    def with_complication(self) -> int | None:
        """The runner whose complication the keys act on."""
        bearers = [each.bearer for each in self._snapshot.troubles if each.bearer]
        candidates = (self._latest_complication, self.runner, *bearers)
        return next((key for key in candidates if key in bearers), None)

    def follow(self, snapshot: Snapshot, first_to_move: int | None) -> None:
        """Catch up after a command. The selection stays put unless the turn has passed on."""
        before, self._snapshot = self._snapshot, snapshot
        self.marked = ()
        drawn = [each for each in snapshot.troubles if each.bearer and each not in before.troubles]
        self._latest_complication = drawn[-1].bearer if drawn else None
        if self.clock is not None:
            self.select_clock(self.clock)
        if self.runner not in snapshot.by_id or _turn(snapshot) != _turn(before):
            self._select_next(first_to_move)

    def _select_next(self, first_to_move: int | None) -> None:
        runners = self._snapshot.runners
        if due := [runner for runner in runners if _is_awaited(runner, self._snapshot)]:
            self.runner = min(due, key=_turn_priority).id
        elif self.runner not in self._snapshot.by_id:
            self.runner = first_to_move or next(iter(self._snapshot.by_id), None)

    def select(self, runner: int) -> None:
        self.runner = runner
        self._latest_complication = None

    def move(self, by: int) -> None:
        if self.runner:
            ids = list(self._snapshot.by_id)
            self.select(ids[(ids.index(self.runner) + by) % len(ids)])

    def toggle_mark(self) -> None:
        if self.runner in self.marked:
            self.marked = tuple(key for key in self.marked if key != self.runner)
        elif self.runner:
            self.marked += (self.runner,)

    def unmark(self) -> None:
        self.marked = ()

    def select_clock(self, index: int) -> None:
        self.clock = max(0, min(len(self._snapshot.clocks) - 1, index))

    def move_among_clocks(self, by: int) -> None:
        self.select_clock((self.clock or 0) + by)

    def leave_clocks(self) -> None:
        self.clock = None


def _turn_priority(runner: RunnerView) -> int:
    """Sort players first, as one key moves the rest, and held non-players last."""
    if runner.pc:
        return 0
    return 2 if runner.held else 1


def _turn(snapshot: Snapshot) -> tuple[int, list[int]]:
    return snapshot.round, [each.id for each in snapshot.runners if _is_awaited(each, snapshot)]


def _is_awaited(runner: RunnerView, snapshot: Snapshot) -> bool:
    """Whether a runner has the turn or, between rounds, owes a roll."""
    if snapshot.phase:
        return runner.due
    return any(each.kind == "owed" and runner.id in each.runners for each in snapshot.troubles)
