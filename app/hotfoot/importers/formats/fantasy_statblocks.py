"""Finds the YAML of Obsidian's Fantasy Statblocks: in fences, in front matter or bare."""

import re
from collections.abc import Iterator

from hotfoot.importers.findings import Finding, as_title, attempt
from hotfoot.importers.found import Failure
from hotfoot.importers.markup import split_front_matter
from hotfoot.refusal import Refusal

_FENCE = re.compile(r"^([> ]{0,8})(```|~~~)[`~]{0,3} ?statblock *\n", re.MULTILINE)
_KEY = r'^[ -]{{0,4}}"?(?:{})"?:'
_STATS = re.compile(_KEY.format("stats|monster|extends"), re.MULTILINE)
_OTHER_STAT = re.compile(_KEY.format("ac|hp|speed|size"), re.MULTILINE)
_NAME = re.compile(_KEY.format("name|monster") + r" *(.*)", re.MULTILINE)
_REFERENCE = re.compile(r"^(?:monster|creature): *(.*)", re.MULTILINE)


def read(text: str, title: str) -> Iterator[Finding]:
    for number, (source, closed) in enumerate(_sources(text), 1):
        name = as_title(_value_of(_NAME, source)) or f"Stat block {number}"
        if closed:
            yield from _entries(source, name)
        else:
            yield Failure(name, "Its statblock fence is never closed: the file is cut short.")


def _sources(text: str) -> Iterator[tuple[str, bool]]:
    """Each piece of YAML, and whether it reaches its end."""
    matter, body = split_front_matter(text)
    _, *fenced = _FENCE.split(body)
    for quote, fence, rest in zip(fenced[::3], fenced[1::3], fenced[2::3], strict=True):
        source, closed, _ = f"\n{rest}".replace(f"\n{quote}", "\n").partition(f"\n{fence}")
        source = source.removeprefix("\n")
        if matter and _shows(source, matter):
            source, matter = matter + _REFERENCE.sub("", source), ""
        yield source, bool(closed)
    if fenced:
        return
    if _STATS.search(matter) and not _STATS.search(body):
        yield matter, True
    elif _STATS.search(body) or (_NAME.search(body) and _OTHER_STAT.search(body)):
        yield text, True


def _shows(fence: str, matter: str) -> bool:
    """A note may define its creature in its front matter, and only name it in a fence."""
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
