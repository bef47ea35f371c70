"""A stat block's table of abilities, which may run across, down or in pairs."""

import re
from collections.abc import Iterator
from itertools import dropwhile, groupby, islice

from hotfoot.dnd.abilities import ABILITIES, modifier_of
from hotfoot.library.importers.builder import CreatureBuilder
from hotfoot.library.importers.formats.stat_block_layout import (
    ABILITY,
    COLUMN_HEADING,
    SCORES_START,
)
from hotfoot.library.importers.phrases import ABILITY_NAMES, whole
from hotfoot.refusal import Refusal
from hotfoot.text.wording import signed

_NUMBER = r"\(?(?:(?:\+|--?) ?)?\d+"
_CELL = re.compile(rf"(?:{ABILITY})(?![a-z])|{_NUMBER}")
_TABLE = re.compile(rf"(?:(?:{ABILITY}|{COLUMN_HEADING})(?![a-z])|[-+\d ():,;/])*")
_MOST_LINES = 40
_MOST_CHARACTERS = 600


def read_scores(builder: CreatureBuilder, lines: list[str]) -> None:
    """Each ability has its score, then perhaps its modifier, then perhaps its save."""
    table = dict(islice(_abilities(_cells(lines)), len(ABILITIES)))
    if len(table) < len(ABILITIES) or len({len(cells) for cells in table.values()}) > 1:
        raise Refusal("The stat block lacks some of its six ability scores. Is it cut short?")
    for ability, cells in table.items():
        name = ABILITIES[ability]
        score, *modifiers = (whole(cell.lstrip("("), name) for cell in cells)
        builder.scores[ability] = score
        if modifiers and modifiers[0] != modifier_of(score):
            printed = f"{name} {score} is printed with {signed(modifiers[0])}"
            builder.doubts.append(f"{printed}; the score's own modifier stands in.")
        if len(modifiers) > 1:
            builder.saves[ability] = modifiers[1]


def _cells(lines: list[str]) -> list[str]:
    table_lines = islice(dropwhile(lambda line: not SCORES_START.match(line), lines), _MOST_LINES)
    table = _TABLE.match(" ".join(table_lines)[:_MOST_CHARACTERS].lower())
    return _CELL.findall(table[0]) if table else []


def _abilities(cells: list[str]) -> Iterator[tuple[str, list[str]]]:
    """Deal each run of numbers out to the run of labels before it."""
    runs = [list(run) for _, run in groupby(cells, key=str.isalpha)]
    for labels, numbers in zip(runs[::2], runs[1::2], strict=False):
        each, spare = divmod(len(numbers), len(labels))
        if spare or each > 3 or not labels[0].isalpha():
            return
        scores_first = all(cell.isdigit() and int(cell) for cell in numbers[: len(labels)])
        for at, label in enumerate(labels):
            own = numbers[at :: len(labels)] if scores_first else numbers[at * each :][:each]
            yield ABILITY_NAMES[label], own
