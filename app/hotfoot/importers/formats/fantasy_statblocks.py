"""Finds the YAML of Obsidian's Fantasy Statblocks: in fences, in front matter or bare."""

import re
from collections.abc import Iterator
from itertools import islice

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
_DEEPEST = 20
_MOST_ALIASES = 20
_MOST_NODES = 500_000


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
    import yaml

    # The base loader keeps every value as text: a creature called No stays one.
    loader = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
    try:
        _check_size(type(event).__name__ for event in yaml.parse(source, loader))
        documents = [document for document in yaml.load_all(source, loader) if document]
    except yaml.YAMLError as error:
        mark = getattr(error, "problem_mark", None)
        where = f" on its line {mark.line + 1}" if mark else ""
        raise Refusal(f"The YAML is damaged or cut short{where}.") from None
    return [each for doc in documents for each in (doc if isinstance(doc, list) else [doc])]


def _check_size(events: Iterator[str]) -> None:
    """Deep nesting overflows the loader's stack, and aliases multiply what a file holds."""
    depth = aliases = 0
    for event in islice(events, _MOST_NODES):
        depth += event.endswith("StartEvent") - event.endswith("EndEvent")
        aliases += event == "AliasEvent"
        if depth > _DEEPEST or aliases > _MOST_ALIASES:
            raise Refusal("The YAML has too much nesting, or too many aliases, for a stat block.")
    if next(events, None):
        raise Refusal(f"The YAML is over the limit of {_MOST_NODES:,} values. Split the file.")
