"""A table's row as the GM sees it before it is kept, and the changes that they type."""

from collections.abc import Callable
from functools import partial
from typing import Any, NamedTuple

from msgspec.structs import replace

from hotfoot import limits
from hotfoot.chase.model.params import TURNS
from hotfoot.dnd.abilities import read_tests, title_of
from hotfoot.dnd.effect_spelling import read_effects
from hotfoot.importers.found import USUAL_DC, TableRow, Way
from hotfoot.refusal import Refusal
from hotfoot.text.checking import as_number, as_text
from hotfoot.text.lookup import fold

_NONE = "none"


class Part(NamedTuple):
    """A part of a row that the GM can correct, with how to read what they type."""

    title: str
    example: str
    read: Callable[[str], object]
    if_none: object = ...
    """What "none" leaves, where a row can do without the part."""


def _effects(text: str, of_a_success: bool = False) -> tuple[str, ...]:
    return tuple(map(str, read_effects([text], of_a_success=of_a_success)))


PARTS = {
    "test": Part("Test", "athletics, dex_save", lambda text: read_tests([text]), ()),
    "dc": Part("DC", "15", lambda text: as_number(text, "A DC", *limits.DC_RANGE)),
    "fail": Part("On a failure", "prone, damage:2d6, feet-10", _effects, ()),
    "success": Part("On a success", "ground+, advantage", partial(_effects, of_a_success=True), ()),
    "turns": Part("Turns", "2", lambda text: as_number(text, "Turns", *TURNS.span), None),
    "text": Part("Text", "", as_text),
    "weight": Part("Weight", "3", lambda text: as_number(text, "A weight", 1, limits.ROW_WEIGHT)),
}


def part_text(row: TableRow, part: str) -> str:
    """Write a part of a row as the GM would type it."""
    value = getattr(row, part)
    if isinstance(value, tuple):
        return ", ".join(value) or _NONE
    return _NONE if value is None else str(value)


def corrected(row: TableRow, part: str, text: str) -> TableRow:
    """The row with one part as the GM typed it. That settles the row's doubts."""
    _, _, read, if_none = PARTS[part]
    value: Any = if_none if fold(text) == _NONE and if_none is not ... else read(text)
    if part in ("dc", "success") and value != () and not row.test:
        raise Refusal("Give the row a test first.")
    row = replace(row, **{part: value}, ways=_ways_after(row, part, value), doubts=())
    if row.test:
        return replace(row, dc=USUAL_DC if row.dc is None else row.dc, quiet=False)
    return replace(row, success=(), quiet=row.quiet and not row.fail)


def _ways_after(row: TableRow, part: str, value: Any) -> tuple[Way, ...]:
    """A row's ways after a correction. All take a new effect; a test or a DC replaces them."""
    if part in ("fail", "success"):
        return tuple(replace(way, **{part: value}) for way in row.ways)
    return () if part in ("test", "dc") else row.ways


def with_quiet_swapped(row: TableRow) -> TableRow:
    return TableRow(row.text, row.weight, quiet=not row.quiet, written=row.written, place=row.place)


def terms(row: TableRow) -> str:
    """Sum up a row's rules, such as "DC 15 Acrobatics or prone"."""
    if row.quiet:
        return "quiet"
    lasting = f" ({row.turns} turns)" if (row.turns or 1) > 1 else ""
    if not row.test:
        return ", ".join(row.fail) + lasting if row.fail else "text only"
    return " | ".join(map(terms_of_test, row.ways or [row])) + lasting


def terms_of_test(way: Way | TableRow) -> str:
    fail = f" or {', '.join(way.fail)}" if way.fail else ""
    success = f"; success: {', '.join(way.success)}" if way.success else ""
    return f"DC {way.dc} {'/'.join(map(title_of, way.test))}{fail}{success}"
