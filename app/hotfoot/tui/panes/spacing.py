"""How wide each column of the road is, and how its tokens are named.

Ever tighter spacings are tried until one fits: even columns, then columns as wide as their crowd,
then short names. A road that is still too long scrolls.
"""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from hotfoot.chase.ruleset import Column, Track
from hotfoot.chase.state import Runner
from hotfoot.text import cells
from hotfoot.tui.ink import Size, Span
from hotfoot.tui.panes.tokens import Naming, tokens
from hotfoot.view.board import Board


class Spacing(NamedTuple):
    tokens: Mapping[int, Span]
    widths: dict[int, int]
    """Of each column in view."""

    def abreast(self, track: Track, column: int) -> int:
        room = self.widths[column] - 1 - (column == track.finish)
        return max(1, room // _token_width(track.places.get(column, []), self.tokens))

    def depth(self, track: Track) -> int:
        in_view = (column for column in track.places if column in self.widths)
        return max((-(-len(track.places[c]) // self.abreast(track, c)) for c in in_view), default=1)


def head_rows(columns: Sequence[Column]) -> int:
    return 1 + any(column.note for column in columns)


def roomiest(board: Board, tracks: Sequence[Track], room: Size) -> Spacing | None:
    """The first that fits, or else the tightest, or None if the columns don't fit at all."""
    spacing = None
    for spacing in _spacings(board, tracks, room):
        if sum(map(spacing.depth, tracks)) <= room.height:
            break
    return spacing


def _spacings(board: Board, tracks: Sequence[Track], room: Size) -> Iterator[Spacing]:
    """From single file to ever more abreast, so that small crowds are seen whole before large."""
    largest = max((len(crowd) for track in tracks for crowd in track.places.values()), default=1)
    fair_depth = max(1, room.height // max(1, len(tracks)))
    for naming in Naming:
        named, even_only = tokens(board, naming), naming is Naming.PADDED
        for abreast in range(1, 2 if even_only else -(-largest // fair_depth) + 1):
            least = _least_widths(board.lane.columns, tracks, named, abreast, fair_depth)
            if sum(least) > room.width:
                break
            widths = _levelled(least, room.width)
            if not even_only or len(set(widths)) <= 1:
                yield Spacing(named, dict(enumerate(widths)))


def _least_widths(
    columns: Sequence[Column],
    tracks: Sequence[Track],
    named: Mapping[int, Span],
    abreast: int = 1,
    depth: int = 1,
) -> list[int]:
    """For up to so many abreast, where a crowd would otherwise stand deeper than `depth`."""
    least = [1 + max(2, cells(column.label), cells(column.note)) for column in columns]
    for track in tracks:
        for column, crowd in track.places.items():
            needed = min(abreast, -(-len(crowd) // depth)) * _token_width(crowd, named)
            least[column] = max(least[column], needed + 1 + (column == track.finish))
    return least


def _token_width(crowd: Sequence[Runner], named: Mapping[int, Span]) -> int:
    return 1 + max([cells(named[runner.id].text) for runner in crowd], default=0)


def _levelled(least: list[int], width: int) -> list[int]:
    """Spare room goes to the narrowest columns, so that distance reads true where it can."""
    level = width // max(1, len(least))
    while sum(widths := [max(level, each) for each in least]) > width:
        level -= 1
    return widths


def scrolled(board: Board, tracks: Sequence[Track], width: int, selected: int | None) -> Spacing:
    """As many columns as fit around the selection's."""
    places = (place for track in tracks for place in track.places.items())
    focus = next((column for column, crowd in places for e in crowd if e.id == selected), 0)
    named = tokens(board, Naming.SHORT)
    least = _least_widths(board.lane.columns, tracks, named)
    widths: dict[int, int] = {}
    for column in sorted(range(len(least)), key=lambda each: abs(each - focus)):
        if widths and sum(widths.values()) + least[column] >= width:
            break
        widths[column] = least[column]
    return Spacing(named, dict(sorted(widths.items())))
