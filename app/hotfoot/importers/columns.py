"""A roll table laid out in columns, whether in Markdown or in a spreadsheet."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise, zip_longest
from typing import NamedTuple

from msgspec.structs import replace

from hotfoot.importers import rolls
from hotfoot.importers.consequences import effects_in
from hotfoot.importers.demands import demands_in
from hotfoot.importers.found import Place, RollTable, TableRow
from hotfoot.importers.markup import plain
from hotfoot.importers.phrases import ABILITY_NAMES, squashed, whole_number
from hotfoot.importers.rule_columns import as_sentences, asks_for_a_test, role_of
from hotfoot.text.checking import as_text

Cells = Sequence[str]

_ROLL = re.compile(r"(?:die|dice)?(?:rolls?|range|die|dice)?(?:\d?d\d*){0,2}(?:roll)?")
_NUMBER = ("no", "nr", "number", "id", "index", "min", "low", "from")
_UP_TO = ("max", "high", "to")
_WEIGHT = ("weight", "chance", "odds")
_TEXT = ("text", "result", "entry", "event", "complication", "encounter", "obstacle")
_NOT_ROLLED = ("level", "cr", "day", "round", "year", "dc", "ac", *ABILITY_NAMES)
_BLANK = ("", "none", "na")


class Row(NamedTuple):
    cells: Cells
    place: Place = Place()
    rule: str = ""
    """What the text says elsewhere of an obstacle that the row names."""


def names_rolls(heading: str) -> bool:
    """Whether a heading is that of a column of rolls, such as "d20" or "#"."""
    word = squashed(heading)
    return heading == "#" or word in _NUMBER or bool(word and _ROLL.fullmatch(word))


def names_text(heading: str) -> bool:
    """Whether a heading is that of the rows' main text, such as "Complication"."""
    return squashed(heading).removesuffix("s") in _TEXT


def is_header(row: Cells) -> bool:
    names_odds = any(names_rolls(cell) or squashed(cell) in _WEIGHT for cell in row)
    return names_odds and not any(map(rolls.is_roll, row))


def heads_a_list(line: str) -> bool:
    return line.endswith(":") or names_text(line) or is_header(line.split()[:1])


def is_rolled(title: str, header: Cells, rows: Sequence[Cells]) -> bool:
    """Whether a table is rolled on, unlike one of prices or levels."""
    first = cell_at(header, 0)
    if is_header(header) or rolls.dice_in(title):
        return True
    return bool(rows) and rolls.is_roll(cell_at(rows[0], 0)) and squashed(first) not in _NOT_ROLLED


def plain_cells(row: Cells) -> list[str]:
    return [as_text(plain(cell)) for cell in row]


def table_of(title: str, header: Cells, rows: Sequence[Row], dice: str = "") -> RollTable:
    """Make a roll table of a header and rows. `dice` is other text that may name its dice."""
    header = [
        _clarified(heading, [cell_at(row.cells, at) for row in rows])
        for at, heading in enumerate(header)
    ]
    table = _with_odds(title, header, rows, dice)
    if any(map(asks_for_a_test, header)):
        return replace(table, rows=tuple(map(_quiet_if_blank, table.rows)))
    return table


def _clarified(heading: str, cells: Cells) -> str:
    """The heading, or "Test" for a "Roll" column that says what a runner rolls."""
    is_test = squashed(heading) == "roll" and not any(map(rolls.is_roll, cells))
    return "Test" if is_test and any(demands_in(cell.lower()) for cell in cells) else heading


def _quiet_if_blank(row: TableRow) -> TableRow:
    """Mark a row as quiet if its test's column is empty and it has no effect."""
    is_blank = not (row.test or row.doubts or effects_in(row.text.lower()))
    return replace(row, quiet=True) if is_blank else row


def _with_odds(title: str, header: Cells, rows: Sequence[Row], named: str) -> RollTable:
    """Make the table, with odds from a column of weights, or of rolls, or else even."""
    starts = [at for at, heading in enumerate(header) if names_rolls(heading)]
    weights = [at for at, heading in enumerate(header) if squashed(heading) in _WEIGHT]
    if weights or not (starts or (rows and rolls.is_roll(cell_at(rows[0].cells, 0)))):
        return rolls.weighted_table(title, [_weighted(header, row, weights) for row in rows])
    dice = rolls.dice_in(*(header[at] for at in starts), named, title)
    results = (
        rolls.rolled_row(roll, _text_with_rule(part, row), dice)._replace(place=row.place)
        for part, roll, row in _halves(header, rows, starts or [0])
    )
    table = rolls.rolled_table(title, results, dice)
    seconds = [cell_at(row.cells, 1) for row in rows]
    if not header[1:] and 2 * sum(map(rolls.is_roll, seconds)) > len(rows) > 2:
        doubt = "Its second column looks like rolls too; only the first is used."
        return replace(table, doubts=(*table.doubts, doubt))
    return table


def _weighted(header: Cells, row: Row, weights: list[int]) -> rolls.WeightedRow:
    share = cell_at(row.cells, weights[0]).rstrip("% ") if weights else ""
    return rolls.WeightedRow(
        _text_with_rule(header, row), whole_number(share or 1, "A weight"), row.place
    )


def _halves(
    header: Cells, rows: Sequence[Row], starts: list[int]
) -> Iterator[tuple[Cells, str, Row]]:
    """Each roll with its headings and cells. Books set a long table in halves, side by side."""
    starts = [at for at in starts if cell_at(header, at) == cell_at(header, starts[-1])]
    up_to = [at for at, heading in enumerate(header) if squashed(heading) in _UP_TO]
    for at, (start, end) in zip(starts, pairwise([0, *starts[1:], None]), strict=True):
        for row, place, rule in rows:
            roll = "-".join(filter(None, (cell_at(row, each) for each in [at, *up_to[:1]])))
            cells = [*row[:at], "", *row[at + 1 :]][start:end]
            if roll or any(cells):
                yield header[start:end], roll, Row(cells, place, rule)


def _text_with_rule(header: Cells, row: Row) -> str:
    text = _text(header, row.cells)
    return f"{text.rstrip('.')}. {row.rule}" if row.rule else text


def _text(header: Cells, row: Cells) -> str:
    """The main column of words, the others under their headings, then the rules as sentences."""
    parts = [
        (heading, cell)
        for heading, cell in zip_longest(header, row, fillvalue="")
        if cell and not _is_numeric(heading)
    ]
    if not parts or not header:
        return ", ".join(cell for _, cell in parts)
    main = min(parts, key=_rank_as_main_text)
    parts.remove(main)
    others = [(heading, cell) for heading, cell in parts if squashed(cell) not in _BLANK]
    has_rules = any(map(asks_for_a_test, header))
    rules = [part for part in others if has_rules and role_of(part[0])]
    notes = "; ".join(": ".join(part) for part in others if part[0] and part not in rules)
    text = ", ".join([main[1], *(cell for heading, cell in others if not heading)])
    text = f"{text} ({notes})" if notes else text
    if not rules:
        return text
    return f"{text}{'' if text.endswith(tuple('.!?')) else '.'} {as_sentences(rules)}"


def _rank_as_main_text(part: tuple[str, str]) -> tuple[bool, ...]:
    heading, cell = part
    return not names_text(heading), asks_for_a_test(heading), cell.isdigit()


def _is_numeric(heading: str) -> bool:
    return names_rolls(heading) or squashed(heading) in _WEIGHT + _UP_TO


def cell_at(row: Cells, at: int) -> str:
    return row[at] if at < len(row) else ""
