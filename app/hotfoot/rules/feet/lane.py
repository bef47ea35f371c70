"""The lane of a Feet chase: to scale, with the edge of sight, obstacles and the finish."""

from collections.abc import Iterator
from itertools import count
from typing import NamedTuple

from hotfoot.chase import routes, splitting
from hotfoot.chase.ruleset import Column, Lane, Mark, Track
from hotfoot.chase.splitting import Row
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
    rows = splitting.rows(state)
    scale = _scale_for(_places_to_show(state, rows))
    tracks = [_track(state, row, scale) for row in rows]
    labels = (scale.start + scale.unit * column for column in range(scale.columns))
    columns = [Column(feet(label, bare=True)) for label in labels]
    return Lane(columns, [each for each in tracks if each.places], _caption(state))


def _edge_of_sight(state: FeetState, row: Row) -> int | None:
    """The last place at which their hunters can see them."""
    hunters = row.hunters(state)
    return track.foremost(state, hunters) + state.settings.sight if hunters else None


def _places_to_show(state: FeetState, rows: list[Row]) -> list[int]:
    """The lane goes along with the chase, and leaves behind those who have stopped.

    Each side keeps someone in it. The finish comes into it once it is in sight.
    """
    running, present = state.lineup.running, [each for row in rows for each in row.runners]
    shown = [each for each in present if state.lineup.runs(each) or each.side not in running]
    places = [state.positions[each.id] for each in shown]
    settings = state.settings
    if places and 0 < settings.finish <= max(places) + settings.sight:
        places.append(settings.finish)
    edges = (_edge_of_sight(state, row) for row in rows)
    return [*places, *(edge for edge in edges if edge is not None)] or [0]


def _scale_for(places: list[int]) -> _Scale:
    """The finest at which they all fit."""
    low, high = min(places), max(places)
    scales = (_Scale(low // e * e, e, high // e - low // e + 1) for e in _round_numbers())
    return next(scale for scale in scales if scale.columns <= _MOST_COLUMNS)


def _round_numbers() -> Iterator[int]:
    return (unit * 10**power for power in count() for unit in (5, 10, 15, 20, 30))


def _track(state: FeetState, row: Row, scale: _Scale) -> Track:
    places: dict[int, list[int]] = {}
    for runner in row.runners:
        if scale.shows(place := state.positions[runner.id]):
            places.setdefault(scale.column_of(place), []).append(runner.id)
    finish = state.settings.finish
    has_finish = finish and row.side in state.lineup.by_quarry and scale.shows(finish)
    marks = tuple(_marks(state, row, scale))
    column = scale.column_of(finish) if has_finish else None
    return Track(row.side, places, column, marks=marks, group=row.group)


def _marks(state: FeetState, row: Row, scale: _Scale) -> Iterator[Mark]:
    if (edge := _edge_of_sight(state, row)) is not None:
        yield Mark(scale.column_of(edge), "limit", f"Out of sight beyond {feet(edge)}")
    for owed in state.owed:
        is_ahead = owed.due == "place" and any(each in row.runners for each in state.debtors(owed))
        if is_ahead and scale.shows(owed.place):
            yield Mark(scale.column_of(owed.place), "obstacle", owed.obstacle.text)
    for place, obstacle in route.to_come(state).items():
        if scale.shows(place) and any(e in row.runners for e in routes.open_to(state, obstacle)):
            yield Mark(scale.column_of(place), "obstacle", obstacle.text, is_secret=True)


def _caption(state: FeetState) -> str:
    if state.over:
        return ""
    settings = state.settings
    finish = f" · ⚑ safety at {feet(settings.finish)}" if settings.finish else ""
    return f"┊ out of sight beyond a lead of {feet(settings.sight)}{finish}"
