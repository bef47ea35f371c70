"""Roll tables in Markdown, each named by the heading above it."""

import re
from collections.abc import Iterator
from itertools import groupby

from hotfoot import limits
from hotfoot.library.importers import columns, rolls
from hotfoot.library.importers.findings import Finding, attempt
from hotfoot.library.importers.grid import Cells, check_width
from hotfoot.library.importers.markup import heading_in, plain, unquoted

_NOT_ROLLED = ("level", "cr", "day", "round", "year")


def read(text: str, title: str) -> Iterator[Finding]:
    heading = title
    for has_pipes, group in groupby(map(unquoted, text.split("\n")), key=_is_row):
        lines = list(group)
        if not has_pipes:
            heading = next(filter(None, map(_caption, reversed(lines))), heading)
        elif len(lines) > 1 and not lines[1].strip("|-: "):
            header, _, *rows = map(_cells, lines[: limits.TABLE_ROWS + 3])
            if _is_rolled(heading, header, rows):
                yield attempt(heading, columns.table_of, heading, header, rows)


def _is_row(line: str) -> bool:
    return "|" in line and not heading_in(line)


def _caption(line: str) -> str | None:
    bold = re.fullmatch(r"\*\*([^*]+)\*\*", line)
    return bold[1] if bold else heading_in(line)


def _cells(line: str) -> Cells:
    check_width(line.count("|"))
    inner = line.removeprefix("|").removesuffix("|")
    return [plain(cell.replace("\\|", "|")).strip() for cell in re.split(r"(?<!\\)\|", inner)]


def _is_rolled(heading: str, header: Cells, rows: list[Cells]) -> bool:
    """Notes hold other tables too, such as prices and levels."""
    if columns.is_header(header) or rolls.dice_in(heading) or columns.names_text(header[0]):
        return True
    return bool(rows) and rolls.is_roll(rows[0][0]) and header[0].lower() not in _NOT_ROLLED
