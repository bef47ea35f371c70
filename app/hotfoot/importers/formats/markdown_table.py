"""Roll tables in Markdown, each named by the heading above it."""

import re
from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from hotfoot import limits
from hotfoot.importers import columns
from hotfoot.importers.findings import Finding, attempt
from hotfoot.importers.formats.list_table import lists_under_dice
from hotfoot.importers.grid import Cells, check_width
from hotfoot.importers.markup import blocks_of, heading_in, is_title, plain, split_front_matter
from hotfoot.importers.tags import without_tags
from hotfoot.refusal import Refusal

_HEADER_LENGTH = 200
_CAPTION = re.compile(r"\*\*([^*]+)\*\*|(?:\[!\w+\][+-]?|Table:) (\S.*)")
_CELL_END = re.compile(r"(?<!\\)\|")


class MarkdownTable(NamedTuple):
    heading: str
    rows: list[Cells]
    lines: list[str]
    """Each row as it was written."""


class Caption(NamedTuple):
    text: str
    is_marked: bool = False
    """As a heading, in bold or the like. Such a one comes before a plain line."""


def read(text: str, title: str) -> Iterator[Finding]:
    has_any = False
    for table in _tables(text, title):
        header, *first = ([plain(cell[:_HEADER_LENGTH]) for cell in row] for row in table.rows[:2])
        if columns.is_rolled(table.heading, header, first):
            has_any = True
            yield attempt(table.heading, _roll_table, table)
    if has_any:
        yield from lists_under_dice(text)


def _roll_table(table: MarkdownTable) -> Finding:
    header, *rows = map(columns.plain_cells, table.rows)
    for number, line in enumerate(table.lines[1:], 1):
        # Markdown drops such cells, and half of a row's rules may be in them.
        if len(_CELL_END.split(line.strip("> |\t"))) > len(header):
            raise Refusal(f"Row {number} has more cells than the header. Write a | in text as \\|.")
    return columns.table_of(table.heading, header, rows)


def _tables(text: str, heading: str) -> Iterator[MarkdownTable]:
    # Tags go first, since their bars would be taken for the ends of cells.
    lines = [without_tags(line) for line in split_front_matter(text)[1].split("\n")]
    check_width(max(line.count("|") for line in lines))
    table, cells, captions = MarkdownTable(heading, [], []), list[str](), list[Caption]()
    for before, token in pairwise(blocks_of("\n".join(lines))):
        if before.type == "table_open":
            nearest_first = [*reversed(captions), Caption(table.heading)]
            best = max(nearest_first, key=lambda caption: caption.is_marked)
            table, captions = MarkdownTable(best.text, [], []), []
        if token.type == "tr_open" and token.map:
            cells, line = [], lines[token.map[0]]
            if "|" in line and len(table.rows) < limits.TABLE_ROWS + 2:
                table.rows.append(cells)
                table.lines.append(line)
        elif before.type in ("th_open", "td_open"):
            cells.append(token.content)
        elif before.type in ("heading_open", "paragraph_open"):
            captions += _captions(token.content, is_heading=before.type == "heading_open")
        elif token.type == "table_close":
            yield table


def _captions(block: str, is_heading: bool) -> Iterator[Caption]:
    line = block.rpartition("\n")[2][: limits.TEXT_LENGTH]
    if is_heading and (heading := heading_in(f"# {line}")):
        yield Caption(heading, is_marked=True)
    elif marked := _CAPTION.fullmatch(line):
        yield Caption(plain(marked[1] or marked[2]), is_marked=True)
    elif is_title(line) and line[0].isalpha():
        yield Caption(plain(line).rstrip(": "))
