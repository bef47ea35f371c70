"""A roll table saved from a spreadsheet, with or without a header."""

from collections.abc import Iterator
from itertools import islice

from hotfoot import limits
from hotfoot.library.importers import columns, grid, rolls
from hotfoot.library.importers.findings import Finding, attempt
from hotfoot.library.importers.grid import Cells
from hotfoot.library.importers.unreadable import fragment_in

_MOST_TITLE_ROWS = 6


def read(text: str, title: str) -> Iterator[Finding]:
    for separator, opening in grid.openings(text):
        start = next((at for at, row in enumerate(opening) if _opens_table(row)), None)
        if start is not None and start <= _MOST_TITLE_ROWS and _is_table(opening[start:], text):
            rows = islice(grid.rows(text, separator), start + limits.TABLE_ROWS + 2)
            yield attempt(title, _table, title, list(rows), start)
            return


def _opens_table(row: Cells) -> bool:
    filled = [cell for cell in row if cell]
    if len(filled) < 2:
        return False
    return columns.is_header(row) or rolls.is_roll(row[0]) or columns.names_text(row[0])


def _is_table(rows: list[Cells], text: str) -> bool:
    """A comma in a list, or a numbered party without its header, makes no spreadsheet."""
    if len(rows) < 2 or len(rows[1]) < 2:
        return False
    if rolls.is_roll(rows[0][0]):
        return rolls.is_roll(rows[1][0]) and not fragment_in(text)
    return any(rolls.is_roll(cell.rstrip("%")) for row in rows[1:] for cell in row) or all(
        len(row) == len(rows[0]) for row in rows
    )


def _table(title: str, rows: list[Cells], start: int) -> Finding:
    if rolls.is_roll(rows[start][0]):
        above = rows[start - 1] if start else []
        header = above if sum(map(bool, above)) > 1 else []
        return columns.table_of(title, header, rows[start:])
    header, *body = rows[start:]
    return columns.table_of(title, header, [row for row in body if row != header])
