"""How wide each column of the road is, and how its tokens are named.

Ever tighter spacings are tried until one fits: even columns, then columns as wide as their crowd,
then short names. A road that is still too long scrolls.
"""

from collections.abc import Iterator, Mapping, Sequence
from math import ceil
from typing import NamedTuple

from hotfoot.text.width import cells
from hotfoot.tui.drawing.spans import Size, Span
from hotfoot.tui.panes.lane.tokens import Naming, tokens
from hotfoot.view.snapshot import ColumnView, Snapshot, TrackView

_CELLS_FOR_A_NAME = 6
"""With less room than this for each runner, only short names are worth trying."""


class Crowd(NamedTuple):
    """The runners on one track who are in the same column."""

    size: int
    each: int
    """The width of the widest token, with a space."""
    spare: int
    """The width kept clear of tokens, so that they never touch the next crowd or the finish."""

    def abreast(self, width: int) -> int:
        return max(1, (width - self.spare) // self.each)

    def rows(self, width: int) -> int:
        return ceil(self.size / self.abreast(width))


Crowds = list[dict[int, Crowd]]
"""For each track, its crowds by column."""


class Spacing(NamedTuple):
    tokens: Mapping[int, Span]
    crowds: Crowds
    widths: dict[int, int]
    """The width of each column in view."""

    def depths(self) -> list[int]:
        """The rows that each track needs."""
        return [self._depth(track) for track in self.crowds]

    def _depth(self, track: Mapping[int, Crowd]) -> int:
        rows = (crowd.rows(self.widths[at]) for at, crowd in track.items() if at in self.widths)
        return max(rows, default=1)


def head_rows(columns: Sequence[ColumnView]) -> int:
    return 2 if any(column.note for column in columns) else 1


def roomiest(snapshot: Snapshot, tracks: Sequence[TrackView], room: Size) -> Spacing | None:
    """The loosest spacing that fits, or else the tightest. None if the road is too long."""
    spacing = None
    for spacing in _spacings(snapshot, tracks, room):
        if sum(spacing.depths()) <= room.height:
            break
    return spacing


def _spacings(snapshot: Snapshot, tracks: Sequence[TrackView], room: Size) -> Iterator[Spacing]:
    """Spacings to try, with ever more tokens side by side, and then with shorter names."""
    sizes = [len(crowd) for track in tracks for crowd in track.places if crowd]
    fair_depth = max(1, room.height // max(1, len(tracks)))
    most_abreast = ceil(max(sizes, default=1) / fair_depth)
    packed = sum(sizes) * _CELLS_FOR_A_NAME > room.width * room.height
    for naming in [Naming.SHORT] if packed else Naming:
        named, even_only = tokens(snapshot, naming), naming is Naming.PADDED
        crowds = _crowds(tracks, named)
        for abreast in [1] if even_only else range(1, most_abreast + 1):
            least = _least_widths(snapshot.lane.columns, crowds, abreast, fair_depth)
            if sum(least) > room.width:
                break
            widths = _levelled(least, room.width)
            if not even_only or len(set(widths)) <= 1:
                yield Spacing(named, crowds, dict(enumerate(widths)))


def _crowds(tracks: Sequence[TrackView], named: Mapping[int, Span]) -> Crowds:
    return [{column: _crowd(track, column, named) for column in track.occupied} for track in tracks]


def _crowd(track: TrackView, column: int, named: Mapping[int, Span]) -> Crowd:
    runners = track.places[column]
    widest = max(cells(named[runner].text) for runner in runners)
    signs = len(track.signs_in(column)) + (column == track.finish)
    return Crowd(len(runners), each=widest + 1, spare=1 + signs)


def _least_widths(
    columns: Sequence[ColumnView], crowds: Crowds, abreast: int = 1, depth: int = 1
) -> list[int]:
    """Column widths that let a crowd taller than `depth` stand up to `abreast` wide."""
    least = [1 + max(2, cells(column.label), cells(column.note)) for column in columns]
    for track in crowds:
        for at, (size, each, spare) in track.items():
            least[at] = max(least[at], min(abreast, ceil(size / depth)) * each + spare)
    return least


def _levelled(least: list[int], width: int) -> list[int]:
    """Spare room goes to the narrowest columns, to keep the scale as even as it can be."""
    narrow = sorted(least)
    while len(narrow) > 1 and narrow[-1] * len(narrow) > width:
        width -= narrow.pop()
    return [max(width // max(1, len(narrow)), each) for each in least]


def scrolled(
    snapshot: Snapshot, tracks: Sequence[TrackView], width: int, selected: int | None
) -> Spacing:
    """As many columns as fit around the selection's."""
    focus = _column_of(tracks, selected)
    named = tokens(snapshot, Naming.SHORT)
    crowds = _crowds(tracks, named)
    least = _least_widths(snapshot.lane.columns, crowds)
    widths: dict[int, int] = {}
    for column in sorted(range(len(least)), key=lambda each: abs(each - focus)):
        if widths and sum(widths.values()) + least[column] >= width:
            break
        widths[column] = least[column]
    return Spacing(named, crowds, dict(sorted(widths.items())))


def _column_of(tracks: Sequence[TrackView], selected: int | None) -> int:
    for track in tracks:
        for column, crowd in enumerate(track.places):
            if selected in crowd:
                return column
    return 0
