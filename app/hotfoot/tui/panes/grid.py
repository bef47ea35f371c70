"""The lane as a table of every pair, for crowds that would not fit side by side on a road."""

from collections.abc import Sequence
from functools import lru_cache

from hotfoot.chase.ruleset import Column
from hotfoot.chase.state import Runner
from hotfoot.text import cells
from hotfoot.tui import ink
from hotfoot.tui.ink import Line, Size, Span
from hotfoot.tui.panes.tokens import Naming, tokens, track_labels
from hotfoot.view.board import Board

_BY_NEARNESS = ("bad bold", "bad", "warning", "", "muted")


@lru_cache(maxsize=2)
def others(board: Board) -> list[Runner]:
    """Everyone who is placed on some track, in roster order."""
    crowds = (crowd for track in board.lane.tracks for crowd in track.places.values())
    placed = {runner.id for crowd in crowds for runner in crowd}
    return [runner for runner in board.state.runners.values() if runner.id in placed]


def grid(board: Board, shown: range, selected: int | None, size: Size) -> list[Line]:
    at = next((index for index, each in enumerate(others(board)) if each.id == selected), 0)
    return _draw(
        board, shown, at if len(others(board)) * _narrowest(board) > size.width // 2 else 0, size
    )


def _narrowest(board: Board) -> int:
    return 1 + max(cells(column.label) for column in board.lane.columns)


@lru_cache(maxsize=4)
def _draw(board: Board, shown: range, focus: int, size: Size) -> list[Line]:
    columns, tracks = board.lane.columns, board.lane.tracks[shown.start : shown.stop]
    labels = track_labels(board, tracks, size.width)
    margin = max(map(ink.width_of, labels)) + 1
    view = ink.window(len(others(board)), max(1, (size.width - margin) // _narrowest(board)), focus)
    people = others(board)[view.start : view.stop]
    width = max(1, (size.width - margin) // len(people))
    bands = _bands(columns, width)
    beyond = ink.more(view, len(others(board))).replace("↑", "‹").replace("↓", "›")
    lines = [
        _legend(columns),
        [*ink.fit([Span(beyond, "muted")], margin), *_heads(board, people, width)],
    ]
    for label, track in zip(labels, tracks, strict=True):
        places = {each.id: column for column, crowd in track.places.items() for each in crowd}
        row = [
            bands[places[each.id]] if each.id in places else Span(" " * width) for each in people
        ]
        lines.append([*ink.fit(label, margin), *row])
    return lines


def _legend(columns: Sequence[Column]) -> Line:
    items = ((Span("│", "line"), Span(e.label), Span(f" {e.note}", "muted")) for e in columns)
    return [span for item in items for span in item][1:]


def _heads(board: Board, people: Sequence[Runner], width: int) -> Line:
    whole, short = tokens(board, Naming.WHOLE), tokens(board, Naming.SHORT)
    heads = (whole[e.id] if cells(whole[e.id].text) < width else short[e.id] for e in people)
    return [span for head in heads for span in ink.fit([head], width)]


def _bands(columns: Sequence[Column], width: int) -> list[Span]:
    """With the reach beside each band, if there is room for it."""
    forms = [(f"{e.label} {e.note}", f"{e.label} {e.note.split()[0]}", e.label) for e in columns]
    words = [next((form for form in each if len(form) < width), each[-1]) for each in forms]
    roles = [*_BY_NEARNESS, *["muted"] * len(columns)]
    return [Span(ink.pad(each, width), role) for each, role in zip(words, roles, strict=False)]
