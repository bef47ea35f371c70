"""A roll table from a 5etools file."""

from typing import Any

from hotfoot.importers import columns
from hotfoot.importers.formats.json_file import JsonFile
from hotfoot.importers.found import RollTable
from hotfoot.importers.markup import plain
from hotfoot.importers.schemas import JsonObject, Many, Schema, either
from hotfoot.refusal import Refusal

_DEEPEST_ENTRY = 6


class FiveToolsTable(Schema):
    name: str = either("name", "caption", default="")
    labels: Many[Any] = either("colLabels", default=())
    dice: str = either("diceExpression", default="")
    rows: Many[Any] = either("rows", "table")


def read(record: JsonObject, file: JsonFile) -> RollTable:
    table = FiveToolsTable.of(record)
    title = plain(table.name).strip() or file.title
    header, *rows = (
        _cells(row) for row in (list(table.labels) or [table.dice, "Result"], *table.rows)
    )
    if not columns.is_rolled(title, header, rows) and not any(map(columns.names_text, header[:1])):
        raise Refusal("It is a table without a column of rolls.")
    return columns.table_of(title, header, list(map(columns.Row, rows)))


def _cells(row: object) -> list[str]:
    match row:
        case {"row": list(cells)} | list(cells):
            return columns.plain_cells([words_of(cell) for cell in cells])
        case {"min": low, "result": result, **rest}:
            return _cells([{"roll": {"min": low, "max": rest.get("max", low)}}, result])
    raise Refusal("Each of its rows should be a list of cells.")


def words_of(entry: object, depth: int = 0) -> str:
    """The text of a 5etools entry, which may be a string, a roll, or entries in turn."""
    match entry:
        case _ if depth > _DEEPEST_ENTRY:
            return ""
        case str() | int():
            return str(entry)
        case {"roll": {"exact": int(roll)}}:
            return str(roll)
        case {"roll": {"min": int(low), "max": int(high)}}:
            return f"{low}-{high or '00'}"
        case dict():
            parts = [entry.get(key) for key in ("name", "entry", "entries", "items")]
            return words_of(parts, depth + 1)
        case list():
            return " ".join(filter(None, (words_of(part, depth + 1) for part in entry)))
    return ""
