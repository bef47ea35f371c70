"""The lane of a Feet chase: to scale, with the edge of sight, obstacles and the finish."""

from collections.abc import Iterator

from hotfoot.chase.cast import splitting
from hotfoot.chase.cast.splitting import LaneRow
from hotfoot.chase.contract.guide import Lane, Mark, Ruler, Track
from hotfoot.chase.obstacles import routes
from hotfoot.rules.feet import route
from hotfoot.rules.feet.state import FeetState
from hotfoot.text.units import feet

_RULER = Ruler((5, 10, 15, 20, 30), lambda place: feet(place, bare=True))


def lane(state: FeetState) -> Lane:
    rows = splitting.rows(state)
    stretch = _stretch(state, rows)
    return Lane(_RULER, [_track(state, row, stretch) for row in rows], _caption(state))


def _stretch(state: FeetState, rows: list[LaneRow]) -> range:
    """The part of the track that the lane shows, which leaves behind those who have stopped.

    It runs from the last who is running to as far as the first can see. A side that has nobody
    running is kept on it whole.
    """
    lineup, present = state.lineup, [each for row in rows for each in row.runners]
    kept = [each for each in present if lineup.runs(each) or each.side not in lineup.running]
    places = [state.shown_place(each) for each in kept] or [0]
    return range(min(places), max(places) + state.settings.sight + 1)


def _track(state: FeetState, row: LaneRow, stretch: range) -> Track:
    places = {each.id: at for each in row.runners if (at := state.shown_place(each)) in stretch}
    finish = state.settings.finish
    has_finish = finish and row.side in state.lineup.by_quarry and finish in stretch
    marks = tuple(_marks(state, row)) if places else ()
    return Track(row.side, places, finish if has_finish else None, marks, row.group)


def _marks(state: FeetState, row: LaneRow) -> Iterator[Mark]:
    if hunters := row.hunters(state):
        edge = state.shown_front(hunters) + state.settings.sight
        yield Mark(edge, "limit", f"Out of sight beyond {feet(edge)}")
    laid = {
        (owed.place, owed.obstacle.text)
        for owed in state.owed
        if owed.due == "place" and any(each in row.runners for each in state.owing_runners(owed))
    }
    to_come = route.to_come(state)
    for place, stop in route.by_place(state).items():
        if not any(each in row.runners for each in routes.open_to(state, stop)):
            continue
        if place in to_come:
            yield Mark(place, "obstacle", stop.obstacle.text, is_secret=True)
        elif route.is_known(state, place):  # It stays as a landmark, though nobody owes its test.
            laid.add((place, stop.obstacle.text))
    yield from (Mark(place, "obstacle", text) for place, text in sorted(laid))


def _caption(state: FeetState) -> str:
    if state.over:
        return ""
    settings = state.settings
    finish = f" · ⚑ safety at {feet(settings.finish)}" if settings.finish else ""
    return f"░ out of sight beyond a lead of {feet(settings.sight)}{finish}"
