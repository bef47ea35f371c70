"""Builds a roll table from its rows and the rolls that give them."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence, Sized
from itertools import islice, pairwise, product
from math import prod
from typing import NamedTuple

from msgspec.structs import replace

from hotfoot import limits
from hotfoot.importers.findings import as_title
from hotfoot.importers.found import Place, RollTable, TableRow
from hotfoot.importers.obstacles import read_row
from hotfoot.refusal import Refusal
from hotfoot.text.checking import as_text
from hotfoot.text.wording import quoted

_MOST_OUTCOMES = 10_000

_RANGE = (
    r"([≤≥] ?)?(\d{1,4})(?:\.0)?(?: ?(?:[-−–—‑‒]{1,2}|to|\.\.) ?(\d{1,4})"
    r"|(\+| or (?:more|higher|above|less|lower|below)\b))?"
)
ROLLS = rf"{_RANGE}(?:(?:, ?| ?[/&] ?|,? (?:or|and) | , ?){_RANGE}){{0,9}}"
_DATE = re.compile(r"\d{1,2}-[A-Z][a-z]{2}|[A-Z][a-z]{2}-\d{1,2}|\d+([-/.])\d+\1\d+")
_ROLLS = re.compile(rf"{ROLLS}[.):%]?")
_DIE = r"([1-9]?)d([1-9]\d{0,3}|%)(?![^\W_])"
_DICE = re.compile(rf"(?<![^\W_]){_DIE}(?: ?\+ ?{_DIE})?", re.IGNORECASE)
_DIGIT_DICE = (44, 66, 88, 666)


class TableDice(NamedTuple):
    """The dice that a table is rolled with."""

    name: str
    sides: tuple[int, ...]
    by_digit: bool = False
    """A d66 is two d6, read as tens and ones."""

    def total(self, faces: Sequence[int]) -> int:
        return int("".join(map(str, faces))) if self.by_digit else sum(faces)

    @property
    def lowest(self) -> int:
        return self.total([1] * len(self.sides))

    @property
    def highest(self) -> int:
        return self.total(self.sides)


class RolledRow(NamedTuple):
    rolls: tuple[range, ...]
    text: str
    place: Place = Place()


class WeightedRow(NamedTuple):
    text: str
    weight: int = 1
    place: Place = Place()


def dice_in(*texts: str) -> TableDice | None:
    """The first dice that any of the texts names."""
    dice = next(filter(None, map(_DICE.search, texts)), None)
    if not dice:
        return None
    kinds = [
        (int(number or 1), int(sides.replace("%", "100")))
        for number, sides in re.findall(_DIE, dice[0].lower())
    ]
    all_sides = tuple(sides for number, sides in kinds for _ in range(number))
    if len(all_sides) == 1 and all_sides[0] in _DIGIT_DICE:
        return TableDice(dice[0], tuple(map(int, str(all_sides[0]))), by_digit=True)
    return TableDice(" + ".join(f"{number}d{sides}" for number, sides in kinds), all_sides)


def is_roll(text: str) -> bool:
    return bool(_ROLLS.fullmatch(text))


def first_roll(rolls: str) -> int:
    return _face(re.findall(r"\d+", rolls)[0])


def step(rolls: str, earlier: str) -> int:
    """How far past the end of the earlier rolls these begin."""
    return first_roll(rolls) - _face(re.findall(r"\d+", earlier)[-1])


def rolled_row(rolls: str, text: str, dice: TableDice | None) -> RolledRow:
    """Read a row's rolls: `4`, `01–05`, `96–00`, `11+`, `5 or less`, or several, as `4, 5`."""
    if _DATE.fullmatch(rolls):
        raise Refusal(
            f"A spreadsheet has turned a roll into the date {quoted(rolls)}. "
            "Format that column as text, and type the roll again."
        )
    if not is_roll(rolls):
        raise Refusal(f"{quoted(rolls)}, beside {quoted(text)}, is no roll, such as 4 or 1–3.")
    ranges = []
    for sign, low, high, words in re.findall(_RANGE, rolls):
        first, last = _face(low), _face(high or low)
        if re.search("≤|less|low", sign + words):
            first = min(last, dice.lowest if dice else 1)
        elif (sign or words) and dice:
            last = max(first, dice.highest)
        elif sign or words:
            raise Refusal(f"{quoted(rolls)} has no end. Name the die, such as d20, above it.")
        ranges.append(range(first, last + 1))
    return RolledRow(tuple(ranges), text)


