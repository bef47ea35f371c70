"""The lane as a table of every pair, for crowds that would not fit side by side on a road."""

from collections.abc import Sequence
from functools import lru_cache

from hotfoot.chase.ruleset import Column, Track
from hotfoot.chase.state import Runner
from hotfoot.text.width import cells
from hotfoot.tui import ink, scrolling
from hotfoot.tui.ink import Line, Size, Span
from hotfoot.tui.panes.lane.tokens import Naming, tokens, track_labels
from hotfoot.view.board import Board

_BY_NEARNESS = ("bad bold", "bad", "warning", "", "muted")


@lru_cache(maxsize=2)
def others(board: Board) -> list[Runner]:
    """Everyone who is placed on some track, in roster order."""
    crowds = (crowd for track in board.lane.tracks for crowd in track.places.values())
    placed = {runner.id for crowd in crowds for runner in crowd}
    return [runner for runner in board.state.runners.values() if runner.id in placed]


def grid(board: Board, shown: range, selected: int | None, size: Size) -> list[Line]:
    # When everyone fits, the drawing doesn't depend on the selection and needn't be made again.
    people, focus = others(board), 0
    if len(people) * _narrowest(board) > size.width // 2:
        focus = next((index for index, runner in enumerate(people) if runner.id == selected), 0)
    return _draw(board, shown, focus, size)


def _narrowest(board: Board) -> int:
    return 1 + max(cells(column.label) for column in board.lane.columns)


@lru_cache(maxsize=4)
def _draw(board: Board, shown: range, focus: int, size: Size) -> list[Line]:
    columns, tracks = board.lane.columns, board.lane.tracks[shown.start : shown.stop]
    labels = track_labels(board, tracks, size.width)
    margin = max(map(ink.width_of, labels)) + 1
    room, everyone = size.width - margin, others(board)
    view = scrolling.window(len(everyone), max(1, room // _narrowest(board)), focus)
    people = everyone[view.start : view.stop]
    width = max(1, room // len(people))
    bands = [_band(column, rank, width) for rank, column in enumerate(columns)]
    beyond = Span(scrolling.out_of_view(view, len(everyone), arrows="‹›"), "muted")
    lines = [_legend(columns), [*ink.fit([beyond], margin), *_heads(board, people, width)]]
    for label, track in zip(labels, tracks, strict=True):
        lines.append([*ink.fit(label, margin), *_gaps(track, people, bands, width)])
    return lines


def _gaps(track: Track, people: Sequence[Runner], bands: Sequence[Span], width: int) -> Line:
    placed = {runner.id: bands[at] for at, crowd in track.places.items() for runner in crowd}
    nowhere = Span(" " * width)
    return [placed.get(runner.id, nowhere) for runner in people]


def _legend(columns: Sequence[Column]) -> Line:
    items = ([Span(column.label), Span(f" {column.note}", "muted")] for column in columns)
    return ink.joined(items, Span("│", "line"))


def _heads(board: Board, people: Sequence[Runner], width: int) -> Line:
    whole, short = tokens(board, Naming.WHOLE), tokens(board, Naming.SHORT)
    line: Line = []
    for runner in people:
        named = whole if cells(whole[runner.id].text) < width else short
        line += ink.fit([named[runner.id]], width)
    return line


def _band(column: Column, rank: int, width: int) -> Span:
    """With as much of its reach as there is room for."""
    figure = column.note.partition(" ")[0]
    forms = (f"{column.label} {column.note}", f"{column.label} {figure}")
    words = next((form for form in forms if len(form) < width), column.label)
    return Span(ink.pad(words, width), _BY_NEARNESS[min(rank, len(_BY_NEARNESS) - 1)])
