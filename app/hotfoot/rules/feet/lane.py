"""The lane of a Feet chase: to scale, with the edge of sight, obstacles and the finish."""

from collections.abc import Iterator
from itertools import count
from typing import NamedTuple

from hotfoot.chase import routes
from hotfoot.chase.ruleset import Column, Lane, Mark, Track
from hotfoot.chase.state import Runner
from hotfoot.rules.feet import route, track
from hotfoot.rules.feet.state import FeetState
from hotfoot.text.units import feet

_MOST_COLUMNS = 11


class _Scale(NamedTuple):
    start: int
    unit: int
    """The feet in a column."""
    columns: int

    def column_of(self, place: int) -> int:
        return (place - self.start) // self.unit

    def shows(self, place: int) -> bool:
        return 0 <= self.column_of(place) < self.columns


def lane(state: FeetState) -> Lane:
    present = [runner for runner in state.runners.values() if not runner.profile.away]
    scale = _scale_for(_places_to_show(state, present))
    sides = dict.fromkeys([*state.chain, *(runner.side for runner in present)])
    tracks = [_track(state, side, scale) for side in sides]
    labels = (scale.start + scale.unit * column for column in range(scale.columns))
    columns = [Column(feet(label, bare=True)) for label in labels]
    return Lane(columns, [each for each in tracks if each.places], _caption(state))


def edges_of_sight(state: FeetState) -> dict[str, int]:
    """For each side that flees, the last place at which its hunters can see it."""
    return {
        pursuit.quarry: track.foremost(state, hunters) + state.settings.sight
        for pursuit, hunters, _ in state.lineup.pursuits
        if hunters
    }


def _places_to_show(state: FeetState, present: list[Runner]) -> list[int]:
    """The lane goes along with the chase, and leaves behind those who have stopped.

    Each side keeps someone in it. The finish comes into it once it is in sight.
    """
    running = state.lineup.running
    shown = [each for each in present if state.lineup.runs(each) or each.side not in running]
    places = [state.positions[each.id] for each in shown]
    settings = state.settings
    if places and 0 < settings.finish <= max(places) + settings.sight:
        places.append(settings.finish)
    return [*places, *edges_of_sight(state).values()] or [0]


def _scale_for(places: list[int]) -> _Scale:
    """The finest at which they all fit."""
    low, high = min(places), max(places)
    scales = (_Scale(low // e * e, e, high // e - low // e + 1) for e in _round_numbers())
    return next(scale for scale in scales if scale.columns <= _MOST_COLUMNS)


def _round_numbers() -> Iterator[int]:
    return (unit * 10**power for power in count() for unit in (5, 10, 15, 20, 30))


def _track(state: FeetState, side: str, scale: _Scale) -> Track:
    places: dict[int, list[int]] = {}
    for runner in state.present(side):
        if scale.shows(place := state.positions[runner.id]):
            places.setdefault(scale.column_of(place), []).append(runner.id)
    finish = state.settings.finish
    has_finish = finish and side in state.lineup.by_quarry and scale.shows(finish)
    marks = tuple(_marks(state, side, scale))
    return Track(side, places, scale.column_of(finish) if has_finish else None, marks=marks)


def _marks(state: FeetState, side: str, scale: _Scale) -> Iterator[Mark]:
    if (edge := edges_of_sight(state).get(side)) is not None:
        yield Mark(scale.column_of(edge), "limit", f"Out of sight beyond {feet(edge)}")
    for owed in state.owed:
        is_ahead = owed.due == "place" and any(each.side == side for each in state.debtors(owed))
        if is_ahead and scale.shows(owed.place):
            yield Mark(scale.column_of(owed.place), "obstacle", owed.obstacle.text)
    for place, obstacle in route.to_come(state).items():
        if scale.shows(place) and any(e.side == side for e in routes.open_to(state, obstacle)):
            yield Mark(scale.column_of(place), "obstacle", obstacle.text, is_secret=True)


def _caption(state: FeetState) -> str:
    if state.over:
        return ""
    settings = state.settings
    finish = f" · ⚑ safety at {feet(settings.finish)}" if settings.finish else ""
    return f"┊ out of sight beyond a lead of {feet(settings.sight)}{finish}"
