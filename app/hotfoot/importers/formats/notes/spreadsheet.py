"""The lines of a text that a spreadsheet saved or copied."""

import csv
import io
import re
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice

from hotfoot.importers import columns, rolls
from hotfoot.importers.formats.notes import party_sheet
from hotfoot.importers.formats.notes.lines import Line, row_of
from hotfoot.refusal import Refusal

_SEPARATORS = "\t;,"
_DECLARED = re.compile(r'\s*"?sep=([\t;,|])', re.IGNORECASE)
_FILLER = re.compile(r"sep=|(?:totals?|average|sum)$", re.IGNORECASE)
_OPENING_CHARACTERS = 50_000
_MOST_TITLE_ROWS = 6


def lines_of(text: str) -> list[Line] | None:
    """None if it is no spreadsheet. Only its header, or its rolls, can tell the separator."""
    opening = text[:_OPENING_CHARACTERS]
    for separator in declared[1] if (declared := _DECLARED.match(opening)) else _SEPARATORS:
        first: list[Line] = []
        with suppress(Refusal):
            first += islice(_rows(opening, separator, strict=False), party_sheet.OPENING_ROWS)
        if party_sheet.is_sheet(first) or _opens_roll_table(first):
            return list(_rows(text, separator, strict=True))
    return None


def _opens_roll_table(lines: list[Line]) -> bool:
    """A comma in a list or in a sentence makes no spreadsheet."""
    rows = [line.cells for line in lines[: _MOST_TITLE_ROWS + 2] if sum(map(bool, line.cells)) > 1]
    rolled = [row for row in rows if rolls.is_roll(row[0])]
    return len(rolled) > 1 or any(map(columns.is_header, rows[:-1]))


def _rows(text: str, separator: str, strict: bool) -> Iterator[Line]:
    lines = (line.replace(f'" {separator}', f'"{separator}') for line in io.StringIO(text))
    reader = csv.reader(lines, delimiter=separator, skipinitialspace=True, strict=strict)
    start = 1
    try:
        for cells in reader:
            filled = [cell.strip() for cell in cells if cell.strip("-:= ")]
            if len(filled) == 1 and filled[0].startswith("#"):
                yield Line(start, filled[0].strip("# ") or "#", depth=1)
            elif filled and not _FILLER.match(filled[0]):
                yield row_of(start, [_typed(cell.strip()) for cell in cells])
            start = reader.line_num + 1
    except csv.Error:
        cause = f"A quotation mark on line {start} isn't closed where its cell ends."
        raise Refusal(cause) from None


def _typed(cell: str) -> str:
    """Without what keeps a spreadsheet from reading a cell as a formula or a date."""
    guarded = re.fullmatch(r"""="(.*)"|'([-+−=\d].*)""", cell)
    return guarded[guarded.lastindex or 0] if guarded else cell
