"""The roster: who has moved, how they stand, and what they roll. A squad shares a row.

If the rows don't fit in one column and the pane is wide, they run on into a second and a third.
"""

from collections import Counter
from collections.abc import Mapping, Sequence
from functools import lru_cache
from itertools import groupby, islice, zip_longest
from math import ceil
from operator import attrgetter
from typing import NamedTuple

from hotfoot.record import Record
from hotfoot.text.width import cells
from hotfoot.text.wording import capital, dotted, numeral
from hotfoot.tui.drawing import scrolling, spans
from hotfoot.tui.drawing.spans import Click, Drawing, Line, Size, Span
from hotfoot.tui.panes import aftermath, tags
from hotfoot.tui.panes.colours import side_roles
from hotfoot.view.runner import EffectView, RunnerView, Tag
from hotfoot.view.snapshot import Snapshot

_NARROW_COLUMN, _WIDE_COLUMN, _COLUMN_AT_THE_END = 38, 60, 76
_LEAST_NAME_ROOM = 8
_MOST_STANDING_ROOM = len("12 miles behind")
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
    """What a runner's row shows. The row is drawn again only if this changes."""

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
    spare = size.height - ceil(len(runners) / count)
    notes = _footnotes(snapshot, width, _has_a_column_a_side(snapshot, count, size.height - 1))
    # A footnote takes a runner's row only for the selection's effects, or if it scrolls anyway.
    may_crowd = spare < 0 or (member and member.effects)
    foot = _foot(notes, selected, size.width)[: size.height - 1 if may_crowd else spare]
    room = size.height - len(foot)
    is_apart = _has_a_column_a_side(snapshot, count, room)
    focus = next((index for index, runner in enumerate(runners) if runner.id == selected), 0)
    shown = scrolling.window(len(runners), room * count, focus)
    columns = _columns(runners[shown.start : shown.stop], count, is_apart)
    sides = [[side for side, _ in groupby(each, attrgetter("side"))] for each in columns]
    is_each_side_whole = sum(map(len, sides)) == len({each for names in sides for each in names})
    has_headings = (
        _is_by_side(snapshot)
        and is_each_side_whole
        and all(
            len(column) + len(names) <= room for column, names in zip(columns, sides, strict=True)
        )
    )

    def drawn(column: Sequence[RunnerView]) -> list[Line]:
        lines: list[Line] = []
        for side, members in groupby(column, attrgetter("side")):
            if has_headings:
                lines.append(spans.fit([Span(capital(side), "muted")], width))
            for runner in members:
                entry = _entry(snapshot, runner, width, is_apart)
                lines.append(_row(entry, runner.id == selected, runner.id in marked_rows))
        return lines

    rows = zip_longest(*map(drawn, columns))
    gutter, nobody = Span(" " * _GUTTER), [Span(" " * width)]
    lines = [spans.joined([part or nobody for part in row], gutter) for row in rows]
    lines = spans.fit_height(lines, room) + foot
    title = aftermath.title(snapshot) if snapshot.over else "Roster"
    note = dotted(
        "◆ go as a team" if marked else "",
        f"{member.name} is selected" if member and member.squad else "",
        scrolling.out_of_view(shown, len(runners)),
    )
    return Drawing(lines, title, note)


def heights(snapshot: Snapshot, width: int, roomy: bool) -> tuple[int, int]:
    """The fewest rows that show everyone, and those that keep sides apart and hold footnotes."""
    count = _most_columns(snapshot, width, roomy)
    rows = fewest = max(1, ceil(len(snapshot.rows) / count))
    sizes = Counter(each.side for each in snapshot.rows).values()
    if _is_by_side(snapshot):
        longest, headings = max(sizes, default=0), int(roomy)
        has_own_columns = len(sizes) <= count and longest <= rows + 2
        rows = longest + headings if has_own_columns else rows + headings * len(sizes)
    return fewest, max(fewest, rows) + _foot_rows(snapshot, count, width, rows)


@lru_cache(maxsize=2)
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
        rows = ceil(len(snapshot.rows) / count)
        if rows + _foot_rows(snapshot, count, size.width, rows) <= size.height:
            return count
    return most


def _column_width(count: int, width: int) -> int:
    return (width - _GUTTER * (count - 1)) // count


