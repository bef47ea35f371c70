"""The lane: a road for each track, with everyone as a token on it.

It tries ever tighter layouts until one fits: even columns, then columns as wide as their crowd,
then short names. What still doesn't fit scrolls to keep the selection in view.
"""

from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple

from rich.cells import cell_len

from hotfoot import limits
from hotfoot.chase.ruleset import Column, Track
from hotfoot.chase.state import Runner
from hotfoot.text import capital
from hotfoot.tui import ink
from hotfoot.tui.ink import Click, Drawing, Line, Size, Span
from hotfoot.tui.panes.roster import side_roles
from hotfoot.tui.panes.tokens import Naming, tokens
from hotfoot.view.board import Board

FINISH = "⚑"


class _Cell(NamedTuple):
    column: int
    crowd: int
    token_width: int
    at_finish: bool


class _Layout(NamedTuple):
    tokens: Mapping[int, Span]
    widths: dict[int, int]
    """Of each column in view."""


def lane(board: Board, selected: int | None, size: Size) -> Drawing:
    tracks, heads = board.lane.tracks, _head_rows(board.lane.columns)
    room = max(1, size.height - heads)
    own = next((i for i, t in enumerate(tracks) if getattr(t.owner, "id", 0) == selected), None)
    shown = ink.window(len(tracks), room, _track_of(tracks, selected) if own is None else own)
    lines = (
        _draw(board, shown, size, None)
        or _draw(board, shown, size, _column_of(tracks, selected))
        or []
    )
    click = Click("runner", selected)
    body = lines[heads:]
    at = next((row for row, line in enumerate(body) if any(s.click == click for s in line)), 0)
    rows = ink.window(len(body), room, at)
    lit = [
        [s._replace(role="chosen") if s.click == click else s for s in body[row]] for row in rows
    ]
    hidden = ink.more(shown, len(tracks)) or ink.more(rows, len(body))
    return Drawing([*lines[:heads], *lit], "Lane", hidden or board.lane.caption)


def wanted_height(board: Board, roomy: bool) -> int:
    """It depends on who is in the chase and not on where, so that the panes stay put."""
    tracks = board.lane.tracks
    crowds = [sum(map(len, track.places.values())) for track in tracks]
    by_side = [min(crowd, 4 if roomy else 2) for crowd in crowds]
    rows = [
        each if isinstance(t.owner, str) else 1 for t, each in zip(tracks, by_side, strict=True)
    ]
    return _head_rows(board.lane.columns) + max(2, sum(rows))


def _head_rows(columns: Sequence[Column]) -> int:
    return 1 + any(column.note for column in columns)


def _track_of(tracks: Sequence[Track], selected: int | None) -> int:
    holding = (
        i for i, t in enumerate(tracks) for c in t.places.values() for r in c if r.id == selected
    )
    return next(holding, 0)


def _column_of(tracks: Sequence[Track], selected: int | None) -> int:
    holding = (
        i for t in tracks for i, crowd in t.places.items() for r in crowd if r.id == selected
    )
    return next(holding, 0)


@lru_cache(maxsize=4)
def _draw(board: Board, shown: range, size: Size, focus: int | None) -> list[Line] | None:
    """With no column to focus on, it gives up unless all of them fit."""
    columns, tracks = board.lane.columns, board.lane.tracks[shown.start : shown.stop]
    labels = _labels(board, tracks, max(6, size.width // 7))
    margin = max(map(ink.width_of, labels), default=0) + 1
    width, room = size.width - margin, size.height - _head_rows(columns)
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


def _labels(board: Board, tracks: Sequence[Track], most: int) -> list[Line]:
    roles, labels = side_roles(board), []
    for owner, _, _, arrow in tracks:
        if isinstance(owner, Runner):
            running = board.state.field.runs(owner)
            role = f"{roles[owner.side]} bold" if running else "muted"
            name = Span(ink.clip_name(owner.name, most), role, Click("runner", owner.id))
            labels.append([name, Span(f" {arrow}" if arrow else "", "muted")])
        else:
            labels.append([Span(ink.clip(capital(owner), most), roles[owner])])
    return labels


def _choose(board: Board, tracks: Sequence[Track], width: int, room: int) -> _Layout | None:
    layout = None
    for layout in _layouts(board, tracks, width, room):
        if sum(_depth(track, layout) for track in tracks) <= room:
            break
    return layout


def _layouts(board: Board, tracks: Sequence[Track], width: int, room: int) -> Iterator[_Layout]:
    for naming in Naming:
        named = tokens(board, naming)
        cells = _cells(tracks, named)
        deepest = max((cell.crowd for cell in cells), default=1)
        depths = range(min(deepest, room), 0, -1) if naming is not Naming.PADDED else ()
        for depth in dict.fromkeys([deepest, *depths]):
            least = _least_widths(board.lane.columns, cells, depth)
            if sum(least) > width:
                break
            widths = _levelled(least, width)
            if naming is not Naming.PADDED or len(set(widths)) <= 1:
                yield _Layout(named, dict(enumerate(widths)))


def _cells(tracks: Sequence[Track], named: Mapping[int, Span]) -> list[_Cell]:
    return [
        _Cell(column, len(crowd), _widest(crowd, named), column == track.finish)
        for track in tracks
        for column, crowd in track.places.items()
    ]


def _least_widths(columns: Sequence[Column], cells: Sequence[_Cell], depth: int) -> list[int]:
    """For no crowd to stand more than so many rows deep."""
    least = [1 + max(2, cell_len(column.label), cell_len(column.note)) for column in columns]
    for column, crowd, each, at_finish in cells:
        least[column] = max(least[column], -(-crowd // depth) * each + at_finish)
    return least


def _levelled(least: list[int], width: int) -> list[int]:
    """Spare room goes to the narrowest columns, so that distance reads true where it can."""
    level = width // max(1, len(least))
    while sum(widths := [max(level, each) for each in least]) > width:
        level -= 1
    return widths


def _widest(crowd: Sequence[Runner], named: Mapping[int, Span]) -> int:
    return 1 + max([cell_len(named[runner.id].text) for runner in crowd])


def _scrolled(board: Board, tracks: Sequence[Track], width: int, focus: int) -> _Layout:
    named = tokens(board, Naming.SHORT)
    least = _least_widths(board.lane.columns, _cells(tracks, named), limits.PARTICIPANTS)
    widths: dict[int, int] = {}
    for column in sorted(range(len(least)), key=lambda each: abs(each - focus)):
        if widths and sum(widths.values()) + least[column] > width - 1:
            break
        widths[column] = least[column]
    return _Layout(named, dict(sorted(widths.items())))


def _head(columns: Sequence[Column], layout: _Layout) -> list[Line]:
    def row(part: int, role: str) -> Line:
        return [Span(columns[at][part].center(width), role) for at, width in layout.widths.items()]

    labels = row(0, "bold" if _head_rows(columns) > 1 else "muted")
    if len(layout.widths) < len(columns):
        labels[0] = labels[0]._replace(
            text=("‹" if 0 not in layout.widths else " ") + labels[0].text[1:]
        )
        labels.append(Span("›" * (len(columns) - 1 not in layout.widths), "muted"))
    return [labels, row(1, "muted")][: _head_rows(columns)]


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