def rolled_table(title: str, results: Iterable[RolledRow], dice: TableDice | None) -> RollTable:
    """Make a table whose rows' rolls decide the odds. Dice that disagree raise a doubt."""
    ordered = sorted(islice(results, limits.TABLE_ROWS + 1), key=lambda row: row.rolls[0].start)
    ranges = sorted((each for row in ordered for each in row.rolls), key=lambda each: each.start)
    dice = dice or _unnamed_d66(ranges)
    throws = _throws_by_total(dice, ranges)
    weighted = [
        WeightedRow(text, sum(_weight(each, throws) for each in rolls), place)
        for rolls, text, place in ordered
    ]
    return weighted_table(title, weighted, _doubts(ranges, dice, throws))


def weighted_table(
    title: str, rows: Sequence[WeightedRow], doubts: Sequence[str] = ()
) -> RollTable:
    check_length(rows)
    table_rows = tuple(_row(number, *row) for number, row in enumerate(rows, 1))
    return RollTable(as_title(title), table_rows, tuple(doubts))


def check_length(rows: Sized) -> None:
    if not 0 < len(rows) <= limits.TABLE_ROWS:
        raise Refusal(f"A table takes from 1 to {limits.TABLE_ROWS:,} rows.")


def _row(number: int, text: str, weight: int, place: Place) -> TableRow:
    if not (words := as_text(text)):
        raise Refusal(f"Row {number} has no text.")
    if weight < 1:
        raise Refusal(f"No roll gives row {number}, {quoted(words)}.")
    if weight > limits.ROW_WEIGHT:
        raise Refusal(f"A row can stand for {limits.ROW_WEIGHT:,} rolls at most.")
    return replace(read_row(words, weight), place=place)


def _face(digits: str) -> int:
    return 100 if digits == "00" else int(digits)


def _unnamed_d66(ranges: Sequence[range]) -> TableDice | None:
    return dice_in("d66") if ranges and (ranges[0].start, ranges[-1].stop - 1) == (11, 66) else None


def _throws_by_total(dice: TableDice | None, ranges: Sequence[range]) -> Counter[int] | None:
    """How many throws of several dice give each total, since 2d6 favours the middle."""
    if not dice or len(dice.sides) == 1 or prod(dice.sides) > _MOST_OUTCOMES:
        return None
    throws = Counter(map(dice.total, product(*(range(1, sides + 1) for sides in dice.sides))))
    return throws if all(throws[each.start] and throws[each.stop - 1] for each in ranges) else None


def _weight(rolls: range, throws: Counter[int] | None) -> int:
    return sum(throws[total] for total in rolls) if throws else len(rolls)


def _doubts(
    ranges: Sequence[range], dice: TableDice | None, throws: Counter[int] | None
) -> list[str]:
    faults = []
    for before, after in pairwise(ranges):
        skipped = (roll for roll in range(before.stop, after.start) if not throws or throws[roll])
        if after.start < before.stop:
            faults.append(f"Two rows share the roll {after.start}")
        elif roll := next(skipped, None):
            faults.append(f"No row has the roll {roll}")
    if ranges and (mismatch := _mismatch(ranges, dice, throws)):
        faults.append(mismatch)
    return [f"{fault}; each row counts once for each of its own rolls." for fault in faults[-3:]]


def _mismatch(
    ranges: Sequence[range], dice: TableDice | None, throws: Counter[int] | None
) -> str | None:
    """Say how the rows' rolls fail to fit the dice, if they do."""
    low, high = ranges[0].start, max(each.stop for each in ranges) - 1
    if not dice:
        return f"The rolls start at {low}, and no dice are named" if low > 1 else None
    if (low, high) != (dice.lowest, dice.highest):
        return f"The rows run from {low} to {high}, which is not {dice.name}"
    return f"The rows can't be weighed by {dice.name}" if low > 1 and not throws else None
