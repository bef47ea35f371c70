"""The roster: who is to move, how they stand, and what they roll.

If they don't fit in one column and the pane is wide, they run on into a second and a third.
"""

from collections.abc import Sequence
from functools import lru_cache
from itertools import groupby, islice, zip_longest
from math import ceil
from operator import attrgetter
from typing import NamedTuple

from hotfoot.text.width import cells
from hotfoot.text.wording import capital, numeral, percent
from hotfoot.tui.drawing import scrolling, spans
from hotfoot.tui.drawing.spans import Click, Drawing, Line, Size, Span
from hotfoot.tui.forecasts import ForecastStatus, NoForecast
from hotfoot.tui.panes import aftermath, tags
from hotfoot.tui.panes.colours import side_roles
from hotfoot.view.snapshot import EffectView, RunnerView, Snapshot, Tag

_NARROW_COLUMN, _WIDE_COLUMN, _COLUMN_AT_THE_END = 38, 60, 76
_LEAST_NAME_ROOM = 8
_MOST_STANDING_ROOM = 11
_GUTTER = 1
_FEW = 4
"""Up to so many runners keep one column. A third is added only for over four times as many."""
_MOST_FOOTNOTES = 8


class _Widths(NamedTuple):
    row: int
    order: int
    name: int
    standing: int
    roll: int


def roster(
    snapshot: Snapshot,
    selected: int | None,
    marked: tuple[int, ...],
    forecast: ForecastStatus,
    if_empty: str,
    size: Size,
) -> Drawing:
    runners = snapshot.runners
    if not runners:
        return Drawing([[Span(if_empty, "muted")]], "Roster")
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
                lines.append([Span(capital(side), "muted")])
            for rank, runner in enumerate(members):
                bar = "│" if rank else spans.pad(side[:1].upper(), 1)
                line = [
                    Span("" if has_headings else bar, side_roles(snapshot)[side]),
                    *_marks(runner, selected, marked),
                    *_row(snapshot, runner, _chance(runner, snapshot, forecast), width),
                ]
                shade = "selected" if runner.id == selected else ""
                lines.append(spans.fit(line, width, shade, Click("runner", runner.id)))
        return lines

    rows = zip_longest(*map(drawn, columns))
    gutter = Span(" " * _GUTTER)
    lines = [spans.joined((spans.fit(part or [], width) for part in row), gutter) for row in rows]
    lines = spans.fit_height(lines, room) + foot
    title = aftermath.title(snapshot) if snapshot.over else "Roster"
    return Drawing(lines, title, scrolling.out_of_view(shown, len(runners)))


def rows_wanted(snapshot: Snapshot, width: int, roomy: bool) -> int:
    """In as many columns as will do any good. On a roomy screen those are wide, and headed."""
    count = _most_columns(snapshot, width, roomy)
    rows = ceil(len(snapshot.runners) / count)
    sizes = [len(snapshot.members(side.name)) for side in snapshot.sides]
    if roomy and _is_by_side(snapshot):
        has_own_columns = len(sizes) <= count and max(sizes, default=0) <= rows + 2
        rows = max(sizes, default=0) + 1 if has_own_columns else rows + len(sizes)
    return max(1, rows + _foot_rows(snapshot, count, width))


def _is_by_side(snapshot: Snapshot) -> bool:
    return len(list(groupby(snapshot.runners, attrgetter("side")))) == len(snapshot.sides)


