"""What the rule sets share in which everyone has a position along one track."""

from collections.abc import Mapping, Sequence

from msgspec import field

from hotfoot.chase.events import Event
from hotfoot.chase.model.lineup import OpenPursuit
from hotfoot.chase.model.runners import Runner, in_view
from hotfoot.chase.model.state import State


class TrackState(State):
    positions: dict[int, int] = field(default_factory=dict)
    """By runner id, in the rule set's own unit."""

    def fit_to_roster(self) -> None:
        self.positions = {key: self.positions.get(key, 0) for key in self.runners}

    def keep_together(self) -> None:
        super().keep_together()
        self.share_places(self.positions)

    # These two are asked at every turn of a forecast, and a loop is quicker than `max` or `min`.

    def foremost(self, runners: Sequence[Runner]) -> int:
        positions = self.positions
        front = positions[runners[0].id]
        for runner in runners:
            if positions[runner.id] > front:
                front = positions[runner.id]
        return front

    def rearmost(self, runners: Sequence[Runner]) -> int:
        positions = self.positions
        rear = positions[runners[0].id]
        for runner in runners:
            if positions[runner.id] < rear:
                rear = positions[runner.id]
        return rear

    def is_anyone_level(self, pursuit: OpenPursuit) -> bool:
        """Whether any hunter has come as far as any quarry."""
        _, hunters, quarry = pursuit
        return bool(hunters and quarry) and self.foremost(hunters) >= self.rearmost(quarry)

    def lead_over(self, hunters: Sequence[Runner], quarry: Runner) -> int:
        return self.positions[quarry.id] - self.foremost(hunters)


class Moved(Event[TrackState]):
    tag = "moved"
    id: int
    to: int

    def apply(self, state: TrackState) -> None:
        state.positions[self.id] = self.to
        if state.aboard:
            state.keep_together()


def at_the_start(state: TrackState, lead: int) -> dict[int, int]:
    """Each runner's starting place, by id. Each side has that lead over the one that hunts it."""
    chain = state.chain or [side.name for side in state.sides_in_order]
    # A hidden side at the back starts below 0, so that nobody else's place gives it away.
    seen = {each.side for each in state.runners.values() if not each.profile.hidden}
    last = max([1, *(rank for rank, side in enumerate(chain) if side in seen)])
    marks = {side: (last - rank) * lead for rank, side in enumerate(chain)}
    return {key: marks.get(runner.side, 0) for key, runner in state.runners.items()}


def on_arrival(
    state: TrackState, arrivals: Sequence[Runner], places: Mapping[int, int], lead: int
) -> dict[int, int]:
    """Each latecomer's place, by id: with its side's rearmost, or that lead from its opponents."""
    new, lineup = {each.id for each in arrivals}, state.lineup

    def places_of(runners: Sequence[Runner]) -> list[int]:
        return [
            places[each.id] for each in in_view([each for each in runners if each.id not in new])
        ]

    def place(runner: Runner) -> int:
        if allies := places_of(lineup.running.get(runner.side, ())):
            return min(allies)
        if quarry := places_of(lineup.ahead.get(runner.id, ())):
            return min(quarry) - lead
        if hunters := places_of(lineup.behind.get(runner.id, ())):
            return max(hunters) + lead
        return state.positions[runner.id]

    return {runner.id: place(runner) for runner in arrivals}


def on_return(
    state: TrackState, pursuit: OpenPursuit, runner: Runner, shortest: int, longest: int
) -> int:
    """Where one who rejoins was, but at a lead from the shortest to the longest."""
    longest = max(shortest, longest)
    if runner.side == pursuit.pursuit.quarry:
        front = state.foremost(state.lineup.behind.get(runner.id) or pursuit.hunters)
        low, high = front + shortest, front + longest
    else:
        rear = state.rearmost(state.lineup.ahead.get(runner.id) or pursuit.quarry)
        low, high = rear - longest, rear - shortest
    return max(low, min(high, state.positions[runner.id]))
