"""The lane as a road for each track, with everyone as a token on it.

It tries ever tighter layouts until one fits: even columns, then columns as wide as their crowd,
then short names. What still doesn't fit scrolls to keep the selection in view.
"""

from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple

from hotfoot import limits
from hotfoot.chase.ruleset import Column, Track
from hotfoot.chase.state import Runner
from hotfoot.text import cells
from hotfoot.tui import ink
from hotfoot.tui.ink import Line, Size, Span
from hotfoot.tui.panes.tokens import Naming, tokens, track_labels
from hotfoot.view.board import Board

FINISH = "⚑"


class _Crowd(NamedTuple):
    column: int
    size: int
    token_width: int
    at_finish: bool


class _Layout(NamedTuple):
    tokens: Mapping[int, Span]
    widths: dict[int, int]
    """Of each column in view."""


def roads(board: Board, shown: range, selected: int | None, size: Size) -> list[Line]:
    return (
        _draw(board, shown, size, None)
        or _draw(board, shown, size, _column_of(board, selected))
        or []
    )


def head_rows(columns: Sequence[Column]) -> int:
    return 1 + any(column.note for column in columns)


def _column_of(board: Board, selected: int | None) -> int:
    places = (place for track in board.lane.tracks for place in track.places.items())
    return next((column for column, crowd in places for each in crowd if each.id == selected), 0)


@lru_cache(maxsize=4)
def _draw(board: Board, shown: range, size: Size, focus: int | None) -> list[Line] | None:
    """With no column to focus on, it gives up unless all of them fit."""
    columns, tracks = board.lane.columns, board.lane.tracks[shown.start : shown.stop]
    labels = track_labels(board, tracks, size.width)
    margin = max(map(ink.width_of, labels), default=0) + 1
    width, room = size.width - margin, size.height - head_rows(columns)
    layout = (
        _choose(board, tracks, width, room)
        if focus is None
        else _scrolled(board, tracks, width, focus)
    )
    if layout is None:
        return None
    roads = [_road(track, layout) for track in tracks]
    airy = sum(map(len, roads)) + len(roads) - 1 <= room
    lines = [[Span(" " * margin), *line] for line in _head(columns, layout)]
    for label, road in zip(labels, roads, strict=True):
        lines += [[*ink.fit([] if row else label, margin), *line] for row, line in enumerate(road)]
        lines += [[]] * (airy and road is not roads[-1])
    return lines


def _choose(board: Board, tracks: Sequence[Track], width: int, room: int) -> _Layout | None:
    layout = None
    for layout in _layouts(board, tracks, width, room):
        if sum(_depth(track, layout) for track in tracks) <= room:
            break
    return layout


def _layouts(board: Board, tracks: Sequence[Track], width: int, room: int) -> Iterator[_Layout]:
    for naming in Naming:
        named = tokens(board, naming)
        crowds = _crowds(tracks, named)
        deepest = max((crowd.size for crowd in crowds), default=1)
        depths = range(min(deepest, room), 0, -1) if naming is not Naming.PADDED else ()
        for depth in dict.fromkeys([deepest, *depths]):
            least = _least_widths(board.lane.columns, crowds, depth)
            if sum(least) > width:
                break
            widths = _levelled(least, width)
            if naming is not Naming.PADDED or len(set(widths)) <= 1:
                yield _Layout(named, dict(enumerate(widths)))


def _crowds(tracks: Sequence[Track], named: Mapping[int, Span]) -> list[_Crowd]:
    return [
        _Crowd(column, len(crowd), _widest(crowd, named), column == track.finish)
        for track in tracks
        for column, crowd in track.places.items()
    ]


def _least_widths(columns: Sequence[Column], crowds: Sequence[_Crowd], depth: int) -> list[int]:
    """For no crowd to stand more than so many rows deep."""
    least = [1 + max(2, cells(column.label), cells(column.note)) for column in columns]
    for column, crowd, each, at_finish in crowds:
        least[column] = max(least[column], -(-crowd // depth) * each + at_finish)
    return least


def _levelled(least: list[int], width: int) -> list[int]:
    """Spare room goes to the narrowest columns, so that distance reads true where it can."""
    level = width // max(1, len(least))
    while sum(widths := [max(level, each) for each in least]) > width:
        level -= 1
    return widths


def _widest(crowd: Sequence[Runner], named: Mapping[int, Span]) -> int:
    return 1 + max([cells(named[runner.id].text) for runner in crowd])


def _scrolled(board: Board, tracks: Sequence[Track], width: int, focus: int) -> _Layout:
    named = tokens(board, Naming.SHORT)
    least = _least_widths(board.lane.columns, _crowds(tracks, named), limits.PARTICIPANTS)
    widths: dict[int, int] = {}
    for column in sorted(range(len(least)), key=lambda each: abs(each - focus)):
        if widths and sum(widths.values()) + least[column] > width - 1:
            break
        widths[column] = least[column]
    return _Layout(named, dict(sorted(widths.items())))


def _head(columns: Sequence[Column], layout: _Layout) -> list[Line]:
    def row(part: int, role: str) -> Line:
        return [Span(columns[at][part].center(width), role) for at, width in layout.widths.items()]

    labels = row(0, "bold" if head_rows(columns) > 1 else "muted")
    if len(layout.widths) < len(columns):
        labels[0] = labels[0]._replace(
            text=("‹" if 0 not in layout.widths else " ") + labels[0].text[1:]
        )
        labels.append(Span("›" * (len(columns) - 1 not in layout.widths), "muted"))
    return [labels, row(1, "muted")][: head_rows(columns)]


def _abreast(track: Track, column: int, layout: _Layout) -> int:
    room = layout.widths[column] - (column == track.finish)
    return max(1, room // _widest(track.places[column], layout.tokens))


def _depth(track: Track, layout: _Layout) -> int:
    crowds = ((column, crowd) for column, crowd in track.places.items() if column in layout.widths)
    return max((-(-len(crowd) // _abreast(track, c, layout)) for c, crowd in crowds), default=1)


def _road(track: Track, layout: _Layout) -> list[Line]:
    lines: list[Line] = [[] for _ in range(_depth(track, layout))]
    for column, width in layout.widths.items():
        crowd = track.places.get(column, [])
        abreast = _abreast(track, column, layout) if crowd else 1
        for row, line in enumerate(lines):
            here = [layout.tokens[each.id] for each in crowd[row * abreast : (row + 1) * abreast]]
            line += _cell(here, width, paved=not row, finish=column == track.finish and not row)
    return lines


def _cell(here: list[Span], width: int, paved: bool, finish: bool) -> Line:
    middle = [span for token in here for span in (Span(" "), token)][1:]
    if finish:
        middle.append(Span(FINISH, "accent bold"))
    elif paved and not here:
        middle = [Span("┼", "line")]
    spare = width - ink.width_of(middle)
    left = spare // 2 + (
        spare & width & 1
    )  # As str.center does, so that it lines up with the head.
    surface = "─" if paved else " "
    return [Span(surface * left, "line"), *middle, Span(surface * (spare - left), "line")]
