"""Finds the YAML of Obsidian's Fantasy Statblocks: in fences, in front matter or bare."""

import re
from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from hotfoot.importers.findings import Finding, as_title, attempt
from hotfoot.importers.found import Failure, Place
from hotfoot.importers.markup import split_front_matter
from hotfoot.refusal import Refusal

_FENCE = re.compile(r"^([> ]{0,8})(```|~~~)[`~]{0,3} ?statblock *\n", re.MULTILINE)
_KEY = r'^[ -]{{0,4}}"?(?:{})"?:'
_STATS = re.compile(
    rf"{_KEY.format('stats')}\s*(?:[*&\[]|- \W?\d)|{_KEY.format('monster|extends')} *(?!true)\S",
    re.MULTILINE,
)
_NAME = re.compile(_KEY.format("name|monster") + r" *(.*)", re.MULTILINE)
_REFERENCE = re.compile(r"^(?:monster|creature): *(.*)", re.MULTILINE)


def read(text: str, title: str) -> Iterator[Finding]:
    for number, (source, lines, closed) in enumerate(_sources(text), 1):
        name = as_title(_value_of(_NAME, source)) or f"Stat block {number}"
        cut_short = Failure(name, "Its statblock fence is never closed: the file is cut short.")
        place = Place(tuple(lines))
        for finding in _entries(source, name) if closed else [cut_short]:
            yield replace(finding, place=place)


def _sources(text: str) -> Iterator[tuple[str, Sequence[int], bool]]:
    """Each piece of YAML, the numbers of its lines, and whether it reaches its end."""
    matter, body = split_front_matter(text)
    above, *fenced = _FENCE.split(body)
    top = range(1, text[: len(text) - len(body)].count("\n") + 1)
    start = len(top) + above.count("\n") + 1
    for quote, fence, rest in zip(fenced[::3], fenced[1::3], fenced[2::3], strict=True):
        source, closed, _ = f"\n{rest}".replace(f"\n{quote}", "\n").partition(f"\n{fence}")
        lines = [*range(start + 1, start + 1 + source.count("\n"))]
        source, start = source.removeprefix("\n"), start + 1 + rest.count("\n")
        if matter and _refers_to(source, matter):
            source, matter, lines = matter + _REFERENCE.sub("", source), "", [*top, *lines]
        yield source, lines, bool(closed)
    if fenced:
        return
    if _STATS.search(matter) and not _STATS.search(body):
        yield matter, top, True
    elif _STATS.search(body):
        yield text, range(1, text.count("\n") + 2), True


def _refers_to(fence: str, matter: str) -> bool:
    """Whether a fence only names the creature that the note's front matter defines."""
    shown = _value_of(_REFERENCE, fence)
    return bool(shown and _STATS.search(matter)) and shown == _value_of(_NAME, matter)


def _value_of(key: re.Pattern[str], source: str) -> str:
    found = key.search(source)
    return found[1].strip("\"' ") if found else ""


def _entries(source: str, name: str) -> Iterator[Finding]:
    from hotfoot.importers.formats import fantasy_record

    try:
        records = _records(source)
    except Refusal as refusal:
        yield Failure(name, str(refusal))
        return
    for record in records:
        own_name = record.get("name") if isinstance(record, dict) else None
        yield attempt(own_name if isinstance(own_name, str) else name, fantasy_record.read, record)


def _records(source: str) -> list[object]:
    from hotfoot.importers.yaml_text import documents_in

    return [
        each for doc in documents_in(source) for each in (doc if isinstance(doc, list) else [doc])
    ]
