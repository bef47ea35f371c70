"""A roll table laid out in columns, whether in Markdown or in a spreadsheet."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise, zip_longest

from hotfoot.library.importers import rolls
from hotfoot.library.importers.found import RollTable
from hotfoot.library.importers.grid import Cells
from hotfoot.library.importers.phrases import squashed, whole

_ROLL = re.compile(r"(?:die|dice)?(?:rolls?|range|die|dice)?(?:\d?d\d*)?(?:roll)?")
_NUMBER = ("no", "nr", "number", "id", "index", "min", "low", "from")
_UP_TO = ("max", "high", "to")
_WEIGHT = ("weight", "chance", "odds")
_TEXT = ("text", "result", "entry", "event", "complication", "encounter", "obstacle")


def names_rolls(heading: str) -> bool:
    word = squashed(heading)
    return heading == "#" or word in _NUMBER or bool(word and _ROLL.fullmatch(word))


def names_text(heading: str) -> bool:
    return squashed(heading).removesuffix("s") in _TEXT


def is_header(row: Cells) -> bool:
    return any(names_rolls(cell) or squashed(cell) in _WEIGHT for cell in row)


def table_of(title: str, header: Cells, rows: Sequence[Cells]) -> RollTable:
    """Rolls come from a column of weights, else of rolls, else one to a row."""
    words = [squashed(heading) for heading in header]
    starts = [at for at, heading in enumerate(header) if names_rolls(heading)]
    if weights := [at for at, word in enumerate(words) if word in _WEIGHT]:
        return _weighted(title, header, rows, weights[0])
    if not starts and not (rows and rolls.is_roll(rows[0][0])):
        return rolls.weighted_table(title, [(_text(header, row), 1) for row in rows])
    dice = rolls.dice_in(*(header[at] for at in starts), title)
    results = (
        rolls.result_of(roll, _text(part, cells), dice)
        for part, roll, cells in _halves(header, rows, starts or [0])
    )
    return rolls.rolled_table(title, results, dice)


def _weighted(title: str, header: Cells, rows: Sequence[Cells], at: int) -> RollTable:
    texts = [(_text(header, row), _cell(row, at).rstrip("% ") or 1) for row in rows]
    return rolls.weighted_table(title, [(text, whole(share, "A weight")) for text, share in texts])


def _halves(
    header: Cells, rows: Sequence[Cells], starts: list[int]
) -> Iterator[tuple[Cells, str, Cells]]:
    """Each roll with its headings and cells. Books set a long table in halves, side by side."""
    starts = [at for at in starts if _cell(header, at) == _cell(header, starts[-1])]
    up_to = [at for at, heading in enumerate(header) if squashed(heading) in _UP_TO]
    for at, (start, end) in zip(starts, pairwise([0, *starts[1:], None]), strict=True):
        for row in rows:
            roll = "-".join(filter(None, (_cell(row, each) for each in [at, *up_to[:1]])))
            cells = [*row[:at], "", *row[at + 1 :]][start:end]
            if roll or any(cells):
                yield header[start:end], roll, cells


def _text(header: Cells, row: Cells) -> str:
    """The main column of words, then the others under their headings."""
    parts = [
        (heading, cell)
        for heading, cell in zip_longest(header, row, fillvalue="")
        if cell and not _is_numeric(heading)
    ]
    if parts and header:
        main = min(parts, key=lambda part: (not names_text(part[0]), part[1].isdigit()))
        parts.insert(0, parts.pop(parts.index(main)))
    text = ", ".join(cell for at, (heading, cell) in enumerate(parts) if not (at and heading))
    notes = "; ".join(f"{heading}: {cell}" for heading, cell in parts[1:] if heading)
    return f"{text} ({notes})" if notes else text


def _is_numeric(heading: str) -> bool:
    return names_rolls(heading) or squashed(heading) in _WEIGHT + _UP_TO


def _cell(row: Cells, at: int) -> str:
    return row[at] if at < len(row) else ""
