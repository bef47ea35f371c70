"""Painting one track: the ground, what lies across it, the tokens and their trails."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import groupby, pairwise
from operator import itemgetter

from hotfoot.tui.drawing import spans
from hotfoot.tui.drawing.spans import Line, Span
from hotfoot.tui.panes.colours import side_roles
from hotfoot.tui.panes.lane.packing import PlacedToken, Scale, TokenRow
from hotfoot.view.lane import MarkView, TrackView
from hotfoot.view.snapshot import Snapshot

_Cell = tuple[str, str]
"""A character and its role."""

_ROAD, _POST, _FOG = (" ", "line"), ("│", "line"), ("░", "line")
_OPEN = (_ROAD, _POST, _FOG)
_FLAG, _FINISH = ("⚑", "accent bold"), ("┃", "accent")
_OBSTACLE, _SECRET_OBSTACLE = ("▲", "warning bold"), ("△", "warning")
_LEAST_WORDS = 12


class _RoadRow:
    """One row of road. What is put on it covers the ground, but nothing put there before."""

    def __init__(self, ground: Sequence[_Cell]) -> None:
        self.ground = list(ground)
        self._pieces: dict[int, Line] = {}
        self._is_free = [True] * len(ground)

    def is_clear(self, start: int, stop: int) -> bool:
        return all(self._is_free[max(0, start) : stop])

    def put(self, start: int, line: Line) -> bool:
        stop = start + spans.width_of(line)
        if start < 0 or stop > len(self.ground) or not self.is_clear(start, stop):
            return False
        self._pieces[start] = line
        self._is_free[start:stop] = [False] * (stop - start)
        for beside in (start - 1, stop):  # A post that touched a name would read as a letter of it.
            if self.ground[beside : beside + 1] == [_POST]:
                self.ground[beside] = _ROAD
        return True

    def room_from(self, start: int) -> int:
        """The cells of open road, up to the next thing on it."""
        for cell in range(max(0, start), len(self.ground)):
            if not self._is_free[cell] or self.ground[cell] not in _OPEN:
                return cell - start
        return len(self.ground) - start

    def line(self) -> Line:
        line: Line = []
        end = 0
        for start, piece in (*sorted(self._pieces.items()), (len(self.ground), [])):
            line += _bare_ground(tuple(self.ground[end:start]))
            line += [Span(text, f"shaded {role}", click) for text, role, click in piece]
            end = start + spans.width_of(piece)
        return line


@lru_cache(maxsize=128)
def _bare_ground(ground: tuple[_Cell, ...]) -> Line:
    runs = groupby(ground, itemgetter(1))
    return [Span("".join([cell[0] for cell in run]), f"shaded {role}") for role, run in runs]


def paint_track(
    snapshot: Snapshot,
    track: TrackView,
    rows: Sequence[TokenRow],
    scale: Scale,
    written: set[str],
) -> list[Line]:
    """Draw a track. An obstacle whose words are written joins `written`, to get them once."""
    ground = _ground(snapshot, track, scale)
    stretches = [_RoadRow(ground) for _ in rows]
    for stretch, row in zip(stretches, rows, strict=True):
        for placed in row:
            stretch.put(placed.start, placed.token.face)
        for placed in row:
            _lay_trail(snapshot, stretch, placed, scale)
    if track.finish is not None:
        _raise_flag(stretches, scale.cell(track.finish))
    if not snapshot.gm:
        _add_rims(stretches, rows)
    for mark in track.marks:
        if mark.kind == "obstacle" and mark.text not in written:
            _write_obstacle(stretches, mark, scale.cell(mark.at), written)
    return [stretch.line() for stretch in stretches]


def _ground(snapshot: Snapshot, track: TrackView, scale: Scale) -> list[_Cell]:
    ground = [_ROAD] * scale.width
    for at, column in enumerate(snapshot.lane.columns):
        if column.label:
            ground[scale.cell(at)] = _POST
    for mark in sorted(track.marks, key=lambda each: each.kind != "limit"):
        cell = scale.cell(mark.at)
        if mark.kind == "limit":
            ground[cell + 1 :] = [_FOG] * (scale.width - cell - 1)
        else:
            ground[cell] = _SECRET_OBSTACLE if mark.is_secret else _OBSTACLE
    if track.finish is not None:
        ground[scale.cell(track.finish)] = _FINISH
    for spot in track.spots:
        if spot.runner in track.anchors:  # A line down the track, as all are measured from there.
            ground[scale.cell(spot.at)] = ("┃", side_roles(snapshot)[track.side])
    return ground


def _raise_flag(stretches: Sequence[_RoadRow], cell: int) -> None:
    """Put the finish's flag in the first row with room on the line, or just beyond."""
    for beyond in range(cell, len(stretches[0].ground)):
        if any(stretch.put(beyond, [Span(*_FLAG)]) for stretch in stretches):
            return


def _lay_trail(snapshot: Snapshot, stretch: _RoadRow, placed: PlacedToken, scale: Scale) -> None:
    """Draw a token's trail, from a ring where it stood to an arrowhead at its heels."""
    spot = placed.token.spot
    if spot.came_from is None:
        return
    role = side_roles(snapshot)[snapshot.by_id[spot.runner].side]
    origin, ground = scale.cell(spot.came_from), stretch.ground
    if spot.came_from < spot.at:
        head, arrow, trail = placed.start - 1, "▸", range(placed.start - 2, origin - 1, -1)
    else:
        head, arrow, trail = placed.stop, "◂", range(placed.stop + 1, origin + 1)
    # Part of a trail, or one that touched another token, would only mislead.
    if trail and all(stretch.is_clear(cell - 1, cell + 2) for cell in trail):
        for cell in (each for each in trail if ground[each] in _OPEN):
            ground[cell] = ("○" if cell == origin else "─", role)
        ground[head] = (arrow, role)


def _write_obstacle(
    stretches: Sequence[_RoadRow], mark: MarkView, cell: int, written: set[str]
) -> None:
    """Write as many of an obstacle's words as the emptiest row has room for."""
    stretch = max(stretches, key=lambda each: each.room_from(cell + 1))
    if (room := stretch.room_from(cell + 1) - 2) >= _LEAST_WORDS:
        role = "muted italic" if mark.is_secret else "warning"
        stretch.put(cell + 1, [Span(f" {spans.clip(mark.text, room)} ", role)])
        written.add(mark.text)


def _add_rims(stretches: Sequence[_RoadRow], rows: Sequence[TokenRow]) -> None:
    """Add half a row above and below each chip, so that it reads from across the table."""
    filled = [index for index, row in enumerate(rows) if row]
    if any(lower - upper < 3 for upper, lower in pairwise([-2, *filled, len(rows) + 1])):
        return
    for middle in filled:
        for placed in rows[middle]:
            chip = placed.token.face[0]
            if chip.role.endswith(" chip"):
                width, role = spans.width_of([chip]), chip.role.removesuffix(" chip")
                stretches[middle - 1].put(placed.start, [Span("▄" * width, role)])
                stretches[middle + 1].put(placed.start, [Span("▀" * width, role)])