def _has_a_column_a_side(snapshot: Snapshot, count: int, rows: int) -> bool:
    sizes = Counter(each.side for each in snapshot.rows).values()
    return _is_by_side(snapshot) and len(sizes) == count and max(sizes) <= rows


def _columns(
    runners: Sequence[RunnerView], count: int, by_side: bool
) -> list[Sequence[RunnerView]]:
    """Split the runners into a column a side, or else into equal columns."""
    if by_side:
        return [list(members) for _, members in groupby(runners, attrgetter("side"))]
    length = max(1, ceil(len(runners) / count))
    return [runners[first : first + length] for first in range(0, len(runners), length)]


@lru_cache(maxsize=8)
def _widths(snapshot: Snapshot, width: int, side: str | None) -> _Widths:
    """Measure the parts of a row, for one side or for everyone."""
    runners = [each for each in snapshot.rows if side in (None, each.side)]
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


def _entry(snapshot: Snapshot, runner: RunnerView, width: int, has_own_column: bool) -> _Entry:
    widths = _widths(snapshot, width, runner.side if has_own_column else None)
    facts = aftermath.facts(snapshot, runner, widths.row) if snapshot.over else ()
    return _Entry(runner, side_roles(snapshot)[runner.side], widths, tuple(facts))


@lru_cache(maxsize=128)
def _row(entry: _Entry, selected: bool, is_marked: bool) -> Line:
    runner = entry.runner
    has_moved = runner.running and runner.acted
    line = [
        Span("▸" if selected else " ", "accent bold"),
        Span("◆", "warning") if is_marked else Span("✓" if has_moved else " ", "muted"),
        *_essentials(entry),
    ]
    width = entry.widths.row + _MARGIN
    ailing = tags.within(_tags(entry), width - spans.width_of(line))
    roll = Span(f"{runner.roll:<{entry.widths.roll}}", "" if runner.running else "muted")
    with_roll = [*line, roll, Span("  " if ailing else ""), *ailing]
    shows_roll = not entry.at_the_end and spans.width_of(with_roll) <= width
    shade, click = "selected" if selected else "", Click("runner", runner.id)
    return spans.fit(with_roll if shows_roll else line + ailing, width, shade, click)


def _essentials(entry: _Entry) -> Line:
    runner, colour, widths, at_the_end = entry
    order = _order(runner).rjust(widths.order)
    colour = colour if runner.running or at_the_end else "muted"
    name = spans.pad(spans.clip_name(runner.name, widths.name), widths.name)
    standing = Span(f"{runner.standing:<{widths.standing}}  ", "" if runner.running else "accent")
    line = [
        Span(f" {order} " if order else " ", "accent bold" if at_the_end else "muted"),
        Span(f"{name}  ", f"{colour} bold" if runner.pc else colour),
        *(at_the_end or [standing]),
    ]
    if spans.width_of(line + tags.in_a_row(_tags(entry)[:1])) > widths.row:
        line[-1] = line[-1]._replace(text=f"{line[-1].text.rstrip()} ")  # Lend the tag its padding.
    return line


def _tags(entry: _Entry) -> list[Tag]:
    """A runner's tags, but for its wounds at the end, when hit points have a column."""
    return [tag for tag in entry.runner.tags if not (entry.at_the_end and tag.kind == "wound")]


@lru_cache(maxsize=4)
def _footnotes(snapshot: Snapshot, width: int, by_side: bool) -> dict[int, Line]:
    """Each runner's footnote, by its id."""
    entries = (_entry(snapshot, each, width, by_side) for each in snapshot.rows if each.tags)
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


def _foot_rows(snapshot: Snapshot, count: int, width: int, rows: int) -> int:
    """The rows kept for footnotes, whoever is selected, so that the panes keep still."""
    by_side = _has_a_column_a_side(snapshot, count, rows)
    return int(bool(_footnotes(snapshot, _column_width(count, width), by_side)))


def _foot(notes: Mapping[int, Line], selected: int | None, width: int) -> list[Line]:
    """Draw all of the selection's footnote, or else as many of the others as fit on a row."""
    if selected and selected in notes:
        return spans.wrap(notes[selected], width, indent=2)
    return spans.flow(islice(notes.values(), _MOST_FOOTNOTES), width, Span("   "))[:1]
