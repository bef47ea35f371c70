"""The roster: who has moved, how they stand, and what they roll. A squad shares a row.

If the rows don't fit in one column and the pane is wide, they run on into a second and a third.
"""

from collections import Counter
from collections.abc import Sequence
from functools import lru_cache
from itertools import groupby, islice, zip_longest
from math import ceil
from operator import attrgetter
from typing import NamedTuple

from hotfoot.record import Record
from hotfoot.text.width import cells
from hotfoot.text.wording import capital, numeral, stem_and_number
from hotfoot.tui.drawing import scrolling, spans
from hotfoot.tui.drawing.spans import Click, Drawing, Line, Size, Span
from hotfoot.tui.panes import aftermath, tags
from hotfoot.tui.panes.colours import side_roles
from hotfoot.view.snapshot import EffectView, RunnerView, Snapshot, Tag

_NARROW_COLUMN, _WIDE_COLUMN, _COLUMN_AT_THE_END = 38, 60, 76
_LEAST_NAME_ROOM = 8
_MOST_STANDING_ROOM = 12
_GUTTER, _MARGIN = 1, len("▸✓")
_FEW = 4
"""Up to so many runners keep one column. A third is added only for over four times as many."""
_MOST_FOOTNOTES = 8


class _Widths(Record):
    row: int
    order: int
    name: int
    standing: int
    roll: int


class _Entry(NamedTuple):
    """All that a runner's row shows of a snapshot, so that it is drawn again only if it changes."""

    runner: RunnerView
    colour: str
    widths: _Widths
    at_the_end: tuple[Span, ...]
    """What takes the place of its standing and roll, once the chase is over."""


def roster(
    snapshot: Snapshot,
    selected: int | None,
    marked: tuple[int, ...],
    if_empty: str,
    size: Size,
) -> Drawing:
    runners = snapshot.rows
    if not runners:
        return Drawing([[Span(if_empty, "muted")]], "Roster")
    marked_rows = {snapshot.row_of(key) for key in marked}
    member, selected = snapshot.by_id.get(selected or 0), selected and snapshot.row_of(selected)
    count = _column_count(snapshot, size)
    width = _column_width(count, size.width)
    foot = _foot(snapshot, selected, width, size.width)[: size.height - 1]
    room = size.height - len(foot)
    focus = next((index for index, runner in enumerate(runners) if runner.id == selected), 0)
    shown = scrolling.window(len(runners), room * count, focus)
    columns = _columns(runners[shown.start : shown.stop], count, room)
    sides = [[side for side, _ in groupby(each, attrgetter("side"))] for each in columns]
    has_headings = _is_by_side(snapshot) and all(
        len(column) + len(names) <= room for column, names in zip(columns, sides, strict=True)
    )

    def drawn(column: Sequence[RunnerView]) -> list[Line]:
        lines: list[Line] = []
        for side, members in groupby(column, attrgetter("side")):
            if has_headings:
                lines.append(spans.fit([Span(capital(side), "muted")], width))
            for runner in members:
                chosen = member.name if member and runner.id == selected else ""
                lines.append(
                    _row(_entry(snapshot, runner, width), chosen, runner.id in marked_rows)
                )
        return lines

    rows = zip_longest(*map(drawn, columns))
    gutter, nobody = Span(" " * _GUTTER), [Span(" " * width)]
    lines = [spans.joined([part or nobody for part in row], gutter) for row in rows]
    lines = spans.fit_height(lines, room) + foot
    title = aftermath.title(snapshot) if snapshot.over else "Roster"
    return Drawing(lines, title, scrolling.out_of_view(shown, len(runners)))


def rows_wanted(snapshot: Snapshot, width: int, roomy: bool) -> int:
    """The rows that the roster needs, in as many columns as will do any good."""
    count = _most_columns(snapshot, width, roomy)
    rows = ceil(len(snapshot.rows) / count)
    sizes = Counter(each.side for each in snapshot.rows).values()
    if _is_by_side(snapshot):
        longest, headings = max(sizes, default=0), int(roomy)
        has_own_columns = len(sizes) <= count and longest <= rows + 2
        rows = longest + headings if has_own_columns else rows + headings * len(sizes)
    return max(1, rows + _foot_rows(snapshot, count, width))


def _is_by_side(snapshot: Snapshot) -> bool:
    return len(list(groupby(snapshot.rows, attrgetter("side")))) == len(snapshot.sides)


