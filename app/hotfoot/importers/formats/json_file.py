"""JSON of any kind: finds the records inside it and hands each to its own format."""

import json
import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import islice
from typing import Any

from hotfoot.importers.findings import MOST_ENTRIES, Finding, attempt
from hotfoot.importers.markup import split_front_matter
from hotfoot.importers.registry import format_of_record
from hotfoot.importers.rolls import dice_in
from hotfoot.importers.unreadable import why_json_is_unreadable
from hotfoot.refusal import Refusal
from hotfoot.text.wording import quoted

_WRAPPER = re.compile(
    r"data|character|results|monsters?|creatures|actors|tables?|tableGroup|items|StatBlock"
)
# Improved Initiative's backups. The older ones hold each value as JSON inside a string.
_BACKUP = re.compile(r"(?:ImprovedInitiative\.)?(?:Creatures|(?:Player|Persistent)Characters)\..+")
_DEEPEST_WRAPPING = 5
_MOST_VALUES = 2_000_000
_SPACE = re.compile(r"\s*")
_UNFINISHED_WORD = re.compile(r"[\w.+\\-]{0,6}\s*\Z")


@dataclass
class JsonFile:
    """The records of a file, in which one may look up another that it copies."""

    title: str
    records: list[object]

    def find(self, name: str, source: str) -> dict[str, Any] | None:
        return self._by_name.get((name.lower(), source.lower()))

    @cached_property
    def _by_name(self) -> dict[tuple[str, str], dict[str, Any]]:
        return {
            (_text(record, "name").lower(), _text(record, "source").lower()): record
            for record in self.records
            if isinstance(record, dict)
        }


def read(text: str, title: str) -> Iterator[Finding]:
    if (matter := split_front_matter(text)[0]) and _is_front_matter(matter):
        return
    documents = list(islice(_documents(text), MOST_ENTRIES + 1))
    records = (record for document in documents for record in _records(document))
    file = JsonFile(title, list(islice(records, MOST_ENTRIES + 1)))
    if not any(isinstance(record, dict) and format_of_record(record) for record in file.records):
        file.records = list(_tables_in_prose(documents))
    if not file.records:
        raise Refusal(why_json_is_unreadable(text))
    for number, record in enumerate(file.records, 1):
        name = _text(record, "name") or _text(record, "Name") or f"Entry {number}"
        yield attempt(name, _read_record, record, file)


def _is_front_matter(opening: str) -> bool:
    """Whether an opening object is a note's data, and not a creature or a table."""
    records = _records(_decoded(opening))
    return not any(not isinstance(each, dict) or format_of_record(each) for each in records)


def _tables_in_prose(documents: list[object]) -> Iterator[object]:
    """Find the roll tables at any depth of a 5etools book or adventure."""
    values = documents[::-1]
    while values:
        value = values.pop()
        if isinstance(value, dict) and isinstance(labels := value.get("colLabels"), list):
            if labels and isinstance(labels[0], str) and dice_in(labels[0]):
                yield value
        elif isinstance(value, dict) and isinstance(tables := value.get("tables"), list):
            # Its encounter tables go by the name of the place that they are for.
            named = {"name": _text(value, "name")}
            values += [named | each if isinstance(each, dict) else each for each in tables[::-1]]
        elif isinstance(value, dict) and "diceExpression" in value:
            yield value
        elif isinstance(value, dict | list):
            values += reversed(value.values() if isinstance(value, dict) else value)


def _read_record(record: object, file: JsonFile) -> Finding:
    if not isinstance(record, dict) or not (format_ := format_of_record(record)):
        raise Refusal("It has no ability scores or table results.")
    entry: Finding = format_.read(record, file)
    return entry


def _text(record: object, key: str) -> str:
    value = record.get(key) if isinstance(record, dict) else None
    return value.strip() if isinstance(value, str) else ""


def _records(value: object, depth: int = 0) -> Iterator[object]:
    inside = _contents(value) if depth < _DEEPEST_WRAPPING else None
    if inside is None:
        yield value
    for each in inside or ():
        yield from _records(each, depth + 1)


def _contents(value: object) -> list[object] | None:
    """What a list, a page of results or a backup holds. None for anything else."""
    if isinstance(value, list):
        return value
    if not isinstance(value, dict) or format_of_record(value):
        return None
    wrapped = [value[key] for key in value if _WRAPPER.fullmatch(key)]
    backed_up = [_decoded(value[key]) for key in value if _BACKUP.fullmatch(key)]
    contents = [each for each in wrapped if isinstance(each, dict | list)] + backed_up
    return contents or None


def _decoded(value: object) -> object:
    try:
        return json.loads(value) if isinstance(value, str) else value
    except (ValueError, RecursionError):
        return value


def _documents(text: str) -> Iterator[object]:
    """One document, or several in a row as in Foundry's packs."""
    if text.count(",") + text.count("{") > _MOST_VALUES:
        raise Refusal(f"The JSON is over the limit of {_MOST_VALUES:,} values. Split the file.")
    decoder, at = json.JSONDecoder(strict=False), 0
    while (at := _after_space(text, at)) < len(text):
        try:
            document, at = decoder.raw_decode(text, at)
        except json.JSONDecodeError as error:
            raise Refusal(_damage(error)) from None
        except (ValueError, RecursionError):
            raise Refusal("The JSON is nested too deeply, or holds an endless number.") from None
        yield document


def _after_space(text: str, at: int) -> int:
    space = _SPACE.match(text, at)
    return space.end() if space else at


def _damage(error: json.JSONDecodeError) -> str:
    if error.msg.startswith("Unterminated") or _UNFINISHED_WORD.match(error.doc, error.pos):
        return "The JSON ends early: the file is cut short."
    near = quoted(error.doc[error.pos : error.pos + 21], most=20)
    cause = error.msg.lower()
    if error.doc.startswith(("//", "/*"), error.pos):
        cause = "JSON allows no comments"
    elif error.doc[: error.pos + 1].rstrip("]}").rstrip().endswith(","):
        cause = "JSON allows no comma before a closing bracket"
    return f"The JSON is damaged on line {error.lineno}, at {near}: {cause}."
