"""The lines of a text that a spreadsheet saved or copied."""

import csv
import io
import re
from collections.abc import Iterator
from itertools import islice

from hotfoot.importers import columns, rolls
from hotfoot.importers.formats.notes import party_sheet
from hotfoot.importers.formats.notes.lines import Line, row_of
from hotfoot.refusal import Refusal

_SEPARATORS = "\t;,"
_FILLER = re.compile(r"sep=|(?:totals?|average|sum)$", re.IGNORECASE)
# What keeps a spreadsheet from reading a cell as a formula or a date.
_GUARDED = re.compile(r"""^="(.*)"$|^'([-+−=\d])""")
_OPENING_CHARACTERS = 50_000
_MOST_TITLE_ROWS = 8


def lines_of(text: str) -> list[Line] | None:
    """Read a spreadsheet's rows, or None. Its header or its rolls tell the separator."""
    opening = text[:_OPENING_CHARACTERS]
    for separator in _SEPARATORS:
        first = islice(_rows(opening, separator, strict=False), party_sheet.OPENING_ROWS)
        rows = [cells for _, cells in first if len(cells) > 1]
        if party_sheet.is_sheet(rows) or _opens_roll_table(rows[:_MOST_TITLE_ROWS]):
            return [row_of(*row) for row in _rows(text, separator, strict=True)]
    return None


def _opens_roll_table(rows: list[list[str]]) -> bool:
    """Whether rows have a roll table's header or rolls, and not just commas."""
    rows = [row for row in rows if sum(map(bool, row)) > 1]
    return sum(rolls.is_roll(row[0]) for row in rows) > 1 or any(map(columns.is_header, rows[:-1]))


def _rows(text: str, separator: str, strict: bool) -> Iterator[tuple[int, list[str]]]:
    lines = (line.replace(f'" {separator}', f'"{separator}') for line in io.StringIO(text))
    reader = csv.reader(lines, delimiter=separator, skipinitialspace=True, strict=strict)
    start = 1
    try:
        for cells in reader:
            filled = [cell.strip() for cell in cells if cell.strip("-:= ")]
            if filled and not _FILLER.match(filled[0]):
                yield start, [_GUARDED.sub(r"\1\2", cell.strip()) for cell in cells]
            start = reader.line_num + 1
    except csv.Error:
        raise Refusal(f"A quotation mark on line {start} isn't closed in its cell.") from None
