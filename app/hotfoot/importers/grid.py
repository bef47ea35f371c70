"""Rows of cells, from the text that a spreadsheet saves or copies."""

import csv
import io
import re
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice

from hotfoot.refusal import Refusal

Cells = list[str]

_SEPARATORS = "\t;,|"
_SEPARATOR_LINE = re.compile(r'\A\s*"?sep=(.)"?[,;\t]*\n', re.IGNORECASE)
_TOTAL_ROWS = ("total", "totals", "average", "sum")
_OPENING_ROWS = 30
_OPENING_CHARACTERS = 50_000
_MOST_COLUMNS = 1_000


def openings(text: str) -> Iterator[tuple[str, list[Cells]]]:
    """Each possible separator with the first rows it gives: only a header can tell which it is."""
    opening = text[:_OPENING_CHARACTERS]
    declared = _SEPARATOR_LINE.match(opening)
    separators = declared[1] if declared and declared[1] in _SEPARATORS else _SEPARATORS
    for separator in separators:
        if separator in opening:
            with suppress(Refusal):
                yield separator, list(islice(rows(opening, separator, strict=False), _OPENING_ROWS))


def rows(text: str, separator: str, strict: bool = True) -> Iterator[Cells]:
    """Every row that holds anything, trimmed."""
    lines = (line.replace(f'" {separator}', f'"{separator}') for line in io.StringIO(text))
    reader = csv.reader(lines, delimiter=separator, skipinitialspace=True, strict=strict)
    start = 1
    try:
        for cells in reader:
            if row := _trimmed(cells):
                yield row
            start = reader.line_num + 1
    except csv.Error:
        raise Refusal(
            f"A quotation mark on line {start} isn't closed where its cell ends."
        ) from None


def check_width(columns: int) -> None:
    if columns > _MOST_COLUMNS:
        raise Refusal(f"A row is over the limit of {_MOST_COLUMNS:,} columns.")


def _trimmed(cells: Cells) -> Cells | None:
    check_width(len(cells))
    row = [_typed(cell.strip()) for cell in cells]
    return None if _is_filler([cell for cell in row if cell.strip("-:= ")]) else row


def _is_filler(filled: Cells) -> bool:
    """An empty row, a rule, a comment or a row of sums."""
    if not filled:
        return True
    first = filled[0].lower()
    is_comment = len(filled) == 1 and first.startswith("#")
    return is_comment or first.startswith("sep=") or first in _TOTAL_ROWS


def _typed(cell: str) -> str:
    """Without what keeps a spreadsheet from reading a cell as a formula or a date."""
    guarded = re.fullmatch(r"""="(.*)"|'([-+−=\d].*)""", cell)
    return guarded[guarded.lastindex or 0] if guarded else cell
