"""Roll tables in Markdown, each named by the heading above it."""

import re
from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from hotfoot import limits
from hotfoot.library.importers import columns
from hotfoot.library.importers.findings import Finding, attempt
from hotfoot.library.importers.grid import Cells, check_width
from hotfoot.library.importers.markup import blocks_of, heading_in, plain, split_front_matter
from hotfoot.library.importers.tags import without_tags
from hotfoot.refusal import Refusal

_HEADER_LENGTH = 200
_BOLD_LINE = re.compile(r"\*\*([^*]+)\*\*")
_CELL_END = re.compile(r"(?<!\\)\|")


class Table(NamedTuple):
    heading: str
    rows: list[Cells]
    lines: list[str]
    """Each row as it was written."""


def read(text: str, title: str) -> Iterator[Finding]:
    for table in _tables(text, title):
        header, *first = ([plain(cell[:_HEADER_LENGTH]) for cell in row] for row in table.rows[:2])
        if columns.is_rolled(table.heading, header, first):
            yield attempt(table.heading, _roll_table, table)


def _roll_table(table: Table) -> Finding:
    header, *rows = map(columns.plain_cells, table.rows)
    for number, line in enumerate(table.lines[1:], 1):
        # Markdown drops such cells, and half of a row's rules may be in them.
        if len(_CELL_END.split(line.strip("> |\t"))) > len(header):
            raise Refusal(f"Row {number} has more cells than the header. Write a | in text as \\|.")
    return columns.table_of(table.heading, header, rows)


def _tables(text: str, heading: str) -> Iterator[Table]:
    # Tags go first, since their bars would be taken for the ends of cells.
    lines = [without_tags(line) for line in split_front_matter(text)[1].split("\n")]
    check_width(max(line.count("|") for line in lines))
    table, cells = Table(heading, [], []), list[str]()
    for before, token in pairwise(blocks_of("\n".join(lines))):
        if before.type == "table_open":
            table = Table(heading, [], [])
        if token.type == "tr_open" and token.map:
            cells, line = [], lines[token.map[0]]
            if "|" in line and len(table.rows) < limits.TABLE_ROWS + 2:
                table.rows.append(cells)
                table.lines.append(line)
        elif before.type in ("th_open", "td_open"):
            cells.append(token.content)
        elif before.type == "heading_open":
            heading = heading_in(f"# {token.content[: limits.TEXT_LENGTH]}") or heading
        elif before.type == "paragraph_open":
            caption = _BOLD_LINE.fullmatch(token.content.rpartition("\n")[2])
            heading = caption[1] if caption else heading
        elif token.type == "table_close":
            yield table
