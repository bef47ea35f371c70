"""Creatures and roll tables from other programs' files, recognised by their content."""

import re
from collections.abc import Iterable
from contextlib import suppress
from itertools import chain, islice
from pathlib import Path

from hotfoot import limits
from hotfoot.importers import registry
from hotfoot.importers.findings import MOST_ENTRIES, Finding, as_title, gather
from hotfoot.importers.found import Failure, Found, FoundCreature, RollTable, TableRow
from hotfoot.importers.markup import title_of_note
from hotfoot.importers.unreadable import other_format_of_file, other_format_of_text
from hotfoot.refusal import Refusal
from hotfoot.storage import files

__all__ = ["Failure", "Found", "FoundCreature", "RollTable", "TableRow", "read_file", "read_text"]

_INVISIBLE = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\xad\u200b\ud800-\udfff\ufeff\ufffe\uffff]+")
_COLOUR = re.compile(r"\x1b\[[\d;]{0,20}m")
_CODE_FENCE = re.compile(r"\s*```(?!statblock)[\w-]*\n([^`]*)```\s*")
_TABLE = re.compile(r"(?:^[^|\n]*+\|.*+\n?){2,}+", re.MULTILINE)
_ROWS = re.compile(r"(?:^(?:[ \t]*+[-*+•\d]|[^|,;\t\n]*+[|,;\t]).*+\n?){2,}+", re.MULTILINE)
_ROOM_FOR_A_TITLE = 30
_MOST_LINES = 300_000


def read_file(path: Path) -> Found:
    try:
        text = files.read_text(path)
    except Refusal:
        with suppress(OSError):  # Such as a name too long for the system.
            if path.is_file() and (reason := other_format_of_file(path.suffix)):
                raise Refusal(reason) from None
        raise
    return read_text(text, path.stem)


def read_text(text: str, title: str) -> Found:
    """Find at least one creature or table, or refuse. `title` names whatever has no name."""
    text = _tidy(text)
    title = as_title(title_of_note(text)) or as_title(title) or "Untitled"
    if reason := other_format_of_text(text):
        raise Refusal(reason)
    for format_ in registry.formats_of_text(text):
        if not format_.any_length:
            _check_length(text)
        if findings := _if_any(format_.read(text, title)):
            if format_.in_notes:
                findings = registry.NOTES.read(text, title, list(findings))
            found = gather(findings)
            if not format_.any_length:
                found.lines = text.split("\n")
                found.party = title if {each.pc for each in found.creatures} == {True} else None
            return found
    raise Refusal("There is nothing to import: it has no words.")


def _check_length(text: str) -> None:
    """Refuse a text with too many lines, tables or rows, before parsing it takes seconds."""
    if text.count("\n") > _MOST_LINES:
        raise Refusal(f"That is over the limit of {_MOST_LINES:,} lines.")
    if any(islice(_TABLE.finditer(text), MOST_ENTRIES, None)):
        raise Refusal(f"That is over the limit of {MOST_ENTRIES:,} tables. Split the file.")
    if any(rows[0].count("\n") > MOST_ENTRIES + _ROOM_FOR_A_TITLE for rows in _ROWS.finditer(text)):
        most = f"{limits.TABLE_ROWS:,} rows in a table, and of {MOST_ENTRIES:,} entries in a file"
        raise Refusal(f"That is over the limit of {most}.")


def _tidy(text: str) -> str:
    """Drop invisible characters, colour codes and a code fence around the whole text."""
    if len(text) > limits.FILE_BYTES:
        raise Refusal(f"That is over the limit of {limits.FILE_MEGABYTES} MB.")
    lines = text.replace("\r\n", "\n").replace("\r", "\n").replace("\xad\n", "-\n")
    visible = _INVISIBLE.sub("", _COLOUR.sub("", lines)).replace("\xa0", " ")
    if fenced := _CODE_FENCE.fullmatch(visible):
        visible = "\n" * visible.count("\n", 0, fenced.start(1)) + fenced[1]
    if not visible.strip():
        raise Refusal("There is nothing to import: it is empty.")
    return visible


def _if_any(findings: Iterable[Finding]) -> Iterable[Finding] | None:
    """Return the findings, or None if there are none, having read only the first."""
    rest = iter(findings)
    first = next(rest, None)
    return None if first is None else chain([first], rest)