def _most_columns(snapshot: Snapshot, width: int, wide: bool = False) -> int:
    in_play = _WIDE_COLUMN if wide else _NARROW_COLUMN
    least = _COLUMN_AT_THE_END if snapshot.over else in_play
    most = max(1, (width + _GUTTER) // (least + _GUTTER))
    count = len(snapshot.runners)
    return 1 if count <= _FEW else min(most, max(2, ceil(count / (2 * _FEW))))


def _column_count(snapshot: Snapshot, size: Size) -> int:
    """The fewest that show everyone."""
    most = _most_columns(snapshot, size.width)
    for count in range(1, most):
        rows = ceil(len(snapshot.runners) / count) + _foot_rows(snapshot, count, size.width)
        if rows <= size.height:
            return count
    return most


def _column_width(count: int, width: int) -> int:
    return (width - _GUTTER * (count - 1)) // count


def _columns(runners: Sequence[RunnerView], count: int, room: int) -> list[Sequence[RunnerView]]:
    """A side to a column if they fit that way, and otherwise columns of equal length."""
    sides = [list(members) for _, members in groupby(runners, attrgetter("side"))]
    if len(sides) == count and max(map(len, sides)) <= room:
        return [*sides]
    length = max(1, ceil(len(runners) / count))
    return [runners[first : first + length] for first in range(0, len(runners), length)]


@lru_cache(maxsize=4)
def _widths(snapshot: Snapshot, width: int) -> _Widths:
    runners = snapshot.runners
    longest = max(cells(each.name) for each in runners)
    return _Widths(
        row=width - len("Q▸•"),
        order=max(len(_order(snapshot, each)) for each in runners),
        name=min(longest, max(_LEAST_NAME_ROOM, width // 3 - 2)),
        standing=min(_MOST_STANDING_ROOM, max(cells(each.standing) for each in runners)),
        roll=max(cells(each.roll) for each in runners),
    )


def _order(snapshot: Snapshot, runner: RunnerView) -> str:
    initiative = runner.fight_initiative if snapshot.over else runner.initiative
    return "" if initiative is None else numeral(initiative)


def _marks(runner: RunnerView, selected: int | None, marked: tuple[int, ...]) -> Line:
    cursor = Span("▸" if runner.id == selected else " ", "accent bold")
    if runner.id in marked:
        return [cursor, Span("◆", "warning")]
    if runner.due:
        return [cursor, Span("•", "accent")]
    return [cursor, Span("✓" if runner.running and runner.acted else " ", "muted")]


def _row(snapshot: Snapshot, runner: RunnerView, chance: Line, width: int) -> Line:
    """What ails a runner matters most, so its odds and then its roll give way to its tags."""
    widths = _widths(snapshot, width)
    line, ailing = _essentials(snapshot, runner, widths), tags.in_a_row(_tags(snapshot, runner))
    if snapshot.over:
        return line + ailing
    roll = [Span(f"{runner.roll:<{widths.roll}}  ", "" if runner.running else "muted")]
    spare = widths.row - spans.width_of(line + ailing) + (not ailing)
    extras = next((each for each in (roll + chance, roll) if spans.width_of(each) <= spare), [])
    return line + extras + ailing


def _essentials(snapshot: Snapshot, runner: RunnerView, widths: _Widths) -> Line:
    order = _order(snapshot, runner).rjust(widths.order)
    colour = side_roles(snapshot)[runner.side] if runner.running or snapshot.over else "muted"
    name = spans.pad(spans.clip_name(runner.name, widths.name), widths.name)
    line = [
        Span(f" {order} " if order else " ", "accent bold" if snapshot.over else "muted"),
        Span(f"{name}  ", f"{colour} bold" if runner.pc else colour),
    ]
    if snapshot.over:
        return line + aftermath.facts(snapshot, runner, widths.row)
    standing = f"{runner.standing:<{widths.standing}}  "
    return [*line, Span(standing, "" if runner.running else "accent")]


def _tags(snapshot: Snapshot, runner: RunnerView) -> list[Tag]:
    """At the end, hit points have a column of their own."""
    return [tag for tag in runner.tags if not (snapshot.over and tag.kind == "wound")]


def _chance(runner: RunnerView, snapshot: Snapshot, forecast: ForecastStatus) -> Line:
    """That a quarry gets away. Its place is kept while that is pending, so that nothing jumps."""
    is_quarry = any(pursuit.quarry == runner.side for pursuit in snapshot.pursuits)
    if forecast is NoForecast.UNWANTED or not (is_quarry and runner.running):
        return []
    chance = "" if forecast is NoForecast.PENDING else f"⚑{percent(forecast.chance_of(runner.id))}"
    return [Span(f"{chance:<5} ", "muted")]


@lru_cache(maxsize=4)
def _footnotes(snapshot: Snapshot, width: int) -> dict[int, Line]:
    """In full, the tags of each runner whose row cuts them, or leaves out a source or a count."""
    notes = {}
    for runner in snapshot.runners:
        if own := _tags(snapshot, runner):
            widths, brief = _widths(snapshot, width), tags.in_a_row(own)
            is_cut = spans.width_of(_essentials(snapshot, runner, widths) + brief) > widths.row
            if is_cut or any(_says_more(each, runner) for each in runner.effects):
                name = Span(f"{runner.name}: ", side_roles(snapshot)[runner.side])
                notes[runner.id] = [name, *tags.in_full(runner, own)]
    return notes


def _says_more(effect: EffectView, runner: RunnerView) -> bool:
    in_brief = effect.words + (f" ({effect.turns_shown})" if effect.turns_shown else "")
    return bool(effect.source) or all(tag.text != in_brief for tag in runner.tags)


def _foot_rows(snapshot: Snapshot, count: int, width: int) -> int:
    """One is kept whoever is selected, so that the panes keep still."""
    return int(bool(_footnotes(snapshot, _column_width(count, width))))


def _foot(snapshot: Snapshot, selected: int | None, column: int, width: int) -> list[Line]:
    """All of the selection's footnote, or else a row of the others."""
    notes = _footnotes(snapshot, column)
    if selected in notes:
        return spans.wrap(notes[selected], width, indent=2)
    return [spans.joined(islice(notes.values(), _MOST_FOOTNOTES), Span("   "))] if notes else []
