"""Roll tables saved or copied from a spreadsheet, with or without a header."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field

from hotfoot import limits
from hotfoot.importers import columns, grid, rolls
from hotfoot.importers.findings import Finding, attempt
from hotfoot.importers.grid import Cells
from hotfoot.importers.markup import is_title
from hotfoot.importers.unreadable import fragment_in

_MOST_TITLE_ROWS = 6
# A web page's caption is copied onto the line of its header.
_CAPTIONED_DIE = re.compile(r"((?:[A-Z]\S* ){2,8})(\d?d\d+)")


@dataclass(slots=True)
class CsvTable:
    title: str
    header: Cells
    rows: list[Cells] = field(default_factory=list)


def read(text: str, title: str) -> Iterator[Finding]:
    for separator, opening in grid.openings(text):
        start = next((at for at, row in enumerate(opening) if _opens_table(row)), None)
        if start is not None and start <= _MOST_TITLE_ROWS and _is_table(opening[start:], text):
            for table in _tables(list(grid.rows(text, separator)), start, title):
                yield attempt(table.title, _roll_table, table)
            return


def _opens_table(row: Cells) -> bool:
    if sum(map(bool, row)) < 2:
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


def _tables(rows: list[Cells], start: int, title: str) -> Iterator[CsvTable]:
    """A header begins a table when its rolls start again. Otherwise it only heads a new page."""
    if rolls.is_roll(rows[start][0]) and start and sum(map(bool, rows[start - 1])) > 1:
        start -= 1
    has_header = not rolls.is_roll(rows[start][0])
    above = next(filter(None, map(_title_in, rows[:start])), title)
    table = CsvTable(above, rows[start] if has_header else [])
    if has_header and (captioned := _CAPTIONED_DIE.fullmatch(rows[start][0])):
        table = CsvTable(captioned[1], [captioned[2], *rows[start][1:]])
    for at in range(start + has_header, len(rows)):
        row = rows[at]
        if table.rows and _starts_again(row, rows[at + 1 : at + 2]):
            own_title = _title_in(table.rows[-1]) if len(table.rows) > 1 else ""
            yield CsvTable(table.title, table.header, table.rows[: -1 if own_title else None])
            table = CsvTable(own_title or table.title, row)
        elif row != table.header:
            table.rows.append(row)
    yield table


def _starts_again(row: Cells, following: list[Cells]) -> bool:
    if not row[0] or not columns.names_rolls(row[0]) or not following:
        return False
    dice, roll = rolls.dice_in(row[0]), following[0][0]
    return rolls.is_roll(roll) and rolls.first_roll(roll) == (dice.lowest if dice else 1)


def _title_in(row: Cells) -> str:
    filled = [cell for cell in row if cell]
    is_alone = len(filled) == 1 and not rolls.is_roll(filled[0])
    return filled[0].rstrip(":") if is_alone and is_title(filled[0]) else ""


def _roll_table(table: CsvTable) -> Finding:
    rows: list[Cells] = []
    for row in table.rows[: 10 * limits.TABLE_ROWS]:
        # Text copied from a page wraps, and leaves the end of a cell on a line of its own.
        if len(row) == 1 and not rolls.is_roll(row[0]) and rows and rolls.is_roll(rows[-1][0]):
            rows[-1][-1] += f" {row[0]}"
        else:
            rows.append(row)
    header, *body = map(columns.plain_cells, [table.header, *rows[: limits.TABLE_ROWS + 1]])
    return columns.table_of(table.title, header, body)
