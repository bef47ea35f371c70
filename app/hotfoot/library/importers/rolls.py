"""Builds a roll table from its rows and the rolls that give them."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import islice, pairwise, product
from typing import NamedTuple

from hotfoot import limits
from hotfoot.library.importers.findings import as_title
from hotfoot.library.importers.found import RollTable, TableRow
from hotfoot.library.importers.markup import plain
from hotfoot.refusal import Refusal
from hotfoot.text.checking import as_text
from hotfoot.text.cleaning import plain_dashes
from hotfoot.text.wording import quoted

_MOST_OUTCOMES = 10_000
_LONGEST_MARKUP = 20_000

ROLLS = r"(\d{1,4})(?:\.0)?(?: ?(?:[-−–—‑]{1,2}|to|\.\.) ?(\d{1,4})|(\+))?"
_ROLLS = re.compile(rf"{ROLLS}[.):]?")
_DICE = re.compile(r"(?<![^\W_])([1-9]?)d([1-9]\d{0,3}|%)(?![^\W_])", re.IGNORECASE)


class Dice(NamedTuple):
    number: int
    sides: int

    @property
    def highest(self) -> int:
        return self.number * self.sides


class Result(NamedTuple):
    low: int
    high: int
    text: str


def dice_in(*texts: str) -> Dice | None:
    """The first dice that any of the texts names."""
    dice = next(filter(None, map(_DICE.search, texts)), None)
    return dice and Dice(int(dice[1] or 1), int(dice[2].replace("%", "100")))


def is_roll(text: str) -> bool:
    return bool(_ROLLS.fullmatch(text))


def result_of(rolls: str, text: str, dice: Dice | None) -> Result:
    """Rolls are `4`, `01–05`, `96–00` or `11+`."""
    match = _ROLLS.fullmatch(plain_dashes(rolls))
    if not match:
        raise Refusal(f"{quoted(rolls)}, beside {quoted(text)}, is no roll, such as 4 or 1–3.")
    low = _face(match[1])
    if match[3] and not dice:
        raise Refusal(f"{quoted(rolls)} has no end. Name the die, such as d20, above the rolls.")
    high = max(low, dice.highest) if match[3] and dice else _face(match[2] or match[1])
    return Result(low, high, text)


def rolled_table(title: str, results: Iterable[Result], dice: Dice | None) -> RollTable:
    """The rows' own rolls decide the odds. Dice that disagree with them raise a doubt."""
    ordered = sorted(islice(results, limits.TABLE_ROWS + 1), key=lambda result: result.low)
    ways = _ways(dice, ordered)
    weighted = [(result.text, _weight(result, ways)) for result in ordered]
    return weighted_table(title, weighted, _doubts(ordered, dice))


def weighted_table(
    title: str, rows: Sequence[tuple[str, int]], doubts: Sequence[str] = ()
) -> RollTable:
    if not 0 < len(rows) <= limits.TABLE_ROWS:
        raise Refusal(f"A table takes from 1 to {limits.TABLE_ROWS:,} rows.")
    table_rows = tuple(_row(number, *row) for number, row in enumerate(rows, 1))
    return RollTable(as_title(title), table_rows, tuple(doubts))


def _row(number: int, text: str, weight: int) -> TableRow:
    words = as_text(plain(text) if len(text) < _LONGEST_MARKUP else text)
    if not words:
        raise Refusal(f"Row {number} has no text.")
    if weight < 1:
        raise Refusal(f"No roll gives row {number}, {quoted(words)}.")
    if weight > limits.ROW_WEIGHT:
        raise Refusal(f"A row can stand for {limits.ROW_WEIGHT:,} rolls at most.")
    return TableRow(words, weight)


def _face(digits: str) -> int:
    return 100 if digits == "00" else int(digits)


def _ways(dice: Dice | None, results: Sequence[Result]) -> Counter[int] | None:
    """How many throws of several dice give each total, since 2d6 favours the middle."""
    if not dice or dice.number == 1 or dice.sides**dice.number > _MOST_OUTCOMES:
        return None
    if any(result.low < dice.number or result.high > dice.highest for result in results):
        return None
    return Counter(map(sum, product(range(1, dice.sides + 1), repeat=dice.number)))


def _weight(result: Result, ways: Counter[int] | None) -> int:
    totals = range(result.low, result.high + 1)
    return sum(ways[total] for total in totals) if ways else len(totals)


def _doubts(results: Sequence[Result], dice: Dice | None) -> list[str]:
    faults = []
    for before, after in pairwise(results):
        if after.low <= before.high:
            faults.append(f"Two rows share the roll {after.low}")
        elif after.low > before.high + 1:
            faults.append(f"No row has the roll {before.high + 1}")
    if results and (misfit := _misfit(results, dice)):
        faults.append(misfit)
    return [f"{fault}; each row counts once for each of its own rolls." for fault in faults[-3:]]


def _misfit(results: Sequence[Result], dice: Dice | None) -> str | None:
    low, high = results[0].low, max(result.high for result in results)
    if not dice:
        return f"The rolls start at {low}, and no dice are named" if low > 1 else None
    if (low, high) != (dice.number, dice.highest):
        return f"The rows run from {low} to {high}, which is not {dice.number}d{dice.sides}"
    return "There are too many dice to weigh" if low > 1 and not _ways(dice, results) else None
