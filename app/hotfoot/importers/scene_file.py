"""A roll table as a scene file, whose incidents and complications are both the table's rows."""

from functools import cache
from typing import Any

from msgspec.structs import asdict

from hotfoot import limits
from hotfoot.importers.found import RollTable, TableRow
from hotfoot.importers.obstacles import read_row
from hotfoot.storage.documents import toml_text
from hotfoot.text.cleaning import one_line

TomlTable = dict[str, Any]

_SECTIONS = ("incidents", "complications")
_RULES = {"test", "dc", "fail", "success", "effect", "ways"}


def scene_text(table: RollTable) -> str:
    parts = [toml_text({"title": table.title, "imported": True})]
    for section in _SECTIONS:
        for row in table.rows:
            # Such a row may have lost a DC, which the GM will want in order to mend it.
            note = f"# As written: {one_line(row.written)}\n" if row.doubts or row.ways else ""
            parts.append(f"[[{section}]]\n{note}{toml_text(_entry(row), f'{section}.')}")
    return "\n".join(parts)


def _rules_of(row: TableRow) -> TomlTable:
    if row.ways:
        return {"ways": [_without_blanks(asdict(way)) for way in row.ways]}
    if row.test:
        return {"test": row.test, "dc": row.dc, "fail": row.fail, "success": row.success}
    return {"effect": row.fail}


def _entry(row: TableRow) -> TomlTable:
    entry = {
        "text": row.text,
        "weight": row.weight,
        "quiet": row.quiet,
        **_rules_of(row),
        "turns": row.turns,
    }
    return _without_blanks(entry)


def _without_blanks(entry: TomlTable) -> TomlTable:
    return {
        key: list(value) if isinstance(value, tuple) else value
        for key, value in entry.items()
        if value not in ((), None)
    }


def with_rows_read(scene: TomlTable) -> TomlTable:
    """Read the tests of rows that 0.1.0 stored as words alone, which have no `quiet`."""
    read = cache(read_row)  # Each row comes twice.

    def upgraded(entry: Any) -> Any:
        text = entry.get("text") if isinstance(entry, dict) and "quiet" not in entry else None
        if not isinstance(text, str) or len(text) > limits.TEXT_LENGTH:
            return entry
        row = read(one_line(text))
        rules = {} if _RULES & entry.keys() else _entry(row)
        return rules | entry | {"text": row.text}

    return scene | {
        section: [upgraded(entry) for entry in entries]
        for section in _SECTIONS
        if isinstance(entries := scene.get(section), list) and len(entries) <= limits.TABLE_ROWS
    }
