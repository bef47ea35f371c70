"""A roll table laid out in columns, whether in Markdown or in a spreadsheet."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise, zip_longest

from msgspec.structs import replace

from hotfoot import limits
from hotfoot.importers import rolls
from hotfoot.importers.consequences import effects_in
from hotfoot.importers.demands import demands_in
from hotfoot.importers.found import RollTable, TableRow
from hotfoot.importers.grid import Cells
from hotfoot.importers.markup import plain
from hotfoot.importers.phrases import ABILITY_NAMES, squashed, whole
from hotfoot.importers.rule_columns import as_sentences, asks_for_a_test, role_of
from hotfoot.text.checking import as_text

_ROLL = re.compile(r"(?:die|dice)?(?:rolls?|range|die|dice)?(?:\d?d\d*){0,2}(?:roll)?")
_NUMBER = ("no", "nr", "number", "id", "index", "min", "low", "from")
_UP_TO = ("max", "high", "to")
_WEIGHT = ("weight", "chance", "odds")
_TEXT = ("text", "result", "entry", "event", "complication", "encounter", "obstacle")
_NOT_ROLLED = ("level", "cr", "day", "round", "year", "dc", "ac", *ABILITY_NAMES)
_BLANK = ("", "none", "na")


def names_rolls(heading: str) -> bool:
    word = squashed(heading)
    return heading == "#" or word in _NUMBER or bool(word and _ROLL.fullmatch(word))


def names_text(heading: str) -> bool:
    return squashed(heading).removesuffix("s") in _TEXT


def is_header(row: Cells) -> bool:
    return any(names_rolls(cell) or squashed(cell) in _WEIGHT for cell in row)


def is_rolled(title: str, header: Cells, rows: Sequence[Cells]) -> bool:
    """Notes hold other tables too, such as prices and levels."""
    first = _cell(header, 0)
    if is_header(header) or rolls.dice_in(title) or names_text(first):
        return True
    return bool(rows) and rolls.is_roll(_cell(rows[0], 0)) and squashed(first) not in _NOT_ROLLED


def plain_cells(row: Cells) -> Cells:
    """Markup may be far longer than its words, so it has a limit of its own."""
    return [as_text(plain(cell) if len(cell) < limits.MARKUP_LENGTH else cell) for cell in row]


def table_of(title: str, header: Cells, rows: Sequence[Cells]) -> RollTable:
    header = [
        _meant(heading, [_cell(row, at) for row in rows]) for at, heading in enumerate(header)
    ]
    table = _weighed(title, header, rows)
    if any(map(asks_for_a_test, header)):
        return replace(table, rows=tuple(map(_quiet_if_blank, table.rows)))
    return table


def _meant(heading: str, cells: Cells) -> str:
    """A column headed "Roll" may say what a runner rolls, and not what the GM does."""
    is_test = squashed(heading) == "roll" and not any(map(rolls.is_roll, cells))
    return "Test" if is_test and any(demands_in(cell.lower()) for cell in cells) else heading


def _quiet_if_blank(row: TableRow) -> TableRow:
    """Where tests have a column, a row that leaves it empty asks nothing of a runner."""
    is_blank = not (row.test or row.doubts or effects_in(row.text.lower()))
    return replace(row, quiet=True) if is_blank else row


def _weighed(title: str, header: Cells, rows: Sequence[Cells]) -> RollTable:
    """Rolls come from a column of weights, else of rolls, else one to a row."""
    words = [squashed(heading) for heading in header]
    starts = [at for at, heading in enumerate(header) if names_rolls(heading)]
    if weights := [at for at, word in enumerate(words) if word in _WEIGHT]:
        return _weighted(title, header, rows, weights[0])
    if not starts and not (rows and rolls.is_roll(_cell(rows[0], 0))):
        return rolls.weighted_table(title, [(_text(header, row), 1) for row in rows])
    dice = rolls.dice_in(*(header[at] for at in starts), title)
    results = (
        rolls.rolled_row(roll, _text(part, cells), dice)
        for part, roll, cells in _halves(header, _unwrapped(rows, starts or [0]), starts or [0])
    )
    return rolls.rolled_table(title, results, dice)


def _weighted(title: str, header: Cells, rows: Sequence[Cells], at: int) -> RollTable:
    texts = [(_text(header, row), _cell(row, at).rstrip("% ") or 1) for row in rows]
    return rolls.weighted_table(title, [(text, whole(share, "A weight")) for text, share in texts])


def _unwrapped(rows: Sequence[Cells], starts: list[int]) -> list[Cells]:
    """A line without a roll carries on the cells of the row above it."""
    joined: list[Cells] = []
    for row in rows:
        if joined and not any(_cell(row, at) for at in starts) and _wraps(joined[-1], row):
            pairs = zip_longest(joined[-1], row, fillvalue="")
            joined[-1] = [" ".join(pair).strip() for pair in pairs]
        else:
            joined.append(row)
    return joined


def _wraps(above: Cells, row: Cells) -> bool:
    """Whether the row above stops in mid-sentence. If not, this is a row whose roll is missing."""
    cut = (_cell(above, at) for at, cell in enumerate(row) if cell)
    return any(len(cell.split()) > 3 and not cell.endswith(tuple(".!?")) for cell in cut)


def _halves(
    header: Cells, rows: Sequence[Cells], starts: list[int]
) -> Iterator[tuple[Cells, str, Cells]]:
    """Each roll with its headings and cells. Books set a long table in halves, side by side."""
    starts = [at for at in starts if _cell(header, at) == _cell(header, starts[-1])]
    up_to = [at for at, heading in enumerate(header) if squashed(heading) in _UP_TO]
    for at, (start, end) in zip(starts, pairwise([0, *starts[1:], None]), strict=True):
        for row in rows:
            roll = "-".join(filter(None, (_cell(row, each) for each in [at, *up_to[:1]])))
            cells = [*row[:at], "", *row[at + 1 :]][start:end]
            if roll or any(cells):
                yield header[start:end], roll, cells


def _text(header: Cells, row: Cells) -> str:
    """The main column of words, the others under their headings, then the rules as sentences."""
    parts = [
        (heading, cell)
        for heading, cell in zip_longest(header, row, fillvalue="")
        if cell and not _is_numeric(heading)
    ]
    if not parts or not header:
        return ", ".join(cell for _, cell in parts)
    main = min(parts, key=_unfit_for_main)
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


def _unfit_for_main(part: tuple[str, str]) -> tuple[bool, ...]:
    heading, cell = part
    return not names_text(heading), asks_for_a_test(heading), cell.isdigit()


def _is_numeric(heading: str) -> bool:
    return names_rolls(heading) or squashed(heading) in _WEIGHT + _UP_TO


def _cell(row: Cells, at: int) -> str:
    return row[at] if at < len(row) else ""