def _most_columns(snapshot: Snapshot, width: int, wide: bool = False) -> int:
    in_play = _WIDE_COLUMN if wide else _NARROW_COLUMN
    least = _COLUMN_AT_THE_END if snapshot.over else in_play
    most = max(1, (width + _GUTTER) // (least + _GUTTER))
    count = len(snapshot.rows)
    return 1 if count <= _FEW else min(most, max(2, ceil(count / (2 * _FEW))))


def _column_count(snapshot: Snapshot, size: Size) -> int:
    """The fewest columns that show everyone."""
    most = _most_columns(snapshot, size.width)
    for count in range(1, most):
        rows = ceil(len(snapshot.rows) / count) + _foot_rows(snapshot, count, size.width)
        if rows <= size.height:
            return count
    return most


def _column_width(count: int, width: int) -> int:
    return (width - _GUTTER * (count - 1)) // count


def _columns(runners: Sequence[RunnerView], count: int, room: int) -> list[Sequence[RunnerView]]:
    """Split the runners into a column a side if they fit, or else into equal columns."""
    sides = [list(members) for _, members in groupby(runners, attrgetter("side"))]
    if len(sides) == count and max(map(len, sides)) <= room:
        return [*sides]
    length = max(1, ceil(len(runners) / count))
    return [runners[first : first + length] for first in range(0, len(runners), length)]


@lru_cache(maxsize=4)
def _widths(snapshot: Snapshot, width: int) -> _Widths:
    runners = snapshot.rows
    longest = max(cells(each.name) for each in runners)
    return _Widths(
        row=width - _MARGIN,
        order=max(len(_order(each)) for each in runners),
        name=min(longest, max(_LEAST_NAME_ROOM, width // 3)),
        standing=min(_MOST_STANDING_ROOM, max(cells(each.standing) for each in runners)),
        roll=max(cells(each.roll) for each in runners),
    )


def _order(runner: RunnerView) -> str:
    return "" if runner.initiative is None else numeral(runner.initiative)


def _entry(snapshot: Snapshot, runner: RunnerView, width: int) -> _Entry:
    widths = _widths(snapshot, width)
    facts = aftermath.facts(snapshot, runner, widths.row) if snapshot.over else ()
    return _Entry(runner, side_roles(snapshot)[runner.side], widths, tuple(facts))


@lru_cache(maxsize=128)
def _row(entry: _Entry, selected: str, is_marked: bool) -> Line:
    """Draw a row. `selected` is the name of whoever in it is selected, if anyone is."""
    runner = entry.runner
    has_moved = runner.running and runner.acted
    line = [
        Span("▸" if selected else " ", "accent bold"),
        Span("◆", "warning") if is_marked else Span("✓" if has_moved else " ", "muted"),
        *_essentials(entry, selected),
    ]
    ailing, width = tags.in_a_row(_tags(entry)), entry.widths.row + _MARGIN
    roll = Span(f"{runner.roll:<{entry.widths.roll}}", "" if runner.running else "muted")
    with_roll = [*line, roll, Span("  " if ailing else ""), *ailing]
    shows_roll = not entry.at_the_end and spans.width_of(with_roll) <= width
    shade, click = "selected" if selected else "", Click("runner", runner.id)
    return spans.fit(with_roll if shows_roll else line + ailing, width, shade, click)


def _essentials(entry: _Entry, selected: str = "") -> Line:
    runner, colour, widths, at_the_end = entry
    order = _order(runner).rjust(widths.order)
    colour = colour if runner.running or at_the_end else "muted"
    name = spans.pad(spans.clip_name(runner.name, widths.name), widths.name)
    if selected and runner.squad:
        name = f"{selected} of {runner.name.removeprefix(stem_and_number(selected)[0]).strip()}"
    standing = Span(f"{runner.standing:<{widths.standing}}  ", "" if runner.running else "accent")
    return [
        Span(f" {order} " if order else " ", "accent bold" if at_the_end else "muted"),
        Span(f"{name}  ", f"{colour} bold" if runner.pc else colour),
        *(at_the_end or [standing]),
    ]


def _tags(entry: _Entry) -> list[Tag]:
    """A runner's tags, but for its wounds at the end, when hit points have a column."""
    return [tag for tag in entry.runner.tags if not (entry.at_the_end and tag.kind == "wound")]


@lru_cache(maxsize=4)
def _footnotes(snapshot: Snapshot, width: int) -> dict[int, Line]:
    """Each runner's footnote, by its id."""
    entries = (_entry(snapshot, runner, width) for runner in snapshot.rows if runner.tags)
    return {entry.runner.id: note for entry in entries if (note := _footnote(entry))}


@lru_cache(maxsize=256)
def _footnote(entry: _Entry) -> Line:
    """A runner's tags in full, if its row cuts them or leaves out a source or a count."""
    runner, own = entry.runner, _tags(entry)
    is_cut = spans.width_of(_essentials(entry) + tags.in_a_row(own)) > entry.widths.row
    if own and (is_cut or any(_says_more(each, runner) for each in runner.effects)):
        return [Span(f"{runner.name}: ", entry.colour), *tags.in_full(runner, own)]
    return []


def _says_more(effect: EffectView, runner: RunnerView) -> bool:
    in_brief = effect.words + (f" ({effect.turns_shown})" if effect.turns_shown else "")
    return bool(effect.source) or all(tag.text != in_brief for tag in runner.tags)


def _foot_rows(snapshot: Snapshot, count: int, width: int) -> int:
    """The rows kept for footnotes, whoever is selected, so that the panes keep still."""
    return int(bool(_footnotes(snapshot, _column_width(count, width))))


def _foot(snapshot: Snapshot, selected: int | None, column: int, width: int) -> list[Line]:
    """All of the selection's footnote, or else a row of the others."""
    notes = _footnotes(snapshot, column)
    if selected in notes:
        return spans.wrap(notes[selected], width, indent=2)
    return [spans.joined(islice(notes.values(), _MOST_FOOTNOTES), Span("   "))] if notes else []
