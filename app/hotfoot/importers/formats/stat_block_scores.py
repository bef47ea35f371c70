"""A stat block's table of abilities, which may run across, down or in pairs."""

import re
from collections.abc import Iterator
from itertools import dropwhile, groupby, islice

from hotfoot.dnd.abilities import ABILITIES, modifier_of
from hotfoot.importers.builder import HIGHEST_MODIFIER, CreatureBuilder
from hotfoot.importers.formats.stat_block_layout import ABILITY, SCORE_PAIRS, SCORES, SCORES_START
from hotfoot.importers.phrases import ABILITY_NAMES, whole
from hotfoot.refusal import Refusal

_NUMBER = r"\(?(?:(?:\+|--?) ?)?\d+"
_CELL = re.compile(rf"(?:{ABILITY})(?![a-z])|{_NUMBER}")
_MOST_LINES = 40
_MOST_CHARACTERS = 600


def read_scores(builder: CreatureBuilder, lines: list[str]) -> None:
    """Each ability has its score, then perhaps its modifier, then perhaps its save."""
    text = _text_of_table(lines)
    table = _table(_CELL.findall(text)) or _table(_CELL.findall(text) + _stray_cells(lines))
    if not table:
        raise Refusal("The stat block lacks some of its six ability scores. Is it cut short?")
    firsts = [cells[0] for cells in table.values()]
    scores = [int(cell.lstrip("(")) for cell in firsts if _is_score(cell)]
    if len(scores) < len(firsts) or max(scores) <= HIGHEST_MODIFIER:
        raise Refusal("The stat block lacks some scores, or has modifiers in their place.")
    labels = set(re.findall("score|mod|save", text))
    for ability, cells in table.items():
        score, *modifiers = (whole(cell.lstrip("("), ABILITIES[ability]) for cell in cells)
        if len(modifiers) == 1 and labels == {"score", "save"}:
            modifiers.insert(0, modifier_of(score))
        builder.scores[ability] = score
        if modifiers:
            builder.check_modifier(ability, modifiers[0])
        if len(modifiers) > 1:
            builder.saves[ability] = modifiers[1]


def _table(cells: list[str]) -> dict[str, list[str]] | None:
    """None unless every ability has as many numbers as the others, with a score among them."""
    table = {name: _score_first(own) for name, own in islice(_abilities(cells), len(ABILITIES))}
    if len(table) < len(ABILITIES) or len({len(own) for own in table.values()}) > 1:
        return None
    is_mixed = len({own[0].startswith("(") for own in table.values() if len(own) == 1}) > 1
    return None if is_mixed else table


def _score_first(cells: list[str]) -> list[str]:
    """Character sheets print `+3 (17)`."""
    is_turned = len(cells) > 1 and _is_score(cells[1]) and not _is_score(cells[0])
    return [cells[1], cells[0], *cells[2:]] if is_turned else cells


def _is_score(cell: str) -> bool:
    return bool(re.fullmatch(r"\(?0?[1-9]\d{0,2}", cell))


def _from_the_scores(lines: list[str]) -> list[str]:
    return list(islice(dropwhile(lambda line: not SCORES_START.match(line), lines), _MOST_LINES))


def _text_of_table(lines: list[str]) -> str:
    table = SCORES.match(" ".join(_from_the_scores(lines))[:_MOST_CHARACTERS].lower())
    return table[0] if table else ""


def _stray_cells(lines: list[str]) -> list[str]:
    """Text copied from a PDF may have other lines between the halves of the table."""
    after = dropwhile(SCORES.fullmatch, _from_the_scores(lines))
    return _CELL.findall(" ".join(filter(SCORE_PAIRS.fullmatch, after)))


def _abilities(cells: list[str]) -> Iterator[tuple[str, list[str]]]:
    """Deal each run of numbers out to the run of labels before it."""
    runs = [list(run) for _, run in groupby(cells, key=str.isalpha)]
    for labels, numbers in zip(runs[::2], runs[1::2], strict=False):
        each, spare = divmod(len(numbers), len(labels))
        if spare or each > 3 or not labels[0].isalpha():
            return
        rows = (numbers[row * len(labels) :][: len(labels)] for row in range(each))
        is_in_rows = any(all(cell.isdigit() and int(cell) for cell in row) for row in rows)
        for at, label in enumerate(labels):
            own = numbers[at :: len(labels)] if is_in_rows else numbers[at * each :][:each]
            yield ABILITY_NAMES[label], own
